//! What a step of a proof makes stand out. A light keeps to the edges of tiles, so that each still
//! shows its colour and its digit.

use crate::games::{Step as Hop, proof_picture};
use crate::geometry::{bounding_box, centre};
use crate::marks::{draw_arrow, legs};
use crate::outline::outline;
use crate::sheet::Sheet;
use crate::writing::{number, path_data};
use crate::{Colour, Item, Mark, Palette, Picture, Stroke, Tone, Viewport, ground};
use kurbo::Size;
use tileproof_core::proof::{Light, Puzzle, Step, Way};
use tileproof_core::{Board, Cell};

/// The class that fills a supposed piece where there are no colours to hide.
const SUPPOSED_FILL: i64 = 10;
/// The longest step that is looked for across a glued edge.
const REACH: i32 = 3;

/// Draws a step on the picture of its proof: its own picture, the pieces that it supposes, and its
/// light. `way` is the one of its ways that is picked, and `position` tells which cells are counted.
#[doc(hidden)]
pub fn show_step(picture: &mut Picture, step: &Step, way: Option<usize>, position: &impl Puzzle) {
    light_step(picture, step, way, &|| position.counted_cells());
}

/// The same in any game, given the cells that are `counted`.
#[doc(hidden)]
pub fn light_step(
    picture: &mut Picture,
    step: &Step,
    way: Option<usize>,
    counted: &dyn Fn() -> Vec<Cell>,
) {
    recolour(picture, step);
    let mut marks = supposed_pieces(picture, step);
    match &step.light {
        Light::Nothing => {}
        Light::Colours(colours) => {
            let mut cells = counted();
            cells.retain(|&cell| {
                let shown = picture.colouring.as_ref().and_then(|colouring| colouring.colour(cell));
                colours.iter().any(|&colour| shown == Some(colour.into()))
            });
            marks.push(Mark::Lit(cells.into()));
        }
        Light::Cells(cells) => marks.push(Mark::Lit(cells[..].into())),
        Light::Path(cells) => marks.push(Mark::Trail(cells[..].into())),
        Light::Ways => {
            let (picked, mut taken) = (way.and_then(|way| step.ways.get(way)), Vec::new());
            for way in picked.map_or(&step.ways[..], std::slice::from_ref) {
                // Outlines that cross cannot be told apart, so such a way waits to be picked.
                if way.is_move {
                    marks.push(Mark::Trail(way.cells[..].into()));
                } else if !way.cells.iter().any(|cell| taken.contains(cell)) {
                    taken.extend_from_slice(&way.cells);
                    marks.push(Mark::Lit(way.cells[..].into()));
                }
            }
        }
    }
    // The proof's own red outline must show through a light on the same cells.
    marks.extend(picture.marks.iter().filter(|mark| is_highlight(mark)).cloned());
    picture.marks.retain(|mark| !is_highlight(mark));
    let under_tokens =
        picture.marks.iter().position(|mark| matches!(mark, Mark::Token(_) | Mark::Pill(..)));
    let at = under_tokens.unwrap_or(picture.marks.len());
    picture.marks.splice(at..at, marks);
}

/// The pieces that a step supposes, as they are drawn on this picture.
#[doc(hidden)]
pub fn supposed_pieces(picture: &Picture, step: &Step) -> Vec<Mark> {
    let fill = picture.colouring.is_none().then_some(SUPPOSED_FILL);
    step.supposed.iter().map(|cells| Mark::Piece(cells[..].into(), fill)).collect()
}

/// Whether a mark is a piece that lies within a way, as the first of a pair does.
pub(crate) fn is_within(mark: &Mark, way: &Way) -> bool {
    matches!(mark, Mark::Piece(cells, _) if cells.iter().all(|cell| way.cells.contains(cell)))
}

/// The fill of such a piece on a cell.
fn fill_within(marks: &[Mark], way: &Way, cell: Cell) -> Option<i64> {
    marks.iter().find_map(|mark| match mark {
        Mark::Piece(cells, fill) if is_within(mark, way) && cells.contains(&cell) => *fill,
        _ => None,
    })
}

fn is_highlight(mark: &Mark) -> bool {
    matches!(mark, Mark::Region(_, Tone::Warning))
}

/// Puts a step's own picture, if it has one, in place of its proof's.
#[doc(hidden)]
pub fn recolour(picture: &mut Picture, step: &Step) {
    let Some(drawn) = &step.picture else { return };
    let own = proof_picture(&picture.board, drawn);
    picture.marks.retain(|mark| !is_highlight(mark));
    for mark in &mut picture.marks {
        match mark {
            Mark::Piece(_, fill) if own.colouring.is_some() => *fill = None,
            Mark::Layer(layer) => {
                if let Some(new) = layer.0.recoloured(own.colouring.as_ref()) {
                    *layer = new;
                }
            }
            _ => {}
        }
    }
    (picture.colouring, picture.hottest) = (own.colouring, own.hottest);
    let at = picture.marks.iter().take_while(|mark| matches!(mark, Mark::Piece(..))).count();
    picture.marks.splice(at..at, own.marks);
}

