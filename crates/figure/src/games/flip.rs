//! The picture of a position of Flip: lamps or numbers, and the goal.

use super::cover::{painted_board, proof_picture};
use crate::display::{circles, grouped};
use crate::geometry::{board_in_view, spokes};
use crate::layer::{Drawing, Layer};
use crate::sheet::Sheet;
use crate::solid::signed;
use crate::solid::stack::InSpace;
use crate::{Colour, Item, Mark, Palette, Picture, Stroke, ground};
use kurbo::{Point, Vec2};
use std::rc::Rc;
use tileproof_core::flip::{Flip, Overlay};
use tileproof_core::{Cell, Colouring, Game, Painting, proof};

const LIT: Colour = Colour::hex(0xFFD24D);
const DARK: Colour = Colour::hex(0x465066);
/// Filling slows down sharply as one path grows.
const DISCS_TO_A_PATH: usize = 64;

/// The board with its overlay and one [`Mark::Layer`]. The cells that differ from `before` turn over.
#[doc(hidden)]
pub fn flip_picture(
    game: &Flip,
    before: Option<&Flip>,
    (overlay, painting): (Overlay, &Painting),
    proof: Option<&proof::Picture>,
) -> Picture {
    let mut picture = match (overlay, proof) {
        (Overlay::Mine, _) => painted_board(game.board(), painting),
        (Overlay::Proof, Some(drawn)) => proof_picture(game.board(), drawn),
        _ => Picture::new(game.board().clone()),
    };
    let (game, before, colouring) = (game.clone(), before.cloned(), picture.colouring.clone());
    picture.marks.push(Mark::Layer(Layer(Rc::new(Lamps { game, before, colouring }))));
    picture
}

#[derive(Clone)]
struct Lamps {
    game: Flip,
    before: Option<Flip>,
    /// A lamp takes the middle of its tile, so the tile's own number goes to one side.
    colouring: Option<Colouring>,
}

impl Drawing for Lamps {
    fn in_space(&self, _: &Palette) -> InSpace {
        if !self.game.board().tiling().is_cube() {
            return InSpace::default();
        }
        let cubes = self
            .game
            .lit()
            .into_iter()
            .filter(|_| self.game.has_lamps())
            .map(|cell| (cell, LIT))
            .collect();
        InSpace { cubes, is_uncounted: true, ..InSpace::default() }
    }

    fn recoloured(&self, colouring: Option<&Colouring>) -> Option<Layer> {
        Some(Layer(Rc::new(Self { colouring: colouring.cloned(), ..self.clone() })))
    }

    fn hides_number_on(&self, _: Cell) -> bool {
        true
    }

    fn smallest_tile(&self) -> f64 {
        3.0
    }

    fn draw(&self, sheet: &mut Sheet) {
        let Some(cells) = board_in_view(sheet.board, sheet.view) else {
            return self.draw_from_afar(sheet);
        };
        let face = |cell: Cell| {
            let now = self.game.number(cell);
            let before = self.before.as_ref().filter(|_| sheet.progress < 1.0);
            match before.map(|before| before.number(cell)).filter(|&before| before != now) {
                Some(before) if sheet.progress < 0.5 => (before, true),
                before => (now, before.is_some()),
            }
        };
        for ((t, (number, is_turning)), cells) in
            grouped(cells.iter().map(|&cell| ((cell.t, face(cell)), cell)))
        {
            let size = if is_turning { (2.0 * sheet.progress - 1.0).abs().max(0.1) } else { 1.0 };
            self.draw_faces(
                sheet,
                &Vec::from_iter(cells.iter().map(|&cell| sheet.place(cell))),
                t,
                number,
                size,
            );
        }
        self.draw_goal(sheet, &cells);
        self.draw_digits(sheet, &cells);
    }
}

impl Lamps {
    /// Whether the tiles must show round the lamps: for their colours, or to be drawn on.
    fn shows_tiles(&self, palette: &Palette) -> bool {
        self.colouring.is_some() || is_paper(palette)
    }

