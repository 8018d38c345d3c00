//! Colourings in straight stripes, such as columns, diagonals or a chessboard. They have names, and
//! one line of arithmetic checks them against every move of a board of any size.

use crate::graph::Graph;
use crate::{Board, Cell, Colouring, Tiling};

/// A tile has the colour `across * x + down * y`, modulo `count`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stripes {
    pub(crate) across: i64,
    pub(crate) down: i64,
    pub(crate) count: i64,
}

impl Stripes {
    pub(crate) const CHESSBOARD: Self = Self { across: 1, down: 1, count: 2 };

    /// All that have a colour for each class: the fewest colours first, and then the plainest.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (2..=Colouring::MOST_COLOURS as i64).flat_map(|count| {
            let plain = [(1, 1), (1, 0), (0, 1), (1, count - 1)];
            let slanting =
                (1..count).flat_map(move |across| (1..count).map(move |down| (across, down)));
            plain.into_iter().chain(slanting).map(move |(across, down)| Self {
                across,
                down,
                count,
            })
        })
    }

    pub(crate) fn colour(self, cell: Cell) -> i64 {
        (self.across * i64::from(cell.x) + self.down * i64::from(cell.y)).rem_euclid(self.count)
    }

    /// Whether the pattern carries on across the board's glued edges.
    pub(crate) fn fits(self, board: &Board) -> bool {
        let (Some(wrap), Some([w, h])) = (board.wrap(), board.size()) else { return true };
        let keeps = |x, y| self.colour(Cell::new(x, y, 0)) == 0;
        // A flipped edge takes the row y to h - 1 - y, whatever y is.
        let sideways = if wrap.flips() { keeps(w, h - 1) && keeps(0, 2) } else { keeps(w, 0) };
        sideways && (!wrap.joins_top_and_bottom() || keeps(0, h))
    }

    /// How many colours on every move goes, if that is the same for all.
    pub(crate) fn shift(self, graph: &Graph) -> Option<i64> {
        let (board, origin) = (&graph.board, Cell::default());
        if ![Tiling::SQUARE, Tiling::HEX].contains(&graph.tiling()) || !self.fits(board) {
            return None;
        }
        // A step right round a narrow board lands on its own tile, and is never taken.
        let gluing = board.wrap().filter(|wrap| !wrap.flips()).zip(board.size());
        let (mut shift, mut is_same) = (None, true);
        graph.for_each_aim(origin, |aim| {
            if gluing.is_none_or(|(wrap, size)| wrap.fold(aim, size) != origin) {
                is_same &= *shift.get_or_insert(self.colour(aim)) == self.colour(aim);
            }
        });
        shift.filter(|_| is_same)
    }
}
