//! Inequalities by linear programming. The solver works in floating point, so its answers are only
//! hints until they have been rounded and checked exactly.

use crate::algebra::problem::Finding;
use crate::solvers::Library;
use microlp::{ComparisonOp, OptimizationDirection, Problem, Solution, SolveOptions, Variable};
use num_bigint::BigInt;
use std::time::Duration;
use tileproof_core::certificate::{Certificate, Matrix, Rule};
use tileproof_core::{Exhausted, Meter};

/// The solver cannot pause, so no program is started whose estimated work is greater than this.
pub(crate) const MOST_WORK: u64 = 200_000_000;
/// The solver has no limit on its steps. This stops it if the estimate is ever far too low.
const PATIENCE: Duration = Duration::from_secs(4);
/// How far the solver's values may be from the truth.
const TOLERANCE: f64 = 1e-6;
const LARGEST_DENOMINATOR: u32 = 1 << 24;
/// The most branches of a search for whole numbers, and what it costs in plain programs.
const MOST_BRANCHES: u64 = 40;
const BRANCHING_WORK: u64 = 30;

/// An estimate of the work of one program.
pub(crate) fn work(matrix: &Matrix) -> u64 {
    let columns = matrix.target().len() as u64;
    20_000 + 16 * columns * (columns + matrix.entry_count() as u64)
}

async fn charge(matrix: &Matrix, programs: u64, meter: &Meter) -> Result<(), Exhausted> {
    let work = work(matrix).saturating_mul(programs);
    if work > MOST_WORK.min(meter.remaining()) {
        return Err(Exhausted);
    }
    meter.spend(work as usize).await
}

fn run(program: &Problem) -> Option<Solution> {
    let mut options = SolveOptions::default();
    (options.time_limit, options.node_limit) = (Some(PATIENCE), Some(MOST_BRANCHES));
    program.solve_with(options).ok()?.into_solution().ok()
}

/// The solver of linear programs, which is too heavy for every download to hold.
#[derive(Clone, Copy)]
pub(crate) struct Linear<'a>(pub(crate) Library<'a, fn(&Problem) -> Option<Solution>>);

