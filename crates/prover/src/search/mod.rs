//! Exact cover: every entry is 1, every row has a cell, and each cell is wanted once or not at all.
//!
//! Searches take turns, with budgets that double. Repair lifts the rows around a dead end and goes on,
//! which solves large easy boards. Backtracking is exhaustive, and the quickest on small boards. Where
//! those two have had their chance, clause learning joins them.

mod example;
mod learning;
mod position;
mod record;
#[cfg(test)]
mod tests;

pub(crate) use learning::Learning;

use crate::algebra::incidence::{Incidence, Walker};
use crate::algebra::matching::Pairs;
use crate::algebra::problem::Problem;
use learning::{Learner, Learnt};
use position::{Next, Position};
use record::Record;
use tileproof_core::certificate::{Claim, Inference, odd_groups};
use tileproof_core::{Exhausted, Meter};

/// How many dead ends a repair puts up with before it lifts rows again.
const REPAIR_PATIENCE: u64 = 60;
/// Without some chance, a repair would lay again what it has just lifted.
const REPAIR_NOISE: u64 = 6;
/// The work that the other searches do before clause learning starts, besides a few early rounds.
const WORK_BEFORE_LEARNING: u64 = 10_000_000;
/// How many times as much work it then gets as they do, except where they are often the quicker: with
/// counters, or on more cells than this.
const LEARNING_SHARE: u64 = 10;
const MANY_CELLS: usize = 2500;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Solved(Vec<usize>),
    /// That is only the search's word, until [`Search::confirm`] agrees.
    Impossible,
    Unfinished,
}

/// Why there is no solution. The checker has agreed.
pub(crate) enum Refutation {
    /// Every attempt ends in one of this many dead ends.
    DeadEnds(u64),
    /// See [`odd_groups`].
    OddGroups { barrier: Vec<usize>, groups: Vec<Vec<usize>> },
}

/// What a search that found no solution has for the checker.
enum Evidence<'a> {
    Steps(Box<Record<'a>>),
    Barrier(Vec<usize>),
}

/// A search that can be continued.
pub(crate) struct Search<'a> {
    problem: Problem<'a>,
    incidence: &'a Incidence,
    outcome: Ending,
    evidence: Option<Evidence<'a>>,
    round: u32,
    /// The work of all the rounds so far.
    spent: u64,
    /// How often each column was a dead end, lately.
    trouble: Vec<u32>,
    random: u64,
}

/// How a dive ends.
enum Dive {
    Solved,
    /// Every way on from where it began ends badly. The last ended at this column.
    Refuted(usize),
    /// It ran out of patience at this column, and left its rows laid.
    Stuck(usize),
}

/// A row that a dive has laid.
struct Choice {
    row: usize,
    /// Where its untried rivals begin on their stack.
    rivals: usize,
    /// Whether it was chosen for a counter whose target is above 1.
    needs_several: bool,
    /// Whether the checker is told of it. It finds the last option of any other column for itself.
    is_supposed: bool,
}

/// How a dive makes its choices.
#[derive(Clone, Copy)]
struct Style {
    follows_trouble: bool,
    /// How much chance may add to a row's looseness, in sixteenths of it.
    noise: u64,
    /// Whether counted rows are tried before the others, or after.
    counted_first: bool,
    /// The dead ends allowed since it last got further than before.
    patience: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(problem: Problem<'a>, incidence: &'a Incidence) -> Self {
        let trouble = vec![0; problem.matrix.target().len()];
        let (outcome, random) = (Ending::Unfinished, 0x9E37_79B9_7F4A_7C15);
        Self { problem, incidence, outcome, evidence: None, round: 0, spent: 0, trouble, random }
    }

    /// The work of an early round: enough to cover the board with a little backtracking.
    pub(crate) fn first_work(problem: Problem) -> u64 {
        60_000 + 12 * problem.matrix.entry_count() as u64 + 200 * problem.cells.len() as u64
    }

    /// The cell where the search has failed most.
    pub(crate) fn worst_cell(&self) -> usize {
        (0..self.problem.cells.len()).rev().max_by_key(|&cell| self.trouble[cell]).unwrap_or(0)
    }

    /// Runs whole rounds until about `work` is done, or the meter runs out.
    pub(crate) async fn advance(&mut self, work: u64, meter: &Meter) -> Ending {
        let start = meter.spent();
        while self.outcome == Ending::Unfinished
            && meter.spent() - start < work
            && meter.remaining() > 0
        {
            let before = meter.spent();
            self.outcome = self.run_round(meter).await.unwrap_or(Ending::Unfinished);
            self.round += 1;
            self.spent += meter.spent() - before;
        }
        self.outcome.clone()
    }

