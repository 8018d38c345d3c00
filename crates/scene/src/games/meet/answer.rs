//! The answer to a position of Meet as JSON.

use crate::answer::exact_number;
use crate::write::{self, Object};
use tileproof_core::Game;
use tileproof_core::meet::{Answer, Meet, Obstacle};

/// The answer to a position of Meet, as `tileproof solve --json` prints it.
pub fn meet_answer_json(game: &Meet, answer: &Answer) -> String {
    let mut object = Object::default();
    match answer {
        Answer::Possible(plan) => {
            object.put("verdict", write::text("possible"));
            object.put("turns", plan.turns());
            if let Some(moves) = plan.moves() {
                let turns = moves.iter().map(|turn| write::cells(game.board().tiling(), turn));
                object.put("solution", write::list(turns));
            }
        }
        Answer::Impossible(obstacle) => {
            object.put("verdict", write::text("impossible"));
            object.put("proof", meet_proof(game, obstacle).packed());
        }
        Answer::Unknown => object.put("verdict", write::text("unknown")),
    }
    object.put("explanation", write::text(&answer.explain(game).join(" ")));
    object.lines()
}

fn meet_proof(game: &Meet, obstacle: &Obstacle) -> Object {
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
        _ => proof.put("search", true),
    }
    proof
}
