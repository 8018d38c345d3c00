//! The jumps as a matrix, and the finishes that a proof must rule out. A column is a cell, or all
//! the cells of one colour.

use crate::algebra::lattice;
use crate::algebra::linear::Linear;
use crate::algebra::problem::{Finding, share};
use num_bigint::BigInt;
use std::collections::BTreeMap;
use tileproof_core::certificate::{Certificate, Entry, Matrix, Rule};
use tileproof_core::pegs::{Goal, Pegs};
use tileproof_core::{Cell, Exhausted, Meter};

/// The column of the last peg when it may be anywhere. Other goals have the one finish `None`.
pub(super) type Finish = Option<usize>;

/// Up to this many columns, an inequality is first sought with the weights −1, 0 and 1.
const MOST_UNIT_COLUMNS: usize = 100;

/// What is certain about a finish that no certificate was found for.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub(super) no_colouring: bool,
    pub(super) no_inequality: bool,
}

pub(super) struct Ledger {
    /// Its target is that of the finish last aimed at.
    matrix: Matrix,
    /// The pegs in each column.
    pub(super) start: Vec<i32>,
    /// The pegs less the cells that the goal names.
    surplus: Vec<i32>,
    pub(super) finishes: Vec<Finish>,
}

impl Ledger {
    /// A ledger with no jumps yet.
    pub(super) fn new(
        position: &Pegs,
        columns: usize,
        column: impl Fn(Cell) -> usize,
    ) -> Result<Self, Exhausted> {
        let mut start = vec![0; columns];
        position.pegs().sorted().into_iter().for_each(|peg| start[column(peg)] += 1);
        let mut surplus = start.clone();
        position.goal().cells().iter().for_each(|&cell| surplus[column(cell)] -= 1);
        let mut matrix = Matrix::new(surplus.clone());
        if let Goal::Reach(_) = position.goal() {
            // Pegs may be left over, as if any peg could be thrown away. So no weight is negative,
            // and no colouring applies.
            (0..columns as u32)
                .try_for_each(|column| matrix.push(&[Entry { column, value: 1 }]))?;
        }
        let finishes = match position.goal() {
            Goal::One => (0..columns).map(Some).collect(),
            _ => vec![None],
        };
        Ok(Self { matrix, start, surplus, finishes })
    }

    /// Adds a jump by the columns of its three cells, which may coincide.
    pub(super) fn allow(&mut self, jump: [usize; 3]) -> Result<(), Exhausted> {
        let mut sums = BTreeMap::new();
        for (column, value) in jump.into_iter().zip([1, 1, -1]) {
            *sums.entry(column as u32).or_insert(0) += value;
        }
        let entries = sums.into_iter().map(|(column, value)| Entry { column, value });
        self.matrix.push(&entries.filter(|entry| entry.value != 0).collect::<Vec<_>>())
    }

    fn aim(&mut self, finish: Finish) -> &Matrix {
        let target = self.matrix.target_mut();
        target.copy_from_slice(&self.surplus);
        finish.into_iter().for_each(|column| target[column] -= 1);
        &self.matrix
    }

    /// Takes out of `open` the finishes that a certificate rules out, and returns them. It has
    /// then passed the checker, unless there are none.
    pub(super) async fn strike(
        &mut self,
        certificate: &Certificate,
        open: &mut Vec<Finish>,
        meter: &Meter,
    ) -> Result<Vec<Finish>, Exhausted> {
        meter.spend(16 * (self.surplus.len() + open.len())).await?;
        let surplus = certificate.weigh(&self.surplus);
        let (kept, struck): (Vec<_>, Vec<_>) = open.iter().partition(|finish| {
            let last = finish.map_or(BigInt::ZERO, |column| certificate.weights[column].clone());
            certificate.rule.allows(&(&surplus - last))
        });
        match struck.first() {
            Some(&finish) if certificate.refutes(self.aim(finish), meter).await? => {
                *open = kept;
                Ok(struck)
            }
            _ => Ok(vec![]),
        }
    }

    /// Checked certificates that between them rule out the open finishes, each with those that it
    /// adds. Otherwise what is known of a finish that escaped.
    pub(super) async fn rule_out(
        &mut self,
        mut open: Vec<Finish>,
        meter: &Meter,
    ) -> Result<Result<Vec<(Certificate, Vec<Finish>)>, Gap>, Exhausted> {
        // The lightest inequality is easier to read than a colouring straight from the cokernel.
        let mut next = self.common_inequality(&open, &share(meter, 2)).await;
        let mut found = vec![];
        while let Some(&finish) = open.first() {
            let certificate = match next.take() {
                Some(certificate) => certificate,
                None => match self.certificate(finish, meter).await {
                    Ok(certificate) => certificate,
                    Err(gap) => return Ok(Err(gap)),
                },
            };
            let struck = self.strike(&certificate, &mut open, meter).await?;
            if struck.is_empty() {
                return Ok(Err(Gap::default()));
            }
            found.push((certificate, struck));
        }
        Ok(Ok(found))
    }

    async fn certificate(&mut self, finish: Finish, meter: &Meter) -> Result<Certificate, Gap> {
        let matrix = self.aim(finish);
        let no_colouring = match lattice::colouring(matrix, meter).await {
            Finding::Found(certificate) => return Ok(certificate),
            finding => finding == Finding::Absent,
        };
        if Linear::linked().rule_out_inequalities(matrix, meter).await == Finding::Absent {
            return Err(Gap { no_colouring, no_inequality: true });
        }
        Linear::linked()
            .inequality(matrix, meter)
            .await
            .ok_or(Gap { no_colouring, no_inequality: false })
    }

    /// The problem of one inequality for all these finishes. An extra column is a threshold, which
    /// each finish must weigh at least and the pegs must weigh less than.
    async fn joint(&self, open: &[Finish], meter: &Meter) -> Option<Matrix> {
        let threshold = Entry { column: self.surplus.len() as u32, value: -1 };
        let is_anywhere = open.first()?.is_some();
        let target = self.surplus.iter().copied().chain(is_anywhere.then_some(-1));
        let mut joint = Matrix::new(target.collect());
        meter.spend(self.matrix.entry_count()).await.ok()?;
        self.matrix.rows().try_for_each(|row| joint.push(row)).ok()?;
        for &column in open.iter().flatten() {
            joint.push(&[Entry { column: column as u32, value: 1 }, threshold]).ok()?;
        }
        Some(joint)
    }

    /// A weight for each column, by which the pegs are lighter than each of these finishes.
    pub(super) async fn pagoda(&self, open: &[Finish], meter: &Meter) -> Option<Vec<BigInt>> {
        let mut weights =
            Linear::linked().inequality(&self.joint(open, meter).await?, meter).await?.weights;
        weights.truncate(self.surplus.len());
        Some(weights)
    }

    /// The same for a reader, who prefers the weights −1, 0 and 1.
    async fn common_inequality(&self, open: &[Finish], meter: &Meter) -> Option<Certificate> {
        let mut weights = self.pagoda(open, meter).await?;
        let is_plain = weights.iter().all(|weight| weight.bits() <= 1);
        if !is_plain
            && self.surplus.len() <= MOST_UNIT_COLUMNS
            && let Some(joint) = self.joint(open, meter).await
            && let Some(plain) = Linear::linked().unit_inequality(&joint, meter).await
        {
            weights = plain.weights[..self.surplus.len()].into();
        }
        Some(Certificate { weights, rule: Rule::NotNegative })
    }
}
