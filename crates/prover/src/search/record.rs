//! What a search notes on its way, for the checker in `core`.

use crate::algebra::problem::Problem;
use tileproof_core::certificate::{Checker, Inference};
use tileproof_core::{Exhausted, Meter};

/// Beyond this many words, the steps are checked without waiting to see whether they are needed.
const MOST_WORDS: usize = 1 << 23;

pub(crate) struct Record<'a> {
    problem: Problem<'a>,
    /// The steps that the checker has not seen.
    steps: Vec<Inference>,
    words: usize,
    checker: Option<Checker<'a>>,
    /// Whether the checker refused a step, or was stopped among them.
    is_broken: bool,
    dead_ends: u64,
}

impl<'a> Record<'a> {
    pub(super) fn new(problem: Problem<'a>) -> Self {
        Self { problem, steps: vec![], words: 0, checker: None, is_broken: false, dead_ends: 1 }
    }

    pub(super) fn note(&mut self, step: Inference) {
        self.words += 4 + if let Inference::Lemma(claims) = &step { claims.len() } else { 0 };
        self.dead_ends += u64::from(matches!(step, Inference::Retract | Inference::Lemma(_)));
        self.steps.push(step);
    }

    /// Whether it is time to [`check`](Self::check), to keep memory in bounds.
    pub(super) fn is_full(&self) -> bool {
        self.words > MOST_WORDS
    }

    pub(super) async fn check(&mut self, meter: &Meter) -> Result<(), Exhausted> {
        let steps = std::mem::take(&mut self.steps);
        self.words = 0;
        if std::mem::replace(&mut self.is_broken, true) {
            return Ok(());
        }
        if self.checker.is_none() {
            let Problem { matrix, cells } = self.problem;
            self.checker = Checker::new(matrix, cells.len(), meter).await?;
        }
        if let Some(checker) = &mut self.checker {
            self.is_broken = !checker.follow(&steps, meter).await?;
        }
        debug_assert!(!self.is_broken, "a step of the search does not follow");
        Ok(())
    }

    /// How many dead ends there were, if the checker agrees that there is no solution.
    pub(super) async fn confirm(&mut self, meter: &Meter) -> Result<Option<u64>, Exhausted> {
        self.check(meter).await?;
        let is_refuted = self.checker.as_mut().is_some_and(Checker::is_refuted);
        debug_assert!(is_refuted || self.is_broken, "the search is incomplete");
        Ok(is_refuted.then_some(self.dead_ends))
    }
}
