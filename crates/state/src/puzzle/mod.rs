//! The one flow of every puzzle: guess, hint, reveal, show, paint.

mod card;
mod game;
mod guide;
mod judgement;

pub(crate) use card::{Scopes, Words};
pub(crate) use game::{Illustrate, Puzzle, Solve};
pub(crate) use judgement::{Judging, caption, painting_prompt};

use crate::action::Event;
use crate::job::{Job, Reply, Search, Slice};
use crate::play::{Flow, Parts};
use crate::state::{Mode, State};
use serde::de::DeserializeOwned;
use tileproof_core::Cell;
use tileproof_core::proof::Loss;
use tileproof_engine::{Question, ToldOutcome, ToldProof};
use tileproof_scene::History;

/// Which position a verdict is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    Start,
    Now,
}

/// What to do once the answer is known.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Verdict,
    Hint,
    Solution,
}

pub(crate) struct PuzzleFlow<G: Illustrate> {
    /// For each scope, the position and the effort asked about.
    outcomes: [Job<(G, u32), ToldOutcome<G>>; 2],
    loss: Job<(), Loss>,
    pub(crate) searches: G::Searches,
    /// The reader's choice, if any.
    chosen_scope: Option<Scope>,
    /// Which of the proofs is on show.
    proof: usize,
    /// How many times "Search longer" has been pressed, for each scope.
    extensions: [u32; 2],
    wanted: Option<Wanted>,
    hinted: Option<G::Move>,
}

impl<G: Illustrate> Default for PuzzleFlow<G> {
    fn default() -> Self {
        let (outcomes, loss, searches, chosen_scope, proof, extensions, wanted, hinted) =
            Default::default();
        Self { outcomes, loss, searches, chosen_scope, proof, extensions, wanted, hinted }
    }
}

impl<G: Parts> State<G> {
    /// Asks the prover about the start or about the position now.
    pub(crate) fn ask_prover<T: DeserializeOwned>(
        &self,
        question: Question,
        scope: Scope,
        effort: u32,
    ) -> Search<T> {
        let mut scene = self.scene().clone();
        if scope == Scope::Start {
            scene.history = History::new(self.start().clone());
        }
        Search::prover(&*self.host, question, &scene.to_brief_json(), effort)
    }

    pub(crate) fn position_in(&self, scope: Scope) -> &G {
        if scope == Scope::Start { self.start() } else { self.position() }
    }

    /// A replay changes the position too quickly to ask about each one, and a won game needs no answer.
    pub(crate) fn is_worth_asking(&self) -> bool {
        !self.replay.is_on() && !self.position().is_won()
    }
}

impl<G: Puzzle> State<G> {
    /// Whether it can be done from there, if that is known.
    fn is_possible(&self, scope: Scope) -> Option<bool> {
        self.flow.outcomes[scope as usize].known()?.is_possible
    }

    /// A puzzle that was hopeless from the start may keep that proof. Otherwise what matters is
    /// whether it can be done from here.
    fn scope(&self) -> Scope {
        let is_start_known = self.flow.outcomes[Scope::Start as usize].known().is_some();
        match self.flow.chosen_scope {
            _ if self.played() == 0 || self.position().is_won() => Scope::Start,
            _ if G::SCOPES.is_none() => Scope::Now,
            Some(scope) => scope,
            None if is_start_known && self.is_possible(Scope::Start) != Some(false) => Scope::Now,
            None => Scope::Start,
        }
    }

    /// The position that the reader's own colouring is judged for.
    pub(crate) fn judged_scope(&self) -> Scope {
        self.flow
            .chosen_scope
            .filter(|_| self.is_worth_asking() && self.played() > 0)
            .unwrap_or(Scope::Start)
    }

    fn shown_job(&self) -> &Job<(G, u32), ToldOutcome<G>> {
        &self.flow.outcomes[self.scope() as usize]
    }

    /// The proof that the card tells and the board draws, with the position that it is about.
    pub(crate) fn shown_proof(&self) -> Option<(&G, &ToldProof<G>)> {
        let Reply { question: (asked, _), answer, .. } = self.shown_job().latest()?;
        Some((asked, answer.proofs.get(self.flow.proof).or(answer.proofs.first())?))
    }

