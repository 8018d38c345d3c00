//! A start and a list of moves, with a place in that list. All play goes through here.

use std::fmt;
use std::rc::Rc;
use tileproof_core::Game;

/// A position may hold something for every move played, so a very long game keeps fewer.
fn most_checkpoints(moves: usize) -> usize {
    (4_000_000 / moves).clamp(6, 64)
}

/// Why a move was not added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    number: usize,
    reason: String,
}

impl MoveError {
    /// The cause alone, without the move's number.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} is illegal: {}", self.number, self.reason)
    }
}

impl std::error::Error for MoveError {}

/// A line of legal moves, of which the first [`played`](Self::played) are on the board.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    /// Shared, since a scene is cloned at every step of a replay.
    moves: Rc<Vec<G::Move>>,
    played: usize,
    position: G,
    /// The start, then the position after every `spacing` moves, so that a seek replays few.
    checkpoints: Vec<G>,
    spacing: usize,
}

impl<G: Game> History<G> {
    /// A game with no moves yet.
    pub fn new(start: G) -> Self {
        Self {
            moves: Rc::default(),
            played: 0,
            position: start.clone(),
            checkpoints: vec![start],
            spacing: 16,
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        &self.checkpoints[0]
    }

    /// The position on the board.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// Every move, the undone ones last.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The moves that are on the board.
    pub fn played_moves(&self) -> &[G::Move] {
        &self.moves[..self.played]
    }

    /// How many moves are on the board.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Plays a move in place of any undone ones. An illegal move changes nothing.
    pub fn play(&mut self, action: G::Move) -> Result<(), MoveError> {
        let refuse = |reason: String| MoveError { number: self.played + 1, reason };
        if self.played == G::MOST_MOVES {
            return Err(refuse(format!("a scene holds at most {} moves", G::MOST_MOVES)));
        }
        self.position.play(&action).map_err(|refusal| refuse(refusal.to_string()))?;
        let moves = Rc::make_mut(&mut self.moves);
        moves.truncate(self.played);
        moves.push(action);
        self.checkpoints.truncate(self.played / self.spacing + 1);
        self.played += 1;
        if self.played.is_multiple_of(self.spacing) {
            self.checkpoints.push(self.position.clone());
        }
        if self.checkpoints.len() > most_checkpoints(self.played) {
            self.checkpoints =
                std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
        Ok(())
    }

    /// Lines up moves to be redone from here, as far as they are legal.
    pub fn queue(&mut self, moves: impl IntoIterator<Item = G::Move>) -> Result<(), MoveError> {
        let here = self.place();
        let outcome = moves.into_iter().try_for_each(|action| self.play(action));
        self.return_to(here);
        outcome
    }

    /// Changes every position in a way that no rule can tell.
    pub(crate) fn relabel(&mut self, change: impl Fn(G) -> G) {
        for position in self.checkpoints.iter_mut().chain([&mut self.position]) {
            *position = change(position.clone());
        }
    }

    /// A place to return to after playing on. A seek would have to replay moves to find it.
    pub(crate) fn place(&self) -> (usize, G) {
        (self.played, self.position.clone())
    }

    pub(crate) fn return_to(&mut self, place: (usize, G)) {
        (self.played, self.position) = place;
    }

    /// Undoes or redoes until this many moves are played, or all of them.
    pub fn seek(&mut self, played: usize) {
        let target = played.min(self.moves.len());
        let checkpoint = target / self.spacing;
        if !(checkpoint * self.spacing..=target).contains(&self.played) {
            self.position = self.checkpoints[checkpoint].clone();
            self.played = checkpoint * self.spacing;
        }
        for action in &self.moves[self.played..target] {
            // Each was legal from this very position when it was added.
            _ = self.position.play(action);
        }
        self.played = target;
    }
}

impl<G: Game> PartialEq for History<G> {
    fn eq(&self, other: &Self) -> bool {
        self.played == other.played && self.moves == other.moves && self.start() == other.start()
    }
}
