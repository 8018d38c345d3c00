//! What the pictures and the hints ask of a position.

use super::cubes::{enclosing, parent};
use super::{Guardians, Plan, Point};
use crate::Cuboid;
use alloc::vec::Vec;

/// Here a *scale* is 0 for a cell, 1 for a tile, and `k + 1` for a cube of level `k`.
#[doc(hidden)]
impl Guardians {
    /// The blocks that the devil may still lay on this turn.
    pub fn devil_moves(&self) -> u32 {
        self.devil_moves
    }

    /// Where she stood before her last flight. At the start she is taken to have come from below.
    pub fn last_cell(&self) -> Point {
        self.last_cell
    }

    /// The blocks in a cube.
    pub fn blocks_in(&self, scale: usize, cube: Point) -> u32 {
        self.blocks.count(scale, cube)
    }

    /// The parts of a box that have blocks, the least first, each with its count.
    pub fn parts_with_blocks(
        &self,
        scale: usize,
        whole: Cuboid,
    ) -> impl Iterator<Item = (Point, u32)> {
        let [low, high] = [whole.low, whole.high()].map(|part| parent(scale + 1, part));
        let cubes = Cuboid { low, size: [0, 1, 2].map(|axis| high[axis] - low[axis] + 1) };
        let mut parts = Vec::new();
        for part in cubes.points().flat_map(|cube| self.blocks.parts(scale + 1, cube)) {
            if whole.contains(part.0) {
                parts.insert(parts.partition_point(|&earlier| earlier < part), part);
            }
        }
        parts.into_iter()
    }

    /// The free cell nearest the middle of a cube.
    pub fn free_cell_in(&self, scale: usize, cube: Point) -> Option<Point> {
        self.blocks.free_cell(scale, cube, self.cell)
    }

    /// A landing in a cell or a tile, as near as can be to its middle.
    pub fn landing_in(&self, scale: usize, cube: Point) -> Option<Point> {
        let middle = self.free_cell_in(scale, cube)?;
        let nearest = Cuboid::around(self.cell, Self::POWER as i32).nearest(middle);
        let is_inside = |&cell: &Point| enclosing(scale, cell) == cube;
        self.landing_near(Some(nearest).filter(is_inside)?).filter(is_inside)
    }

    /// The plan of the guardian of a level, and the rest of its route from the part that she is in.
    pub fn guardian(&self, level: usize) -> Option<(&Plan, &[Point])> {
        self.escort.as_ref().ok()?.guardian(level)
    }

    /// Where the guardians take her next. Only a cheat can fill that tile.
    pub fn planned_landing(&self) -> Option<Point> {
        self.free_cell_in(1, self.next_tile()?)
    }
}
