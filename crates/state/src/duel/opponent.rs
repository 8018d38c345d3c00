//! The engine's moves: its replies, its hints, and whole stretches of play.

use super::{Duel, Engine};
use crate::job::{Job, Search, Slice};
use crate::replay::Pace;
use crate::state::{Mode, SLICE_MILLISECONDS, State};
use tileproof_core::{Advice, Meter, Task};

/// The fallible engine plays one move in this many casually.
const CASUAL_ODDS: usize = 3;
const SLOW_MILLISECONDS: f64 = 150.0;
const REPLAY_SECONDS: u32 = 16;

/// A stretch of best play by both sides.
pub(crate) struct Stretch<G> {
    pub(crate) most_moves: usize,
    /// Given the positions before and after a move, whether that move is the last.
    pub(crate) ends: fn(&G, &G) -> bool,
}

pub(super) struct Opponent<G: Engine> {
    advice: Job<G, Option<Advice<G::Move>>>,
    pub(super) wants_hint: bool,
    stretch: Option<Task<Vec<G::Move>>>,
    /// When the position arose.
    since: f64,
    /// Whether to move even though that replaces undone moves.
    pub(super) is_urged: bool,
}

impl<G: Engine> Default for Opponent<G> {
    fn default() -> Self {
        Self {
            advice: Job::default(),
            wants_hint: false,
            stretch: None,
            since: 0.0,
            is_urged: false,
        }
    }
}

impl<G: Engine> Opponent<G> {
    pub(super) fn moved(&mut self, now: f64) {
        *self = Self { since: now, ..Self::default() };
    }

    fn advice(&self) -> Option<&Advice<G::Move>> {
        self.advice.known()?.as_ref()
    }

    pub(super) fn hint(&self) -> Option<&Advice<G::Move>> {
        self.advice().filter(|_| self.wants_hint)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.advice.is_busy() || self.stretch.is_some()
    }

    pub(super) fn is_slow(&self, now: f64) -> bool {
        self.is_busy() && now > self.since + SLOW_MILLISECONDS
    }
}

impl<G: Duel> State<G> {
    /// Whether the side to move is the engine's, in a game against the reader.
    pub(super) fn is_engines_turn(&self) -> bool {
        let (engine, game) = (self.scene().engine, self.position());
        !game.is_won() && engine.plays(game.to_move()) && !engine.plays(game.to_move().other())
    }

    /// It never moves by itself in the past, so that the timeline can be scrubbed.
    pub(super) fn is_engine_to_move(&self) -> bool {
        let opponent = &self.flow.opponent;
        let is_present = opponent.is_urged || self.played() == self.scene().history.moves().len();
        let is_free = self.mode() == Mode::Play
            && !self.replay.is_on()
            && opponent.stretch.is_none()
            && !self.position().is_won();
        is_free
            && (self.replay.is_watching
                || (self.is_playable && is_present && self.is_engines_turn()))
    }

    /// Has the engine play both sides ahead, and then replays what it played.
    pub(crate) fn run_ahead(&mut self, stretch: Stretch<G>) {
        self.replay.pause();
        self.set_mode(Mode::Play);
        self.catch_up();
        let game = self.position().clone();
        self.flow.opponent.stretch =
            Some(Task::new(u64::MAX, async move |meter| play_ahead(game, stretch, meter).await));
    }

    /// Cuts short the pause before its reply. Tells whether the reader may move now.
    pub(super) fn hurry(&mut self) -> bool {
        self.flow.opponent.stretch = None;
        if self.is_engine_to_move() {
            self.flow.opponent.since = f64::NEG_INFINITY;
            self.let_engine_think(Slice::new(&*self.host.clone(), SLICE_MILLISECONDS));
        }
        !self.is_engine_to_move()
    }