    /// As [`Self::advance`], with clause learning if the work allows. What is learnt is not kept.
    pub(crate) async fn persist(
        &mut self,
        work: u64,
        learning: Learning<'_>,
        meter: &Meter,
    ) -> Ending {
        let end = meter.spent().saturating_add(work.min(meter.remaining()));
        let left = || end.saturating_sub(meter.spent());
        let alone = WORK_BEFORE_LEARNING + 8 * Self::first_work(self.problem);
        let ending = self.advance(alone.saturating_sub(self.spent).min(work), meter).await;
        if ending != Ending::Unfinished || left() == 0 {
            return ending;
        }
        if let Some(mut learner) = learning.start(self.problem).await {
            // Running out of budget leaves the outcome as it is.
            let _: Result<(), Exhausted> = self.take_turns(&mut *learner, end, meter).await;
        }
        self.advance(left(), meter).await
    }

    async fn take_turns(
        &mut self,
        learner: &mut (dyn Learner<'a> + 'a),
        end: u64,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let is_even = !self.problem.counts().is_empty() || self.problem.cells.len() > MANY_CELLS;
        let share = if is_even { 1 } else { LEARNING_SHARE };
        let (start, spent_before) = (meter.spent(), self.spent);
        while self.outcome == Ending::Unfinished && meter.spent() < end {
            let due = self.spent.saturating_mul(share).saturating_add(self.spent - spent_before);
            match learner.advance(start.saturating_add(due).min(end), meter).await? {
                Some(Learnt::Solved(rows)) => self.outcome = Ending::Solved(rows),
                Some(Learnt::Refuted(record)) => {
                    self.outcome = self.refuted(Evidence::Steps(record))
                }
                None => _ = self.advance(u64::from(meter.spent() < end), meter).await,
            }
        }
        Ok(())
    }

    fn refuted(&mut self, evidence: Evidence<'a>) -> Ending {
        self.evidence = Some(evidence);
        Ending::Impossible
    }

    /// Puts [`Ending::Impossible`] to the checker.
    pub(crate) async fn confirm(&mut self, meter: &Meter) -> Result<Option<Refutation>, Exhausted> {
        Ok(match self.evidence.take() {
            Some(Evidence::Steps(mut record)) => {
                record.confirm(meter).await?.map(Refutation::DeadEnds)
            }
            Some(Evidence::Barrier(barrier)) => {
                let Problem { matrix, cells } = self.problem;
                let groups = odd_groups(matrix, cells.len(), &barrier, meter).await?;
                debug_assert!(groups.is_some(), "the barrier cuts off too few odd groups");
                groups.map(|groups| Refutation::OddGroups { barrier, groups })
            }
            None => None,
        })
    }

    async fn run_round(&mut self, meter: &Meter) -> Result<Ending, Exhausted> {
        if let Some(pairs) = Pairs::new(self.problem, self.incidence).filter(|_| self.round == 0) {
            let rows = match pairs.solution(meter).await? {
                Ok(rows) => rows,
                Err(barrier) => return Ok(self.refuted(Evidence::Barrier(barrier))),
            };
            // A matching may get the counters wrong.
            if self.problem.matrix.is_solved_by(rows.iter().map(|&row| (row, 1)), 1) {
                return Ok(Ending::Solved(rows));
            }
        }
        let turn = self.round / 2;
        let work = Self::first_work(self.problem).saturating_mul(1 << turn.min(40));

        let style = Style {
            follows_trouble: false,
            noise: 0,
            counted_first: turn % 4 != 1,
            patience: u64::MAX,
        };
        if self.round.is_multiple_of(2) {
            let position = self.start(turn % 2 == 1, meter).await?;
            return self.repair(position, style, work / 4, meter).await;
        }
        let meter = &meter.portion(work);
        let mut position = self.start(true, meter).await?;
        self.trouble.iter_mut().for_each(|trouble| *trouble /= 8);
        let style = Style { follows_trouble: turn % 2 == 1, ..style };
        let mut record = Box::new(Record::new(self.problem));
        Ok(match self.dive(&mut position, style, Some(&mut record), meter).await? {
            Dive::Solved => Ending::Solved(position.laid()),
            Dive::Refuted(_) => self.refuted(Evidence::Steps(record)),
            Dive::Stuck(_) => Ending::Unfinished,
        })
    }

