//! The search that learns from its dead ends. A program links it only if it calls
//! [`Solvers::linked`], so a small download can leave it out.

mod half_turn;
mod lemmas;
mod limits;
mod solver;

use super::record::Record;
use crate::Boxed;
use crate::algebra::problem::Problem;
use crate::solvers::Library;
use half_turn::HalfTurn;
use solver::{Progress, Solver};
use tileproof_core::{Exhausted, Meter};

/// Beyond this many rows or entries, one pass over the board would be too long without a pause.
const MOST_ROWS: usize = 1 << 16;
const MOST_ENTRIES: usize = 1 << 21;

/// Clause learning, which is too heavy for every download to hold.
#[derive(Clone, Copy)]
pub(crate) struct Learning<'a>(pub(crate) Library<'a, Start>);

type Start = for<'b> fn(Problem<'b>) -> Box<dyn Learner<'b> + 'b>;

impl Learning<'_> {
    pub(crate) fn linked() -> Self {
        Self(Library::Linked(|problem| {
            Box::new(Learners { problem, whole: None, half: None, record: Record::new(problem) })
        }))
    }

    /// `None` if the problem is too large for it.
    pub(super) async fn start<'b>(self, problem: Problem<'b>) -> Option<Box<dyn Learner<'b> + 'b>> {
        if problem.matrix.row_count() > MOST_ROWS || problem.matrix.entry_count() > MOST_ENTRIES {
            return None;
        }
        Some(self.0.get().await(problem))
    }
}

pub(crate) enum Learnt<'a> {
    Solved(Vec<usize>),
    Refuted(Box<Record<'a>>),
}

pub(crate) trait Learner<'a> {
    /// Goes on until it has the answer, or the meter has spent this much. It can then be continued.
    fn advance<'m>(
        &'m mut self,
        until: u64,
        meter: &'m Meter,
    ) -> Boxed<'m, Result<Option<Learnt<'a>>, Exhausted>>;
}

/// One solver for the problem, and one for the solutions that a half turn leaves as they are. Those
/// are far quicker to find, but their absence shows nothing.
struct Learners<'a> {
    problem: Problem<'a>,
    whole: Option<Solver>,
    half: Option<(HalfTurn, Solver)>,
    record: Record<'a>,
}

impl<'a> Learners<'a> {
    async fn take_turn(&mut self, meter: &Meter) -> Result<Option<Learnt<'a>>, Exhausted> {
        let Problem { matrix, cells } = self.problem;
        let Some(whole) = &mut self.whole else {
            if let Some(half) = HalfTurn::of(self.problem, meter).await? {
                let solver = Solver::new(&half.matrix, half.matrix.target().len(), meter).await?;
                self.half = Some((half, solver));
            }
            self.whole = Some(Solver::new(matrix, cells.len(), meter).await?);
            return Ok(None);
        };
        if let Some((half, solver)) = self.half.as_mut().filter(|half| half.1.spent < whole.spent) {
            match solver.run(None, meter).await? {
                Progress::Solved(rows) => return Ok(Some(Learnt::Solved(half.unfold(&rows)))),
                Progress::Refuted => self.half = None,
                Progress::Paused => {}
            }
            return Ok(None);
        }
        Ok(match whole.run(Some(&mut self.record), meter).await? {
            Progress::Solved(rows) => Some(Learnt::Solved(rows)),
            Progress::Refuted => {
                let record = std::mem::replace(&mut self.record, Record::new(self.problem));
                Some(Learnt::Refuted(Box::new(record)))
            }
            Progress::Paused if self.record.is_full() => {
                self.record.check(meter).await?;
                None
            }
            Progress::Paused => None,
        })
    }
}

impl<'a> Learner<'a> for Learners<'a> {
    fn advance<'m>(
        &'m mut self,
        until: u64,
        meter: &'m Meter,
    ) -> Boxed<'m, Result<Option<Learnt<'a>>, Exhausted>> {
        Box::pin(async move {
            while meter.spent() < until {
                if let Some(learnt) = self.take_turn(meter).await? {
                    return Ok(Some(learnt));
                }
            }
            Ok(None)
        })
    }
}
