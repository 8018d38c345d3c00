//! Place on paper: its rules and its key.

use crate::FullKey;
use crate::puzzle::{Searched, played, proved_key};
use tileproof_core::place::Place;
use tileproof_core::proof::Puzzle;
use tileproof_core::{Game, Wrap};
use tileproof_scene::verdict_name;

pub(super) fn setting(game: &Place) -> String {
    Vec::from_iter(game.rules_in_words().into_iter().chain(game.board().wrap().map(Wrap::in_words)))
        .join(" ")
}

pub(super) async fn key(game: &Place) -> FullKey {
    let outcome = game.outcome().await;
    proved_key(game, &outcome).unwrap_or_else(|| {
        let picture = outcome.solution().map(|_| played(game, &outcome).with_proof(None));
        FullKey::new(verdict_name(&outcome), game.explain_outcome(&outcome), picture)
    })
}
