//! Which part of space is on show, and how coarsely.

use crate::solid::Layers;
use tileproof_core::Cuboid;
use tileproof_core::guardians::{Guardians, Overlay, enclosing, parts_of};

/// How many rows of cells show behind her. With 11 ahead, that makes the 14 of a sheet.
const BEHIND: i32 = 2;

/// A box of 7 × 7 × 14 parts, laid out with the way that she is going up the page.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// 0 if the parts are cells, and otherwise the level of the guardian who sees them.
    pub scale: usize,
    /// The box, and how it lies flat.
    pub layers: Layers,
}

impl Lens {
    /// A guardian's two cubes cut as he chose, or with `is_turned` the other way. With no overlay,
    /// the cells ahead of her.
    pub fn new(game: &Guardians, overlay: Overlay, is_turned: bool) -> Self {
        let (scale, cell) = (overlay as usize, game.cell());
        let (from, to) = match (game.guardian(scale + 1), scale) {
            (Some((_, &[here, next, ..])), _) => (here, next),
            _ => (game.last_cell(), cell),
        };
        let along = (0..3).max_by_key(|&axis| from[axis].abs_diff(to[axis])).unwrap_or(2);
        let is_rising = to[along] > from[along];
        let cuboid = if scale == 0 {
            // Centred on her tile, it holds all of the next one.
            let middle = game.guardian(1).map_or(cell, |_| from.map(|tile| 6 * tile));
            let mut near = Cuboid::around(middle, 3);
            near.low[along] = cell[along] - if is_rising { BEHIND } else { 13 - BEHIND };
            near.size[along] = 14;
            near
        } else {
            let mut cubes = [enclosing(scale + 1, cell); 2];
            cubes[1][along] += if is_rising { 1 } else { -1 };
            parts_of(scale + 1, cubes)
        };
        let usual = game
            .guardian(scale)
            .map_or(if along == 1 { 2 } else { 1 }, |(plan, _)| plan.new.normal);
        let through = if is_turned { 3 - along - usual } else { usual };
        let axes = [3 - along - through, along, through];
        Self { scale, layers: Layers { cuboid, axes, is_rising, per_row: 7 } }
    }

    /// The number of the sheet that a part is in.
    pub(super) fn sheet_of(self, part: [i32; 3]) -> i32 {
        let axis = self.layers.axes[2];
        part[axis] - self.layers.cuboid.low[axis]
    }

    /// The place among the box's points of the part that holds a cell.
    pub(super) fn index_of(self, cell: [i32; 3]) -> Option<usize> {
        let (part, Cuboid { low, size }) = (enclosing(self.scale, cell), self.layers.cuboid);
        let index = || (0..3).fold(0, |index, axis| index * size[axis] + part[axis] - low[axis]);
        self.layers.cuboid.contains(part).then(|| index() as usize)
    }

    /// What one square stands for.
    pub fn part_name(self) -> &'static str {
        ["cell", "tile", "cube"][self.scale.min(2)]
    }
}
