//! The card with a puzzle's verdict.

use super::{Puzzle, Scope};
use crate::card::{Card, Verdict, note};
use crate::job::Reply;
use crate::projector::Reading;
use crate::state::State;
use crate::view::{Block, Group, Text, blocks, segmented};
use tileproof_core::proof::Loss;
use tileproof_engine::ToldOutcome;
use tileproof_figure::Picture;

/// What a puzzle calls things. Each pair is for the start and for the position now.
pub(crate) struct Words {
    /// The guesses that it can be done, and that it cannot.
    pub(crate) guesses: [&'static str; 2],

    pub(crate) possible: [&'static str; 2],
    /// Neither may say that it once was possible.
    pub(crate) impossible: [&'static str; 2],
    /// Why there is no hint.
    pub(crate) no_move: [&'static str; 2],
    /// One move and several, as in "3 jumps to go".
    pub(crate) moves: [&'static str; 2],
}

impl Words {
    /// For a puzzle with nothing special to say, given what it calls one move and several.
    pub(crate) const fn of_moves(moves: [&'static str; 2]) -> Self {
        Self {
            guesses: ["Possible", "Impossible"],
            possible: ["There is a way", "There is still a way"],
            impossible: ["Impossible, and here is why", "It cannot be done from here"],
            no_move: [
                "it cannot be done, whatever the moves",
                "it cannot be done from here. Undo a few moves",
            ],
            moves,
        }
    }
}

/// The words of a puzzle whose verdict may be about either position.
pub(crate) struct Scopes {
    pub(crate) names: [&'static str; 2],
    /// The heading when it is known that it once was possible.
    pub(crate) lost: &'static str,
}

impl Scopes {
    pub(crate) const USUAL: Self =
        Self { names: ["From the start", "From here"], lost: "It can no longer be done" };
}

impl<G: Puzzle> State<G> {
    pub(super) fn verdict(&self, picture: &Picture) -> Verdict {
        let job = self.shown_job();
        if self.position().is_won() {
            let (heading, sentences) = G::congratulate(self, job.known());
            return Verdict::plain(&heading, sentences);
        }
        match (job.latest(), job.progress(), job.failure()) {
            _ if !self.shows_verdict() => self.hints_so_far(picture),
            _ if self.replay.is_on() && self.shown_proof().is_none() => self.replay_card(),
            (Some(reply), ..) => self.outcome_card(reply, picture).into(),
            (_, Some(progress), _) => Verdict::Searching(progress),
            (.., Some(cause)) => Verdict::plain("Unknown", vec![cause.into()]),
            _ => Verdict::Hidden,
        }
    }

    /// While moves play themselves, the card goes by the timeline, whose moves are known to be legal.
    fn replay_card(&self) -> Verdict {
        let left = self.scene().history.moves().len() - self.played();
        let to_go = format!("{left} {} to go.", G::WORDS.moves[usize::from(left != 1)]);
        let heading = if self.replay.ends_won() {
            G::WORDS.possible[usize::from(self.played() > 0)]
        } else {
            "Playing the moves"
        };
        Verdict::plain(heading, vec![to_go])
    }

    fn heading(&self, outcome: &ToldOutcome<G>) -> &'static str {
        let scope = self.scope();
        let lost = G::SCOPES
            .filter(|_| self.is_possible(Scope::Start) == Some(true))
            .map(|scopes| scopes.lost);
        match outcome.is_possible {
            Some(true) => G::WORDS.possible[scope as usize],
            Some(false) if scope == Scope::Start && outcome.proofs.is_empty() => {
                "Impossible, by search"
            }
            Some(false) => lost.unwrap_or(G::WORDS.impossible[scope as usize]),
            None => "Unknown",
        }
    }

    fn outcome_card(
        &self,
        Reply { answer: outcome, is_stale, .. }: Reply<(G, u32), ToldOutcome<G>>,
        picture: &Picture,
    ) -> Card {
        let (scope, count) = (self.scope(), self.given_steps().len());
        let is_past = G::SCOPES.is_some() && scope == Scope::Start && self.played() > 0;
        let is_guessed = !is_stale && (scope == Scope::Start || G::SCOPES.is_none());
        let wrong = if is_past {
            "Not this time: your guess was about the start."
        } else {
            "Not this time."
        };
        let longer =
            self.button("Search longer", move |state| state.flow.extensions[scope as usize] += 1);
        Card {
            mark: self.record_mark(outcome.record).unwrap_or_else(|| {
                self.guess_mark(outcome.is_possible.filter(|_| is_guessed), wrong)
            }),
            heading: self
                .record_heading(outcome.record)
                .unwrap_or_else(|| self.heading(outcome).into()),
            notes: blocks![
                (G::SCOPES.is_some() && scope == Scope::Start)
                    .then(|| self.stuck_note().or_else(|| self.start_note())),
                self.is_proof_missing().then(|| self.overlay_note(G::PROOF)),
            ],
            sentences: outcome.sentences.clone(),
            steps: self.step_list(picture).map(|steps| (steps, count)),
            extra: blocks![
                self.counts(),
                self.stepper(None),
                (outcome.proofs.len() > 1).then(|| self.proof_choices(outcome)),
                G::SCOPES.and_then(|_| self.loss()),
                outcome.may_search_longer.then_some(longer),
                G::SCOPES.and_then(|scopes| self.scope_choices(scopes.names)),
            ],
            is_stale,
        }
    }

    /// For a reader who is told that it can be done, and can no longer do it.
    fn stuck_note(&self) -> Option<Block> {
        let is_stuck = [Scope::Start, Scope::Now].map(|scope| self.is_possible(scope))
            == [Some(true), Some(false)];
        let ask =
            self.button("Where did I lose?", |state| state.flow.chosen_scope = Some(Scope::Now));
        let text = "This is about the start. You are right that it cannot be done from here.";
        let text = if self.guess == Some(false) {
            text
        } else {
            "This is about the start. From here it cannot be done."
        };
        is_stuck.then(|| note(text, blocks![ask, self.start_button()]))
    }

    fn scope_choices(&self, names: [&str; 2]) -> Option<Block> {
        let choice = |scope: Scope| {
            self.button(names[scope as usize], move |state| {
                (state.flow.chosen_scope, state.reading) = (Some(scope), Reading::default())
            })
            .chosen(self.scope() == scope)
        };
        (self.played() > 0 && self.is_worth_asking())
            .then(|| segmented([Scope::Start, Scope::Now].map(choice)))
    }

    fn proof_choices(&self, outcome: &ToldOutcome<G>) -> Block {
        let chosen =
            Some(self.flow.proof).filter(|&index| index < outcome.proofs.len()).unwrap_or(0);
        Group::Proofs.of(outcome.proofs.iter().enumerate().map(|(index, proof)| {
            let choose = self.button(proof.name.clone(), move |state| {
                (state.flow.proof, state.reading) = (index, Reading::default());
                state.choose_overlay(G::PROOF);
            });
            choose.chosen(index == chosen)
        }))
    }

    fn loss(&self) -> Option<Vec<Block>> {
        let (sentence, last_hope) = match self.flow.loss.known() {
            None => (
                self.flow.loss.progress().map(|_| "Looking for the move that lost it…".into())?,
                None,
            ),
            Some(loss @ &Loss::AtMove(number)) => (loss.to_string(), Some(number - 1)),
            Some(loss @ &Loss::NoLaterThan { possible_after, .. }) => {
                (loss.to_string(), possible_after)
            }
            Some(_) => return None,
        };
        let go_back = last_hope
            .map(|played| self.button("Go back to before it", move |state| state.go_to(played)));
        Some(blocks![Text::Wrong.of(sentence), go_back])
    }
}
