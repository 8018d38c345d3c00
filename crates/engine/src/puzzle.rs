//! What the puzzles share.

use crate::Solved;
use crate::game::EngineGame;
use crate::question::{Reply, packed};
use crate::text::numbered;
use tileproof_core::Meter;
use tileproof_core::proof::{Outcome, find_loss};
use tileproof_scene::{SavedPuzzle, Scene, outcome_json, verdict_name};

pub(crate) fn solved<G: SavedPuzzle>(position: &G, outcome: &Outcome<G>) -> Solved {
    let explanation = position.explain_outcome(outcome);
    let steps = outcome
        .proofs()
        .first()
        .map(|proof| numbered(&position.tell_proof(proof), position.board()));
    Solved {
        verdict: verdict_name(outcome),
        text: steps.unwrap_or_else(|| explanation.join("\n")),
        explanation,
        json: outcome_json(position, outcome),
    }
}

/// The outcome to draw. What rules out the start still holds, so the picture stays the same as the
/// game goes on.
pub(crate) async fn lasting_outcome<G: SavedPuzzle>(
    scene: &Scene<G>,
    outcome: impl AsyncFn(&G) -> Outcome<G>,
) -> Outcome<G> {
    let (start, position) = (scene.history.start(), scene.history.position());
    let of_start = outcome(start).await;
    let is_settled = !of_start.proofs().is_empty() || position == start;
    if is_settled { of_start } else { outcome(position).await }
}

/// A puzzle that can be done needs no proof, and to say so under its picture would give the answer away.
pub(crate) fn lacks_proof<G: SavedPuzzle>(outcome: &Outcome<G>) -> bool {
    outcome.proofs().is_empty() && outcome.solution().is_none()
}

/// The reply to [`Question::Loss`](crate::Question::Loss), for a puzzle that decides any position.
pub(crate) async fn loss<G: EngineGame>(scene: &Scene<G>, meter: &Meter) -> Reply {
    loss_by(scene, G::decide, meter).await
}

/// As [`loss`], with this way to decide a position.
pub(crate) async fn loss_by<G: EngineGame>(
    scene: &Scene<G>,
    decide: impl AsyncFn(&G, &Meter) -> Option<bool>,
    meter: &Meter,
) -> Reply {
    let loss = find_loss(scene.history.start(), scene.history.played_moves(), meter, decide);
    packed(&loss.await.map_err(|refusal| refusal.to_string())?)
}
