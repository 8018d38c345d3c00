//! Going through an answer a step at a time: by a card's Back and Next step, or by a clicker's two
//! keys in the projector view. Past the last step on show, the next rung of hints is climbed.

use crate::play::{Flow, Guide, Parts, Play};
use crate::state::State;

/// How much is given away is counted in rungs, from 0 for nothing. See [`Rung`].
///
/// [`Rung`]: tileproof_core::proof::Rung
pub(crate) const IDEA: u8 = 1;
pub(crate) const COLOURING: u8 = 2;
pub(crate) const TALLY: u8 = 4;
pub(crate) const CONCLUSION: u8 = 5;

/// The reader's place in a card. It is no part of the scene.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    pub(crate) step: Option<usize>,
    /// The one of that step's ways that is picked.
    pub(crate) way: Option<usize>,
    /// Whether the reader has left the pieces that the step supposes, to play with their own.
    pub(crate) is_set_aside: bool,
    /// How many moves were played when the clicker went on from the steps to the solution.
    played_before_solution: Option<usize>,
}

impl Reading {
    pub(crate) fn at(step: Option<usize>) -> Self {
        Self { step, ..Self::default() }
    }
}

impl<G: Parts> State<G> {
    /// Whether the clicker leads. A pupil keeps the Hint button, and its limit.
    pub(crate) fn is_stepwise(&self) -> bool {
        self.is_projected && !self.is_pupil
    }

    /// How many of a card's steps are on show. A class must not read ahead.
    pub(crate) fn steps_shown(&self) -> usize {
        self.reading.step.filter(|_| self.is_stepwise()).map_or(usize::MAX, |step| step + 1)
    }

    /// The highest rung that the reader may climb to.
    pub(crate) fn top_rung(&self) -> u8 {
        if self.is_pupil { self.work.pupil_rungs } else { CONCLUSION }
    }

    /// The rung that the hints have reached, short of the verdict.
    pub(crate) fn rung(&self) -> u8 {
        self.work.rung.min(self.top_rung())
    }

    pub(crate) fn shows_verdict(&self) -> bool {
        self.work.is_revealed && self.top_rung() == CONCLUSION
    }

    /// Hides the verdict and the rungs above this one, with any overlay that they brought.
    pub(crate) fn descend_to(&mut self, rung: u8) {
        let had_overlay = self.work.is_revealed || self.work.rung >= COLOURING;
        (self.work.is_revealed, self.work.rung, self.reading) = (false, rung, Reading::default());
        if had_overlay && rung < COLOURING && !self.shows_painting() {
            self.work.set_overlay(G::Overlay::default());
        }
    }
}

impl<G: Play> State<G> {
    /// After the last step of the verdict, each press goes on with the solution.
    pub(crate) fn step_forward(&mut self) {
        if G::Flow::defer(self, Self::step_forward) {
            return;
        }
        let count = G::Flow::explain(self).verdict.step_count();
        let next = self.reading.step.map_or(0, |step| step + 1);
        if self.position().is_won() {
        } else if next < count && self.reading.played_before_solution.is_none() {
            G::Flow::choose_step(self, next);
        } else if !self.work.is_revealed {
            G::Flow::climb(self);
        } else {
            let before = self.reading.played_before_solution.unwrap_or(self.played());
            G::Flow::hint(self);
            // With no solution to play, Back must still find the last step.
            if G::Flow::has_next_move(self) {
                self.reading =
                    Reading { played_before_solution: Some(before), ..Reading::default() };
            }
        }
    }

    pub(crate) fn step_back(&mut self) {
        G::Flow::drop_deferred(self);
        // Moves that were on the board before are the reader's own, and stay.
        match self.reading.played_before_solution {
            Some(before) if self.played() > before => return self.undo(),
            Some(_) => G::Flow::moved(self, false),
            None => {}
        }
        let count = G::Flow::explain(self).verdict.step_count();
        match self.reading.step.unwrap_or(count).min(count).checked_sub(1) {
            Some(step) => {
                let rung = G::Flow::rung_of(self, step);
                if rung < CONCLUSION {
                    self.descend_to(rung);
                }
                G::Flow::choose_step(self, step);
            }
            None if self.work.is_revealed || self.work.rung > G::Flow::FIRST_RUNG => {
                self.descend_to(G::Flow::FIRST_RUNG);
            }
            None => self.descend_to(0),
        }
    }
}
