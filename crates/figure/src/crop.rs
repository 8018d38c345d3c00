//! The part of a board that its author has cropped it to.

use crate::geometry::{bounding_box, centre};
use crate::layer::add_rect;
use crate::sheet::Sheet;
use crate::{Item, Picture};
use kurbo::{BezPath, Rect};
use tileproof_core::Cell;

impl Picture {
    /// Whether a tile is out of sight for that reason.
    #[doc(hidden)]
    pub fn is_cropped_away(&self, cell: Cell) -> bool {
        let is_outside = |crop: Rect| !crop.contains(centre(self.board.tiling(), cell));
        !self.is_played_on && self.crop().is_some_and(is_outside)
    }

    pub(crate) fn crop(&self) -> Option<Rect> {
        bounding_box(self.board.tiling(), self.marked.markup.view.iter().copied())
    }
}

/// Covers all the rest with paper, and tells whether that hides it wholly.
pub(crate) fn draw(sheet: &mut Sheet, picture: &Picture) -> bool {
    let Some(area) = picture.crop() else { return false };
    let (whole, mut path) = (sheet.view.size().to_rect().inflate(4.0, 4.0), BezPath::new());
    let kept = sheet.view.rect_on_screen(area).inflate(1.0, 1.0).intersect(whole);
    for item in &mut sheet.items {
        // Half a digit is no use, and a veiled one would pass for a row's name. A player needs the letters.
        if let Item::Text { places, size, is_bold, .. } = item
            && !(*is_bold && picture.is_played_on)
        {
            places.retain(|&place| kept.inflate(-0.4 * *size, -0.4 * *size).contains(place));
        }
    }
    add_rect(&mut path, whole);
    // Going round the other way cuts a hole.
    add_rect(&mut path, Rect { x0: kept.x1, x1: kept.x0, ..kept });
    let opacity = if picture.is_played_on { 0.72 } else { 1.0 };
    sheet.items.push(Item::filled(path, sheet.palette.paper.faded(opacity)));
    !picture.is_played_on
}
