//! Counts of the reader's colours, which the lessons' claims are checked against.

use crate::game::EngineGame;
use std::collections::BTreeSet;

use tileproof_scene::{AnyScene, Scene, with_scene};

/// How many of the cells that the game counts have each colour, from 0 up.
#[doc(hidden)]
pub fn tally(scene: &AnyScene) -> Option<Vec<usize>> {
    with_scene!(scene, scene => {
        Some(scene.painting.tally(&scene.history.position().counted_cells()?))
    })
}

/// Whether a lesson shows the [`tally`] as it changes in play.
#[doc(hidden)]
pub fn has_live_tally(scene: &AnyScene) -> bool {
    fn of<G: EngineGame>(_: &Scene<G>) -> bool {
        G::HAS_LIVE_TALLY
    }
    with_scene!(scene, scene => of(scene))
}

/// Every tally that one move can have.
#[doc(hidden)]
pub async fn move_tallies(scene: &AnyScene) -> Option<BTreeSet<Vec<usize>>> {
    with_scene!(scene, scene => EngineGame::move_tallies(scene).await)
}

/// Whether the reader's painting is a proof, where a lesson may claim so.
#[doc(hidden)]
pub async fn painting_proves(scene: &AnyScene) -> Option<bool> {
    with_scene!(scene, scene => EngineGame::painting_proves(scene).await)
}
