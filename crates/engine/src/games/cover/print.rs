//! Cover on paper: its rules, its pieces and its key.

use super::outcome;
use crate::FullKey;
use crate::print::MOST_CUT_OUTS;
use tileproof_core::Game;
use tileproof_core::cover::{Cover, Motions, Piece};
use tileproof_core::proof::{self, Puzzle};
use tileproof_figure::{Diagram, cover_picture};
use tileproof_scene::verdict_name;

pub(super) fn rules(game: &Cover) -> Vec<String> {
    let counted = game.pieces().iter().filter(|piece| piece.count.is_some()).count();
    let supply = match counted {
        0 => "Use as many pieces as you like.",
        _ if counted == game.pieces().len() => {
            "Use each piece exactly as often as its number says."
        }
        _ => "Use a piece with a number exactly that often, and the others as often as you like.",
    };
    let aim = "Cover every tile. Pieces may not overlap or stick out.";
    [aim, supply, game.motions().in_words()].map(String::from).into()
}

pub(super) fn setting(game: &Cover) -> String {
    let Motions { rotate, reflect } = game.motions();
    if rotate && reflect { "" } else { game.motions().in_words() }.into()
}

/// Enough of each uncounted piece to cover the board alone.
pub(super) fn enough_pieces(
    game: &Cover,
    printed: &[(Diagram, Option<u32>)],
) -> Vec<(Diagram, u32)> {
    let area = game.board().tile_count().unwrap_or(0);
    let cut_out = |(piece, (diagram, _)): (&Piece, &(Diagram, _))| {
        let enough = area.div_ceil(piece.shape.cells().len() as u64);
        (diagram.clone(), piece.count.map_or(enough, u64::from).min(MOST_CUT_OUTS) as u32)
    };
    game.pieces().iter().zip(printed).map(cut_out).collect()
}

pub(super) async fn key(game: &Cover) -> FullKey {
    let outcome = outcome(game).await;
    if let Some(proof) = outcome.proofs().first() {
        return FullKey::of_proof(game, proof, cover_picture(game, &proof.picture));
    }
    let picture = outcome.solution().and_then(|solution| {
        let mut covered = game.clone();
        let is_covered = solution.moves.iter().all(|piece| covered.play(piece).is_ok());
        is_covered.then(|| cover_picture(&covered, &proof::Picture::Plain))
    });
    FullKey::new(verdict_name(&outcome), game.explain_outcome(&outcome), picture)
}
