//! The stages in order: what is cheap and easy to read comes first.

use super::classic;
use super::ledger::Gap;
use super::listed::ListedBoard;
use super::search::{Found, Search};
use crate::Boxed;
use crate::algebra::numbers::weighted_cells;
use crate::algebra::problem::share;
use tileproof_core::certificate::Rule;
use tileproof_core::pegs::argument::{Argument, Method};
use tileproof_core::pegs::{Construction, Diagonal, Goal, Jump, Pegs};
use tileproof_core::proof::{Outcome, Picture, Proof, Solution};
use tileproof_core::{Exhausted, Game, Meter};

/// The work of replaying one jump.
const REPLAY_WORK: usize = 100;
/// The widest beam that is tried before the certificates.
const NARROW: usize = 256;

/// Decides whether the goal can still be reached, and says why.
///
/// Every solution has been replayed, and every proof has passed the check in `core`. The same
/// position and budget give the same answer.
pub fn solve<'a>(position: &'a Pegs, meter: &'a Meter) -> Boxed<'a, Outcome<Pegs>> {
    Box::pin(async {
        let outcome = stages(position, meter).await.unwrap_or_else(|Exhausted| unknown(false));
        let Outcome::Impossible(found) = outcome else { return outcome };
        let mut proofs = vec![];
        for proof in found {
            proofs.extend(checked(position, proof).await);
        }
        if proofs.is_empty() { unknown(false) } else { Outcome::Impossible(proofs) }
    })
}

/// The proof, if `core` accepts it. The check costs less than finding it did, so it has a meter of
/// its own, which pauses but cannot lose the proof by running out.
pub(super) async fn checked(position: &Pegs, proof: Proof<Pegs>) -> Option<Proof<Pegs>> {
    let is_sound = position.is_refuted_by(&proof, &Meter::new(u64::MAX)).await == Ok(true);
    debug_assert!(is_sound, "{:?}", proof.argument);
    is_sound.then_some(proof)
}

async fn stages(position: &Pegs, meter: &Meter) -> Result<Outcome<Pegs>, Exhausted> {
    if position.is_won() {
        return possible(position, vec![], meter).await;
    }
    if let Some(outcome) = construct(position, meter).await? {
        return Ok(outcome);
    }
    let mut listed = ListedBoard::new(position, meter).await?;
    let proofs = classic::proofs(position, listed.as_mut(), meter).await?;
    if !proofs.is_empty() {
        return Ok(Outcome::Impossible(proofs));
    }

    let is_over = !position.has_jump() || *position.goal() == Goal::Exactly(vec![]);
    let mut search = if is_over { None } else { Search::new(position, meter).await? };
    let mut found = match &mut search {
        Some(search) => search.widen(NARROW, &share(meter, 2)).await.unwrap_or(Found::Nothing),
        None if is_over => Found::NoSolution,
        None => Found::TooLarge,
    };
    if let Found::Solution(jumps) = found {
        return possible(position, jumps, meter).await;
    }
    let gap = match &mut listed {
        Some(listed) => match weightings(position, listed, &share(meter, 2)).await {
            Ok(Ok(proof)) => return Ok(Outcome::Impossible(vec![proof])),
            Ok(Err(gap)) => gap,
            Err(Exhausted) => Gap::default(),
        },
        // On the whole plane the diagonals' parities are the only invariants.
        None => Gap {
            no_colouring: position.board().is_whole_plane()
                || matches!(position.goal(), Goal::Reach(_)),
            no_inequality: false,
        },
    };
    if let (Found::Nothing, Some(search)) = (&found, &mut search) {
        found = search.widen(usize::MAX, meter).await?;
    }
    Ok(match found {
        Found::Solution(jumps) => possible(position, jumps, meter).await?,
        Found::NoSolution => {
            let Gap { no_colouring, no_inequality } = gap;
            Outcome::ImpossibleBySearch { no_colouring, no_inequality }
        }
        Found::TooLarge => unknown(true),
        Found::Nothing => unknown(false),
    })
}

async fn construct(position: &Pegs, meter: &Meter) -> Result<Option<Outcome<Pegs>>, Exhausted> {
    if *position.goal() != Goal::One && !matches!(position.goal(), Goal::Exactly(c) if c.len() == 1)
    {
        return Ok(None);
    }
    meter.spend(REPLAY_WORK * position.pegs().len()).await?;
    let Some(construction) = Construction::find(position) else { return Ok(None) };
    let jumps: Vec<Jump> = construction.remaining().map(|step| step.jump).collect();
    let finish = jumps.last().map(|&[_, _, to]| to);
    if !position.goal().cells().iter().all(|&cell| finish == Some(cell)) {
        return Ok(None);
    }
    let mut outcome = possible(position, jumps, meter).await?;
    let side = construction.block().side;
    if let Outcome::Possible(solution) = &mut outcome
        && side > 2
    {
        solution.method = Method::Peeling(side);
    }
    Ok(Some(outcome))
}

/// A proof by weights that are found for this board, or what is known of their absence.
async fn weightings(
    position: &Pegs,
    listed: &mut ListedBoard,
    meter: &Meter,
) -> Result<Result<Proof<Pegs>, Gap>, Exhausted> {
    let (mut open, mut certificates) = (listed.ledger.finishes.clone(), vec![]);
    if *position.goal() == Goal::One {
        for &diagonal in Diagonal::all(position.board().tiling()) {
            for certificate in classic::parity_certificates(listed, diagonal) {
                listed.ledger.strike(&certificate, &mut open, meter).await?;
                certificates.push(certificate);
            }
        }
    }
    let found = match listed.ledger.rule_out(open, meter).await? {
        Ok(found) => found,
        Err(gap) => return Ok(Err(gap)),
    };
    let first = found.first().map(|found| &found.0);
    let argument = match (position.goal(), first) {
        (Goal::One, _) | (_, None) => Argument::Finishes,
        (_, Some(only)) => Argument::Weighting { is_invariant: only.rule != Rule::NotNegative },
    };
    let numbers = first.map(|first| weighted_cells(&listed.cells, &first.weights));
    let proof = Proof::new(argument, numbers.map_or(Picture::Plain, Picture::Numbers));
    certificates.extend(found.into_iter().map(|found| found.0));
    Ok(listed.certify(proof, &certificates, meter).await?.ok_or(Gap::default()))
}

async fn possible(
    position: &Pegs,
    jumps: Vec<Jump>,
    meter: &Meter,
) -> Result<Outcome<Pegs>, Exhausted> {
    let mut replay = position.clone();
    for jump in &jumps {
        meter.spend(REPLAY_WORK).await?;
        if replay.play(jump).is_err() {
            return Ok(unknown(false));
        }
    }
    Ok(if replay.is_won() { Outcome::Possible(Solution::new(jumps)) } else { unknown(false) })
}

fn unknown(is_too_large: bool) -> Outcome<Pegs> {
    Outcome::Unknown { is_too_large }
}
