//! The numbered steps of a proof, each of which lights on the board what it speaks of.

use super::Puzzle;
use crate::card::with_chips;
use crate::projector::Reading;
use crate::state::State;
use crate::view::{Block, Button, Face, Group, Showing};
use std::rc::Rc;
use tileproof_core::proof::{Light, Step, Way};
use tileproof_figure::{Picture, recolour, show_step, supposed_pieces};

impl<G: Puzzle> State<G> {
    /// Whether the board has the picture that this step is drawn on.
    fn has_room_for(&self, step: &Step) -> bool {
        !self.is_proof_missing() && (step.picture.is_none() || self.overlay() == G::PROOF)
    }

    /// The step that the board shows.
    pub(crate) fn lit_step(&self) -> Option<&Step> {
        let is_current = self.is_answered() && !self.replay.is_on();
        let step = self.given_steps().get(self.reading.step?)?;
        (is_current && self.has_room_for(step)).then_some(step)
    }

    /// Whether the steps lay pieces of their own, so that each builds on the picture of the last.
    fn supposes_pieces(&self) -> bool {
        let steps = self.shown_proof().map_or(&[][..], |(_, proof)| &proof.telling.steps);
        steps.iter().any(|step| !step.supposed.is_empty())
    }

    /// Whether the board shows such a step in place of the game.
    pub(super) fn is_supposing(&self) -> bool {
        self.lit_step().is_some() && !self.reading.is_set_aside && self.supposes_pieces()
    }

    /// Whether the reader has moved since the position that this step is about.
    pub(super) fn hides_moves(&self) -> bool {
        self.is_supposing() && self.shown_proof().is_some_and(|(asked, _)| asked != self.position())
    }

    /// The next of the steps that hints have given, if passing over it would lose the thread.
    pub(super) fn unread_step(&self) -> Option<usize> {
        let next = self.reading.step? + 1;
        (self.is_climbing() && self.supposes_pieces() && next < self.given_steps().len())
            .then_some(next)
    }

    pub(super) fn choose_step(&mut self, index: usize, way: Option<usize>) {
        self.replay.pause();
        self.reading = Reading::at(Some(index));
        self.reading.way = way;
        let Some(step) = self.given_steps().get(index) else { return };
        let words = match way.and_then(|way| step.ways.get(way)) {
            Some(way) => format!("Marked on the board: {}.", with_chips(&way.label)),
            None => format!("Step {}. {}", index + 1, with_chips(&step.text)),
        };
        if !self.has_room_for(step) {
            self.choose_overlay(G::PROOF);
        }
        self.announcement = words;
    }

    /// What a verdict that has no picture of its own draws, while it is about this very position.
    fn illustration(&self) -> Option<&Step> {
        let is_current = self.shows_verdict() && self.is_answered() && !self.replay.is_on();
        let (asked, proof) = self.shown_proof().filter(|_| is_current)?;
        let step = proof.telling.illustration(&proof.picture)?;
        (asked == self.position() && self.has_room_for(step)).then_some(step)
    }

    /// Draws the chosen step, and has the camera bring it into view.
    pub(super) fn light(&self, showing: &mut Showing) {
        let Some(step) = self.lit_step() else {
            if let Some(step) = self.illustration() {
                // A light waits for the step that explains it.
                let pieces = step.clone().lighting(Light::Nothing);
                show_step(&mut showing.picture, &pieces, None, self.position());
            }
            return;
        };
        if self.reading.is_set_aside {
            return;
        }
        show_step(&mut showing.picture, step, self.reading.way, self.position());
        let way = step.ways.get(self.reading.way.unwrap_or(0));
        match (&step.light, way) {
            _ if !showing.hinted.is_empty() => {}
            (Light::Cells(cells) | Light::Path(cells), _)
            | (Light::Ways, Some(Way { cells, .. })) => {
                showing.hinted.clone_from(cells);
            }
            _ => {}
        }
    }

    /// The proof's counts, which would be read as those of whatever colours are on the board.
    pub(super) fn counts(&self) -> Option<Block> {
        let (asked, proof) = self.shown_proof().filter(|_| !self.is_proof_missing())?;
        let own = self.lit_step().and_then(|step| step.picture.as_ref());
        (own.is_none_or(|own| *own == proof.picture) && !self.hides_moves())
            .then(|| G::counts(self, asked, proof))
    }

    /// `picture` is the board with the proof's own colours, if it shows them.
    pub(super) fn step_list(&self, picture: &Picture) -> Option<Block> {
        let lit = self.lit_step().and(self.reading.step).filter(|_| !self.reading.is_set_aside);
        self.step_items(self.given_steps(), lit, &|index, step| {
            // A proof by cases may have dozens of strips, so each waits for its step.
            let has_strip = (lit == Some(index) || step.depth == 0) && !step.ways.is_empty();
            (has_strip && !self.is_proof_missing()).then(|| self.strip(index, step, picture))
        })
    }

    fn strip(&self, index: usize, step: &Step, picture: &Picture) -> Block {
        let mut ground = Picture::new(picture.board.clone());
        (ground.colouring, ground.hottest) = (picture.colouring.clone(), picture.hottest);
        recolour(&mut ground, step);
        ground.marks = supposed_pieces(&ground, step);
        let ground = Rc::new(ground);
        let is_lit = self.lit_step().is_some() && self.reading.step == Some(index);
        Group::Ways.of(step.ways.iter().enumerate().map(|(place, way)| {
            let is_picked = is_lit && self.reading.way == Some(place);
            let pick = self.button(with_chips(&way.label), move |state| {
                state.choose_step(index, (!is_picked).then_some(place))
            });
            pick.faced(Face::Way(ground.clone(), way.clone())).chosen(is_picked)
        }))
    }

    pub(super) fn stepper(&self, onward: Option<Button>) -> Option<Block> {
        let at = self.lit_step().and(self.reading.step);
        self.back_and_next(self.given_steps().len(), at, onward)
    }
}
