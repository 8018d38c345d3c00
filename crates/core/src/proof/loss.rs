//! At which move a game was lost. A position that can be won follows only positions that can, so
//! bisection finds the move.

use crate::{Game, Meter};
use alloc::vec;
use core::fmt;

/// In each round, one position may take one part in this many of the budget that is left.
const ROUNDS: [u64; 2] = [512, 32];
/// The work of replaying one move.
const REPLAY_WORK: usize = 100;

/// When a game was lost. Moves count from 1. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Loss {
    /// The goal can still be reached.
    NotLost,
    /// The goal could never be reached.
    FromTheStart,
    /// The goal could be reached before this move, and not after it.
    AtMove(usize),
    /// The game is lost, but the budget ran out before the move was found.
    NoLaterThan {
        /// The goal could not be reached after this move.
        lost_after: usize,
        /// The most moves after which it is known that it could, with 0 for the start.
        possible_after: Option<usize>,
    },
    /// It is not known whether the game is lost.
    Unknown,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotLost => f.write_str("The game is not lost: the goal can still be reached."),
            Self::FromTheStart => f.write_str("No move was to blame: it was lost from the start."),
            Self::AtMove(at) => write!(f, "The game could be won until move {at}, which lost it."),
            Self::NoLaterThan { lost_after, possible_after: Some(before) } => {
                let first = before.saturating_add(1);
                write!(f, "The game was lost by one of the moves from {first} to {lost_after}.")
            }
            Self::NoLaterThan { lost_after, possible_after: None } => {
                write!(
                    f,
                    "The game was lost no later than move {lost_after}, perhaps from the start."
                )
            }
            Self::Unknown => f.write_str("The search could not tell whether the game is lost."),
        }
    }
}

/// Finds the move after which the goal could no longer be reached, or says what is known of it.
/// `decide` tells whether a position can be won, if it finds out. Fails if a move is illegal.
pub async fn find_loss<G: Game>(
    start: &G,
    moves: &[G::Move],
    meter: &Meter,
    decide: impl AsyncFn(&G, &Meter) -> Option<bool>,
) -> Result<Loss, G::Refusal> {
    let after = |count: usize| {
        let mut position = start.clone();
        moves[..count].iter().try_for_each(|action| position.play(action)).map(|()| position)
    };
    after(moves.len())?;
    // After fewer than `low` moves it is possible, and after `high` or more it is not.
    let (mut low, mut high) = (0, moves.len() + 1);
    for parts in ROUNDS {
        let mut known = vec![None; moves.len() + 1];
        // Undecided positions lie between the two kinds, so close in on them from each side.
        for undecided_is_possible in [true, false] {
            let (mut left, mut right) = (low, high);
            while left < right {
                // The last position comes first, since a game that is not lost needs no other.
                let at = if right > moves.len() { moves.len() } else { left.midpoint(right) };
                if known[at].is_none() {
                    let is_possible = match meter.spend(REPLAY_WORK * at).await {
                        Ok(()) => {
                            decide(&after(at)?, &meter.portion(meter.remaining() / parts)).await
                        }
                        Err(_) => None,
                    };
                    known[at] = Some(is_possible);
                }
                let is_possible = known[at].flatten();
                match is_possible {
                    Some(true) => low = at + 1,
                    Some(false) => high = at,
                    None => {}
                }
                match is_possible.unwrap_or(undecided_is_possible) {
                    true => left = at + 1,
                    false => right = at,
                }
            }
        }
    }
    // Wins are found quickly, so the first position still in doubt is most likely the lost one.
    while low < high {
        let at = if high > moves.len() { moves.len() } else { low };
        match decide(&after(at)?, meter).await {
            Some(true) => low = at + 1,
            Some(false) => high = at,
            None => break,
        }
    }
    Ok(match high {
        _ if low > moves.len() => Loss::NotLost,
        _ if high > moves.len() => Loss::Unknown,
        0 => Loss::FromTheStart,
        _ if low == high => Loss::AtMove(high),
        _ => Loss::NoLaterThan { lost_after: high, possible_after: low.checked_sub(1) },
    })
}
