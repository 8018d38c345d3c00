//! The stages in order: what is cheap and easy to read comes first.

use super::ledger::Gap;
use super::listed::ListedBoard;
use super::search::{Found, Search};
use super::{classic, tell};
use crate::Boxed;
use crate::algebra::problem::share;
use tileproof_core::pegs::{Answer, Construction, Diagonal, Goal, Jump, Pegs, Proof, Verdict};
use tileproof_core::{Exhausted, Game, Meter};

/// The work of replaying one jump.
const REPLAY_WORK: usize = 100;
/// The widest beam that is tried before the certificates.
const NARROW: usize = 256;

/// Decides whether the goal can still be reached, and says why.
///
/// Every solution has been replayed, and every certificate has passed the checker. The same
/// position and budget give the same answer.
///
/// ```
/// use tileproof_core::pegs::{Preset, Verdict};
/// use tileproof_core::{Meter, finish};
/// use tileproof_prover::{DEFAULT_BUDGET, solve_pegs};
///
/// let answer = finish(solve_pegs(&Preset::French.position()?, &Meter::new(DEFAULT_BUDGET)));
/// assert_eq!(answer.verdict, Verdict::Impossible);
/// assert_eq!(answer.proofs[0].tally, [(0, 12), (1, 12), (2, 12)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_pegs<'a>(position: &'a Pegs, meter: &'a Meter) -> Boxed<'a, Answer> {
    Box::pin(async { stages(position, meter).await.unwrap_or_else(|Exhausted| unknown(false)) })
}

async fn stages(position: &Pegs, meter: &Meter) -> Result<Answer, Exhausted> {
    if position.is_won() {
        return possible(position, vec![], meter).await;
    }
    if let Some(answer) = construct(position, meter).await? {
        return Ok(answer);
    }
    let mut listed = ListedBoard::new(position, meter).await?;
    let proofs = classic::proofs(position, listed.as_mut(), meter).await?;
    if !proofs.is_empty() {
        return Ok(impossible(proofs));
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
            Ok(Ok(proof)) => return Ok(impossible(vec![proof])),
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
            let verdict = Verdict::ImpossibleBySearch { no_colouring, no_inequality };
            plain(verdict, tell::searched(position, gap))
        }
        Found::TooLarge => unknown(true),
        Found::Nothing => unknown(false),
    })
}

async fn construct(position: &Pegs, meter: &Meter) -> Result<Option<Answer>, Exhausted> {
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
    let mut answer = possible(position, jumps, meter).await?;
    let side = construction.block().side;
    if side > 2 && answer.verdict == Verdict::Possible {
        answer.explanation.extend(tell::peeling(side));
    }
    Ok(Some(answer))
}

/// A proof by weights that are found for this board, or what is known of their absence.
async fn weightings(
    position: &Pegs,
    listed: &mut ListedBoard,
    meter: &Meter,
) -> Result<Result<Proof, Gap>, Exhausted> {
    let (mut open, mut certificates) = (listed.ledger.finishes.clone(), vec![]);
    if *position.goal() == Goal::One {
        for &diagonal in Diagonal::all(position.board().tiling()) {
            for certificate in classic::parity_certificates(listed, diagonal) {
                listed.ledger.strike(&certificate, &mut open, meter).await?;
                certificates.push(certificate);
            }
        }
    }
    let found = match listed.ledger.rule_out(open.clone(), meter).await? {
        Ok(found) => found,
        Err(gap) => return Ok(Err(gap)),
    };
    let proof = tell::weightings(position, listed, &open, &found);
    certificates.extend(found.into_iter().map(|found| found.0));
    Ok(listed.certify(proof, &certificates, meter).await?.ok_or(Gap::default()))
}

async fn possible(position: &Pegs, jumps: Vec<Jump>, meter: &Meter) -> Result<Answer, Exhausted> {
    let mut replay = position.clone();
    for jump in &jumps {
        meter.spend(REPLAY_WORK).await?;
        if replay.play(jump).is_err() {
            return Ok(unknown(false));
        }
    }
    let answer = plain(Verdict::Possible, tell::solved(jumps.len()));
    Ok(if replay.is_won() { Answer { solution: jumps, ..answer } } else { unknown(false) })
}

fn impossible(proofs: Vec<Proof>) -> Answer {
    let explanation = proofs.first().map(|best| best.sentences.clone()).unwrap_or_default();
    Answer { proofs, ..plain(Verdict::Impossible, explanation) }
}

fn unknown(is_too_large: bool) -> Answer {
    plain(Verdict::Unknown { is_too_large }, tell::unknown(is_too_large))
}

fn plain(verdict: Verdict, explanation: Vec<String>) -> Answer {
    Answer { verdict, solution: vec![], explanation, proofs: vec![] }
}
