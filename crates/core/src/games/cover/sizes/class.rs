//! Families of boards, and classes of their sizes.

use crate::{Board, Cell, Tiling};
use alloc::vec::Vec;

/// `first`, `first + step`, and so on. A step of 0 means `first` alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "its sentence names its fields")]
pub struct Progression {
    pub first: i32,
    pub step: i32,
}

impl Progression {
    /// One number.
    pub fn only(first: i32) -> Self {
        Self { first, step: 0 }
    }

    /// The member with this index, from 0.
    pub fn nth(self, index: i32) -> i32 {
        self.first + index * self.step
    }

    /// Whether a number is a member.
    pub fn contains(self, number: i32) -> bool {
        number == self.first
            || number > self.first && (number - self.first).checked_rem(self.step) == Some(0)
    }
}

/// Widths and heights. In a [`Form`] of squares the two are one progression, and grow together.
pub type Sides = [Progression; 2];

/// A family of boards.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    /// Whether it has only the boards of n × n.
    pub is_square: bool,
    /// A negative coordinate counts from the far side, so that −1 is the last column or row.
    pub holes: Vec<Cell>,
}

impl Form {
    /// The most cells of a board whose holes are carried to other sizes.
    const MOST_CELLS: usize = 1 << 16;

    /// Boards of n × n with this one's holes, each kept by its nearest corner. `None` if it is too large.
    pub fn squares_like(board: &Board) -> Option<Self> {
        let [low, high] = board.bounds()?;
        let whole = Board::rectangle(board.tiling(), high[0] - low[0] + 1, high[1] - low[1] + 1);
        let cells = whole.ok()?.cells(Self::MOST_CELLS)?.into_iter();
        let holes = cells.map(|c| c.shifted(low[0], low[1])).filter(|&c| !board.contains(c));
        Some(Self { is_square: true, holes: holes.map(|c| Self::anchor(board, c)).collect() })
    }

    /// A cell of a board as it is counted from the nearest corner.
    pub fn anchor(board: &Board, cell: Cell) -> Cell {
        let [low, high] = board.bounds().unwrap_or_default();
        let along = |at: i32, axis: usize| match at - low[axis] <= high[axis] - at {
            true => at - low[axis],
            false => at - high[axis] - 1,
        };
        Cell::new(along(cell.x, 0), along(cell.y, 1), cell.t)
    }

    /// Where an anchored cell lies on a board of this size.
    pub fn place(cell: Cell, [width, height]: [i32; 2]) -> Cell {
        cell.shifted(if cell.x < 0 { width } else { 0 }, if cell.y < 0 { height } else { 0 })
    }

    /// How many lines the holes reach in from the near sides, and from the far sides.
    pub fn margins(&self) -> [i32; 2] {
        let all = || self.holes.iter().flat_map(|hole| [hole.x, hole.y]);
        [all().map(|at| at + 1).max(), all().map(|at| -at).max()].map(|m| m.unwrap_or(0).max(0))
    }

    /// The shortest side. From there on no two holes coincide, and some cell is left.
    pub fn least(&self) -> i32 {
        let side: i32 = self.margins().iter().sum();
        side + i32::from(self.holes.len() as i64 >= i64::from(side).pow(2))
    }

    /// The holes of the board of this size.
    pub fn holes_at(&self, size: [i32; 2]) -> impl Iterator<Item = Cell> + '_ {
        self.holes.iter().map(move |&hole| Self::place(hole, size))
    }

    /// The board of this size.
    pub fn board(&self, tiling: Tiling, size @ [width, height]: [i32; 2]) -> Option<Board> {
        let mut board = Board::rectangle(tiling, width, height).ok()?;
        self.holes_at(size).for_each(|hole| _ = board.remove(hole));
        Some(board)
    }
}
