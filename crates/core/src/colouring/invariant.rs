//! The colouring that a board's moves respect. The overlay draws this one, and a proof falls back on it
//! where no pattern with a name will do.

use super::{Colouring, Lattice, Stripes, survey::Survey};
use crate::graph::Graph;
use crate::{Cell, Exhausted, Meter};
use alloc::vec::Vec;

/// The most tiles of a board that is coloured tile by tile.
pub(crate) const MOST_SURVEYED: usize = 4_000_000;
/// The most tiles of an island that is looked for on a board too large to survey.
pub(crate) const SMALL_ISLAND: usize = 10_000;

pub(crate) struct Invariant {
    /// Absent when no colouring was found that tells any two tiles apart.
    pub(crate) colouring: Option<Colouring>,
    /// After a survey of the whole board, tiles of which every odd cycle has one.
    pub(crate) clashes: Option<Vec<Cell>>,
}

pub(crate) async fn invariant_colouring(
    graph: &Graph,
    pieces: &[Cell],
    meter: &Meter,
) -> Result<Invariant, Exhausted> {
    let tiling = graph.tiling();
    if graph.steps.is_none()
        && tiling.fewest_colours() == 2
        && Stripes::CHESSBOARD.fits(&graph.board)
    {
        return Ok(Invariant {
            colouring: Some(Colouring::fewest(tiling)),
            clashes: Some(Vec::new()),
        });
    }
    let (colouring, clashes) = match (graph.board.cells(MOST_SURVEYED), &graph.steps) {
        (Some(cells), steps) => {
            let mut survey = Survey::of(graph, &cells, meter).await?;
            let clashes = core::mem::take(&mut survey.clashes);
            match steps {
                Some(_) => (Some(survey.into_finest_colours()), Some(clashes)),
                None => (survey.into_two_colours(), Some(clashes)),
            }
        }
        (None, Some(steps)) => {
            (graph.is_flat().then(|| Colouring::classes(Lattice::of_differences(steps))), None)
        }
        (None, None) => (colour_small_islands(graph, pieces, meter).await?, None),
    };
    Ok(Invariant { colouring: colouring.filter(|colouring| colouring.count() != Some(1)), clashes })
}

/// Holes in the plane can wall in an island that takes two colours though the plane does not.
async fn colour_small_islands(
    graph: &Graph,
    pieces: &[Cell],
    meter: &Meter,
) -> Result<Option<Colouring>, Exhausted> {
    if graph.board.holes().is_empty() {
        return Ok(None);
    }
    let mut cells = Vec::new();
    for &piece in pieces {
        if let Some(island) = graph.island(piece, SMALL_ISLAND, meter).await? {
            cells.extend(island.sorted());
        }
    }
    Ok(Survey::of(graph, &cells, meter).await?.into_two_colours())
}
