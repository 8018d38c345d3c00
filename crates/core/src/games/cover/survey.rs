//! A question that is asked of every cell: can it go, or can a certain piece lie on it?

use super::Cover;
use crate::Cell;
use crate::proof::Removal;
use alloc::vec::Vec;

/// What is worth asking of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inquiry {
    /// Which cell can be taken out?
    Cells,
    /// Where can each piece with a count of one lie? The area is right as it is.
    Places,
    /// Nothing: the area is right, and with one cell fewer it would be wrong.
    NoSpareCell,
}

/// The answer for one piece, or for taking a cell out.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Survey {
    /// Which of [`Cover::pieces`] it is about, if any.
    pub piece: Option<usize>,
    /// For each uncovered cell in reading order, whether it can go, or else whether some covering
    /// has the piece on it.
    pub cells: Vec<(Cell, Removal)>,
    /// The placements of the piece that some covering is known to have.
    pub places: Vec<Vec<Cell>>,
    /// How many of its placements are neither among those nor ruled out.
    pub undecided: usize,
}

#[doc(hidden)]
impl Cover {
    /// The area alone decides what to ask.
    pub fn inquiry(&self) -> Inquiry {
        let (mut spare, mut step) = (self.uncovered_count() as i64, 0);
        for (piece, left) in self.pieces().iter().zip(self.left()) {
            let mut size = piece.shape.cells().len() as i64;
            spare -= size * i64::from(left.unwrap_or(0));
            while left.is_none() && size > 0 {
                (step, size) = (size, step % size);
            }
        }
        let fits = |area: i64| area >= 0 && area.checked_rem(step).unwrap_or(area) == 0;
        match fits(spare) {
            true if self.pieces().iter().any(|piece| piece.count == Some(1)) => Inquiry::Places,
            true if !fits(spare - 1) => Inquiry::NoSpareCell,
            _ => Inquiry::Cells,
        }
    }
}