    /// A bare board, swept in reading order or else outwards from the worst cell.
    async fn start(&self, from_worst: bool, meter: &Meter) -> Result<Position<'a>, Exhausted> {
        let sweep = if from_worst {
            let mut walker = Walker::new(self.problem, self.incidence);
            walker.components(self.worst_cell(), meter).await?.concat()
        } else {
            (0..self.problem.cells.len() as u32).collect()
        };
        Ok(Position::new(self.problem, self.incidence, sweep))
    }

    /// Goes on until it has done `stall` work without getting further than before.
    async fn repair(
        &mut self,
        mut position: Position<'a>,
        style: Style,
        stall: u64,
        meter: &Meter,
    ) -> Result<Ending, Exhausted> {
        let mut style = Style { patience: REPAIR_PATIENCE, ..style };
        let mut walker = Walker::new(self.problem, self.incidence);
        let matrix = self.problem.matrix;
        let smallest_patch = 6 * matrix.entry_count() / matrix.row_count().max(1);
        let (mut fewest_open, mut failures, mut improved_at) = (usize::MAX, 0_u32, 0);
        loop {
            // Only the first dive starts from a bare board, and so can show that there is no solution.
            let mut record = (failures == 0).then(|| Box::new(Record::new(self.problem)));
            let dive = self.dive(&mut position, style, record.as_deref_mut(), meter).await?;
            let column = match (dive, record) {
                (Dive::Solved, _) => return Ok(Ending::Solved(position.laid())),
                (Dive::Refuted(_), Some(record)) => {
                    return Ok(self.refuted(Evidence::Steps(record)));
                }
                (Dive::Refuted(column) | Dive::Stuck(column), _) => column,
            };
            style.noise = REPAIR_NOISE;
            if position.open_count() < fewest_open {
                (fewest_open, failures, improved_at) = (position.open_count(), 0, meter.spent());
            } else if meter.spent() - improved_at > stall {
                return Ok(Ending::Unfinished);
            }
            failures = failures.saturating_add(1);
            let cells = self.problem.cells.len();
            let centre = Some(column).filter(|&column| column < cells);
            let Some(centre) = centre.or_else(|| position.window().next()) else {
                return Ok(Ending::Unfinished);
            };
            // Mostly small patches, and now and then a larger one while nothing improves.
            let patch = smallest_patch << failures.trailing_zeros().min(8);
            walker.forget();
            for cell in walker.around(centre, patch, meter).await? {
                if let Some(row) = position.owner(cell as usize) {
                    position.lift(row);
                    meter.spend(std::mem::take(&mut position.work)).await?;
                }
            }
        }
    }

    /// Backtracks from a position, never lifting the rows that it began with.
    async fn dive(
        &mut self,
        position: &mut Position<'a>,
        style: Style,
        mut record: Option<&mut Record<'a>>,
        meter: &Meter,
    ) -> Result<Dive, Exhausted> {
        let mut choices: Vec<Choice> = Vec::new();
        let mut untried: Vec<(u64, u32)> = Vec::new();
        let (mut fewest_open, mut dead_ends) = (usize::MAX, 0);
        loop {
            meter.spend(std::mem::take(&mut position.work)).await?;
            if let Some(record) = record.as_mut().filter(|record| record.is_full()) {
                record.check(meter).await?;
            }
            let mut rivals = untried.len();
            let column = match position.next(style.follows_trouble.then_some(&self.trouble)) {
                Next::Solved => return Ok(Dive::Solved),
                Next::Stuck(column) => column,
                Next::Branch(column) => {
                    position.work += self.list_options(position, column, style, &mut untried);
                    column
                }
            };
            if untried.len() == rivals {
                self.trouble[column] = self.trouble[column].saturating_add(1);
                dead_ends = if position.open_count() < fewest_open { 0 } else { dead_ends + 1 };
                fewest_open = fewest_open.min(position.open_count());
                if dead_ends >= style.patience {
                    return Ok(Dive::Stuck(column));
                }
            }
            let mut needs_several = self.problem.matrix.target()[column] > 1;
            while untried.len() == rivals {
                let Some(choice) = choices.pop() else { return Ok(Dive::Refuted(column)) };
                if let Some(record) = record.as_mut().filter(|_| choice.is_supposed) {
                    record.note(Inference::Retract);
                }
                position.lift(choice.row);
                meter.spend(std::mem::take(&mut position.work)).await?;
                (rivals, needs_several) = (choice.rivals, choice.needs_several);
            }
            if let Some((_, row)) = untried.pop() {
                position.lay(row as usize);
                let is_supposed = untried.len() > rivals || needs_several;
                if let Some(record) = record.as_mut().filter(|_| is_supposed) {
                    record.note(Inference::Suppose(Claim::laid(row)));
                }
                choices.push(Choice { row: row as usize, rivals, needs_several, is_supposed });
            }
        }
    }

    /// Stacks the rows that can be laid on a column, the best on top. Returns the work done.
    fn list_options(
        &mut self,
        position: &Position,
        column: usize,
        style: Style,
        stack: &mut Vec<(u64, u32)>,
    ) -> usize {
        let (start, mut work) = (stack.len(), self.incidence.rows(column).len());
        for row in position.options(column) {
            let (cells, counter) = self.problem.split(row as usize);
            let looseness = position.looseness(row as usize);
            let chance = ((self.next_random() >> 48) * looseness * style.noise) >> 20;
            let is_postponed = counter.is_some() != style.counted_first;
            stack.push((u64::from(is_postponed) << 60 | (looseness + chance), row));
            work += cells.len() + 16;
        }
        stack[start..].sort_unstable_by(|a, b| b.cmp(a));
        work
    }

    /// Xorshift, always from the same seed.
    fn next_random(&mut self) -> u64 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 7;
        self.random ^= self.random << 17;
        self.random
    }
}