    /// Tells whether there is anything new to show.
    pub(super) fn let_engine_think(&mut self, slice: Slice) -> bool {
        let has_advice = self.seek_advice(slice);
        if let Some(advice) = self.flow.opponent.hint().filter(|_| has_advice) {
            self.announcement = format!(
                "Hint: {}. {}",
                self.position().describe_move(&advice.action),
                advice.reason
            );
        }
        let has_played = self.finish_stretch(slice) || self.reply();
        if has_played {
            self.catch_up();
            self.seek_advice(slice);
            self.finish_step(slice);
        }
        self.replay.is_watching &= !self.position().is_won();
        has_advice || has_played
    }

    /// At a high speed a watched game plays many moves at once, but never for longer than a slice.
    fn finish_step(&mut self, slice: Slice) {
        for _ in 1..self.replay.watching_pace().map_or(0, Pace::moves_a_step) {
            if self.host.now() >= slice.deadline || !self.play_advice() {
                return;
            }
            self.catch_up();
            self.seek_advice(slice);
        }
    }

    fn seek_advice(&mut self, slice: Slice) -> bool {
        let is_wanted = self.flow.opponent.wants_hint || self.is_engine_to_move();
        let question = is_wanted.then(|| self.position().clone());
        self.flow.opponent.advice.ask(question, slice, &|game| {
            let game = game.clone();
            Search::local(G::BUDGET, async move |meter| game.advise(meter).await)
        })
    }

    /// When it will play the move that it has ready.
    pub(super) fn reply_time(&self) -> Option<f64> {
        let pause = self.replay.watching_pace().map_or(G::PAUSE_MILLISECONDS, Pace::milliseconds);
        let opponent = &self.flow.opponent;
        (self.is_engine_to_move() && opponent.advice().is_some()).then_some(opponent.since + pause)
    }

    fn reply(&mut self) -> bool {
        self.reply_time().is_some_and(|due| due <= self.host.now()) && self.play_advice()
    }

    /// Tells whether it had a move to make, and had that ready.
    fn play_advice(&mut self) -> bool {
        let advice = self.flow.opponent.advice().filter(|_| self.is_engine_to_move());
        let Some(advice) = advice else { return false };
        let (engine, game) = (self.scene().engine, self.position());
        let is_casual = engine.is_fallible
            && engine.plays(game.to_move())
            && self.host.random_below(CASUAL_ODDS) == 0;
        let casual =
            is_casual.then(|| game.casual_move(self.host.random_below(1 << 30) as u64)).flatten();
        let (action, before) =
            (casual.unwrap_or_else(|| advice.action.clone()), self.work.previous.clone());
        if let Err(error) = self.work.play_reply(action) {
            self.refuse(error.reason());
            self.seat([false; 2]);
        }
        // A reply that comes at once must not cut short the sight of the reader's own move.
        if G::PAUSE_MILLISECONDS == 0.0 && !self.replay.is_watching && before.is_some() {
            self.work.previous = before;
        }
        true
    }

    /// Says which sides the engine plays.
    pub(super) fn seat(&mut self, sides: [bool; 2]) {
        self.replay.pause();
        self.work.set_engine(|engine| engine.sides = sides);
    }

    fn finish_stretch(&mut self, slice: Slice) -> bool {
        let Some(moves) = self.flow.opponent.stretch.as_mut().and_then(|task| slice.run(task))
        else {
            return false;
        };
        self.flow.opponent.stretch = None;
        self.show_moves(self.played(), &moves, REPLAY_SECONDS);
        true
    }
}

async fn play_ahead<G: Engine>(mut game: G, stretch: Stretch<G>, meter: &Meter) -> Vec<G::Move> {
    let mut moves = Vec::new();
    while moves.len() < stretch.most_moves && meter.spend(G::MOVE_WORK).await.is_ok() {
        let before = game.clone();
        let action = game.quick_move(&meter.portion(G::BUDGET)).await;
        let Some(action) = action.filter(|action| game.play(action).is_ok()) else { break };
        moves.push(action);
        if (stretch.ends)(&before, &game) {
            break;
        }
    }
    moves
}
