//! The exact cokernel: the integer vectors modulo the moves. A colouring rules a target out exactly
//! when the target is not 0 there.

mod hermite;

use crate::algebra::agenda::Agenda;
use crate::algebra::incidence::Incidence;
use crate::algebra::problem::Finding;
use hermite::{Hermite, MOST_WORDS, Vector, words};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};
use std::collections::VecDeque;
use tileproof_core::certificate::{Certificate, Entry, Matrix, Rule};
use tileproof_core::{Exhausted, Meter};

/// A colouring, for any modulus, that rules out the matrix's target.
pub(crate) async fn colouring(matrix: &Matrix, meter: &Meter) -> Finding {
    let search = async {
        let incidence = Incidence::new(matrix, meter).await?;
        Cokernel::new(matrix, &incidence, meter).await?.colouring(matrix, meter).await
    };
    search.await.into()
}

/// The cokernel as a group, which the benchmarks compare with another program's.
pub struct CokernelShape {
    /// How many generators it has.
    pub generators: u32,
    /// The sums that are 0, each as generators with their coefficients.
    pub relations: Vec<Vec<(u32, BigInt)>>,
}

/// The exact cokernel alone, for the benchmarks.
pub async fn cokernel_shape(matrix: &Matrix, meter: &Meter) -> Result<CokernelShape, Exhausted> {
    let incidence = Incidence::new(matrix, meter).await?;
    let Cokernel { peeled, generators, hermite, .. } =
        Cokernel::new(matrix, &incidence, meter).await?;
    // A peeled row only defines its column, which was given a generator that nothing else uses.
    let relations = hermite.relations.into_values().map(|relation| relation.0).collect();
    Ok(CokernelShape { generators: generators - peeled.len() as u32, relations })
}

/// It depends on the rows alone, so one serves for every target.
pub(crate) struct Cokernel {
    /// Rows set aside, in order, each with an entry of ±1 in a column that no later row touches.
    peeled: Vec<(usize, Entry)>,
    /// Each column in terms of the generators, modulo the rows that were not peeled.
    images: Vec<Vector>,
    generators: u32,
    hermite: Hermite,
}

impl Cokernel {
    pub(crate) async fn new(
        matrix: &Matrix,
        incidence: &Incidence,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let peeled = peel(matrix, incidence, meter).await?;
        let mut cokernel =
            Self { peeled, images: vec![], generators: 0, hermite: Hermite::default() };
        cokernel.propagate(matrix, incidence, meter).await?;
        Ok(cokernel)
    }

    fn fresh(&mut self) -> Vector {
        self.generators += 1;
        Vector(vec![(self.generators - 1, BigInt::one())])
    }

    /// Takes the row with the fewest unresolved columns. With none it is a relation, with one it
    /// defines that column, and with more one of them becomes a generator.
    async fn propagate(
        &mut self,
        matrix: &Matrix,
        incidence: &Incidence,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let mut images: Vec<Option<Vector>> = vec![None; matrix.target().len()];
        let mut agenda = Agenda::new(matrix, &self.peeled);
        meter.spend(matrix.row_count() + images.len()).await?;
        let mut stored = 0;
        while let Some((row, unresolved)) = agenda.pop() {
            let row = matrix.row(row);
            meter.spend(2 * row.len() + 4).await?;
            let next = row.iter().find(|entry| images[entry.column as usize].is_none());
            let image = match next {
                None => {
                    self.hermite.relate(resolved_sum(row, 1, &images, meter).await?, meter).await?;
                    continue;
                }
                Some(entry) if unresolved == 1 && entry.value.unsigned_abs() == 1 => {
                    let rest = resolved_sum(row, -entry.value, &images, meter).await?;
                    self.hermite.reduce(rest, meter).await?
                }
                Some(_) => self.fresh(),
            };
            stored += image.words();
            if stored > MOST_WORDS {
                return Err(Exhausted);
            }
            let column = next.map_or(0, |entry| entry.column as usize);
            images[column] = Some(image);
            meter.spend(4 * incidence.rows(column).len()).await?;
            incidence.rows(column).iter().for_each(|&row| agenda.advance(row));
        }
        self.images =
            images.into_iter().map(|image| image.unwrap_or_else(|| self.fresh())).collect();
        Ok(())
    }

    /// A colouring that rules out the target, or `None` when there is none. The matrix must have
    /// the rows that this was made from.
    pub(crate) async fn colouring(
        &self,
        matrix: &Matrix,
        meter: &Meter,
    ) -> Result<Option<Certificate>, Exhausted> {
        let residue = self.residue(matrix, meter).await?;
        let Some((top, _)) = residue.top() else { return Ok(None) };
        let (values, modulus) = self.separate(top, meter).await?;
        let shrink = |weight: BigInt| match modulus.is_zero() {
            true => weight,
            false => weight.mod_floor(&modulus),
        };
        let mut weights = Vec::with_capacity(self.images.len());
        for image in &self.images {
            let weight = shrink(evaluate(image, &values));
            meter.spend((4 + 2 * image.words()) * words(&weight)).await?;
            weights.push(weight);
        }
        for &(row, pivot) in self.peeled.iter().rev() {
            let others = matrix.row(row).iter().filter(|entry| entry.column != pivot.column);
            let rest: BigInt = others.map(|e| &weights[e.column as usize] * e.value).sum();
            meter.spend(8 * matrix.row(row).len() * words(&rest)).await?;
            weights[pivot.column as usize] = shrink(rest * -pivot.value);
        }
        Ok(Some(Certificate { weights, rule: Rule::MultipleOf(modulus) }))
    }

