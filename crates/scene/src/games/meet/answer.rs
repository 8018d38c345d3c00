//! The answer to a position of Meet as JSON.

use crate::answer::{SavedPuzzle, exact_number};
use crate::scene::write_moves;
use crate::write::{self, Object};
use tileproof_core::Game;
use tileproof_core::meet::{Meet, Obstacle};
use tileproof_core::proof::{Proof, Solution};

impl SavedPuzzle for Meet {
    fn write_solution(&self, solution: &Solution<Self>, object: &mut Object) {
        object.put("turns", solution.length);
        if solution.is_listed() {
            object.put("solution", write_moves(self, &solution.moves));
        }
    }

    fn write_proof(&self, proof: &Proof<Self>) -> Object {
        obstacle_json(self, &proof.argument)
    }
}

fn obstacle_json(game: &Meet, obstacle: &Obstacle) -> Object {
    let mut proof = Object::default();
    match obstacle {
        Obstacle::Stuck { piece } => proof.put("stuck", piece),
        Obstacle::Islands { island, inside, outside } => {
            proof.put("pieces", write::list([inside, outside]));
            proof.put("island", write::cells(game.board().tiling(), &island.sorted()));
        }
        Obstacle::Colours { colouring, pieces } => {
            let colours =
                pieces.iter().filter_map(|&piece| colouring.colour(*game.pieces().get(piece)?));
            proof.put("pieces", write::list(pieces));
            proof.put("colours", write::list(colours.map(exact_number)));
        }
        Obstacle::OddPath { path, pieces, .. } => {
            proof.put("pieces", write::list(pieces));
            proof.put("path", write::cells(game.board().tiling(), path));
        }
        _ => proof.put("search", true),
    }
    proof
}
