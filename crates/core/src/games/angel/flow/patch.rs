//! Following open steps within one tile, a whole row at a time.

use crate::games::angel::lattice::Heading::{self, East, North, South, West};
use crate::games::angel::sheet::Rows;

/// One tile of the network.
pub(crate) struct Patch {
    /// The squares that may be entered.
    pub(super) free: Rows,
    /// For each heading, the squares from which one more unit can go that way.
    pub(super) open: [Rows; 4],
    /// The squares from which a unit can leave the network.
    pub(super) drains: Rows,
}

impl Patch {
    /// Adds to `seen` all that open steps reach from `start`, and notes in `came` the heading on
    /// which each square was entered. For `start` itself that is `entry`.
    pub(super) fn flood(
        &self,
        start: &Rows,
        entry: Option<Heading>,
        seen: &mut Rows,
        came: &mut [Rows; 4],
    ) {
        let (mut fresh, mut waiting) = (Rows::EMPTY, 0u64);
        let mut enter = |row: usize, entered: u64, entry: Option<Heading>, seen: &mut Rows| {
            if let Some(entry) = entry {
                came[entry as usize][row] |= entered;
            }
            let mut reached = entered;
            let rest = self.free[row] & !(seen[row] | entered);
            if rest != 0 {
                let east = slide(entered, self.open[East as usize][row] << 1 & rest, |w, n| w << n);
                let rest = rest & !east;
                let west = slide(entered, self.open[West as usize][row] >> 1 & rest, |w, n| w >> n);
                came[East as usize][row] |= east;
                came[West as usize][row] |= west;
                reached |= east | west;
            }
            seen[row] |= reached;
            reached
        };
        for row in 0..64 {
            let entered = start[row] & self.free[row] & !seen[row];
            if entered != 0 {
                fresh[row] = enter(row, entered, entry, seen);
                waiting |= 1 << row;
            }
        }
        while waiting != 0 {
            let row = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let squares = core::mem::take(&mut fresh[row]);
            for &heading in &[North, South] {
                let next = if heading == North { row.wrapping_sub(1) } else { row + 1 };
                let unseen = if next < 64 { self.free[next] & !seen[next] } else { 0 };
                let entered = squares & self.open[heading as usize][row] & unseen;
                if entered != 0 {
                    fresh[next] |= enter(next, entered, Some(heading), seen);
                    waiting |= 1 << next;
                }
            }
        }
    }

    /// The same tile with every step turned round.
    pub(super) fn reversed(self) -> Self {
        let [north, east, south, west] = &self.open;
        let open = [
            Rows::from_fn(|row| south[row.saturating_sub(1)]),
            Rows::from_fn(|row| west[row] >> 1),
            Rows::from_fn(|row| north[(row + 1).min(63)]),
            Rows::from_fn(|row| east[row] << 1),
        ];
        Self { open, ..self }
    }
}

/// The bits of `passable` that join on to a bit of `from` in the direction of `shift`.
fn slide(from: u64, mut passable: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let mut reached = shift(from, 1) & passable;
    if reached != 0 {
        for stride in (0..6).map(|doublings| 1 << doublings) {
            reached |= shift(reached, stride) & passable;
            passable &= shift(passable, stride);
        }
    }
    reached
}

/// The 64 squares along one side of a tile.
pub(crate) fn rim(rows: &Rows, side: Heading) -> u64 {
    let column = |bit: u32| rows.iter().rev().fold(0, |rim, word| rim << 1 | word >> bit & 1);
    match side {
        North => rows[0],
        East => column(63),
        South => rows[63],
        West => column(0),
    }
}

/// The tile that has just these squares along one side.
pub(super) fn from_rim(rim: u64, side: Heading) -> Rows {
    let mut rows = Rows::EMPTY;
    match side {
        North => rows[0] = rim,
        South => rows[63] = rim,
        East => rows = Rows::from_fn(|row| rim >> row << 63),
        West => rows = Rows::from_fn(|row| rim >> row & 1),
    }
    rows
}
