//! Meet's own answer type.

use crate::games::meet::{LONGEST_LISTED, Meet, Obstacle};
use crate::proof::{Outcome, Puzzle, Solution};
use crate::{Cell, Meter};
use alloc::{string::String, vec::Vec};

/// What is known about a position.
#[derive(Clone, Debug)]
pub enum Answer {
    /// They can meet.
    Possible(Plan),
    /// They never meet.
    Impossible(Obstacle),
    /// The budget ran out.
    Unknown,
}

/// A way to meet in the fewest turns.
#[derive(Clone, Debug)]
pub struct Plan {
    turns: u64,
    /// Every turn, or just the first of a plan too long to list.
    opening: Vec<Vec<Cell>>,
}

impl Plan {
    /// The most turns that are listed one by one.
    pub const LONGEST_LISTED: u64 = LONGEST_LISTED;

    /// The fewest turns.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// A best first turn, unless the pieces have met.
    pub fn hint(&self) -> Option<&Vec<Cell>> {
        self.opening.first()
    }

    /// Every turn, unless there are more than [`Self::LONGEST_LISTED`].
    pub fn moves(&self) -> Option<&[Vec<Cell>]> {
        (self.opening.len() as u64 == self.turns).then_some(&self.opening)
    }
}

impl Answer {
    /// The sentences that the page shows for this answer to this position.
    pub fn explain(&self, game: &Meet) -> Vec<String> {
        game.explain_outcome(&self.to_outcome())
    }

    /// The same answer in the type that every puzzle shares.
    #[doc(hidden)]
    pub fn to_outcome(&self) -> Outcome<Meet> {
        match self.clone() {
            Self::Possible(Plan { turns, opening }) => {
                Outcome::Possible(Solution { moves: opening, length: turns, method: () })
            }
            Self::Impossible(obstacle) => obstacle.into_outcome(),
            Self::Unknown => Outcome::Unknown { is_too_large: false },
        }
    }
}

impl Meet {
    /// Finds the fewest turns with a replayed plan, or a checked reason why there is none.
    pub async fn solve(&self, meter: &Meter) -> Answer {
        match self.outcome(meter).await {
            Outcome::Possible(Solution { moves, length, .. }) => {
                Answer::Possible(Plan { turns: length, opening: moves })
            }
            Outcome::Impossible(proofs) => proofs
                .into_iter()
                .next()
                .map_or(Answer::Unknown, |proof| Answer::Impossible(proof.argument)),
            Outcome::ImpossibleBySearch { .. } | Outcome::Unknown { .. } | Outcome::Best { .. } => {
                Answer::Unknown
            }
        }
    }
}
