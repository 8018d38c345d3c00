//! The one flow of every puzzle: guess, hint, reveal, show, paint.

mod card;
mod game;
mod guide;
mod judgement;
mod ladder;
mod record;
mod steps;

pub(crate) use card::{Scopes, Words};
pub(crate) use game::{Illustrate, Puzzle, Solve};
pub(crate) use judgement::{
    Judging, NO_PROOF, caption, judge_painting, painting_prompt, plain_caption,
};
pub(crate) use record::Attempt;

use crate::action::Event;
use crate::job::{Job, Reply, Search, Slice};
use crate::play::{Flow, Parts};
use crate::state::{Mode, State};
use serde::de::DeserializeOwned;
use tileproof_core::Cell;
use tileproof_core::proof::{Chip, Loss, Names};
use tileproof_engine::{Question, ToldOutcome, ToldProof};
use tileproof_figure::recolour;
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
    /// A move if there is a solution, and otherwise the next rung.
    Hint,
    /// The next rung in either case.
    Rung,
    Solution,
}

type Press<G> = fn(&mut State<G>);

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
    /// What a clicker asked for while that was awaited, and how many times.
    deferred: Option<(Press<G>, u8)>,
    hinted: Option<G::Move>,
    /// Whether a hint has been asked for. The answer is then kept, ready for the next.
    is_helping: bool,
    /// The reader's guess at a record.
    guessed: Option<u32>,
}

impl<G: Illustrate> Default for PuzzleFlow<G> {
    fn default() -> Self {
        let (outcomes, loss, searches, chosen_scope, proof, extensions, wanted, hinted, is_helping) =
            Default::default();
        Self {
            outcomes,
            loss,
            searches,
            chosen_scope,
            proof,
            extensions,
            wanted,
            deferred: None,
            guessed: None,
            hinted,
            is_helping,
        }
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
            None if self.attempt().is_some() => Scope::Start,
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
        match self.shows_verdict() || (G::needs_outcome(self) && !self.is_pupil) {
            true => self.known_proof(),
            false => self.hinted_proof().filter(|_| self.is_climbing()),
        }
    }

    /// That proof, even if none of it is given away yet.
    fn known_proof(&self) -> Option<(&G, &ToldProof<G>)> {
        let Reply { question: (asked, _), answer, .. } = self.shown_job().latest()?;
        // Hints offer no choice of proof.
        let chosen = answer.proofs.get(self.flow.proof).filter(|_| !self.is_climbing());
        Some((asked, chosen.or(answer.proofs.first())?))
    }

    /// A tile's colour in the picture, for a screen reader.
    pub(crate) fn describe_colour(&self, cell: Cell) -> String {
        let mut picture = G::draw(self, self.shown_proof().map(|(_, proof)| proof));
        self.lit_step().into_iter().for_each(|step| recolour(&mut picture, step));
        let words = picture.colouring.and_then(|colouring| {
            let class = colouring.colour(cell)?;
            Some(match u8::try_from(class) {
                Ok(colour) if colouring.has_colours() => format!(", {}", Chip(colour)),
                _ => format!(", number {class}"),
            })
        });
        words.unwrap_or_default()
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
        let is_hinted = self.rung() > 0 || (self.flow.is_helping && self.top_rung() > 0);
        let is_wanted =
            self.shows_verdict() || is_hinted || (G::needs_outcome(self) && !self.is_pupil);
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
        let is_lost = self.shows_verdict()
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
            let spoken = sentences.join(" ");
            if self.mode() == Mode::Paint {
                let stroke = self.announcement.split('.').next().unwrap_or_default();
                self.announcement = format!("{stroke}. {spoken}");
            }
            let explanation = Names::Screen.write([&spoken.into()]).concat();
            self.events.push(Event::Colouring { is_proof, explanation });
        }
        has_news
    }
}

impl<G: Puzzle> Flow<G> for PuzzleFlow<G> {
    fn moved(state: &mut State<G>, has_new_start: bool) {
        // Hints and steps about one spoilt position say nothing of the next.
        let start = state.flow.outcomes[Scope::Start as usize].known();
        let was_open =
            G::SCOPES.is_some() && start.is_some_and(|start| start.is_possible != Some(false));
        let was_open = match state.attempt() {
            Some(_) => state.flow.chosen_scope.take() == Some(Scope::Now),
            None => was_open,
        };
        if was_open && !has_new_start {
            (state.reading.step, state.reading.way) = (None, None);
            if !state.work.is_revealed && !state.is_pupil {
                state.descend_to(0);
            }
        }
        let flow = &mut state.flow;
        (
            flow.wanted,
            flow.deferred,
            flow.hinted,
            flow.loss,
            flow.extensions[Scope::Now as usize],
        ) = Default::default();
        if has_new_start {
            (flow.chosen_scope, flow.proof, flow.extensions, flow.guessed) = Default::default();
        }
    }

    fn think(state: &mut State<G>, slice: Slice) -> bool {
        let (has_news, revision) = (state.ask(slice), state.work.revision());
        let is_granted = state.grant();
        state.bring_proof_along();
        // The proof's own picture may belong to a later rung, so hints always stand at a step.
        if let Some(last) = state.given_steps().len().checked_sub(1).filter(|_| state.is_climbing())
        {
            state.reading.step = Some(state.reading.step.map_or(last, |step| step.min(last)));
        }
        if is_granted || state.work.revision() != revision {
            state.catch_up();
            state.ask(slice);
        }
        if let Some((press, count)) = state.flow.deferred.take_if(|_| is_granted) {
            (0..count).for_each(|_| press(state));
            state.catch_up();
            Self::think(state, slice);
        }
        has_news || is_granted
    }

    fn wake_time(state: &State<G>) -> Option<f64> {
        let flow = &state.flow;
        (flow.outcomes.iter().any(Job::is_busy) || G::is_busy(&flow.searches)).then_some(0.0)
    }

    /// A move among pieces that are only supposed would be made blind.
    fn make_way(state: &mut State<G>) -> bool {
        let is_supposing = state.is_supposing();
        if is_supposing {
            state.reading.is_set_aside = true;
            state.announcement = "Back to your own game.".into();
        }
        !is_supposing
    }

    fn is_resting(_: &State<G>) -> bool {
        true
    }
}
