//! The colourings in which any three cells in a row have three different colours.
//!
//! A jump empties two such cells and fills the third, so it flips the parity of all three counts.

use super::Pattern;
use crate::certificate::Period;
use crate::{Cell, Colouring, Tiling};
use alloc::vec;

/// A way to give the diagonals the colours 0, 1 and 2 in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Diagonal {
    /// (x + y) mod 3. On hexagons some jumps stay within one of these colours.
    Rising,
    /// (x − y) mod 3.
    Falling,
}

impl Diagonal {
    /// Those whose parities every jump flips: both on squares, and one on hexagons.
    pub fn all(tiling: Tiling) -> &'static [Self] {
        match tiling {
            Tiling::SQUARE => &[Self::Rising, Self::Falling],
            Tiling::HEX => &[Self::Falling],
            _ => &[],
        }
    }

    /// A cell's colour.
    #[inline]
    pub fn colour(self, cell: Cell) -> u8 {
        self.period().class(cell) as u8
    }

    /// The colouring to draw.
    pub fn colouring(self) -> Colouring {
        Colouring::from_fn(3, move |cell| Some(self.colour(cell).into()))
    }

    /// The colouring as plain data.
    pub fn pattern(self) -> Pattern {
        Pattern { period: self.period(), colours: vec![0, 1, 2] }
    }

    fn period(self) -> Period {
        let shift = if self == Self::Rising { 2 } else { 1 };
        Period { width: 3, shift, height: 1, prototiles: 1 }
    }
}
