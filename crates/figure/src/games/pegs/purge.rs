//! The frame that is being peeled off a block, and the three pegs that go next.

use crate::display::{add_polygon, circles};
use crate::outline::outline;
use crate::sheet::Sheet;
use crate::{Item, Stroke};
use kurbo::{BezPath, Point};
use tileproof_core::pegs::{Block, Step};

/// What lies under the pegs.
pub(super) fn draw_ground(sheet: &mut Sheet, step: &Step) {
    let (palette, room, width) = (sheet.palette, sheet.room_on(0), sheet.line_width());
    sheet.items.push(Item::filled(frame(sheet, step), palette.class(1).faded(0.7)));
    let Some(purge) = step.purge.filter(|_| room >= 2.0) else { return };
    let (path, fill) =
        (outline(sheet, &purge.cells, room * 0.1), Some(palette.warning.faded(0.25)));
    sheet.items.push(Item::Path {
        path,
        fill,
        stroke: Some(Stroke::solid(palette.warning, width * 0.8)),
    });
    let places = [purge.helper, purge.empty].map(|cell| sheet.place(cell));
    let dashed = Stroke { colour: palette.accent, width: width * 0.5, dash: width * 1.2 };
    sheet.items.push(Item::stroked(circles(places, room * 0.6), dashed));
}

/// What lies over them, so that it shows from afar too.
pub(super) fn draw_frame(sheet: &mut Sheet, step: &Step) {
    let (palette, width) = (sheet.palette, sheet.line_width());
    sheet.items.push(Item::stroked(frame(sheet, step), Stroke::solid(palette.accent, width * 0.5)));
    if let Some(purge) = step.purge.filter(|_| sheet.room_on(0) < 5.0) {
        let ring = circles([sheet.place(purge.cells[1])], 8.0 + 2.0 * sheet.room_on(0));
        sheet.items.push(Item::stroked(ring, Stroke::solid(palette.warning, 2.0)));
    }
}

/// The two edges run opposite ways, which leaves the inner block unfilled.
fn frame(sheet: &Sheet, step: &Step) -> BezPath {
    let mut path = BezPath::new();
    add_polygon(&mut path, corners(sheet, step.block));
    if let Some(inner) = step.inner {
        add_polygon(&mut path, corners(sheet, inner).into_iter().rev());
    }
    path
}

fn corners(sheet: &Sheet, block: Block) -> [Point; 4] {
    let side = block.side as i32;
    [(0, 0), (side, 0), (side, side), (0, side)].map(|(x, y)| {
        let cell = block.corner.shifted(x, y);
        sheet.place(cell).midpoint(sheet.place(cell.shifted(-1, -1)))
    })
}