    fn draw_faces(&self, sheet: &mut Sheet, places: &[Point], t: u8, number: i32, size: f64) {
        let (palette, room) = (sheet.palette, sheet.room_on(t));
        let fill = match number {
            _ if is_paper(palette) && self.game.has_lamps() => palette.ink,
            0 if self.game.has_lamps() => DARK,
            _ if number == 0 || is_paper(palette) || self.game.rules().modulus == 0 => {
                Palette::token(false)
            }
            _ => LIT.towards(
                Palette::LIGHT.class(2),
                f64::from(number - 1) / f64::from(self.game.rules().modulus - 2).max(1.0),
            ),
        };
        if self.game.has_lamps() && !self.shows_tiles(palette) {
            let scale = sheet.view.scale() * if room < 6.0 { 1.0 } else { 0.92 };
            let spokes = spokes(sheet.board.tiling(), t);
            let corners = spokes.map(|spoke| Vec2::new(spoke.x * size, spoke.y) * scale).collect();
            return sheet.items.push(Item::Tiles { corners, places: places.into(), fill });
        }
        let is_dark = self.game.has_lamps() && number == 0;
        if is_dark && (is_paper(palette) || room < 6.0) {
            return;
        }
        let radius = room
            * size
            * if is_dark {
                0.2
            } else if self.game.has_lamps() {
                0.52
            } else {
                0.64
            };
        let edge = if is_dark { palette.paper } else { Palette::token(true) };
        let stroke = Some(Stroke::solid(edge.faded(0.8), (room * 0.05).min(2.0)));
        for batch in places.chunks(DISCS_TO_A_PATH) {
            sheet.items.push(Item::Path {
                path: circles(batch.iter().copied(), radius),
                fill: Some(fill),
                stroke,
            });
        }
        if !self.game.has_lamps() {
            let text = signed(number);
            let size = radius * (3.0 / (text.chars().count() as f64 + 0.8)).min(1.2);
            sheet.lost.pieces |= size < 4.0;
            let fill = Palette::token(true);
            sheet.items.push(Item::Text { text, places: places.into(), size, is_bold: true, fill });
        }
    }

    /// A goal that is the same everywhere is told by the question.
    fn draw_goal(&self, sheet: &mut Sheet, cells: &[Cell]) {
        let (palette, is_drawn) = (sheet.palette, self.game.level().is_none());
        let wanted = cells.iter().filter(|_| is_drawn);
        let wanted =
            wanted.filter_map(|&cell| Some(((cell.t, self.game.wanted(cell)?), sheet.place(cell))));
        for ((t, number), places) in grouped(wanted) {
            let room = sheet.room_on(t);
            if !self.game.has_lamps() {
                let (text, size) = (signed(number), room * 0.4);
                for place in places {
                    let inks = [palette.accent, palette.paper];
                    crate::pill::write(
                        sheet,
                        text.clone(),
                        place + (0.0, room * 0.68),
                        [size, size * 0.62],
                        inks,
                    );
                }
            } else if number == 1 {
                sheet.ring(places, room * 0.7);
            }
        }
    }

    fn draw_digits(&self, sheet: &mut Sheet, cells: &[Cell]) {
        let Some(colouring) = self.colouring.as_ref().filter(|_| !sheet.hides_digits) else {
            return;
        };
        let classes = cells
            .iter()
            .filter_map(|&cell| Some(((cell.t, colouring.colour(cell)?), sheet.place(cell))));
        for ((t, class), mut places) in grouped(classes) {
            let (room, palette) = (sheet.room_on(t), sheet.palette);
            let text = format!("{}{}", if class < 0 { "−" } else { "" }, class.unsigned_abs());
            let size = (room * 0.42).min(18.0) * (2.5 / text.chars().count() as f64).min(1.0);
            let corner = spokes(sheet.board.tiling(), t).next().unwrap_or_default();
            let offset =
                corner.normalize() * (room * 0.98).min(corner.length() * sheet.view.scale() * 0.72);
            places.iter_mut().for_each(|place| *place += offset);
            let fill = if colouring.has_colours() {
                Palette::ink_on(palette.class(class))
            } else {
                palette.ink
            };
            if size >= 7.0 {
                sheet.items.push(Item::Text {
                    text,
                    places,
                    size,
                    is_bold: !colouring.has_colours(),
                    fill,
                });
            } else {
                sheet.lost.overlay |= !colouring.has_colours();
            }
        }
    }

    fn draw_from_afar(&self, sheet: &mut Sheet) {
        sheet.lost.pieces = true;
        if self.colouring.is_none() {
            let (mut picture, game) = (Picture::new(self.game.board().clone()), self.game.clone());
            let class = move |cell| Some(if game.number(cell) == 0 { 5 } else { 2 });
            picture.colouring = Some(Colouring::from_fn(6, class));
            ground::draw_sampled(sheet, &picture);
        }
    }
}

/// Whether it is printed in black and white, where a lit lamp is a black disc.
fn is_paper(palette: &Palette) -> bool {
    palette.tile == palette.paper && palette.grid.is_some()
}
