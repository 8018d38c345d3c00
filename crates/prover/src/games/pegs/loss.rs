//! At which move a game was lost. A position that can be won follows only positions that can, so
//! bisection finds the move.

use super::solve_pegs;
use crate::algebra::problem::share;
use hashbrown::HashMap;
use tileproof_core::pegs::{Jump, Loss, Pegs, Refusal, Verdict};
use tileproof_core::{Game, Meter};

/// In each round, one position may take one part in this many of the budget that is left.
const ROUNDS: [u64; 2] = [512, 32];
/// The work of replaying one jump.
const REPLAY_WORK: usize = 100;

/// Finds the move after which the goal could no longer be reached, or says what is known of it.
/// Fails if a move is illegal.
pub async fn lost_at(start: &Pegs, moves: &[Jump], meter: &Meter) -> Result<Loss, Refusal> {
    let after = |count: usize| {
        let mut position = start.clone();
        moves[..count].iter().try_for_each(|jump| position.play(jump)).map(|()| position)
    };
    after(moves.len())?;
    // After fewer than `low` moves it is possible, and after `high` or more it is not.
    let (mut low, mut high) = (0, moves.len() + 1);
    for parts in ROUNDS {
        let mut known: HashMap<usize, Option<bool>> = HashMap::new();
        // Undecided positions lie between the two kinds, so close in on them from each side.
        for undecided_is_possible in [true, false] {
            let (mut left, mut right) = (low, high);
            while left < right {
                // The last position comes first, since a game that is not lost needs no other.
                let at = if right > moves.len() { moves.len() } else { left.midpoint(right) };
                if !known.contains_key(&at) {
                    let is_possible = match meter.spend(REPLAY_WORK * at).await {
                        Ok(()) => decide(&after(at)?, &share(meter, parts)).await,
                        Err(_) => None,
                    };
                    known.insert(at, is_possible);
                }
                let is_possible = known.get(&at).copied().flatten();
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

async fn decide(position: &Pegs, meter: &Meter) -> Option<bool> {
    match solve_pegs(position, meter).await.verdict {
        Verdict::Possible => Some(true),
        Verdict::Impossible | Verdict::ImpossibleBySearch { .. } => Some(false),
        Verdict::Unknown { .. } => None,
    }
}
