//! Ways to glue the edges of a rectangle of squares.

use crate::Cell;
use alloc::{format, string::String};

/// How a rectangle's edges are glued. The left edge always meets the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wrap {
    /// Left to right.
    Cylinder,
    /// Left to right, and top to bottom.
    Torus,
    /// Left to right upside down.
    Mobius,
    /// Left to right upside down, and top to bottom.
    Klein,
}

impl Wrap {
    /// Every gluing.
    pub const ALL: &[Self] = &[Self::Cylinder, Self::Torus, Self::Mobius, Self::Klein];

    /// Its name in a scene.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cylinder => "cylinder",
            Self::Torus => "torus",
            Self::Mobius => "mobius",
            Self::Klein => "klein",
        }
    }

    /// Whether crossing the left or right edge turns the board upside down.
    pub fn flips(self) -> bool {
        matches!(self, Self::Mobius | Self::Klein)
    }

    /// Whether the top edge meets the bottom.
    pub fn joins_top_and_bottom(self) -> bool {
        matches!(self, Self::Torus | Self::Klein)
    }

    /// The gluing as a sentence.
    pub(crate) fn in_words(self) -> String {
        let twist = if self.flips() { " upside down" } else { "" };
        let more = if self.joins_top_and_bottom() { ", and the top to the bottom" } else { "" };
        format!("The left edge is glued to the right{twist}{more}.")
    }

    /// Carries a cell across the glued edges. It may still lie beyond an open edge.
    pub(crate) fn fold(self, cell: Cell, [w, h]: [i32; 2]) -> Cell {
        let is_flipped = self.flips() && cell.x.div_euclid(w) % 2 != 0;
        let y = if is_flipped { (h - 1).saturating_sub(cell.y) } else { cell.y };
        let y = if self.joins_top_and_bottom() { y.rem_euclid(h) } else { y };
        Cell::new(cell.x.rem_euclid(w), y, cell.t)
    }
}