impl Linear<'_> {
    pub(crate) fn linked() -> Self {
        Self(Library::Linked(run))
    }

    async fn solve(self, program: &Problem) -> Option<Solution> {
        self.0.get().await(program)
    }

    /// The values of a program's variables, if one with so many rows and entries is worth starting.
    pub(crate) async fn values(
        self,
        program: &Problem,
        variables: &[Variable],
        [rows, entries]: [usize; 2],
        meter: &Meter,
    ) -> Option<Vec<f64>> {
        let work = 20_000 + 16 * rows as u64 * (rows + entries) as u64;
        (work <= MOST_WORK.min(meter.remaining())).then_some(())?;
        meter.spend(work as usize).await.ok()?;
        let solution = self.solve(program).await?;
        Some(variables.iter().map(|&variable| solution.var_value(variable)).collect())
    }

    /// An inequality with few and small weights. `None` does not show that there is none.
    pub(crate) async fn inequality(self, matrix: &Matrix, meter: &Meter) -> Option<Certificate> {
        charge(matrix, 1, meter).await.ok()?;
        let weights = self
            .lightest_weights(matrix, |program| program.add_var(1.0, (0.0, f64::INFINITY)))
            .await?;
        let heaviest =
            weights.iter().fold(f64::MIN_POSITIVE, |most, weight| weight.abs().max(most));
        // Rounding up cannot hurt a row without negative entries, and small scales give the weights
        // that are easiest to read. Other rows may need the exact fractions.
        let scales =
            (1..=32).chain((6..40).map(|bits| 1_u64 << bits)).map(|top| top as f64 / heaviest);
        for scale in scales.chain(common_denominator(&weights).map(f64::from)) {
            let round = |weight: &f64| BigInt::from((weight * scale - 1e-4).ceil() as i64);
            let weights = weights.iter().map(round).collect();
            let certificate = Certificate { weights, rule: Rule::NotNegative };
            if certificate.refutes(matrix, meter).await.ok()? {
                return Some(certificate);
            }
        }
        None
    }

    /// An inequality whose weights are −1, 0 and 1, if a short search finds one.
    pub(crate) async fn unit_inequality(
        self,
        matrix: &Matrix,
        meter: &Meter,
    ) -> Option<Certificate> {
        charge(matrix, BRANCHING_WORK, meter).await.ok()?;
        let weights = self.lightest_weights(matrix, |program| program.add_binary_var(1.0)).await?;
        let weights = weights.iter().map(|weight| BigInt::from(weight.round() as i64)).collect();
        let certificate = Certificate { weights, rule: Rule::NotNegative };
        certificate.refutes(matrix, meter).await.ok()?.then_some(certificate)
    }

    /// Minimises the sum of the weights' sizes, which leaves most of them 0. Each weight is the
    /// difference of two parts.
    async fn lightest_weights(
        self,
        matrix: &Matrix,
        part: fn(&mut Problem) -> Variable,
    ) -> Option<Vec<f64>> {
        let mut program = Problem::new(OptimizationDirection::Minimize);
        let parts: Vec<[Variable; 2]> =
            matrix.target().iter().map(|_| [part(&mut program), part(&mut program)]).collect();
        let terms = |column: usize, value: i32| {
            [(parts[column][0], f64::from(value)), (parts[column][1], -f64::from(value))]
        };
        for row in matrix.rows() {
            let sum = row.iter().flat_map(|entry| terms(entry.column as usize, entry.value));
            program.add_constraint(sum, ComparisonOp::Ge, 0.0);
        }
        let target = matrix.target().iter().enumerate().filter(|&(_, &value)| value != 0);
        program.add_constraint(
            target.flat_map(|(c, &value)| terms(c, value)),
            ComparisonOp::Le,
            -1.0,
        );
        let solution = self.solve(&program).await?;
        Some(
            parts
                .iter()
                .map(|&[up, down]| solution.var_value(up) - solution.var_value(down))
                .collect(),
        )
    }

    /// [`Finding::Absent`] when fractions of moves add up to the target exactly, which leaves no room
    /// for an inequality. Otherwise nothing is known.
    pub(crate) async fn rule_out_inequalities(self, matrix: &Matrix, meter: &Meter) -> Finding {
        let is_solved = charge(matrix, 1, meter).await.is_ok()
            && self.amounts(matrix, false).await.is_some_and(|amounts| {
                common_denominator(&amounts)
                    .is_some_and(|by| exactly(matrix, &amounts, by).is_some())
            });
        if is_solved { Finding::Absent } else { Finding::Unknown }
    }

    /// How many times to take each row to make the target, if a short search finds a way.
    pub(crate) async fn whole_solution(self, matrix: &Matrix, meter: &Meter) -> Option<Vec<u32>> {
        charge(matrix, BRANCHING_WORK, meter).await.ok()?;
        exactly(matrix, &self.amounts(matrix, true).await?, 1)
    }

    async fn amounts(self, matrix: &Matrix, is_whole: bool) -> Option<Vec<f64>> {
        let mut program = Problem::new(OptimizationDirection::Minimize);
        let mut columns = vec![Vec::new(); matrix.target().len()];
        let mut variables = Vec::new();
        for row in matrix.rows() {
            let variable = match is_whole {
                // Rows that are spread evenly cost least, which keeps the number of different ones
                // small.
                true => program.add_integer_var(
                    row.iter().map(|e| f64::from(e.value).powi(2)).sum(),
                    (0.0, i32::MAX.into()),
                ),
                false => program.add_var(0.0, (0.0, f64::INFINITY)),
            };
            row.iter()
                .for_each(|e| columns[e.column as usize].push((variable, f64::from(e.value))));
            variables.push(variable);
        }
        for (sum, &value) in columns.into_iter().zip(matrix.target()) {
            program.add_constraint(sum, ComparisonOp::Eq, value.into());
        }
        let solution = self.solve(&program).await?;
        Some(variables.into_iter().map(|variable| solution.var_value(variable)).collect())
    }
}

/// The amounts' numerators, if they solve the matrix.
fn exactly(matrix: &Matrix, amounts: &[f64], denominator: u32) -> Option<Vec<u32>> {
    let numerator = |amount: &f64| (amount * f64::from(denominator)).round() as u32;
    let numerators: Vec<u32> = amounts.iter().map(numerator).collect();
    matrix.is_solved_by(numerators.iter().copied().enumerate(), denominator).then_some(numerators)
}

fn common_denominator(values: &[f64]) -> Option<u32> {
    values.iter().try_fold(1_u32, |common, value| {
        let product = common.checked_mul(denominator(value * f64::from(common))?)?;
        (product <= LARGEST_DENOMINATOR).then_some(product)
    })
}

/// The first denominator of the value's continued fraction that makes it nearly whole.
fn denominator(value: f64) -> Option<u32> {
    let (mut rest, mut previous, mut current) = (value, 0.0, 1.0);
    while current <= f64::from(LARGEST_DENOMINATOR) {
        if (value * current - (value * current).round()).abs() < TOLERANCE {
            return Some(current as u32);
        }
        rest = 1.0 / (rest - rest.floor());
        (previous, current) = (current, rest.floor() * current + previous);
    }
    None
}