    /// A tile's colour in the picture, for a screen reader.
    pub(crate) fn describe_colour(&self, cell: Cell) -> String {
        let colouring = G::draw(self, self.shown_proof().map(|(_, proof)| proof)).colouring;
        let colour = colouring.and_then(|colouring| colouring.colour(cell));
        colour.map(|colour| format!(", colour {colour}")).unwrap_or_default()
    }

    pub(crate) fn is_answered(&self) -> bool {
        self.shown_job().known().is_some()
    }

    /// Whether it is known that the position on show has no proof to draw.
    pub(crate) fn lacks_proof(&self) -> bool {
        self.shown_job().known().is_some_and(|outcome| outcome.proofs.is_empty())
    }

    /// Asks about the scene as it now stands. Tells whether there is anything new to show.
    fn ask(&mut self, slice: Slice) -> bool {
        let is_wanted = (self.work.is_revealed || G::needs_outcome(self)) && !self.is_pupil;
        let mut has_news = false;
        for scope in [Scope::Start, Scope::Now] {
            let is_shown = self.scope() == scope;
            let is_needed = match scope {
                Scope::Start => is_shown || G::SCOPES.is_some(),
                // A reader who guesses while stuck is told so.
                Scope::Now => {
                    self.is_worth_asking()
                        && self.played() > 0
                        && (is_shown || self.guess.is_some())
                }
            };
            let effort = 8u32.pow(self.flow.extensions[scope as usize].min(6));
            let question =
                (is_wanted && is_needed).then(|| (self.position_in(scope).clone(), effort));
            let mut job = std::mem::take(&mut self.flow.outcomes[scope as usize]);
            let is_new = job.ask(question, slice, &|_| G::solve(self, scope, effort));
            self.flow.outcomes[scope as usize] = job;
            self.has_new_verdict |= is_new && self.scope() == scope;
            has_news |= is_new;
        }
        has_news |= G::SCOPES.is_some() && self.find_loss(slice);
        self.search_overlay(slice) || has_news
    }

    fn find_loss(&mut self, slice: Slice) -> bool {
        let is_lost = self.work.is_revealed
            && self.scope() == Scope::Now
            && self.is_possible(Scope::Now) == Some(false)
            && self.is_possible(Scope::Start) != Some(false);
        let mut loss = std::mem::take(&mut self.flow.loss);
        let has_news = loss.ask(is_lost.then_some(()), slice, &|()| {
            self.ask_prover(Question::Loss, Scope::Now, 1)
        });
        self.flow.loss = loss;
        has_news
    }

    fn search_overlay(&mut self, slice: Slice) -> bool {
        let has_news = G::search(self, slice);
        if let Some((is_proof, sentences)) =
            (has_news && self.shows_painting()).then(|| G::judged(self)).flatten()
        {
            let explanation = sentences.join(" ");
            if self.mode() == Mode::Paint {
                let stroke = self.announcement.split('.').next().unwrap_or_default();
                self.announcement = format!("{stroke}. {explanation}");
            }
            self.events.push(Event::Colouring { is_proof, explanation });
        }
        has_news
    }
}

impl<G: Puzzle> Flow<G> for PuzzleFlow<G> {
    fn moved(state: &mut State<G>, has_new_start: bool) {
        let flow = &mut state.flow;

        (flow.wanted, flow.hinted, flow.loss, flow.extensions[Scope::Now as usize]) =
            Default::default();
        if has_new_start {
            (flow.chosen_scope, flow.proof, flow.extensions) = Default::default();
        }
    }

    fn think(state: &mut State<G>, slice: Slice) -> bool {
        let (has_news, revision) = (state.ask(slice), state.work.revision());
        let is_granted = state.grant();
        state.bring_proof_along();
        if is_granted || state.work.revision() != revision {
            state.catch_up();
            state.ask(slice);
        }
        has_news || is_granted
    }

    fn wake_time(state: &State<G>) -> Option<f64> {
        let flow = &state.flow;
        (flow.outcomes.iter().any(Job::is_busy) || G::is_busy(&flow.searches)).then_some(0.0)
    }

    fn make_way(_: &mut State<G>) -> bool {
        true
    }

    fn is_resting(_: &State<G>) -> bool {
        true
    }
}
