//! The names of the columns and the rows. They stand in the margin that every view leaves, so the
//! board keeps its place when they come and go.

use crate::Item;
use crate::sheet::Sheet;
use kurbo::{Point, Vec2};
use tileproof_core::Cell;

/// How far the names reach beyond the board, in multiples of their size.
pub(crate) const REACH: f64 = 1.7;

/// The size of the names, in pixels, unless the board has none.
pub(crate) fn size(sheet: &Sheet) -> Option<f64> {
    let [[left, _], [_, bottom]] = sheet.board.named_bounds()?;
    let (tile, corner) = (sheet.view.scale(), sheet.place(Cell::new(left, bottom, 0)));
    let margin = corner.x.min(sheet.view.size().height - corner.y) - tile / 2.0 - seam(sheet);
    Some((tile * 0.3 * sheet.palette.weight).min(margin / REACH).clamp(9.0, 20.0))
}

/// The arrows on a glued edge come first.
fn seam(sheet: &Sheet) -> f64 {
    if sheet.board.wrap().is_some() { 0.35 * sheet.view.scale() } else { 0.0 }
}

pub(crate) fn draw(sheet: &mut Sheet) {
    let board = sheet.board;
    let Some(([[left, top], [right, bottom]], size)) = board.named_bounds().zip(size(sheet)) else {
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
    for along in (0..=bottom - top).step_by(stride) {
        write(board.name_row(bottom - along), corner - Vec2::new(away, f64::from(along) * tile));
    }
}
