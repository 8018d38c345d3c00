//! How cells are told apart. The names of the columns and the rows stand in the margin that every
//! view leaves, so the board keeps its place when they come and go. On a board without such names,
//! each cell can show its own numbers.

use crate::sheet::Sheet;
use crate::{Item, Palette, Picture, ground};
use kurbo::{Point, Vec2};
use tileproof_core::Cell;

/// How far the names reach beyond the board, in multiples of their size.
pub(crate) const REACH: f64 = 1.7;

impl Picture {
    /// The lowest and the highest of the columns and rows that it names.
    pub(crate) fn named_part(&self) -> Option<[[i32; 2]; 2]> {
        let is_wanted = self.marked.markup.coordinates.unwrap_or(self.shows_coordinates);
        let [[left, top], [right, bottom]] =
            (is_wanted || self.is_being_made).then(|| self.board.named_bounds())??;
        // A square reaches half a unit from its centre.
        let Some(crop) = self
            .crop()
            .filter(|_| !self.board.tiling().is_cube())
            .map(|crop| crop.inflate(-0.5, -0.5))
        else {
            return Some([[left, top], [right, bottom]]);
        };
        Some([
            [left.max(crop.x0 as i32), top.max(crop.y0 as i32)],
            [right.min(crop.x1 as i32), bottom.min(crop.y1 as i32)],
        ])
    }
}

/// The size of the names, in pixels, unless the picture has none.
pub(crate) fn size(sheet: &Sheet, picture: &Picture) -> Option<f64> {
    // Each layer of cubes has its own.
    let [[left, _], [_, bottom]] =
        picture.named_part().filter(|_| !sheet.board.tiling().is_cube())?;
    let (tile, corner) = (sheet.view.scale(), sheet.place(Cell::new(left, bottom, 0)));
    let margin = corner.x.min(sheet.view.size().height - corner.y) - tile / 2.0 - seam(sheet);
    Some((tile * 0.3 * sheet.palette.weight).min(margin / REACH).clamp(9.0, 20.0))
}

/// The arrows on a glued edge come first.
fn seam(sheet: &Sheet) -> f64 {
    if sheet.board.wrap().is_some() { 0.35 * sheet.view.scale() } else { 0.0 }
}

pub(crate) fn draw_along_edges(sheet: &mut Sheet, picture: &Picture) {
    let board = sheet.board;
    let Some(([[left, top], [right, bottom]], size)) =
        picture.named_part().zip(size(sheet, picture))
    else {
        return;
    };
    let (tile, corner) = (sheet.view.scale(), sheet.place(Cell::new(left, bottom, 0)));
    let away = tile / 2.0 + seam(sheet) + size * REACH / 2.0;
    let fill = sheet.palette.grid.map_or(sheet.palette.ink.faded(0.7), |_| sheet.palette.ink);
    let mut write = |name: Option<String>, place: Point| {
        let text = name.unwrap_or_default();
        sheet.items.push(Item::Text { text, places: vec![place], size, is_bold: false, fill });
    };
    // On small tiles only some have room, and the reader counts the rest.
    let stride = 1 + (size / tile) as usize;
    for along in (0..=right - left).step_by(stride) {
        write(board.name_column(left + along), corner + Vec2::new(f64::from(along) * tile, away));
    }
    let has_handles = picture.layer().is_some_and(|layer| layer.reach() > 0.0);
    let aside = if has_handles { -away - f64::from(right - left) * tile } else { away };
    for along in (0..=bottom - top).step_by(stride) {
        write(board.name_row(bottom - along), corner - Vec2::new(aside, f64::from(along) * tile));
    }
}

/// As a short attribute writes them, such as "2,-1,0".
pub(crate) fn draw_in_cells(sheet: &mut Sheet, picture: &Picture) {
    let is_wanted = picture.marked.markup.coordinates == Some(true);
    if !(is_wanted || picture.is_being_made) || picture.board.named_bounds().is_some() {
        return;
    }
    let cells = if sheet.tile_pixels() >= 20.0 { picture.tiles_on(sheet) } else { Vec::new() };
    sheet.lost.overlay |= is_wanted && cells.is_empty();
    for cell in cells {
        let (text, room) = (sheet.board.tiling().brief(cell), sheet.room_on(cell.t));
        let size = (room * 3.4 / text.len() as f64).min(room * 0.45).min(13.0);
        let class = picture.class_of(cell);
        let fill = Palette::ink_on(ground::fill(sheet.palette, picture, class)).faded(0.62);
        // The middle is the digit's, or else a mark's.
        let places = vec![sheet.place(cell) + Vec2::new(0.0, 0.6 * room)];
        if size >= 6.5 {
            sheet.items.push(Item::Text { text, places, size, is_bold: false, fill });
        }
    }
}
