//! Proofs that no moves add up to a target, and the exact checker that they must all pass.
//!
//! A solution is a sum of rows of a [`Matrix`] that equals its target. A [`Certificate`] weighs the
//! columns so that every row has a property which sums keep, and the target does not have it.

mod matrix;
mod obstacles;
mod period;
mod refutation;

pub use matrix::{Entry, Matrix};
#[doc(hidden)]
pub use obstacles::{DeadEnd, odd_groups};
pub use period::Period;
#[doc(hidden)]
pub use refutation::{Checker, Claim, Inference};

use crate::{Exhausted, Meter};
use alloc::vec::Vec;
use num_bigint::BigInt;

/// The work of adding one word of a big integer.
const WORD_WORK: usize = 4;

/// What the weight of every move must be. Any sum of such weights obeys the same rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A colouring: a multiple of this modulus. The only multiple of 0 is 0.
    MultipleOf(BigInt),
    /// An inequality: 0 or more.
    NotNegative,
}

impl Rule {
    /// Whether a weight obeys the rule.
    pub fn allows(&self, weight: &BigInt) -> bool {
        match self {
            Self::MultipleOf(modulus) if *modulus == BigInt::ZERO => *weight == BigInt::ZERO,
            Self::MultipleOf(modulus) => weight % modulus == BigInt::ZERO,
            Self::NotNegative => *weight >= BigInt::ZERO,
        }
    }
}

/// A claimed proof of impossibility. It means nothing until it [`refutes`](Self::refutes) a matrix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    /// One weight for each column.
    pub weights: Vec<BigInt>,
    /// What every move obeys and the target breaks.
    pub rule: Rule,
}

impl Certificate {
    /// Whether every move obeys the rule and the target breaks it, so that there is no solution.
    pub async fn refutes(&self, matrix: &Matrix, meter: &Meter) -> Result<bool, Exhausted> {
        if self.weights.len() != matrix.target().len() {
            return Ok(false);
        }
        meter.spend(self.weights.len() * self.words() * WORD_WORK).await?;
        Ok(!self.rule.allows(&self.weigh(matrix.target()))
            && self.suits_moves(matrix, meter).await?)
    }

    fn words(&self) -> usize {
        self.weights.iter().map(BigInt::bits).max().unwrap_or(0) as usize / 64 + 1
    }

    /// Whether every move obeys the rule. There must be a weight for each column.
    async fn suits_moves(&self, matrix: &Matrix, meter: &Meter) -> Result<bool, Exhausted> {
        let words = self.words();
        for row in matrix.rows() {
            meter.spend((row.len() + 2) * words * WORD_WORK).await?;
            let terms = row.iter().map(|entry| &self.weights[entry.column as usize] * entry.value);
            if !self.rule.allows(&terms.sum()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The weight of a target. One certificate often rules out many targets of the same moves.
    pub fn weigh(&self, target: &[i32]) -> BigInt {
        self.weights.iter().zip(target).map(|(weight, &value)| weight * value).sum()
    }
}
