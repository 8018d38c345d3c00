//! What a game needs from the world outside it.

use tileproof_engine::Question;

/// The clock, the dice and the prover.
pub trait Host {
    /// Milliseconds since some fixed moment.
    fn now(&self) -> f64;

    /// A random number below `count`.
    fn random_below(&self, count: usize) -> usize;

    /// Whether the reader may be using a touch screen.
    fn has_touch(&self) -> bool {
        false
    }

    /// Puts a question about a scene to the prover. `effort` multiplies its usual budget. The host
    /// sends a tick whenever there is a report to take.
    fn ask(&self, question: Question, scene: &str, effort: u32) -> Box<dyn Request>;
}

/// A question on its way. Dropping it cancels the search.
pub trait Request {
    /// The latest report, once.
    fn take(&mut self) -> Option<Report>;
}

/// Word from the prover.
pub enum Report {
    /// The share of the budget that is spent.
    Progress(f64),
    /// The reply, as [`tileproof_engine::Replies`] packs it.
    Reply(Vec<u8>),
    /// Why there will be no reply.
    Failure(String),
}
