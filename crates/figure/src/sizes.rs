//! The table of sizes, and the boards that its proof shows.

use crate::games::proof_picture;
use crate::layer::{Drawing, Layer, rect_path};
use crate::sheet::Sheet;
use crate::{Item, Mark, Palette, Picture, Stroke, Tone};
use std::rc::Rc;
use tileproof_core::cover::sizes::{Exhibit, Form, Scores};
use tileproof_core::{Board, Cell, Tiling, proof};

/// Boards stand side by side up to this width, and then start a new row.
const WIDEST: i32 = 36;
/// The classes whose colours fill a piece, and one that stands out.
const FILLS: [i64; 2] = [1, 8];

/// A few squares of a table in one row, with some words on them.
#[derive(Clone, Debug)]
pub struct Field {
    /// The leftmost.
    pub at: Cell,
    /// How many.
    pub span: i32,
    /// What it says.
    pub text: String,
    /// How it is filled.
    pub fill: Fill,
}

/// How a field is filled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    /// Not at all: it names a row or a column.
    Heading,
    /// It only has an edge.
    Empty,
    /// With the colour of this class.
    Class(i64),
}

struct Table(Vec<Field>);

impl Drawing for Table {
    fn draw(&self, sheet: &mut Sheet) {
        let (side, palette) = (sheet.tile_pixels(), sheet.palette);
        for Field { at, span, text, fill } in &self.0 {
            let rect = sheet.squares(*at, at.shifted(span - 1, 0)).inset(-0.04 * side);
            let colour =
                if let Fill::Class(class) = *fill { Some(palette.class(class)) } else { None };
            let has_edge = *fill == Fill::Empty || colour == Some(palette.paper);
            let stroke = has_edge.then(|| Stroke::solid(palette.rim, 1.0));
            if *fill != Fill::Heading {
                sheet.items.push(Item::Path { path: rect_path(rect), fill: colour, stroke });
            }
            let fitting = 1.5 * rect.width() / text.chars().count().max(1) as f64;
            if !text.is_empty() {
                let ink = colour.map_or(palette.ink, Palette::ink_on);
                sheet.write(text.as_str(), rect.center(), fitting.min(0.45 * side), ink);
            }
        }
    }

    fn hides_tiles(&self) -> bool {
        true
    }
}

/// Some fields, none of them left of or above the origin.
pub fn table_picture(fields: Vec<Field>) -> Picture {
    let reach = |end: fn(&Field) -> i32| fields.iter().map(end).max().unwrap_or(1);
    let frame = Board::rectangle(Tiling::SQUARE, reach(|f| f.at.x + f.span), reach(|f| f.at.y + 1));
    let mut picture = Picture::new(frame.unwrap_or(Board::plane(Tiling::SQUARE)).into());
    picture.marks.push(Mark::Layer(Layer(Rc::new(Table(fields)))));
    picture
}

/// Writes each cell's score in place of its colour's digit.
struct Scored(Scores, Vec<Cell>);

impl Drawing for Scored {
    fn draw(&self, sheet: &mut Sheet) {
        let Self(Scores { pattern, scores, .. }, cells) = self;
        for &cell in cells {
            let colour = pattern.colour(cell);
            let score = scores.get(usize::from(colour)).copied().unwrap_or(0);
            let ink = Palette::ink_on(sheet.palette.class(colour.into()));
            let text = score.to_string().replace('-', "−");
            sheet.write(text, sheet.place(cell), 0.45 * sheet.tile_pixels(), ink);
        }
    }

    fn hides_number_on(&self, _: Cell) -> bool {
        true
    }
}

/// Some boards side by side. Any pattern starts from the corner of the first.
pub fn exhibits_picture(form: &Form, exhibits: &[Exhibit]) -> Picture {
    let (mut cells, mut marks) = (Vec::new(), Vec::new());
    let [mut left, mut top, mut bottom] = [0; 3];
    for Exhibit { size, pieces, is_marked, cells: lit, .. } in exhibits {
        if left > 0 && left + size[0] > WIDEST {
            (left, top) = (0, bottom + 1);
        }
        let moved =
            |cells: &[Cell]| Rc::from_iter(cells.iter().map(|cell| cell.shifted(left, top)));
        let own = form.board(Tiling::SQUARE, *size).and_then(|board| board.cells(usize::MAX));
        cells.extend(moved(&own.unwrap_or_default()).iter());
        for (at, piece) in pieces.iter().enumerate() {
            let fill = FILLS[usize::from(is_marked.get(at) == Some(&true))];
            marks.push(Mark::Piece(moved(piece), Some(fill)));
        }
        marks.extend((!lit.is_empty()).then(|| Mark::Region(moved(lit), Tone::Warning)));
        (left, bottom) = (left + size[0] + 1, bottom.max(top + size[1]));
    }
    let plane = Board::plane(Tiling::SQUARE);
    let scores = exhibits.first().and_then(|first| first.scores.clone());
    let pattern = scores.as_ref().map(|scores| scores.pattern.clone());
    let drawn = pattern.map_or(proof::Picture::Plain, proof::Picture::Periodic);
    marks.extend(scores.map(|scores| Mark::Layer(Layer(Rc::new(Scored(scores, cells.clone()))))));
    let mut picture =
        proof_picture(&plane.clone().with_cells(cells).unwrap_or(plane).into(), &drawn);
    picture.marks = marks;
    picture
}
