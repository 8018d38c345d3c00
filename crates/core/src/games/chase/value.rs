//! The exact length of the chase from any position.
//!
//! Out of phase, the policeman runs to the corner and jumps as often as he must, and the robber is
//! safe until then. In phase, the robber hides in a corner with one exit and is caught on that exit.

use super::{Chase, heading::steps};
use crate::{Cell, Game, Side};

/// When the robber is caught under best play. The robber prefers the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Capture {
    /// After this many more moves of the policeman, the capture included; 0 once it has happened.
    In(u32),
    /// Never, however either side plays.
    Never,
}

impl Capture {
    /// The number of moves, unless it is never.
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::In(moves) => Some(moves),
            Self::Never => None,
        }
    }
}

/// A corner from which the robber has only one step.
pub(super) struct Refuge {
    pub(super) name: &'static str,
    pub(super) corner: Cell,
    /// Where that step lands. It is two steps from the corner.
    pub(super) exit: Cell,
    /// The policeman's moves until he is two steps from the corner.
    pub(super) exit_distance: u32,
}

impl Chase {
    /// How many more moves the policeman needs under best play, whoever is to move.
    pub fn capture(&self) -> Capture {
        if self.is_caught {
            return Capture::In(0);
        }
        if self.turn == Side::Second {
            let replies = self.moves().map(|(_, to)| self.after(to).capture());
            return replies.max().unwrap_or(Capture::Never);
        }
        if self.heading(self.robber).is_some() {
            return Capture::In(1);
        }
        let n = self.side.unsigned_abs();
        match self.jumps_needed() {
            None => Capture::Never,
            // Some refuge is always open to a robber who is not within reach.
            Some(0) => Capture::In(self.best_refuge().map_or(1, |refuge| refuge.exit_distance)),
            Some(jumps) => {
                let (lap, to_bottom_right_exit) = (2 * n - 1, 2 * n - 4);
                let first_jump = self.steps_to_jump() + 1;
                Capture::In(first_jump + u32::from(jumps - 1) * lap + to_bottom_right_exit)
            }
        }
    }

    /// Which of the policeman's moves, counted from the start, is the capture under best play.
    ///
    /// Best moves leave it alone. His mistakes raise it, and the robber's lower it. No move ever
    /// changes who wins.
    pub fn capture_move(&self) -> Option<u64> {
        Some(self.policeman_moves + u64::from(self.capture().moves()?))
    }

    /// [`Chase::capture`] if the robber stood on this cell of the board instead, with the same side
    /// to move. After a capture it is for a new chase in which the robber moves first.
    pub fn capture_from(&self, robber: Cell) -> Option<Capture> {
        self.board().contains(robber).then(|| {
            let mut moved = self.clone();
            (moved.robber, moved.is_caught) = (robber, false);
            moved.capture()
        })
    }

    /// No capture on this board takes more moves than this: the top of a scale for them.
    pub fn longest_capture(&self) -> u32 {
        6 * (self.side.unsigned_abs() - 1)
    }

    /// The policeman's moves under best play up to his next jump, the jump included. `None` unless
    /// a jump is needed.
    pub fn moves_to_next_jump(&self) -> Option<u32> {
        (self.jumps_needed()? > 0).then(|| self.steps_to_jump() + 1)
    }

    pub(super) fn steps_to_jump(&self) -> u32 {
        steps(self.policeman, Cell::new(self.side - 1, self.side - 1, 0))
    }

    /// The corners with one exit: each one's name, its cell and that exit.
    pub(super) fn dead_ends(&self) -> [(&'static str, Cell, Cell); 3] {
        let (last, at) = (self.side - 1, |x, y| Cell::new(x, y, 0));
        [
            ("top right", at(last, 0), at(last, 1)),
            ("bottom left", at(0, last), at(1, last)),
            ("bottom right", at(last, last), at(last - 1, last - 1)),
        ]
    }

    /// With the policeman to move: of the corners that the robber can reach safely, the one that is
    /// furthest from the policeman.
    pub(super) fn best_refuge(&self) -> Option<Refuge> {
        let refuge = |(name, corner, exit)| {
            let distance = steps(self.policeman, corner);
            (steps(self.robber, corner) + 1 < distance).then(|| Refuge {
                name,
                corner,
                exit,
                exit_distance: distance - 2,
            })
        };
        self.dead_ends().into_iter().filter_map(refuge).max_by_key(|refuge| refuge.exit_distance)
    }
}
