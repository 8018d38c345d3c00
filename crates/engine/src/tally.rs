//! Counts of the reader's colours, which the lessons' claims are checked against.

use crate::game::EngineGame;
use std::collections::BTreeSet;
use tileproof_core::{Cell, Painting};
use tileproof_scene::{AnyScene, Scene, with_scene};

/// How many of the cells that the game counts have each colour, from 0 up.
#[doc(hidden)]
pub fn tally(scene: &AnyScene) -> Option<Vec<usize>> {
    with_scene!(scene, scene => {
        Some(count_colours(&scene.history.position().counted_cells()?, &scene.painting))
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

/// How many of some cells have each colour. As in the games, an unpainted cell has colour 0.
pub(crate) fn count_colours(cells: &[Cell], painting: &Painting) -> Vec<usize> {
    let highest = painting.tiles().map(|(_, colour)| colour).max().unwrap_or(0);
    let count =
        |colour| cells.iter().filter(|&&cell| painting.colour(cell).unwrap_or(0) == colour).count();
    (0..=highest).map(count).collect()
}
