//! A shading as plain data, which the prover can send to the page.

use super::{Meet, Overlay, Paths, Shading, Step};
use crate::colouring::{MOST_SURVEYED, Rule};
use crate::proof::{Names, Sentence};
use crate::{Cell, CellSet, Colouring, Game, Tiling};
use alloc::vec::Vec;

/// The [`Shading`] of an overlay that is not [shaded at once](Meet::shade_at_once).
#[doc(hidden)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SentShading {
    /// The place among all tilings of the one whose fewest colours it has, or else 0xFF.
    tiling: u8,
    /// Otherwise each coloured tile, in reading order.
    colours: Vec<(Cell, u64)>,
    count: u64,
    cycle: Vec<Step>,
    clique: Vec<Cell>,
    offence: Vec<Step>,
    is_proof: bool,
    sentences: Vec<Sentence>,
    paths: Paths,
}

/// On a board too large to list, only islands that hold a piece are coloured tile by tile.
fn coloured_tiles(game: &Meet, colouring: &Colouring) -> Vec<(Cell, u64)> {
    let tiles = game.board().cells(MOST_SURVEYED).unwrap_or_else(|| {
        let (mut seen, mut waiting) = (CellSet::new(), game.pieces.clone());
        while let Some(cell) = waiting.pop().filter(|_| seen.len() < MOST_SURVEYED) {
            if colouring.colour(cell).is_some() && seen.insert(cell) {
                waiting.extend(game.board().neighbours(cell));
            }
        }
        seen.sorted()
    });
    tiles.into_iter().filter_map(|cell| Some((cell, colouring.colour(cell)? as u64))).collect()
}

impl SentShading {
    /// The page has the reader's painting already, so that is left out.
    pub fn new(game: &Meet, overlay: Overlay, shading: Shading) -> Self {
        let Shading { colouring, cycle, clique, offence, is_proof, sentences, paths, .. } = shading;
        let (mut tiling, mut colours, mut count) = (u8::MAX, Vec::new(), 0);
        if let Some(colouring) = colouring.filter(|_| overlay != Overlay::Mine) {
            count = colouring.count().unwrap_or(u64::MAX);
            match colouring.rule() {
                Rule::Fewest(own) if !own.is_cube() => {
                    tiling = Tiling::all().take_while(|it| it != own).count() as u8
                }
                _ => colours = coloured_tiles(game, &colouring),
            }
        }
        let offence = offence.into_iter().flatten().collect();
        Self { tiling, colours, count, cycle, clique, offence, is_proof, sentences, paths }
    }
}

impl From<SentShading> for Shading {
    fn from(sent: SentShading) -> Self {
        let SentShading { colours, count, cycle, clique, is_proof, sentences, paths, .. } = sent;
        let listed = (!colours.is_empty()).then(|| {
            Colouring::from_fn(count, move |cell| {
                let at = colours.binary_search_by_key(&cell, |&(cell, _)| cell).ok()?;
                Some(colours[at].1 as i64)
            })
        });
        Self {
            colouring: Tiling::all().nth(sent.tiling.into()).map(Colouring::fewest).or(listed),
            offence: sent.offence.first_chunk().copied(),
            caption: Names::Screen.write(&sentences),
            cycle,
            clique,
            is_proof,
            sentences,
            paths,
            ..Self::default()
        }
    }
}
