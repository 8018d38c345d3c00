//! The exact checks that an answer must pass before it is shown.

use super::{Flip, Goal};
use crate::certificate::{Certificate, Entry, Matrix, Rule};
use crate::proof::{Number, Weights};
use crate::{Exhausted, Meter};
use alloc::{vec, vec::Vec};
use num_bigint::BigInt;

#[doc(hidden)]
impl Flip {
    /// A row for each pattern, and as target what the moves must add to each cell.
    ///
    /// For [`Goal::Equal`] the target raises every cell to the present maximum, and a last row of −1s
    /// stands for any further level. For [`Goal::One`] the target leaves zeros, so that adding 1 to any
    /// one column gives a real target.
    pub fn matrix(&self) -> Result<Matrix, Exhausted> {
        let top = self.numbers().iter().copied().max().unwrap_or(0);
        let end = |column: usize| match self.goal() {
            Goal::Exactly(wanted) => wanted[column],
            Goal::Equal => top,
            Goal::One => 0,
        };
        let gaps = self.numbers().iter().enumerate().map(|(column, now)| end(column) - now);
        let (mut matrix, mut row) = (Matrix::new(gaps.collect()), Vec::new());
        for pattern in self.patterns() {
            row.clear();
            row.extend(pattern.iter().map(|&column| Entry { column, value: 1 }));
            matrix.push(&row)?;
        }
        if *self.goal() == Goal::Equal {
            let columns = 0..self.cells().len() as u32;
            matrix.push(&Vec::from_iter(columns.map(|column| Entry { column, value: -1 })))?;
        }
        Ok(matrix)
    }

    /// Whether each certificate holds under these rules, and they leave no way to meet the goal.
    pub async fn is_refuted_by(&self, all: &[Weights], meter: &Meter) -> Result<bool, Exhausted> {
        let mut matrix = self.matrix()?;
        let is_one = *self.goal() == Goal::One;
        // Each way to meet the goal, as what it adds to which column of the target.
        let mut open: Vec<(usize, i32)> = match is_one {
            true => (0..self.cells().len()).map(|column| (column, 1)).collect(),
            false => vec![(0, 0)],
        };
        for weights in all {
            let Some(certificate) = self.certificate(weights) else { return Ok(false) };
            meter.spend(16 * self.cells().len()).await?;
            let base = certificate.weigh(matrix.target());
            let survives = |&(column, more): &(usize, i32)| {
                certificate.rule.allows(&(&base + &certificate.weights[column] * more))
            };
            let Some(&(column, more)) = open.iter().find(|way| !survives(way)) else {
                return Ok(false);
            };
            matrix.target_mut()[column] += more;
            if !certificate.refutes(&matrix, meter).await? {
                return Ok(false);
            }
            matrix.target_mut()[column] -= more;
            open.retain(survives);
        }
        Ok(open.is_empty())
    }

    /// `None` if it is malformed, or of a kind that says nothing under these rules.
    fn certificate(&self, Weights { modulus, weights, .. }: &Weights) -> Option<Certificate> {
        let big = |number: &Number| match number {
            Number::Small(small) => Some(BigInt::from(*small)),
            Number::Big(_) => None,
        };
        let rule = match modulus {
            // Going round a dial changes a number by the game's modulus, which must go unseen.
            Some(modulus) => Some(Rule::MultipleOf(big(modulus)?))
                .filter(|rule| rule.allows(&self.rules().modulus.into()))?,
            None => self.rules().only_rises().then_some(Rule::NotNegative)?,
        };
        let mut all = vec![BigInt::ZERO; self.cells().len()];
        for (cell, weight) in weights {
            all[self.column(*cell)?] = big(weight)?;
        }
        Some(Certificate { weights: all, rule })
    }

    /// Whether the goal is met by making each pattern's move this many times, where a negative number
    /// subtracts. It checks a solution that is too long to replay.
    pub fn is_solved_by_amounts(&self, amounts: &[i64]) -> bool {
        let mut ends: Vec<i128> = self.numbers().iter().map(|&number| number.into()).collect();
        for (pattern, &times) in self.patterns().iter().zip(amounts) {
            pattern.iter().for_each(|&column| ends[column as usize] += i128::from(times));
        }
        let modulus = self.rules().modulus.into();
        // Equal numbers may be at any height, so only their differences need to fit.
        let floor = if *self.goal() == Goal::Equal { ends[0] } else { 0 };
        let shown = |end: &i128| (end - floor).checked_rem_euclid(modulus).unwrap_or(end - floor);
        let ends: Option<Vec<i32>> = ends.iter().map(|end| shown(end).try_into().ok()).collect();
        (self.rules().may_subtract || amounts.iter().all(|&times| times >= 0))
            && ends.is_some_and(|ends| crate::Game::is_won(&self.clone().with_numbers(ends)))
    }
}
