//! Counts of colours, for exports and for the checks of the lessons' claims.

use crate::game::EngineGame;
use std::collections::{BTreeMap, BTreeSet};
use tileproof_figure::{Picture, Tally};
use tileproof_scene::{AnyScene, Scene, with_scene};

const MOST_COUNTED: usize = 5_000_000;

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

/// How many of the cells that the game counts, or else of all its cells, have each colour of a picture.
#[doc(hidden)]
pub fn picture_tally(scene: &AnyScene, picture: &Picture) -> Result<Tally, &'static str> {
    let colouring = picture.colouring.as_ref().filter(|colouring| colouring.has_colours());
    let colouring = colouring.ok_or("this picture has no colours to count")?;
    let counted = with_scene!(scene, scene => scene.history.position().counted_cells());
    let everywhere = picture.board.cells(MOST_COUNTED);
    let cells =
        counted.or_else(|| everywhere.clone()).ok_or("this board has too many cells to count")?;
    // A colour that nothing stands on is part of the argument too.
    let around =
        everywhere.unwrap_or_else(|| picture.board.tiles_near(cells.first().copied(), 400));
    let mut counts: BTreeMap<i64, usize> =
        around.into_iter().filter_map(|cell| Some((colouring.colour(cell)?, 0))).collect();
    for colour in cells.into_iter().filter_map(|cell| colouring.colour(cell)) {
        *counts.entry(colour).or_default() += 1;
    }
    fn counted_in<G: EngineGame>(_: &Scene<G>) -> &'static str {
        G::COUNTED
    }
    let extent = if picture.marked.markup.view.is_empty() { "" } else { ", on the whole board" };
    let heading = format!("{} each colour{extent}", with_scene!(scene, scene => counted_in(scene)));
    Ok(Tally { heading, counts: counts.into_iter().collect() })
}
