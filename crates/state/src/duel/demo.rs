//! A line of play that the page shows, with words that hold for as long as it is on the timeline.

use super::Duel;
use crate::state::State;
use crate::view::{Block, Group, Text};
use crate::work::Extent;
use tileproof_core::{Meter, Side, finish};
use tileproof_scene::History;

pub(crate) struct Demo<G: tileproof_core::Game> {
    /// The moves, played as far as the showing goes.
    pub(crate) line: History<G>,
    pub(crate) overlay: G::Overlay,
    pub(crate) seconds: u32,
    pub(crate) words: String,
}

impl<G: Duel> Demo<G> {
    /// Plays it in place of the reader's game, which one Undo brings back.
    pub(crate) fn show(self, state: &mut State<G>) -> Self {
        let is_same = self.line.start() == state.start();
        let extent = if is_same { Extent::Reshaped } else { Extent::OtherPuzzle };
        state.work.change_for_showing(extent, |scene| {
            (scene.history, scene.overlay) = (self.line.clone(), self.overlay);
            scene.history.seek(0);
            scene.title.take_if(|_| !is_same);
        });
        state.work.is_revealed &= is_same;
        state.catch_up();
        state.play_timeline_until(self.line.played(), self.seconds);
        self
    }

    pub(crate) fn note(&self, state: &State<G>) -> Option<Block> {
        let history = &state.scene().history;
        // The engine may have the next move, and makes it as soon as the showing ends.
        let is_shown =
            history.moves().strip_prefix(self.line.moves()).is_some_and(|more| more.len() <= 1);
        (is_shown && history.start() == self.line.start())
            .then(|| Block::Group(Group::Demo, vec![Text::Note.of(&self.words)]))
    }
}

/// The engine's move, if it is the second side's turn.
pub(crate) fn reply<G: Duel>(history: &mut History<G>) {
    let game = history.position();
    if game.to_move() == Side::Second
        && let Some(advice) = finish(game.advise(&Meter::new(G::BUDGET)))
    {
        _ = history.play(advice.action);
    }
}
