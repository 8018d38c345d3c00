//! The picture of the angel game in space: seven sheets to tap on, and the same box as a solid.

mod lens;
mod panels;
mod reach;
mod sheets;

pub use lens::Lens;
pub use reach::reach_picture;

use crate::geometry::bounding_box;
use crate::layer::{Drawing, Layer};
use crate::sheet::Sheet;
use crate::solid::{Layers, Tabs};
use crate::{Mark, Picture, Token, Viewport};
use kurbo::{Point, Rect, Size};
use std::rc::Rc;
use tileproof_core::guardians::{Guardians, enclosing};
use tileproof_core::meet::Step;
use tileproof_core::{Cell, Tiling};

/// The least view that has all the sheets in a row, and the solids under them.
const WIDE: Size = Size::new(600.0, 360.0);

const SMALLEST_TILE: f64 = 10.5;

/// The sheets, and last the angel's token. Her flight from `before` is animated, `latest_block`
/// stands out, and `queued` are blocks that are yet to be laid.
#[doc(hidden)]
pub fn guardians_picture(
    game: &Guardians,
    lens: Lens,
    before: Option<&Guardians>,
    latest_block: Option<[i32; 3]>,
    queued: &[[i32; 3]],
) -> Picture {
    let Lens { scale, layers } = lens;
    let tile = |game: &Guardians| layers.flat(enclosing(scale, game.cell()));
    let arrival = before.map(|before| Step::flat(tile(before), tile(game)));
    let arrival = arrival.filter(|step| step.from != step.to);
    let token = Token {
        at: tile(game),
        label: 'A',
        is_dark: false,
        is_selected: false,
        arrival,
        seat: (0, 1),
    };
    let mut waiting = vec![0; layers.cuboid.points().count()];
    let latest = latest_block.map(|cell| enclosing(scale, cell));
    queued.iter().filter_map(|&cell| lens.index_of(cell)).for_each(|index| waiting[index] += 1);
    let part = |(point, queued)| Part { point, blocks: game.blocks_in(scale, point), queued };
    let parts = layers.cuboid.points().zip(waiting).map(part);
    let parts = parts.filter(|part| part.blocks + part.queued > 0).collect();
    let space = Space { game: game.clone(), lens, parts, latest };
    let mut picture = Picture::new(layers.board());
    picture.marks.extend([Mark::Layer(Layer(Rc::new(space))), Mark::Token(token)]);
    picture
}

/// A cell, a tile or a cube on view that has blocks, or is to get some.
struct Part {
    point: [i32; 3],
    blocks: u32,
    queued: u32,
}

struct Space {
    game: Guardians,
    lens: Lens,
    parts: Vec<Part>,
    /// The part with the latest block.
    latest: Option<[i32; 3]>,
}

impl Space {
    /// Sheets in more than one row are for paper, and have nothing beside them.
    fn has_insets(&self) -> bool {
        self.lens.layers.per_row >= self.lens.layers.shape()[2]
    }

    fn tabs(&self, size: Size) -> Option<Tabs> {
        let stage = self.stage(size);
        (stage.width < size.width).then_some(Tabs { layers: self.lens.layers, stage })
    }
}

impl Drawing for Space {
    fn draw(&self, sheet: &mut Sheet) {
        sheets::draw(sheet, self);
    }

    fn draw_insets(&self, sheet: &mut Sheet) {
        let size = sheet.view.size();
        if self.has_insets() {
            panels::draw(sheet, self, self.stage(size));
        }
        if let Some(tabs) = self.tabs(size) {
            tabs.draw(sheet, &|index| self.blocks_in_sheet(index).to_string(), self.chosen_sheet());
        }
    }

    fn stage(&self, size: Size) -> Size {
        match size.width >= WIDE.width && size.height >= WIDE.height {
            _ if !self.has_insets() => size,
            true => Size::new(size.width, (size.width / 4.0 + 44.0).min(size.height * 0.58)),
            false => {
                Size::new(size.width - (size.width * 0.3).max(112.0), size.height - Tabs::HEIGHT)
            }
        }
    }

    fn view_of(&self, area: Rect, size: Size) -> Option<Viewport> {
        let (layers, stage) = (self.lens.layers, self.stage(size));
        let is_whole = area.contains_rect(layers.area(0).union(layers.area(6)));
        // Her landings may be in five sheets, which together would be too small to tap.
        let area = match is_whole || stage.width >= area.width() * SMALLEST_TILE {
            true => area,
            false => bounding_box(Tiling::SQUARE, self.landmarks())?,
        };
        self.has_insets().then(|| Layers::view_of(area, size, stage))
    }

    fn still_size(&self) -> Option<Size> {
        self.has_insets().then_some(Size::new(900.0, 580.0))
    }

    fn smallest_tile(&self) -> f64 {
        SMALLEST_TILE
    }

    fn reach(&self) -> f64 {
        if self.has_insets() { 0.0 } else { 2.0 }
    }

    /// Her sheet, and the one that her route goes on in.
    fn landmarks(&self) -> Vec<Cell> {
        let Lens { scale, layers } = self.lens;
        let own = self.lens.sheet_of(enclosing(scale, self.game.cell()));
        let next = self.game.guardian(scale).and_then(|(_, route)| route.last());
        let next = next.map_or(own, |&part| self.lens.sheet_of(part));
        [layers.corners(own), layers.corners(own + (next - own).signum())].concat()
    }

    fn minimap_point(&self, view: &Viewport, pixel: Point) -> Option<Point> {
        self.tabs(view.size())?.point(view, pixel)
    }

    fn in_other_layer(&self, cell: Cell, by: i32) -> Option<Cell> {
        self.lens.layers.turned(cell, by)
    }
}
