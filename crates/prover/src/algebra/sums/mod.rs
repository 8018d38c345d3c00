//! How many times to take each row so that they add up to a target, among the integers or modulo a
//! number. Where no amounts will do, the same work gives weights that show it.
//!
//! Each column is an equation. Taken in a good order, most of them fix one more amount, as when the
//! lamps of Lights Out are chased down the board. What is left is a small dense system.

mod diagonal;
mod ring;
pub(crate) mod rising;

pub(crate) use ring::{Integers, Modular, Ring};

use super::agenda::Agenda;
use diagonal::Diagonal;
use tileproof_core::certificate::{Entry, Matrix};
use tileproof_core::{Exhausted, Meter};

/// The most entries in the dense system.
const MOST_DENSE: usize = 8_000_000;
/// How many vectors go through the sparse part side by side.
const LANES: usize = 64;

/// An equation, and the one unknown in it that it fixes, whose coefficient is 1 or −1.
type Step = (usize, Entry);

/// It depends on the rows alone, so one serves for every target.
pub(crate) struct Sums<'a, R: Ring> {
    ring: R,
    by_row: &'a Matrix,
    by_column: Matrix,
    /// Columns with the rows that they fix, in order; and the same the other way round, last first.
    forwards: Vec<Step>,
    backwards: Vec<Step>,
    /// The rows whose amounts are the dense system's unknowns.
    guessed: Vec<usize>,
    /// The columns that are its equations.
    left_over: Vec<usize>,
    dense: Diagonal<R>,
}

/// What became of a target.
pub(crate) enum Sum<N> {
    /// An amount for each row.
    Made(Vec<N>),
    /// The conditions that it breaks. Each gives some [weights](Sums::weights).
    Missed(Vec<usize>),
}

impl<'a, R: Ring> Sums<'a, R> {
    /// A system too large to hold fails while the meter still has work to spare.
    pub(crate) async fn new(ring: R, by_row: &'a Matrix, meter: &Meter) -> Result<Self, Exhausted> {
        let by_column = transposed(by_row, meter).await?;
        let (mut forwards, mut left_over) = (Vec::new(), Vec::new());
        let (mut is_known, mut is_fixed) =
            (vec![false; by_row.row_count()], vec![false; by_row.row_count()]);
        let mut agenda = Agenda::new(&by_column, &[]);
        let mut is_taken = vec![false; by_column.row_count()];
        while let Some((column, _)) = agenda.pop() {
            if std::mem::replace(&mut is_taken[column], true) {
                continue;
            }
            let (mut pivot, mut work) = (None, 4);
            for entry in by_column.row(column) {
                let row = entry.column as usize;
                if !std::mem::replace(&mut is_known[row], true) {
                    pivot = pivot.or((entry.value.abs() == 1).then_some(*entry));
                    by_row.row(row).iter().for_each(|other| agenda.advance(other.column));
                    work += 4 * by_row.row(row).len();
                }
            }
            meter.spend(work + by_column.row(column).len()).await?;
            match pivot {
                Some(pivot) => {
                    is_fixed[pivot.column as usize] = true;
                    forwards.push((column, pivot));
                }
                None => left_over.push(column),
            }
        }
        let guessed: Vec<usize> = (0..is_fixed.len()).filter(|&row| !is_fixed[row]).collect();
        if guessed.len().saturating_mul(left_over.len()) > MOST_DENSE {
            return Err(Exhausted);
        }
        let turned = |&(column, Entry { column: row, value }): &Step| {
            (row as usize, Entry { column: column as u32, value })
        };
        let backwards = forwards.iter().rev().map(turned).collect();
        let dense = Diagonal::empty(ring);
        let mut sums =
            Self { ring, by_row, by_column, forwards, backwards, guessed, left_over, dense };
        sums.dense =
            Diagonal::new(ring, sums.dense_rows(meter).await?, sums.guessed.len(), meter).await?;
        Ok(sums)
    }

    /// What each guessed amount adds to each left-over column, found from whichever side has fewer.
    async fn dense_rows(&self, meter: &Meter) -> Result<Vec<Vec<R::Number>>, Exhausted> {
        let mut rows = vec![vec![R::Number::default(); self.guessed.len()]; self.left_over.len()];
        let is_forwards = self.guessed.len() <= self.left_over.len();
        let (matrix, steps, inputs, outputs) = match is_forwards {
            true => (&self.by_column, &self.forwards, &self.guessed, &self.left_over),
            false => (self.by_row, &self.backwards, &self.left_over, &self.guessed),
        };
        for (chunk, inputs) in inputs.chunks(LANES).enumerate() {
            let lanes = inputs.len();
            let mut values = vec![R::Number::default(); matrix.target().len() * lanes];
            for (lane, &input) in inputs.iter().enumerate() {
                values[input * lanes + lane] = self.ring.of(-1);
            }
            let found = self.sweep(matrix, steps, outputs, &mut values, &|_| 0, meter).await?;
            for (at, number) in found.into_iter().enumerate() {
                let (input, output) = (chunk * LANES + at % lanes, at / lanes);
                let (row, column) = if is_forwards { (output, input) } else { (input, output) };
                rows[row][column] = number;
            }
        }
        Ok(rows)
    }

