//! Hints, which give a proof away a rung at a time. Where there is a solution a hint is its next
//! move. Neither brings the verdict, so the reader may stop, play on, and still guess.

use super::{Puzzle, Scope, Wanted};
use crate::card::{Verdict, searching, with_chips};
use crate::projector::{COLOURING, CONCLUSION, IDEA, Reading, TALLY};
use crate::state::{Mode, State};
use crate::view::{Block, Group, Style, Text, blocks};
use tileproof_core::proof::Step;
use tileproof_engine::ToldProof;
use tileproof_figure::Picture;

/// It suits a puzzle of either kind, and so tells neither.
const ANY_IDEA: &str = "Start where there are fewest choices, and follow what is forced.";
const LOST: &str =
    "There is no way on from here. Take back a move or two, or take another hint to see why.";

pub(super) fn rung_of(step: &Step) -> u8 {
    (step.rung as u8 + 1).max(COLOURING)
}

impl<G: Puzzle> State<G> {
    /// Whether the reader's own moves have spoilt a start that is not known to be hopeless.
    fn is_lost(&self) -> bool {
        G::SCOPES.is_some()
            && self.scope() == Scope::Now
            && self.is_possible(Scope::Now) == Some(false)
    }

    /// The proof that hints give away. A pupil's few are not spent on a slip.
    pub(super) fn hinted_proof(&self) -> Option<(&G, &ToldProof<G>)> {
        let is_slip = G::SCOPES.is_some() && self.scope() == Scope::Now;
        self.known_proof().filter(|_| !(self.is_pupil && is_slip))
    }

    /// Whether hints have brought a proof's picture, and not yet the verdict.
    pub(super) fn is_climbing(&self) -> bool {
        !self.shows_verdict() && self.rung() >= COLOURING
    }

    /// The steps that the verdict or the hints so far give away.
    pub(crate) fn given_steps(&self) -> &[Step] {
        let proof = self.shown_proof().filter(|_| !self.position().is_won());
        let steps = proof.map_or(&[][..], |(_, proof)| &proof.telling.steps);
        let rung = if self.shows_verdict() { CONCLUSION } else { self.rung() };
        steps.get(..steps.iter().take_while(|step| rung_of(step) <= rung).count()).unwrap_or(steps)
    }

    fn next_rung(&self) -> u8 {
        let rung = self.rung();
        let has_moves = self.is_lost() || self.is_possible(self.scope()) == Some(true);
        match self.hinted_proof() {
            _ if rung == 0 => IDEA,
            Some((_, proof)) => {
                let mut rungs = proof.telling.steps.iter().map(rung_of);
                rungs.find(|&next| next > rung).unwrap_or(CONCLUSION)
            }
            // Each move costs a pupil a rung, or one rung would buy the whole solution.
            None if self.is_pupil && has_moves => rung + 1,
            None => CONCLUSION,
        }
    }

    pub(super) fn is_out_of_hints(&self) -> bool {
        match self.shows_verdict() {
            true => self.is_possible(self.scope()) == Some(false),
            false if self.is_answered() => self.next_rung() > self.top_rung(),
            false => self.rung() == self.top_rung(),
        }
    }

    /// Asks for a hint, which comes once the answer is known.
    pub(super) fn want_hint(&mut self, wanted: Wanted) {
        self.replay.pause();
        self.catch_up();
        (self.flow.wanted, self.flow.chosen_scope) = (Some(wanted), None);
        (self.flow.is_helping, self.wants_bare_board) = (true, false);
        self.has_chosen_overlay = false;
    }

    pub(super) fn mark_move(&mut self, action: G::Move) {
        self.set_mode(Mode::Play);
        self.announcement = format!("Hint: {}", self.position().describe_move(&action));
        self.flow.hinted = Some(action);
    }

    /// Grants a hint while the verdict is hidden. Tells whether that hint is the verdict.
    pub(super) fn grant_hint(&mut self, wanted: Wanted, first_move: Option<G::Move>) -> bool {
        let (next, known) = (self.next_rung(), self.given_steps().len());
        match first_move {
            Some(action) if wanted == Wanted::Hint && !self.is_pupil => {
                self.work.rung = 0;
                self.mark_move(action);
            }
            _ if next > self.top_rung() => self.refuse("this link has no more hints"),
            _ if next == CONCLUSION => {
                (self.work.is_revealed, self.reading) = (true, Reading::at(Some(known)));
                return true;
            }
            _ if next == IDEA => {
                self.work.rung = next;
                self.announcement = format!("Hint: {}", self.idea());
            }
            action => {
                self.work.rung = next;
                match action {
                    Some(action) => self.mark_move(action),
                    None if self.hinted_proof().is_none() => self.refuse("take back a move or two"),
                    None => self.choose_step(known, None),
                }
            }
        }
        false
    }

    fn idea(&self) -> String {
        match self.hinted_proof() {
            _ if self.is_lost() && !self.is_pupil => LOST.into(),
            Some((_, proof)) => with_chips(&proof.telling.idea),
            None => ANY_IDEA.into(),
        }
    }

    /// The hints so far. They stand above the guess, where the verdict will be.
    pub(super) fn hints_so_far(&self, picture: &Picture) -> Verdict {
        let (job, count) = (self.shown_job(), self.given_steps().len());
        let card = match (job.latest(), job.progress(), job.failure()) {
            _ if self.rung() == 0 && self.flow.wanted.is_none() => return Verdict::Hidden,
            (Some(_), ..) if self.rung() > 0 => Block::Group(Group::Hint, self.hints(picture)),
            (None, Some(progress), _) => searching(progress, self.on(Self::hide_verdict)),
            (.., Some(cause)) => Block::Group(Group::Hint, vec![Text::Wrong.of(cause)]),
            _ => return Verdict::Hidden,
        };
        Verdict::Hinted(card.into(), count)
    }

    fn hints(&self, picture: &Picture) -> Vec<Block> {
        let (steps, next) = (self.given_steps(), self.next_rung());
        let number = match self.hinted_proof() {
            Some(_) => 1 + steps.chunk_by(|a, b| a.rung == b.rung).count(),
            None if self.is_pupil => self.rung().into(),
            None => 1,
        };
        let name = if next == CONCLUSION { "Show the answer" } else { "Next hint" };
        let climb = self.button(name, |state| state.want_hint(Wanted::Rung));
        let has_more = next <= self.top_rung();
        let climb = (has_more && self.flow.hinted.is_none()).then(|| climb.styled(Style::Primary));
        let is_about_start = G::SCOPES.is_some() && self.scope() == Scope::Start;
        blocks![
            Text::Right.of(format!("Hint {number}")),
            (is_about_start && !steps.is_empty()).then(|| self.start_note()),
            self.is_proof_missing().then(|| self.overlay_note(G::PROOF)),
            steps.is_empty().then(|| Block::Sentences(vec![self.idea()])),
            self.step_list(picture),
            (self.rung() >= TALLY).then(|| self.counts()),
            (!has_more).then(|| Text::Aside.of("That is the last hint in this link.")),
            self.stepper(climb),
        ]
    }
}
