//! The game on a full rectangle.
//!
//! Colour the positions (r, c) like a chessboard, so that every move changes the colour.
//!
//! *Normal play.* A single line is taken whole, and wins. Let r, c ≥ 2. If r + c is odd, the longer
//! side is at least 3, and shortening it leaves an even sum with both sides at least 2. From there
//! every move leaves a single line or an odd sum. So the even positions with r, c ≥ 2 lose.
//!
//! *Misère play.* From an odd sum, shortening the longer side leaves an even sum and some cells.
//! From an even sum, every move leaves an odd sum or takes the last cell. So all even positions lose.

use super::{Axis, Convention};

/// A position (r, c): live cells that close up into r full rows and c full columns.
///
/// With no row or no column, the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// r.
    pub rows: u32,
    /// c.
    pub columns: u32,
}

impl Rectangle {
    /// Whether r + c is even: its colour on the map of positions.
    pub fn is_even(self) -> bool {
        self.rows % 2 == self.columns % 2
    }

    /// Whether the player to move loses against best play, or has lost already.
    pub fn is_losing(self, convention: Convention) -> bool {
        match (convention, self.shorter_side()) {
            (Convention::Normal, 0) => true,
            (Convention::Normal, 1) | (Convention::Misere, 0) => false,
            _ => self.is_even(),
        }
    }

    /// Its Grundy value in normal play: the least number that is not the value after some move.
    pub fn grundy(self) -> u8 {
        match (self.shorter_side(), self.is_even()) {
            (0, _) | (2.., true) => 0,
            (1, true) | (3.., false) => 1,
            (1 | 2, false) => 2,
        }
    }

    /// The position after a row or a column is crossed out.
    #[must_use]
    pub fn without(self, axis: Axis) -> Self {
        match axis {
            Axis::Row => Self { rows: self.rows.saturating_sub(1), ..self },
            Axis::Column => Self { columns: self.columns.saturating_sub(1), ..self },
        }
    }

    /// The kind of line to cross out. It wins if any move does, and otherwise puts off the end.
    pub(super) fn strategy(self, convention: Convention) -> Axis {
        match self.single_line() {
            Some(axis) if convention == Convention::Normal => axis,
            _ if self.rows >= self.columns => Axis::Row,
            _ => Axis::Column,
        }
    }

    /// The kind of line that holds all its cells, if one does.
    pub(super) fn single_line(self) -> Option<Axis> {
        match (self.rows, self.columns) {
            (1, _) => Some(Axis::Row),
            (_, 1) => Some(Axis::Column),
            _ => None,
        }
    }

    /// What a search stores: 0 for a loss; for a win the Grundy value, or 1 in misère play.
    pub(super) fn value(self, convention: Convention) -> u8 {
        match convention {
            Convention::Normal => self.grundy(),
            Convention::Misere => u8::from(!self.is_losing(convention)),
        }
    }

    fn shorter_side(self) -> u32 {
        self.rows.min(self.columns)
    }
}
