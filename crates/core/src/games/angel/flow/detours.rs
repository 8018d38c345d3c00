//! The record of a region's growth.

use crate::Cell;
use crate::games::angel::lattice::{Window, at};
use crate::games::angel::overlay::Sketch;
use crate::games::angel::sheet::{Layer, Sheet, square_of, tile_of};
use alloc::vec::Vec;

/// One growth of the forbidden region, and its account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detour {
    /// The block that made it worth while, which is one of those swallowed.
    pub cause: Cell,
    /// The segments that it added to the border: at most two for each block.
    pub length: u64,
    /// The blocks that it swallowed. In Bowditch's games, the hits.
    pub blocks: u64,
    /// The top left and bottom right squares of the rectangle round it.
    pub bounds: [Cell; 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Detours {
    /// Filed under the tile of their cause.
    all: Sheet<Vec<Detour>>,
    /// The one made for the devil's latest move, and its squares.
    latest: Option<(Detour, Layer)>,
}

impl Detours {
    pub(crate) fn latest(&self) -> Option<Detour> {
        self.latest.as_ref().map(|&(detour, _)| detour)
    }

    pub(crate) fn begin_turn(&mut self) {
        self.latest = None;
    }

    pub(crate) fn record(&mut self, cause: Cell, region: Layer, length: u64, blocks: u64) {
        let [mut low, mut high] = [cause; 2];
        for (tile, rows) in region.tiles() {
            for (row, &word) in rows.iter().enumerate().filter(|(_, word)| **word != 0) {
                let west = square_of(tile, word.trailing_zeros() as i32, row);
                let east = square_of(tile, word.ilog2() as i32, row);
                low = at(low.x.min(west.x), low.y.min(west.y));
                high = at(high.x.max(east.x), high.y.max(east.y));
            }
        }
        let detour = Detour { cause, length, blocks, bounds: [low, high] };
        self.all.get_mut(tile_of(cause)).push(detour);
        self.latest = Some((detour, region));
    }

    pub(crate) fn sketch(&self, window: Window, sketch: &mut Sketch) {
        if let Some((_, region)) = &self.latest {
            sketch.swallowed = window.runs(&|first| region.word(first));
        }
        let (low, high) = (tile_of(window.low), tile_of(window.high));
        for tile in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| at(x, y))) {
            let filed = self.all.get(tile).into_iter().flatten();
            sketch.detours.extend(filed.filter(|detour| window.contains(detour.cause)));
        }
    }
}
