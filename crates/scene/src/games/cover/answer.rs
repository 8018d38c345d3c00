//! The answer to a position of Cover as JSON.

use crate::answer::{certificates, proved_answer_json};
use crate::write::{self, Object};
use tileproof_core::Game;
use tileproof_core::cover::{self, Cover};

/// The answer to a position of Cover, as `tileproof solve --json` prints it.
pub fn cover_answer_json(game: &Cover, answer: &cover::Answer) -> String {
    let tiling = game.board().tiling();
    let solution = |object: &mut Object| {
        object.put(
            "solution",
            write::list(answer.solution.iter().map(|piece| write::cells(tiling, piece))),
        )
    };
    let proofs = answer.proofs.iter().map(|proof| {
        (
            certificates(tiling, std::slice::from_ref(&proof.certificate)),
            &proof.title[..],
            &proof.sentences[..],
        )
    });
    proved_answer_json(answer.verdict, &answer.explanation, &solution, proofs.collect())
}
