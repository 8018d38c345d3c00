//! A certificate as plain data, which needs no big integers to read.

use crate::Cell;
use alloc::{string::String, vec::Vec};
use core::fmt;

/// A certificate in terms of cells and pieces.
///
/// A placement weighs its cells plus its piece's weight. The target weighs the uncovered cells plus
/// each piece's weight times the number left. Pieces that are used up have no placements.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Weights {
    /// For a colouring, what every placement's weight is a multiple of, and the target's is not.
    /// `None` for an inequality: no placement weighs less than 0, and the target does.
    pub modulus: Option<Number>,
    /// The uncovered cells whose weight is not 0, in reading order.
    pub weights: Vec<(Cell, Number)>,
    /// A weight for each listed piece, 0 where it has no count. Empty when no piece has a count.
    pub piece_weights: Vec<Number>,
}

/// An integer of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Number {
    /// One between -2⁵³ and 2⁵³, which JSON carries exactly.
    Small(i64),
    /// Any other, in decimal.
    Big(String),
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(number) => number.fmt(f),
            Self::Big(digits) => digits.fmt(f),
        }
    }
}
