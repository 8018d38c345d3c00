//! Exact cover: every entry is 1, every row has a cell, and each cell is wanted once or not at all.
//!
//! Two searches take turns, with budgets that double. Repair lifts the rows around a dead end and
//! goes on, which solves large easy boards. Backtracking is exhaustive.

mod position;

use crate::algebra::incidence::{Incidence, Walker};
use crate::algebra::matching::Pairs;
use crate::algebra::problem::Problem;
use position::{Next, Position};
use tileproof_core::{Exhausted, Meter};

/// How many dead ends a repair puts up with before it lifts rows again.
const REPAIR_PATIENCE: u64 = 60;
/// Without some chance, a repair would lay again what it has just lifted.
const REPAIR_NOISE: u64 = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Solved(Vec<usize>),
    Impossible,
    Unfinished,
}

/// A search that can be continued.
pub(crate) struct Search<'a> {
    problem: Problem<'a>,
    incidence: &'a Incidence,
    outcome: Ending,
    round: u32,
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
        let outcome = Ending::Unfinished;
        Self { problem, incidence, outcome, round: 0, trouble, random: 0x9E37_79B9_7F4A_7C15 }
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
            self.outcome = self.run_round(meter).await.unwrap_or(Ending::Unfinished);
            self.round += 1;
        }
        self.outcome.clone()
    }

    async fn run_round(&mut self, meter: &Meter) -> Result<Ending, Exhausted> {
        if let Some(pairs) = Pairs::new(self.problem, self.incidence).filter(|_| self.round == 0) {
            let Some(rows) = pairs.solution(meter).await? else { return Ok(Ending::Impossible) };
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
        Ok(match self.dive(&mut position, style, meter).await? {
            Dive::Solved => Ending::Solved(position.laid()),
            Dive::Refuted(_) => Ending::Impossible,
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
            let column = match self.dive(&mut position, style, meter).await? {
                Dive::Solved => return Ok(Ending::Solved(position.laid())),
                // Only the first dive starts from a bare board.
                Dive::Refuted(_) if failures == 0 => return Ok(Ending::Impossible),
                Dive::Refuted(column) | Dive::Stuck(column) => column,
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
        meter: &Meter,
    ) -> Result<Dive, Exhausted> {
        // Each choice is the row laid and where its untried rivals begin in `untried`.
        let mut choices: Vec<(usize, usize)> = Vec::new();
        let mut untried: Vec<(u64, u32)> = Vec::new();
        let (mut fewest_open, mut dead_ends) = (usize::MAX, 0);
        loop {
            meter.spend(std::mem::take(&mut position.work)).await?;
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
            while untried.len() == rivals {
                let Some((row, start)) = choices.pop() else { return Ok(Dive::Refuted(column)) };
                position.lift(row);
                meter.spend(std::mem::take(&mut position.work)).await?;
                rivals = start;
            }
            if let Some((_, row)) = untried.pop() {
                position.lay(row as usize);
                choices.push((row as usize, rivals));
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