/// The casing sets the line off from a tile of any colour.
pub(crate) fn draw_lit(sheet: &mut Sheet, cells: &[Cell], inset: f64) {
    let width = sheet.line_width().max(2.5).min(sheet.tile_pixels() * 0.12);
    let path = outline(sheet, cells, inset * 0.6);
    sheet.items.extend([
        Item::stroked(path.clone(), Stroke::solid(sheet.palette.paper.faded(0.85), width * 1.9)),
        Item::stroked(path, Stroke::solid(sheet.palette.accent, width)),
    ]);
}

/// Each arrow stops short of the digits at its ends.
pub(crate) fn draw_trail(sheet: &mut Sheet, cells: &[Cell]) {
    for (&from, &to) in cells.iter().zip(cells.iter().skip(1)).filter(|(from, to)| from != to) {
        if sheet.is_near_view(sheet.place(from)) || sheet.is_near_view(sheet.place(to)) {
            let mut hop = Hop::flat(from, to);
            hop.aim = aim(sheet.board, from, to);
            for [tail, tip] in legs(sheet, &hop) {
                let gap = (tip - tail).normalize() * sheet.room_on(from.t).min(sheet.room_on(to.t));
                draw_arrow(sheet, [tail + gap * 0.4, tip - gap * 0.5], Tone::Accent);
            }
        }
    }
}

/// Where a step heads on the flat plane, taking the short way across any glued edge.
pub(crate) fn aim(board: &Board, from: Cell, to: Cell) -> Cell {
    if board.wrap().is_none() {
        return to;
    }
    let tiling = board.tiling();
    let distance = |cell| (centre(tiling, cell) - centre(tiling, from)).hypot2();
    let mut nearest = to;
    for dy in -REACH..=REACH {
        for dx in -REACH..=REACH {
            let cell = Cell::new(from.x, from.y, to.t).shifted(dx, dy);
            if board.resolve(cell) == Some(to) && distance(cell) + 1e-6 < distance(nearest) {
                nearest = cell;
            }
        }
    }
    nearest
}

/// The cells of a way, as if no edge were glued.
pub(crate) fn flattened(board: &Board, way: &Way) -> Vec<Cell> {
    let mut flat = way.cells.clone();
    for index in (1..flat.len()).filter(|_| way.is_move) {
        flat[index] = aim(board, flat[index - 1], flat[index]);
    }
    flat
}

/// A tile or an arrow in the small picture of a way.
#[doc(hidden)]
pub struct Patch {
    /// As SVG path data.
    pub path: String,
    /// Its colour.
    pub fill: Colour,
    /// Its number, and the x and y of its centre.
    pub number: Option<[String; 3]>,
}

/// The width and the height of the small picture of a way.
#[doc(hidden)]
pub const WAY_SIZE: Size = Size::new(76.0, 60.0);

/// The example of a way as it lies on this picture's colours, and the size of its numbers.
#[doc(hidden)]
pub fn way_patches(picture: &Picture, way: &Way, palette: &Palette) -> (Vec<Patch>, String) {
    let (board, tiling) = (&picture.board, picture.board.tiling());
    let flat = flattened(board, way);
    let own =
        tiling.is_cube().then(|| Board::plane(tiling).with_cells(flat.clone()).ok()).flatten();
    let tiling = own.map_or(tiling, |own| own.tiling().in_one_row());
    let area = bounding_box(tiling, flat.iter().copied()).unwrap_or_default();
    let largest = picture.scale_for(if way.is_move && flat.len() < 3 { 34.0 } else { 22.0 });
    let (plane, view) = (Board::plane(tiling), Viewport::fitting(area, WAY_SIZE, largest));
    let mut sheet = Sheet::new(&plane, &view, palette, 1.0);
    let (mut patches, mut size) = (Vec::new(), 12.0_f64);
    for (&cell, &at) in way.cells.iter().zip(&flat) {
        let class = picture.colouring.as_ref().and_then(|colouring| colouring.colour(cell));
        let (place, room) = (sheet.place(at), sheet.room_on(at.t));
        let shown = class.filter(|class| class.unsigned_abs() < 1000 && room >= 3.0);
        let text = shown.map(|class| class.to_string());
        size = text.iter().fold(size, |size, text| size.min(room * 3.2 / (text.len() + 1) as f64));
        patches.push(Patch {
            path: path_data(&outline(&sheet, &[at], 0.4)),
            fill: fill_within(&picture.marks, way, cell)
                .map_or(ground::fill(palette, picture, class), |fill| palette.class(fill)),
            number: text.map(|text| [text, number(place.x), number(place.y)]),
        });
    }
    match flat[..] {
        _ if !way.is_move => {}
        // Three tiles are too small here to hold arrows, so one runs alongside.
        [first, _, .., last] => {
            let [tail, tip] = [first, last].map(|cell| sheet.place(cell));
            let aside = (tip - tail).normalize().turn_90() * (0.6 * sheet.tile_pixels() + 5.0);
            draw_arrow(&mut sheet, [tail + aside, tip + aside], Tone::Accent);
        }
        _ => draw_trail(&mut sheet, &flat),
    }
    for item in &sheet.items {
        if let Item::Path { path, fill: Some(fill), .. } = item {
            patches.push(Patch { path: path_data(path), fill: *fill, number: None });
        }
    }
    (patches, number(size))
}
