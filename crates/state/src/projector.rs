//! The projector view, in which a clicker's two keys reveal the answer a step at a time.

use crate::play::{Guide, Parts, Play};
use crate::state::State;

/// First the colouring alone, so that a class can find the argument; then the verdict; then its
/// sentences one by one.
const COLOURING: usize = 1;
const VERDICT: usize = 2;
const SOLUTION: usize = usize::MAX;

impl<G: Parts> State<G> {
    /// How many of a verdict's sentences are on show.
    pub(crate) fn sentences_shown(&self) -> usize {
        self.projected_step
            .filter(|&step| step >= VERDICT)
            .map_or(usize::MAX, |step| step - VERDICT)
    }
}

impl<G: Play> State<G> {
    /// After the last sentence, each press plays one move of the solution.
    pub(crate) fn step_forward(&mut self) {
        let sentences = G::Flow::explain(self).verdict.sentence_count();
        match self.projected_step.unwrap_or(0) {
            0 if !self.work.is_revealed => {
                self.projected_step = Some(COLOURING);
                if self.overlay() == G::Overlay::default() {
                    self.work.set_overlay(self.position().usual_overlay());
                }
            }
            COLOURING if !self.work.is_revealed => {
                self.projected_step = Some(VERDICT);
                G::Flow::reveal(self);
            }
            step if self.sentences_shown() < sentences => self.projected_step = Some(step + 1),
            _ => {
                if self.projected_step.replace(SOLUTION) != Some(SOLUTION) {
                    self.played_before_solution = self.played();
                }
                G::Flow::hint(self);
            }
        }
    }

    pub(crate) fn step_back(&mut self) {
        let sentences = G::Flow::explain(self).verdict.sentence_count();
        let step = self.projected_step.unwrap_or(0).min(VERDICT + sentences);
        // Moves that were on the board before are the reader's own, and stay.
        if self.projected_step == Some(SOLUTION) && self.played() > self.played_before_solution {
            return self.undo();
        }
        self.projected_step = Some(step.saturating_sub(1));
        self.work.is_revealed = step > VERDICT;
        if step <= COLOURING {
            self.work.set_overlay(G::Overlay::default());
        }
    }
}
