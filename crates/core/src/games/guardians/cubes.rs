//! The nested cubes. At *scale* 0 a point names a cell, at scale 1 a tile of 6 × 6 × 6 cells, and
//! at each further scale a cube of 7 × 7 × 7 of the last. The guardian of level `k` looks after a
//! cube of scale `k + 1`, and plans a route through its parts, which have scale `k`.

use super::Point;
use crate::Cuboid;

/// Nine guardians last at least 40 million moves.
pub(super) const LEVELS: usize = 9;
pub(super) const TILE_CELLS: u32 = 216;

/// How many parts a cube of this scale has along a side.
fn side(scale: usize) -> i32 {
    if scale == 1 { 6 } else { 7 }
}

/// Cubes are centred on the start, except that those above a tile stand on it.
fn lead(scale: usize) -> Point {
    [3, 3, if scale == 1 { 3 } else { 0 }]
}

/// The cube of this scale that holds a part.
pub(super) fn parent(scale: usize, part: Point) -> Point {
    [0, 1, 2].map(|axis| (part[axis] + lead(scale)[axis]).div_euclid(side(scale)))
}

/// The cube of this scale that holds a cell.
pub fn enclosing(scale: usize, cell: Point) -> Point {
    (1..=scale).fold(cell, |part, scale| parent(scale, part))
}

/// The lowest part of a cube of this scale.
pub fn corner(scale: usize, cube: Point) -> Point {
    [0, 1, 2].map(|axis| cube[axis] * side(scale) - lead(scale)[axis])
}

/// The number of king steps between two points.
pub(super) fn distance(a: Point, b: Point) -> u32 {
    (0..3).fold(0, |most, axis| a[axis].abs_diff(b[axis]).max(most))
}

/// The parts of two cubes of this scale, which are the same or share a face.
pub fn parts_of(scale: usize, [a, b]: [Point; 2]) -> Cuboid {
    let low = corner(scale, [0, 1, 2].map(|axis| a[axis].min(b[axis])));
    Cuboid { low, size: [0, 1, 2].map(|axis| side(scale) * (1 + (a[axis] - b[axis]).abs())) }
}