    /// Fixes one value at each step, so that its line of the matrix adds up to the `target`. Gives
    /// what each of the `outputs` then lacks. Every value has the same number of lanes.
    async fn sweep(
        &self,
        matrix: &Matrix,
        steps: &[Step],
        outputs: &[usize],
        values: &mut [R::Number],
        target: &dyn Fn(usize) -> i32,
        meter: &Meter,
    ) -> Result<Vec<R::Number>, Exhausted> {
        let (ring, lanes) =
            (self.ring, values.len().checked_div(matrix.target().len()).unwrap_or(1));
        let lane = |index: u32| index as usize * lanes..(index as usize + 1) * lanes;
        let (mut lack, mut found) = (vec![R::Number::default(); lanes], Vec::new());
        let lines = steps.iter().map(|&(line, pivot)| (line, Some(pivot)));
        for (line, pivot) in lines.chain(outputs.iter().map(|&line| (line, None))) {
            lack.fill(ring.of(target(line).into()));
            let mut work = 2;
            // The pivot's own value is still 0.
            for entry in matrix.row(line) {
                work +=
                    ring.take(&mut lack, &ring.of(entry.value.into()), &values[lane(entry.column)]);
            }
            match pivot {
                Some(Entry { column, value }) => {
                    work += ring.take(&mut values[lane(column)], &ring.of((-value).into()), &lack);
                }
                None => found.extend_from_slice(&lack),
            }
            meter.spend(work).await?;
        }
        Ok(found)
    }

    /// The amounts that follow from these guesses, and what the left-over columns then lack.
    async fn follow(
        &self,
        guesses: Vec<R::Number>,
        target: &dyn Fn(usize) -> i32,
        meter: &Meter,
    ) -> Result<[Vec<R::Number>; 2], Exhausted> {
        let mut amounts = vec![R::Number::default(); self.by_row.row_count()];
        meter.spend(amounts.len()).await?;
        self.guessed.iter().zip(guesses).for_each(|(&row, guess)| amounts[row] = guess);
        let (matrix, steps) = (&self.by_column, &self.forwards);
        let lack = self.sweep(matrix, steps, &self.left_over, &mut amounts, target, meter).await?;
        Ok([amounts, lack])
    }

    /// Tries for a target, given column by column.
    pub(crate) async fn make(
        &self,
        target: &dyn Fn(usize) -> i32,
        meter: &Meter,
    ) -> Result<Sum<R::Number>, Exhausted> {
        let [_, lack] = self.follow(Vec::new(), target, meter).await?;
        meter.spend(self.dense.work()).await?;
        Ok(match self.dense.solve(lack) {
            Ok(guesses) => {
                let [amounts, _] = self.follow(guesses, target, meter).await?;
                Sum::Made(amounts)
            }
            Err(broken) => Sum::Missed(broken),
        })
    }

    /// How many conditions a target must meet.
    pub(crate) fn conditions(&self) -> usize {
        self.left_over.len()
    }

    /// The modulus of a condition's weights. With 1 it asks nothing.
    pub(crate) fn modulus(&self, condition: usize) -> R::Number {
        self.dense.modulus(condition)
    }

    /// The weights of some conditions with one modulus, each taken a number of times. Every row then
    /// weighs a multiple of that modulus.
    pub(crate) async fn weights(
        &self,
        conditions: &[(usize, i64)],
        meter: &Meter,
    ) -> Result<Vec<R::Number>, Exhausted> {
        let mut weights = vec![R::Number::default(); self.by_column.row_count()];
        meter.spend(self.dense.work() + weights.len()).await?;
        let on_left_over = self.left_over.iter().zip(self.dense.weights(conditions));
        on_left_over.for_each(|(&column, weight)| weights[column] = weight);
        self.sweep(self.by_row, &self.backwards, &[], &mut weights, &|_| 0, meter).await?;
        Ok(weights)
    }

    /// The ways to add nothing, each with how many of it make no move at all, or 0 if none do. Any two
    /// solutions differ by a sum of them.
    pub(crate) fn idle(&self) -> Vec<(usize, i64)> {
        self.dense.idle()
    }

    /// The amounts of one of those ways.
    pub(crate) async fn idle_amounts(
        &self,
        (way, order): (usize, i64),
        meter: &Meter,
    ) -> Result<Vec<R::Number>, Exhausted> {
        meter.spend(self.dense.work()).await?;
        let [amounts, _] = self.follow(self.dense.idle_guesses(way, order), &|_| 0, meter).await?;
        Ok(amounts)
    }
}

pub(super) async fn transposed(matrix: &Matrix, meter: &Meter) -> Result<Matrix, Exhausted> {
    let mut columns = vec![Vec::new(); matrix.target().len()];
    for (row, column) in matrix.rows().zip(0..) {
        meter.spend(4 * row.len()).await?;
        row.iter()
            .for_each(|entry| columns[entry.column as usize].push(Entry { column, ..*entry }));
    }
    let mut turned = Matrix::new(vec![0; matrix.row_count()]);
    columns.into_iter().try_for_each(|column| turned.push(&column))?;
    Ok(turned)
}
