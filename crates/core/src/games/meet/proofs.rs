//! From a checked obstacle to the proofs on offer, each with its picture.

use super::changes::Changes;
use super::paths::{Finding, search};
use super::telling::why_loops_are_even;
use super::{Meet, Obstacle};
use crate::boards::block;
use crate::certificate::Period;
use crate::colouring::Rule;
use crate::proof::{Pattern, Picture, Proof};
use crate::{Cell, Colouring, Game, Meter};
use alloc::vec::Vec;

/// The most steps of a path that a reader is asked to count.
const LONGEST_PATH: usize = 200;

/// What a proof draws besides its picture.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Sketch {
    /// Nothing.
    Plain,
    /// Colours. Where the picture is plain, they are too many to send, and are those of
    /// [`Overlay::Two`](super::Overlay::Two).
    Colours,
    /// A path through these tiles.
    Path(Vec<Cell>),
}

impl Meet {
    pub(super) fn proof_of(&self, obstacle: Obstacle) -> Proof<Self> {
        let picture = match &obstacle {
            Obstacle::Stuck { piece } => Picture::Highlight([self.pieces[*piece]].into()),
            Obstacle::Islands { island, .. } => Picture::Highlight(island.sorted()),
            Obstacle::OddPath { colouring, .. }
                if why_loops_are_even(self, colouring).is_some() =>
            {
                Picture::Plain
            }
            Obstacle::Colours { colouring, pieces }
            | Obstacle::OddPath { colouring, pieces, .. } => {
                self.picture_of(colouring, *pieces).unwrap_or(Picture::Plain)
            }
            Obstacle::DeadEnd { .. } | Obstacle::Repeats { .. } => Picture::Plain,
        };
        Proof::new(obstacle, picture)
    }

    fn picture_of(&self, colouring: &Colouring, pieces: [usize; 2]) -> Option<Picture> {
        let colour = |cell| Some(colouring.colour(cell).filter(|_| colouring.has_colours())? as u8);
        let side = match (colouring.stripes(), colouring.rule()) {
            (Some(stripes), _) => stripes.count as u16,
            (_, Rule::Fewest(tiling)) if !tiling.is_cube() => 6,
            _ => {
                let changes = Changes::of(self, colouring, self.tiles_of(pieces));
                let mut tiles = changes.is_complete.then_some(changes.tiles)?;
                tiles.sort_unstable();
                let tiles = tiles.into_iter().map(|cell| Some((cell, colour(cell)?)));
                return tiles.collect::<Option<_>>().map(Picture::Colours);
            }
        };
        let tiling = self.board().tiling();
        let period =
            Period { width: side, shift: 0, height: side, prototiles: tiling.prototiles() };
        let colours = block(tiling, [0, 0], [side.into(); 2]).map(colour).collect::<Option<_>>()?;
        Some(Picture::Periodic(Pattern { period, colours }))
    }

    /// The same colouring's argument, told by a path, if one that is short enough joins the pieces.
    pub(super) async fn odd_path(&self, obstacle: &Obstacle, meter: &Meter) -> Option<Obstacle> {
        let Obstacle::Colours { colouring, pieces } = obstacle else { return None };
        let ends = self.tiles_of(*pieces);
        let is_drawn = self.picture_of(colouring, *pieces).is_some();
        let alternates = Changes::of(self, colouring, ends).swapped().is_some();
        if !(self.graph.is_reversible() && is_drawn && alternates) {
            return None;
        }
        let paths = search(&self.graph, &ends, true, &meter.portion(300_000)).await;
        let is_short = paths.finding == Finding::OneParity && paths.shortest.len() <= LONGEST_PATH;
        let (path, colouring) = (paths.shortest, colouring.clone());
        is_short.then_some(Obstacle::OddPath { path, colouring, pieces: *pieces })
    }
}
