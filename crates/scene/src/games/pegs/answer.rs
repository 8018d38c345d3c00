//! The answer to a position of Pegs as JSON.

use crate::answer::{certificates, proved_answer_json};
use crate::write::{self, Object};
use tileproof_core::Game;
use tileproof_core::pegs::{Answer, Diagonal, Pegs, Proof, ProofKind};

const LONGEST_SOLUTION: usize = 100_000;

/// The answer to a position of Pegs, as `tileproof solve --json` prints it.
pub fn pegs_answer_json(position: &Pegs, answer: &Answer) -> String {
    let solution = |object: &mut Object| {
        object.put("jumps", answer.solution.len());
        if answer.solution.len() <= LONGEST_SOLUTION {
            let jumps =
                answer.solution.iter().map(|jump| write::cells(position.board().tiling(), jump));
            object.put("solution", write::list(jumps));
        }
    };
    let proofs = answer
        .proofs
        .iter()
        .map(|proof| (proof_json(position, proof), &proof.title[..], &proof.sentences[..]));
    proved_answer_json(answer.verdict, &answer.explanation, &solution, proofs.collect())
}

/// On a board that is not listed, a proof names its argument in place of the weights.
fn proof_json(position: &Pegs, proof: &Proof) -> Object {
    let (tiling, mut json) = (position.board().tiling(), Object::default());
    match (proof.kind, proof.certificates.is_empty()) {
        (ProofKind::Count, true) => json.put("pegs", position.pegs().len()),
        (ProofKind::Golden(target), true) => json.put("golden", write::cell(tiling, target)),
        (ProofKind::Parity(diagonal), true) => {
            let name = if diagonal == Diagonal::Rising { "rising" } else { "falling" };
            json.put("diagonals", write::text(name));
            json.put("counts", write::list(position.counts(diagonal)));
        }
        _ => json = certificates(tiling, &proof.certificates),
    }
    json
}
