//! A colouring's digits, moved into a corner where a mark takes the middle of their cell.

use super::{all, ghost_tokens, has_peg, has_token, labelled};
use crate::geometry::{cell_at, centre, spokes};
use crate::sheet::Sheet;
use crate::{Item, Palette, Picture, ground};
use tileproof_core::{Cell, CellSet};

/// Along a longer line, only the cells that it lists give way.
const LONGEST_FOLLOWED: usize = 40;

pub(super) fn displaced(picture: &Picture) -> CellSet {
    if picture.colouring.is_none() || picture.marked.markup.hides_digits {
        return CellSet::default();
    }
    let mut cells: Vec<Cell> = labelled(picture).chain(ghost_tokens(picture)).collect();
    let tiling = picture.board.tiling();
    for mark in all(picture).filter(|mark| mark.shape.is_line()) {
        cells.extend_from_slice(&mark.cells);
        // On a glued board a line may go round the other way.
        let followed = if picture.board.wrap().is_some() { 0 } else { LONGEST_FOLLOWED };
        for pair in mark.cells.windows(2).take(followed) {
            let [from, to] = [pair[0], pair[1]].map(|cell| centre(tiling, cell));
            let samples = (from.distance(to) * 4.0) as usize;
            for sample in (1..samples).take(if samples > 4 * followed { 0 } else { samples }) {
                let point = from.lerp(to, sample as f64 / samples as f64);
                let cell = cell_at(tiling, point);
                let is_struck =
                    point.distance(centre(tiling, cell)) < 0.5 * tiling.inradius(cell.t);
                cells.extend(is_struck.then_some(cell));
            }
        }
    }
    cells.into_iter().collect()
}

pub(super) fn draw(sheet: &mut Sheet, picture: &Picture) {
    for cell in displaced(picture).sorted() {
        let (middle, room) = (sheet.place(cell), sheet.room_on(cell.t));
        let is_shown = sheet.board.contains(cell)
            && sheet.is_near_view(middle)
            && !(has_token(picture, cell) || has_peg(picture, cell));
        // Only one digit fits.
        let Some(class @ 0..=9) = picture.class_of(cell).filter(|_| is_shown && room >= 11.0)
        else {
            continue;
        };
        let corners = spokes(sheet.board.tiling(), cell.t).map(|spoke| spoke * sheet.view.scale());
        let corner = corners.reduce(|a, b| if b.x + b.y < a.x + a.y { b } else { a });
        let corner = corner.unwrap_or_default();
        let places = vec![middle + corner * 0.39 * (1.0 + room / corner.hypot())];
        let fill = Palette::ink_on(ground::fill(sheet.palette, picture, Some(class))).faded(0.72);
        let size = (room * 0.42).clamp(8.0, 16.0);
        sheet.items.push(Item::Text {
            text: class.to_string(),
            places,
            size,
            is_bold: false,
            fill,
        });
    }
}