    /// The target in terms of the generators, reduced.
    async fn residue(&self, matrix: &Matrix, meter: &Meter) -> Result<Vector, Exhausted> {
        let mut target: Vec<BigInt> = matrix.target().iter().map(|&value| value.into()).collect();
        for &(row, pivot) in &self.peeled {
            let times = &target[pivot.column as usize] * pivot.value;
            meter.spend(8 * matrix.row(row).len() * words(&times)).await?;
            matrix.row(row).iter().for_each(|e| target[e.column as usize] -= &times * e.value);
        }
        let mut sums = vec![BigInt::ZERO; self.generators as usize];
        for (times, image) in target.iter().zip(&self.images) {
            meter.spend((4 + 2 * image.words()) * words(times)).await?;
            for (generator, coefficient) in &image.0 {
                sums[*generator as usize] += times * coefficient;
            }
        }
        let terms = (0..).zip(sums).filter(|(_, sum)| !sum.is_zero());
        self.hermite.reduce(Vector(terms.collect()), meter).await
    }

    /// Values for the generators and a modulus, under which every relation is 0, but no reduced
    /// vector whose highest generator is `top`.
    async fn separate(&self, top: u32, meter: &Meter) -> Result<(Vec<BigInt>, BigInt), Exhausted> {
        let pivot = |relation: &Vector| relation.top().map_or(BigInt::one(), |term| term.1.clone());
        let mut modulus = self.hermite.relations.get(&top).map_or(BigInt::ZERO, pivot);
        let mut values = vec![BigInt::ZERO; self.generators as usize];
        values[top as usize] = BigInt::one();
        for (&generator, relation) in self.hermite.relations.range(top + 1..) {
            let (rest, pivot) = (evaluate(relation, &values), pivot(relation));
            let common = rest.gcd(&pivot);
            meter.spend(4 * relation.words() * words(&rest)).await?;
            if common != pivot {
                let scale = pivot / &common;
                meter.spend(8 * values.len() * words(&rest)).await?;
                values.iter_mut().chain([&mut modulus]).for_each(|value| *value *= &scale);
            }
            values[generator as usize] = -rest / common;
        }
        Ok((values, modulus))
    }
}

fn evaluate(vector: &Vector, values: &[BigInt]) -> BigInt {
    vector.0.iter().map(|(generator, times)| times * &values[*generator as usize]).sum()
}

/// `sign` times the part of a row whose columns have images.
async fn resolved_sum(
    row: &[Entry],
    sign: i32,
    images: &[Option<Vector>],
    meter: &Meter,
) -> Result<Vector, Exhausted> {
    let mut sum = Vector::default();
    for entry in row {
        if let Some(image) = &images[entry.column as usize] {
            let factor = i64::from(sign) * i64::from(entry.value);
            meter.spend(sum.add(&factor.into(), image)).await?;
        }
    }
    Ok(sum)
}

/// Sets aside, again and again, a row that is the only one on some column. That column's weight can
/// always be chosen last to suit the row. Without this, symmetric pieces make huge numbers.
async fn peel(
    matrix: &Matrix,
    incidence: &Incidence,
    meter: &Meter,
) -> Result<Vec<(usize, Entry)>, Exhausted> {
    let columns = 0..matrix.target().len();
    let mut degrees: Vec<usize> = columns.clone().map(|c| incidence.rows(c).len()).collect();
    let mut lonely: VecDeque<usize> = columns.filter(|&column| degrees[column] == 1).collect();
    let mut is_peeled = vec![false; matrix.row_count()];
    let mut peeled = Vec::new();
    while let Some(column) = lonely.pop_front() {
        let mut rows = incidence.rows(column).iter().map(|&row| row as usize);
        meter.spend(rows.len()).await?;
        let Some(row) = rows.find(|&row| !is_peeled[row]) else { continue };
        meter.spend(2 * matrix.row(row).len()).await?;
        let is_pivot = |e: &&Entry| e.column as usize == column && e.value.unsigned_abs() == 1;
        let Some(&pivot) = matrix.row(row).iter().find(is_pivot) else { continue };
        is_peeled[row] = true;
        peeled.push((row, pivot));
        for other in matrix.row(row).iter().map(|entry| entry.column as usize) {
            degrees[other] -= 1;
            lonely.extend((degrees[other] == 1).then_some(other));
        }
    }
    Ok(peeled)
}
