//! What the games for two players have in common.

use crate::proof::{Names, Telling};
use crate::{Game, Meter};
use alloc::{string::String, vec::Vec};

/// One of two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The player who opens the game.
    First,
    /// The other one.
    Second,
}

impl Side {
    /// Its opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A move for the side whose turn it is, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice<M> {
    /// The move, which is legal.
    pub action: M,
    /// A sentence or two for the player.
    pub reason: String,
    /// Whether it is proved to be best play. Otherwise it is a heuristic, and must be called one.
    pub is_proved: bool,
}

/// Who wins from a position under best play, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// `None` unless it is proved.
    pub winner: Option<Side>,
    /// The sentences that the page shows.
    pub explanation: Vec<String>,
    reasons: Vec<String>,
    proof: Option<Telling>,
}

impl Outlook {
    /// One whose sentences each say more than who wins.
    pub(crate) fn new(winner: Option<Side>, explanation: Vec<String>) -> Self {
        Self { winner, reasons: explanation.clone(), explanation, proof: None }
    }

    /// Ends the explanation with a proof in numbered steps.
    pub(crate) fn with_proof(mut self, proof: Telling) -> Self {
        self.explanation.extend(proof.sentences(Names::Screen));
        Self { proof: Some(proof), ..self }
    }

    /// Opens the explanation with a sentence that only says who wins.
    pub(crate) fn announced(mut self, announcement: String) -> Self {
        self.explanation.insert(0, announcement);
        self
    }

    /// Opens the explanation with a sentence that says who wins and gives the first reason too.
    pub(crate) fn announced_with_reason(mut self, sentence: String) -> Self {
        if let Some(first) = self.explanation.first_mut() {
            *first = sentence;
        }
        self
    }

    /// The explanation for use under a heading that names the winner, which it does not repeat.
    #[doc(hidden)]
    pub fn reasons(&self) -> &[String] {
        &self.reasons
    }

    /// The proof that follows those reasons, where it has numbered steps.
    #[doc(hidden)]
    pub fn proof(&self) -> Option<&Telling> {
        self.proof.as_ref()
    }
}

/// A game in which two sides take turns. [`Game::is_won`] says that one of them has won.
pub trait Duel: Game {
    /// The names of the first and the second side in an answer.
    const SIDES: [&str; 2];
    /// The usual budget for one answer or one move.
    const BUDGET: u64;

    /// Whose turn it is.
    fn to_move(&self) -> Side;

    /// Who has won, once the game is over.
    fn winner(&self) -> Option<Side>;

    /// Who wins under best play.
    fn outlook(&self, meter: &Meter) -> impl Future<Output = Outlook>;

    /// The engine's move. There is one unless the game is over, even if the budget runs out.
    fn advise(&self, meter: &Meter) -> impl Future<Output = Option<Advice<Self::Move>>>;

    /// A legal and plausible move chosen by `dice`, which a fallible engine mixes in with its best.
    fn casual_move(&self, dice: u64) -> Option<Self::Move>;
}
