//! An exact cover as a question for BatSat, with a variable for each row.

use super::lemmas::Lemmas;
use super::limits::Limits;
use crate::algebra::incidence::Incidence;
use crate::search::record::Record;
use batsat::{Lit, SolverInterface, SolverOpts, lbool};
use tileproof_core::certificate::Matrix;
use tileproof_core::{Exhausted, Meter};

/// How many lemmas are kept. The solver drops the less useful half when it has more.
const MOST_LEMMAS: i32 = 8000;
/// A clause for each pair of rows that overlap gives the shortest lemmas, but the pairs grow with the
/// square of a row's size. This bounds them, counting a pair once for each cell that it shares.
const MOST_OVERLAPS: u64 = 1 << 22;
/// What BatSat's steps cost, which it does not report itself.
const CLAUSE_WORK: usize = 24;
const PROPAGATION_WORK: u64 = 11;
const CONFLICT_WORK: u64 = 2000;

pub(super) enum Progress {
    Solved(Vec<usize>),
    Refuted,
    Paused,
}

pub(super) struct Solver {
    solver: batsat::Solver<Lemmas>,
    limits: Limits,
    /// The row of each variable.
    rows: Vec<u32>,
    /// The work that it has done.
    pub(super) spent: u64,
}

impl Solver {
    /// The columns after the first `cells` are counters.
    pub(super) async fn new(
        matrix: &Matrix,
        cells: usize,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        // Until it has learnt better, the solver takes variables in order, and so sweeps the board.
        let mut rows: Vec<u32> = (0..matrix.row_count() as u32).collect();
        rows.sort_unstable_by_key(|&row| (matrix.row(row as usize), row));
        let mut sorted = Matrix::new(matrix.target().to_vec());
        rows.iter().try_for_each(|&row| sorted.push(matrix.row(row as usize)))?;
        meter.spend(60 * rows.len() + sorted.entry_count()).await?;
        let incidence = Incidence::new(&sorted, meter).await?;

        let options = SolverOpts {
            min_learnts_lim: MOST_LEMMAS,
            learntsize_factor: 0.0,
            // Each pause is a restart, and no others are wanted.
            restart_first: i32::MAX,
            ..SolverOpts::default()
        };
        let lemmas = Lemmas::new(1_000_000 + 8 * sorted.entry_count());
        let work = lemmas.work.clone();
        let mut solver = batsat::Solver::new(options, lemmas);
        // Laying a row decides far more than ruling one out, so that is always tried first.
        let laid: Vec<Lit> =
            rows.iter().map(|_| Lit::new(solver.new_var(lbool::TRUE, true), true)).collect();
        let mut clause = Vec::new();
        let mut add = |claims: &mut dyn Iterator<Item = Lit>| {
            clause.clear();
            clause.extend(claims);
            solver.add_clause_reuse(&mut clause);
        };
        for (column, &need) in sorted.target().iter().enumerate() {
            meter.spend(CLAUSE_WORK + 8 * incidence.rows(column).len()).await?;
            let mut options = incidence.rows(column).iter().map(|&row| laid[row as usize]);
            match need {
                0 => options.for_each(|option| add(&mut [!option].into_iter())),
                _ => add(&mut options),
            }
        }
        let overlaps = (0..cells).map(|cell| (incidence.rows(cell).len() as u64).pow(2) / 2);
        let paired = if overlaps.sum::<u64>() <= MOST_OVERLAPS { cells } else { 0 };
        let mut last_met = vec![usize::MAX; rows.len()];
        for (number, row) in sorted.rows().enumerate() {
            let columns = row.iter().map(|entry| entry.column as usize).filter(|&c| c < paired);
            let mut work = 1;
            for other in columns.flat_map(|cell| incidence.rows(cell)).map(|&row| row as usize) {
                work += 1;
                if other > number && std::mem::replace(&mut last_met[other], number) != number {
                    work += CLAUSE_WORK;
                    add(&mut [!laid[number], !laid[other]].into_iter());
                }
            }
            meter.spend(work).await?;
        }
        Ok(Self { solver, limits: Limits::new(sorted, incidence, paired, work), rows, spent: 0 })
    }

    /// Searches until the next restart, which takes a few milliseconds.
    pub(super) async fn run(
        &mut self,
        record: Option<&mut Record<'_>>,
        meter: &Meter,
    ) -> Result<Progress, Exhausted> {
        let estimate = |solver: &batsat::Solver<Lemmas>| {
            PROPAGATION_WORK * solver.num_propagations() + CONFLICT_WORK * solver.num_conflicts()
        };
        let before = estimate(&self.solver);
        let answer = self.solver.solve_limited_th(&mut self.limits, &[]);
        let settled = self.solver.proved_at_lvl_0().to_vec();
        let work = self.solver.cb_mut().hand_over(record, &self.rows, &settled) as u64
            + (estimate(&self.solver) - before);
        self.spent += work;
        let paid = meter.spend(work.min(u32::MAX.into()) as usize).await;
        if answer == lbool::TRUE {
            let values = self.solver.get_model().iter().zip(&self.rows);
            let laid = values.filter(|(value, _)| **value == lbool::TRUE);
            return Ok(Progress::Solved(laid.map(|(_, &row)| row as usize).collect()));
        }
        paid.map(|()| if answer == lbool::FALSE { Progress::Refuted } else { Progress::Paused })
    }
}
