//! The released functions, whose answers have their sentences inside. Each words what
//! [`crate::games`] finds, and nothing else in the product uses them.

use crate::Boxed;
use crate::games::{cover, pegs};
use tileproof_core::cover::argument::Idea;
use tileproof_core::cover::{self as old_cover, Cover, Verdict};
use tileproof_core::pegs::{self as old_pegs, Jump, Pegs, Refusal};
use tileproof_core::proof::{
    Judgement, Loss, Outcome, Proof, Puzzle, Searched, Weights, find_loss,
};
use tileproof_core::{Cell, Meter, Painting};

pub use cover::removable_cells;

/// Decides whether the rest of the board can be covered, and says why.
///
/// Every solution has been replayed, and every certificate has passed the checker. The same
/// position and budget give the same answer.
pub fn solve_cover<'a>(cover: &'a Cover, meter: &'a Meter) -> Boxed<'a, old_cover::Answer> {
    Box::pin(async {
        // A released answer lists its whole certificate or covering, which those of a vast board do not.
        let outcome = cover::solve_with(cover, crate::Solvers::linked(), meter).await;
        let proof = |proof: &Proof<Cover>| {
            cover_proof(cover, proof, cover.explain_proof(proof), proof.tally.len())
        };
        let certified = outcome.proofs().iter().filter(|proof| proof.searched.is_none());
        let proofs: Vec<_> = certified.map(proof).collect();
        let first = proofs.first().map(|proof| proof.sentences.clone());
        old_cover::Answer {
            verdict: verdict(&outcome),
            explanation: first.unwrap_or_else(|| cover.explain_outcome(&outcome)),
            proofs,
            solution: moves(outcome),
        }
    })
}

/// Whether counting the cells of each colour shows that the rest of the board cannot be covered.
///
/// Every way to score the colours is considered, by remainders and by inequalities.
pub async fn judge_colouring(
    cover: &Cover,
    colour: impl Fn(Cell) -> u8,
    meter: &Meter,
) -> old_cover::Judgement {
    cover_judgement(
        cover,
        cover::judge_colouring(cover, colour, crate::Solvers::linked(), meter).await,
    )
}

/// [`judge_colouring`] for the checkerboard: up and down on triangles, and three colours on
/// hexagons.
pub async fn judge_checkerboard(cover: &Cover, meter: &Meter) -> old_cover::Judgement {
    cover_judgement(cover, cover::judge_checkerboard(cover, crate::Solvers::linked(), meter).await)
}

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
pub fn solve_pegs<'a>(position: &'a Pegs, meter: &'a Meter) -> Boxed<'a, old_pegs::Answer> {
    Box::pin(async {
        let outcome = pegs::solve(position, meter).await;
        old_pegs::Answer {
            verdict: verdict(&outcome),
            explanation: position.explain_outcome(&outcome),
            proofs: outcome.proofs().iter().map(|proof| pegs_proof(position, proof)).collect(),
            solution: moves(outcome),
        }
    })
}

/// Whether counting the pegs on each colour shows that the goal cannot be reached.
///
/// Unpainted cells have colour 0. Every way to score the colours is considered, by remainders and
/// by inequalities.
pub async fn judge_pegs_colouring(
    position: &Pegs,
    painting: &Painting,
    meter: &Meter,
) -> old_pegs::Judgement {
    let judgement = pegs::judge_colouring(position, painting, meter).await;
    let sentences = position.explain_judgement(&judgement);
    match judgement {
        Judgement::Proves(proof) => old_pegs::Judgement::Proves(pegs_proof(position, &proof)),
        Judgement::Undecided { doubt, tally, .. } => {
            old_pegs::Judgement::Undecided { sentences, tally, example: doubt.example() }
        }
    }
}

/// Finds the move after which the goal could no longer be reached, or says what is known of it.
/// Fails if a move is illegal.
pub async fn lost_at(start: &Pegs, moves: &[Jump], meter: &Meter) -> Result<Loss, Refusal> {
    let decide =
        async |position: &Pegs, meter: &Meter| pegs::solve(position, meter).await.is_possible();
    find_loss(start, moves, meter, decide).await
}

fn verdict<G: Puzzle>(outcome: &Outcome<G>) -> Verdict {
    match (outcome.searched(), outcome.is_possible()) {
        (Some(Searched { no_colouring, no_inequality }), _) => {
            Verdict::ImpossibleBySearch { no_colouring, no_inequality }
        }
        (_, Some(true)) => Verdict::Possible,
        (_, Some(false)) => Verdict::Impossible,
        (_, None) => Verdict::Unknown { is_too_large: !outcome.may_search_longer() },
    }
}

fn moves<G: Puzzle>(outcome: Outcome<G>) -> Vec<G::Move> {
    if let Outcome::Possible(solution) = outcome { solution.moves } else { vec![] }
}

fn cover_judgement(cover: &Cover, judgement: Judgement<Cover>) -> old_cover::Judgement {
    let sentences = cover.explain_judgement(&judgement);
    match judgement {
        Judgement::Proves(proof) => {
            let in_use = proof.tally.iter().filter(|&&(_, cells)| cells > 0).count();
            old_cover::Judgement::Proves(cover_proof(cover, &proof, sentences, in_use))
        }
        Judgement::Undecided { doubt, picture, tally } => old_cover::Judgement::Undecided {
            sentences,
            picture,
            tally,
            examples: doubt.examples().into(),
        },
    }
}

fn cover_proof(
    cover: &Cover,
    proof: &Proof<Cover>,
    sentences: Vec<String>,
    colours: usize,
) -> old_cover::Proof {
    use old_cover::ProofKind;
    let kind = match proof.argument.idea {
        Idea::Area => ProofKind::Area,
        Idea::HeatMap => ProofKind::HeatMap,
        idea if idea.is_local() => ProofKind::Local,
        _ if colours > 2 => ProofKind::Colours,
        _ => ProofKind::TwoTones,
    };
    let weightless = Weights { modulus: None, weights: vec![], piece_weights: vec![] };
    old_cover::Proof {
        kind,
        title: cover.name_proof(proof),
        sentences,
        picture: proof.picture.clone(),
        tally: proof.tally.clone(),
        placements: proof.moves_checked.unwrap_or(0),
        certificate: proof.certificates.first().cloned().unwrap_or(weightless),
    }
}

fn pegs_proof(position: &Pegs, proof: &Proof<Pegs>) -> old_pegs::Proof {
    old_pegs::Proof {
        kind: proof.argument.kind(),
        title: position.name_proof(proof),
        sentences: position.explain_proof(proof),
        picture: proof.picture.clone(),
        tally: proof.tally.clone(),
        certificates: proof.certificates.clone(),
    }
}
