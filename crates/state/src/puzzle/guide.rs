//! What the reader asks for, granted once the answer is known: the verdict, a hint or a solution.

use super::{Puzzle, PuzzleFlow, Scope, Wanted};
use crate::card::Explained;
use crate::play::Guide;
use crate::state::{Mode, State};
use crate::view::{Block, Button};
use tileproof_core::proof::Loss;

impl<G: Puzzle> Guide<G> for PuzzleFlow<G> {
    fn reveal(state: &mut State<G>) {
        state.want(Wanted::Verdict);
    }

    fn hint(state: &mut State<G>) {
        state.replay.pause();
        state.set_mode(Mode::Play);
        state.catch_up();
        match state.flow.hinted.take() {
            Some(action) => _ = state.play(action),
            None if state.position().is_won() => {}
            None => state.want(Wanted::Hint),
        }
    }

    fn show_me(state: &mut State<G>) {
        state.replay.pause();
        if state.mode().is_editing() {
            state.set_mode(Mode::Play);
        }
        state.want(Wanted::Solution);
    }

    fn hinted(state: &State<G>) -> Option<&G::Move> {
        state.flow.hinted.as_ref()
    }

    fn explain(state: &State<G>) -> Explained {
        let picture = G::draw(state, state.shown_proof().map(|(_, proof)| proof));
        Explained {
            verdict: state.verdict(),
            caption: G::caption(state, &picture),
            remark: G::remark(state),
            picture,
        }
    }

    fn guess(state: &State<G>) -> Block {
        let name = match state.played() {
            0 => "Your guess",
            _ if G::SCOPES.is_some() => "Your guess, about the start",
            _ => "Your guess, from here",
        };
        state.guess_card(name, G::WORDS.guesses)
    }

    fn slips(state: &State<G>) -> Vec<usize> {
        if let Some(&Loss::AtMove(number)) = state.flow.loss.known() {
            vec![number]
        } else {
            Vec::new()
        }
    }

    fn answer_json(state: &State<G>) -> Option<String> {
        let outcome = state
            .shown_job()
            .known()
            .filter(|_| state.work.is_revealed || state.position().is_won())?;
        Some(outcome.json.clone())
    }
}

impl<G: Puzzle> State<G> {
    fn want(&mut self, wanted: Wanted) {
        self.catch_up();
        (self.flow.wanted, self.work.is_revealed, self.wants_bare_board) =
            (Some(wanted), true, false);
        if wanted != Wanted::Verdict {
            self.flow.chosen_scope = None;
        } else if self.guess.is_some() && self.played() > 0 {
            self.flow.chosen_scope = Some(Scope::Start);
        }
    }

    /// The choice of overlay that shows the proof, and so reveals it.
    pub(crate) fn proof_choice(&self) -> Button {
        let show = self.button("Proof", |state| {
            state.choose_overlay(G::PROOF);
            state.want(Wanted::Verdict);
        });
        show.chosen(self.overlay() == G::PROOF)
    }

    /// Tells whether something was granted.
    pub(super) fn grant(&mut self) -> bool {
        let (Some(wanted), Some(outcome)) = (self.flow.wanted, self.shown_job().known()) else {
            return false;
        };
        let (scope, is_possible) = (self.scope(), outcome.is_possible);
        let explanation = outcome.sentences.join(" ");
        let (moves, is_whole) =
            match outcome.solution.as_ref().filter(|_| wanted != Wanted::Verdict) {
                Some(solution) => (G::in_order(&solution.moves), solution.is_listed()),
                None => (Vec::new(), false),
            };
        (self.flow.wanted, self.announcement, self.has_new_verdict) = (None, explanation, true);
        match moves.first() {
            Some(_) if wanted == Wanted::Solution && is_whole => {
                // The verdict is told before the replay sweeps its position away.
                self.report_verdict();
                let seconds = G::prepare_replay(self, &moves);
                self.show_moves(
                    if scope == Scope::Start { 0 } else { self.played() },
                    &moves,
                    seconds,
                );
            }
            // The reader's own moves are the only solution that there is to show.
            _ if wanted == Wanted::Solution && self.position().is_won() => self.play_timeline(),
            Some(first) => {
                self.announcement = format!("Hint: {}", self.position().describe_move(first));
                self.flow.hinted = Some(first.clone());
                if wanted == Wanted::Solution {
                    self.refuse(
                        "the whole solution is too long to play, so here is its first move",
                    );
                }
            }
            None if is_possible == Some(false) => {
                if wanted != Wanted::Verdict {
                    self.refuse(G::WORDS.no_move[scope as usize]);
                }
                // A proof that the reader painted is left on show.
                let has_own_proof =
                    self.shows_painting() && G::judged(self).is_some_and(|(is_proof, _)| is_proof);
                if self.is_proof_missing() && !has_own_proof {
                    self.work.set_overlay(G::PROOF);
                }
            }
            None => {}
        }
        true
    }

    /// Whether the card tells a proof that the board does not show.
    pub(super) fn is_proof_missing(&self) -> bool {
        self.shown_proof().is_some_and(|(_, proof)| !G::shows(self, proof))
    }

    /// A verdict that follows an edit or a move brings its picture, unless that displaces another.
    pub(super) fn bring_proof_along(&mut self) {
        let has_room = self.overlay() == G::Overlay::default() && !self.wants_bare_board;
        if self.work.is_revealed && has_room && self.is_proof_missing() {
            self.work.set_overlay(G::PROOF);
        }
    }
}
