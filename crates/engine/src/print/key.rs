//! The teacher's key: the prover's sentences, with the proof's picture or a solution.

use super::{fits_page, with_holes_crossed};
use crate::game::EngineGame;
use tileproof_core::Cell;
use tileproof_figure::{Diagram, Palette, Picture};
use tileproof_scene::{AnyScene, with_scene};

/// A longer solution is not worth its paper.
pub(crate) const MOST_LISTED: usize = 200;
pub(crate) const KEY_TITLE: &str = "The answer in a picture";
pub(crate) const TOO_LONG: &str = "The solution is too long to list here. The app plays it.";

/// The answer to a scene's start, in black and white.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Key {
    /// As in [`Solved`](crate::Solved).
    pub verdict: &'static str,
    /// The proof or the solution.
    pub sentences: Vec<String>,
    /// What the sentences refer to. A search leaves nothing to draw.
    pub diagram: Option<Diagram>,
}

impl Key {
    /// Solves the start with its game's usual budget.
    pub async fn of(scene: &AnyScene) -> Self {
        with_scene!(scene, scene => scene.history.start().key().await)
    }

    pub(crate) fn new(
        verdict: &'static str,
        sentences: Vec<String>,
        picture: Option<Picture>,
    ) -> Self {
        let palette = Palette::PRINT.with_pale_grid();
        let diagram =
            picture.map(|picture| Diagram::new(&with_holes_crossed(&picture), &palette, KEY_TITLE));
        Self { verdict, sentences, diagram: diagram.filter(fits_page) }
    }
}

pub(crate) fn number_of(cell: Cell, numbered: &[Cell]) -> usize {
    numbered.iter().take_while(|&&other| other != cell).count() + 1
}
