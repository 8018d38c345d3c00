//! Rows and columns.

use crate::Cell;
use core::fmt;

/// One of the two kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// A line of cells with the same `y`.
    Row,
    /// A line of cells with the same `x`.
    Column,
}

impl Axis {
    /// Rows, then columns.
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    /// "row" or "column".
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
        }
    }

    /// The row with this `y`, or the column with this `x`.
    pub fn line(self, index: i32) -> Line {
        Line { axis: self, index }
    }

    /// The row or the column through a cell.
    pub fn through(self, cell: Cell) -> Line {
        self.line(if self == Self::Row { cell.y } else { cell.x })
    }

    pub(super) fn other(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }
}

/// A row or a column, which is also the move that crosses it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Which of the two it is.
    pub axis: Axis,
    /// A row's `y`, or a column's `x`.
    pub index: i32,
}

impl Line {
    /// Its cell in the line of the other kind with this index.
    pub fn cell(self, across: i32) -> Cell {
        match self.axis {
            Axis::Row => Cell::new(across, self.index, 0),
            Axis::Column => Cell::new(self.index, across, 0),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.axis.name(), self.index)
    }
}
