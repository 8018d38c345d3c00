//! The angel in the middle of the cells that she can fly to, for a thumbnail or a handout.

use super::panels::draw_angel;
use crate::geometry::centre;
use crate::layer::{Drawing, Layer};
use crate::sheet::Sheet;
use crate::solid::Isometric;
use crate::{Mark, Picture, Stroke};
use kurbo::Rect;
use std::rc::Rc;
use tileproof_core::guardians::Guardians;
use tileproof_core::{Board, Cell, Cuboid, Tiling};

/// The side of the unseen board that frames it.
const SIDE: i32 = 10;

/// A solid view alone, which shows nothing of her strategy.
#[doc(hidden)]
pub fn reach_picture() -> Picture {
    let frame =
        Board::rectangle(Tiling::SQUARE, SIDE, SIDE).unwrap_or(Board::plane(Tiling::SQUARE));
    let mut picture = Picture::new(frame.into());
    picture.marks.push(Mark::Layer(Layer(Rc::new(Reach))));
    picture
}

struct Reach;

impl Drawing for Reach {
    fn draw(&self, sheet: &mut Sheet) {
        let [from, to] = [0, SIDE - 1]
            .map(|at| sheet.view.to_screen(centre(Tiling::SQUARE, Cell::new(at, at, 0))));
        let reach = Cuboid::around([0; 3], Guardians::POWER as i32);
        let view = Isometric::fitting(reach, Rect::from_points(from, to));
        view.draw_room(sheet);
        view.draw_edges(sheet, reach, Stroke::solid(sheet.palette.ink.faded(0.6), 2.0));
        view.draw_plumb_lines(sheet, [0; 3]);
        draw_angel(sheet, view.centre([0; 3]), view.scale * 2.2);
    }

    fn hides_tiles(&self) -> bool {
        true
    }
}
