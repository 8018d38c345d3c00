//! Perfect play, and a beginner's.

use super::{Capture, Chase};
use crate::{Advice, Cell, Duel, Meter, Outlook, Side};
use alloc::vec::Vec;
use core::cmp::Reverse;

impl Chase {
    /// The move that ends the chase soonest for the policeman, or latest for the robber.
    ///
    /// Of equal moves it is the first in [`Heading::ALL`](super::Heading::ALL), so a game of best
    /// moves can be stored as its length.
    pub fn best_move(&self) -> Option<Cell> {
        let landings = self.moves().map(|(_, to)| to);
        match self.turn {
            Side::First => landings.min_by_key(|&to| self.after(to).capture()),
            Side::Second => landings.min_by_key(|&to| Reverse(self.after(to).capture())),
        }
    }

    /// The best moves of both sides in turn. They never end if the robber cannot be caught.
    pub fn best_play(&self) -> impl Iterator<Item = Cell> + use<> {
        let mut position = self.clone();
        core::iter::from_fn(move || {
            position.best_move().inspect(|&to| position = position.after(to))
        })
    }
}

impl Duel for Chase {
    const SIDES: [&str; 2] = ["policeman", "robber"];
    /// Nothing is searched, so any budget will do.
    const BUDGET: u64 = 1;

    fn to_move(&self) -> Side {
        self.turn
    }

    /// Only a capture ends the game. The robber wins by making it last for ever.
    fn winner(&self) -> Option<Side> {
        self.is_caught.then_some(Side::First)
    }

    async fn outlook(&self, _: &Meter) -> Outlook {
        let winner = if self.capture() == Capture::Never { Side::Second } else { Side::First };
        self.explain(winner)
    }

    async fn advise(&self, _: &Meter) -> Option<Advice<Cell>> {
        let action = self.best_move()?;
        Some(Advice { action, reason: self.reason_for(action), is_proved: true })
    }

    /// Looks one move ahead: the policeman takes a capture, and the robber avoids one if he can.
    fn casual_move(&self, dice: u64) -> Option<Cell> {
        if self.capture() <= Capture::In(1) {
            return self.best_move();
        }
        let is_sensible =
            |to: &Cell| self.turn == Side::First || self.after(*to).capture() > Capture::In(1);
        let landings: Vec<Cell> = self.moves().map(|(_, to)| to).filter(is_sensible).collect();
        landings.get(dice.checked_rem(landings.len() as u64)? as usize).copied()
    }
}
