//! The answer to a position of Pegs as JSON.

use crate::answer::{SavedPuzzle, certificates};
use crate::scene::write_moves;
use crate::write::{self, Object};
use tileproof_core::Game;
use tileproof_core::pegs::{Diagonal, Pegs, ProofKind};
use tileproof_core::proof::{Proof, Solution, Weights};

const LONGEST_SOLUTION: usize = 100_000;

impl SavedPuzzle for Pegs {
    fn write_solution(&self, solution: &Solution<Self>, object: &mut Object) {
        object.put("jumps", solution.length);
        if solution.moves.len() <= LONGEST_SOLUTION {
            object.put("solution", write_moves(self, &solution.moves));
        }
    }

    fn write_proof(&self, proof: &Proof<Self>) -> Object {
        proof_json(self, proof.argument.kind(), &proof.certificates)
    }
}

/// On a board that is not listed, a proof names its argument in place of the weights.
pub(crate) fn proof_json(position: &Pegs, kind: ProofKind, weights: &[Weights]) -> Object {
    let (tiling, mut json) = (position.board().tiling(), Object::default());
    match (kind, weights.is_empty()) {
        (ProofKind::Count, true) => json.put("pegs", position.pegs().len()),
        (ProofKind::Golden(target), true) => json.put("golden", write::cell(tiling, target)),
        (ProofKind::Parity(diagonal), true) => {
            let name = if diagonal == Diagonal::Rising { "rising" } else { "falling" };
            json.put("diagonals", write::text(name));
            json.put("counts", write::list(position.counts(diagonal)));
        }
        _ => json = certificates(tiling, weights),
    }
    json
}
