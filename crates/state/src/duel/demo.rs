//! A line of play that the page shows, with words that hold for as long as it is on the timeline.

use super::Duel;
use crate::state::State;
use crate::view::{Block, Text};
use crate::work::Extent;
use tileproof_scene::{History, Scene};

pub(crate) struct Demo<G: tileproof_core::Game> {
    start: G,
    moves: Vec<G::Move>,
    words: String,
}

impl<G: Duel> Demo<G> {
    /// Plays it in about this long, in place of the reader's game, which one Undo brings back.
    pub(crate) fn show(
        state: &mut State<G>,
        (start, moves): (G, Vec<G::Move>),
        overlay: G::Overlay,
        seconds: u32,
        words: String,
    ) -> Self {
        let mut history = History::new(start.clone());
        if let Err(error) = history.queue(moves.iter().cloned()) {
            state.refuse(error.reason());
        }
        let is_same = start == *state.start();
        state.work.change_for_showing(
            if is_same { Extent::Reshaped } else { Extent::OtherPuzzle },
            |scene: &mut Scene<G>| {
                (scene.history, scene.overlay) = (history, overlay);
                scene.title.take_if(|_| !is_same);
            },
        );
        if !is_same {
            state.work.is_revealed = false;
        }
        state.catch_up();
        state.play_timeline_in(seconds);
        Self { start, moves, words }
    }

    pub(crate) fn note(&self, state: &State<G>) -> Option<Block> {
        let history = &state.scene().history;
        (history.moves() == self.moves && *history.start() == self.start)
            .then(|| Text::Note.of(&self.words))
    }
}
