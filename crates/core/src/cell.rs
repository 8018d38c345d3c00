//! The integer name of a tile.

use core::cmp::Ordering;

/// One tile: prototile `t` of the translation cell `(x, y)`. `y` points down.
///
/// Square and hexagonal tilings have one prototile, so `t` is 0 there. On cubes it is `z`, as a
/// signed byte. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Steps along the tiling's first basis vector.
    pub x: i32,
    /// Steps along the tiling's second basis vector.
    pub y: i32,
    /// Which prototile.
    pub t: u8,
}

impl Cell {
    /// How far from the origin a listed cell may lie. The rest of `i32` is room to move in.
    pub const LIMIT: i32 = 1_000_000_000;

    /// The cell with these coordinates.
    pub const fn new(x: i32, y: i32, t: u8) -> Self {
        Self { x, y, t }
    }

    /// The same prototile, moved by whole translation cells.
    #[must_use]
    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy), self.t)
    }

    /// Whether both coordinates are within [`Cell::LIMIT`].
    pub const fn is_within_limit(self) -> bool {
        self.x.unsigned_abs() <= Self::LIMIT as u32 && self.y.unsigned_abs() <= Self::LIMIT as u32
    }
}

#[doc(hidden)]
impl Cell {
    /// The cube `[x, y, z]`. A `z` beyond a byte stays beyond every box.
    pub fn cube([x, y, z]: [i32; 3]) -> Self {
        Self::new(x, y, z.clamp(-128, 127) as u8)
    }

    /// A cube's third coordinate.
    #[inline]
    pub const fn z(self) -> i32 {
        self.t as i8 as i32
    }

    /// A cube's coordinates.
    #[inline]
    pub const fn point(self) -> [i32; 3] {
        [self.x, self.y, self.z()]
    }

    /// The cube some layers on.
    #[must_use]
    pub fn raised(self, dz: i32) -> Self {
        Self::cube([self.x, self.y, self.z() + dz])
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x, self.t as i8).cmp(&(other.y, other.x, other.t as i8))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
