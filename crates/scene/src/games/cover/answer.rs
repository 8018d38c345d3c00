//! The answer to a position of Cover as JSON.

use crate::answer::{SavedPuzzle, certificates};
use crate::scene::write_moves;
use crate::write::Object;
use tileproof_core::Game;
use tileproof_core::cover::Cover;
use tileproof_core::proof::{Proof, Solution};

impl SavedPuzzle for Cover {
    fn write_solution(&self, solution: &Solution<Self>, object: &mut Object) {
        object.put("solution", write_moves(self, &solution.moves));
    }

    fn write_proof(&self, proof: &Proof<Self>) -> Object {
        certificates(self.board().tiling(), &proof.certificates)
    }
}
