//! Cubes seen as a solid: a board in the slot after its last layer, and a piece by itself.

use super::Isometric;
use super::stack::{InSpace, slot_area};
use crate::display::{add_line, circles};
use crate::layer::Drawing;
use crate::sheet::Sheet;
use crate::writing::path_data;
use crate::{Colour, Item, Layer, Mark, Palette, Picture, Stroke, Tone, ground};
use kurbo::{BezPath, Rect};
use std::rc::Rc;
use tileproof_core::{Board, Cell, CellSet, Cuboid, Stack, Tiling};

/// A larger box is drawn as one block.
const MOST_CUBES: i32 = 4096;

pub(super) fn draw(sheet: &mut Sheet, picture: &Picture, stack: Stack, own: &InSpace) {
    let (frame, palette, text) = (stack.frame(), sheet.palette, stack.caption());
    let area = slot_area(stack, frame.size[2]).inflate(0.9 * text, 1.3 * text)
        - kurbo::Vec2::new(0.0, 0.2 * text);
    let view = Isometric::facing(frame, sheet.view.rect_on_screen(area));
    let [w, h, layers] = frame.size;
    if w * h * layers > MOST_CUBES {
        return view.draw_solid(sheet, frame, palette.tile);
    }
    let mut cubes = own.cubes.clone();
    let (mut tokens, is_plain) = (Vec::new(), picture.colouring.is_none());
    for mark in &picture.marks {
        match mark {
            Mark::Piece(cells, Some(class)) if !own.is_uncounted => {
                cubes.extend(cells.iter().map(|&cell| (cell, palette.class(*class))))
            }
            Mark::Region(cells, tone @ (Tone::Accent | Tone::Success)) if is_plain => {
                cubes.extend(cells.iter().map(|&cell| (cell, palette.tone(*tone).faded(0.6))))
            }
            Mark::Token(token) => tokens.push(token),
            _ => {}
        }
    }
    // Colours are seen on the outside, and anything else only through it.
    if !is_plain || cubes.is_empty() && tokens.is_empty() {
        let cells = sheet.board.cells(usize::MAX).unwrap_or_default().into_iter();
        let cubes =
            cells.map(|cell| (cell, ground::fill(palette, picture, picture.class_of(cell))));
        return draw_cubes(sheet, view, frame, &Vec::from_iter(cubes));
    }
    view.draw_room(sheet);
    draw_cubes(sheet, view, frame, &cubes);
    let (mut path, width) = (BezPath::new(), (view.scale * 0.12).max(1.0));
    for step in own.route.windows(2) {
        add_line(&mut path, view.centre(step[0].point()), view.centre(step[1].point()));
    }
    sheet.items.push(Item::stroked(path, Stroke::solid(palette.accent, width)));
    for token in tokens {
        view.draw_plumb_lines(sheet, token.at.point());
        let [fill, edge] = [token.is_dark, !token.is_dark].map(Palette::token);
        let (place, radius) = (view.centre(token.at.point()), view.scale * 0.33);
        sheet.items.push(Item::Path {
            path: circles([place], radius),
            fill: Some(fill),
            stroke: Some(Stroke::solid(edge, 1.0)),
        });
        if radius >= 5.0 {
            sheet.write(token.label, place, radius * 1.2, edge);
        }
    }
    view.draw_edges(sheet, frame, Stroke::solid(palette.rim.faded(0.7), 1.0));
}

/// Each face that no other cube lies against, the furthest first, with its cube and its shade.
fn faces(view: Isometric, frame: Cuboid, cubes: &CellSet) -> Vec<(Cell, BezPath, f64)> {
    let mut faces = Vec::new();
    for point in frame.points().filter(|&point| cubes.contains(Cell::cube(point))) {
        for (axis, shade) in [0.3, 0.14, 0.0].into_iter().enumerate() {
            let mut next = point;
            next[axis] += 1;
            if !cubes.contains(Cell::cube(next)) {
                faces.push((Cell::cube(point), view.near_face(point, axis), shade));
            }
        }
    }
    faces
}

/// Of two cubes in one place the later shows.
fn draw_cubes(sheet: &mut Sheet, view: Isometric, frame: Cuboid, cubes: &[(Cell, Colour)]) {
    let stroke = Some(Stroke::solid(Palette::token(true).faded(0.5), (view.scale * 0.04).min(1.2)));
    for (cell, path, shade) in faces(view, frame, &cubes.iter().map(|cube| cube.0).collect()) {
        let own =
            cubes.iter().rfind(|cube| cube.0 == cell).map_or(sheet.palette.tile, |cube| cube.1);
        let mut fill = own.towards(Palette::token(true), shade);
        fill.0[3] = own.0[3];
        sheet.items.push(Item::Path { path, fill: Some(fill), stroke });
    }
}

fn frame_of(cells: &[Cell]) -> Cuboid {
    Cuboid::round(cells.iter().map(|cell| cell.point())).unwrap_or(Cuboid::around([0; 3], 0))
}

/// The faces of a piece of cubes as SVG path data for a square of this side, each with its shade.
pub(crate) fn piece_faces(cells: &[Cell], side: f64) -> Vec<(String, f64)> {
    let frame = frame_of(cells);
    // A single cube is drawn smaller than a long piece, but not to scale.
    let longest = frame.size.into_iter().max().unwrap_or(1);
    let margin = side * (0.04 + 0.1 * f64::from(3 - longest.min(3)));
    let view = Isometric::facing(frame, Rect::new(margin, margin, side - margin, side - margin));
    let all = faces(view, frame, &cells.iter().copied().take(MOST_CUBES as usize / 8).collect());
    all.into_iter().map(|(_, path, shade)| (path_data(&path), shade)).collect()
}

/// A piece with nothing round it. One of cubes is drawn as a solid, unless it is very large.
#[doc(hidden)]
pub fn piece_picture(tiling: Tiling, cells: &[Cell]) -> Option<Picture> {
    if !tiling.is_cube() || cells.len() > MOST_CUBES as usize {
        return Some(Picture::new(
            Board::plane(tiling).with_cells(cells.iter().copied()).ok()?.into(),
        ));
    }
    let [w, h, layers] = frame_of(cells).size;
    // About two thirds of a tile to each cube, which leaves room on a worksheet for seven pieces.
    let size = [(10 * w + 3 * h) / 16 + 1, (w + 4 * h + 9 * layers) / 16 + 1];
    let mut picture = Picture::new(Board::rectangle(Tiling::SQUARE, size[0], size[1]).ok()?.into());
    picture.marks.push(Mark::Layer(Layer(Rc::new(Alone { cells: cells.into(), size }))));
    Some(picture)
}

struct Alone {
    cells: Vec<Cell>,
    /// Of the board that frames it.
    size: [i32; 2],
}

impl Drawing for Alone {
    fn hides_tiles(&self) -> bool {
        true
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (frame, [w, h]) = (frame_of(&self.cells), self.size);
        let view =
            Isometric::facing(frame, sheet.squares(Cell::default(), Cell::new(w - 1, h - 1, 0)));
        let fill = Palette::LIGHT.class(0);
        draw_cubes(
            sheet,
            view,
            frame,
            &Vec::from_iter(self.cells.iter().map(|&cell| (cell, fill))),
        );
    }
}
