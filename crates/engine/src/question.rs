//! What the page asks of a worker. Replies go as postcard bytes, whose reader is the smallest to
//! download.

use crate::game::EngineGame;
use serde::Serialize;
use std::cell::Cell;
use tileproof_core::{Game, Meter};
use tileproof_scene::{Saved, Scene};

/// A question about the position after a scene's moves.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Can the goal be reached? The reply is a `ToldOutcome`.
    Solve,
    /// What does the colouring on show prove? That is the reader's painting, unless the overlay is
    /// another colouring that the game judges. The reply is a `ToldJudgement`, or for Meet a `SentShading`.
    Judge,
    /// Which cells could go, or where could a piece lie? The reply is a `Vec<Survey>`.
    Survey,
    /// Which of the moves lost the game? The reply is a `Loss`.
    Loss,
}

impl Question {
    const ALL: [Self; 4] = [Self::Solve, Self::Judge, Self::Survey, Self::Loss];

    /// Its name in a message to a worker.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => "outcome",
            Self::Judge => "judgement",
            Self::Survey => "survey",
            Self::Loss => "loss",
        }
    }

    /// The question with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|question| question.name() == name)
    }

    /// The reply of a game that has none.
    pub(crate) fn refuse<G: Game>(self) -> Reply {
        Err(format!("a worker gives no {} for {}", self.name(), G::NAME))
    }
}

/// Postcard bytes, or why there are none.
pub(crate) type Reply = Result<Vec<u8>, String>;

/// A game that a worker can be asked about.
#[doc(hidden)]
pub trait Replies: Saved {
    /// Answers a question within a meter's budget.
    fn reply_to(
        question: Question,
        scene: &Scene<Self>,
        meter: &Meter,
    ) -> impl Future<Output = Result<Vec<u8>, String>>;

    /// The same answer without linking the heavy solvers. Where one is needed, it sets the flag and
    /// never finishes.
    fn reply_lightly_to(
        question: Question,
        scene: &Scene<Self>,
        is_beyond: &Cell<bool>,
        meter: &Meter,
    ) -> impl Future<Output = Result<Vec<u8>, String>>;
}

impl<G: EngineGame> Replies for G {
    fn reply_to(
        question: Question,
        scene: &Scene<G>,
        meter: &Meter,
    ) -> impl Future<Output = Reply> {
        G::reply(scene, question, meter)
    }

    fn reply_lightly_to(
        question: Question,
        scene: &Scene<G>,
        is_beyond: &Cell<bool>,
        meter: &Meter,
    ) -> impl Future<Output = Reply> {
        G::reply_lightly(scene, question, is_beyond, meter)
    }
}

pub(crate) fn packed(reply: &impl Serialize) -> Reply {
    postcard::to_allocvec(reply).map_err(|error| error.to_string())
}
