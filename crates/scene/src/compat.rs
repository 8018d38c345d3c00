//! The released writers, for answers that have their sentences inside. Nothing else in the product
//! uses them.

use crate::answer::{WrittenProof, certificates, outcome_json, worded_json};
use crate::games::pegs::answer::proof_json;
use tileproof_core::Game;
use tileproof_core::cover::{self, Cover, Verdict};
use tileproof_core::meet::{self, Meet};
use tileproof_core::pegs::{self, Pegs};
use tileproof_core::proof::{Outcome, Puzzle, Solution};

/// The answer to a position of Meet, as `tileproof solve --json` prints it.
pub fn meet_answer_json(game: &Meet, answer: &meet::Answer) -> String {
    outcome_json(game, &answer.to_outcome())
}

/// The answer to a position of Cover, as `tileproof solve --json` prints it, less `steps` and `cases`.
pub fn cover_answer_json(game: &Cover, answer: &cover::Answer) -> String {
    let proofs = answer.proofs.iter().map(|proof| WrittenProof {
        json: certificates(game.board().tiling(), std::slice::from_ref(&proof.certificate)),
        title: proof.title.clone(),
        sentences: proof.sentences.clone(),
    });
    let outcome = without_proofs(answer.verdict, &answer.solution);
    worded_json(game, &outcome, proofs.collect(), &answer.explanation)
}

/// The answer to a position of Pegs, as `tileproof solve --json` prints it, less `steps`.
pub fn pegs_answer_json(position: &Pegs, answer: &pegs::Answer) -> String {
    let proofs = answer.proofs.iter().map(|proof| WrittenProof {
        json: proof_json(position, proof.kind, &proof.certificates),
        title: proof.title.clone(),
        sentences: proof.sentences.clone(),
    });
    let outcome = without_proofs(answer.verdict, &answer.solution);
    worded_json(position, &outcome, proofs.collect(), &answer.explanation)
}

fn without_proofs<G: Puzzle>(verdict: Verdict, solution: &[G::Move]) -> Outcome<G> {
    match verdict {
        Verdict::Possible => Outcome::Possible(Solution::new(solution.to_vec())),
        Verdict::Impossible => Outcome::Impossible(Vec::new()),
        Verdict::ImpossibleBySearch { no_colouring, no_inequality } => {
            Outcome::ImpossibleBySearch { no_colouring, no_inequality }
        }
        Verdict::Unknown { is_too_large } => Outcome::Unknown { is_too_large },
    }
}
