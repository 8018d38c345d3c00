//! Relations among generators, kept as a reduced triangular basis.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};
use std::collections::BTreeMap;
use tileproof_core::{Exhausted, Meter};

/// The work of one product and sum of small numbers.
const TERM_WORK: usize = 12;
/// The most machine words that one collection of vectors may take.
pub(super) const MOST_WORDS: usize = 1 << 24;

/// A sum of generators: coefficients that are not 0, by increasing generator.
#[derive(Clone, Debug, Default)]
pub(super) struct Vector(pub(super) Vec<(u32, BigInt)>);

pub(super) fn words(number: &BigInt) -> usize {
    number.bits() as usize / 64 + 1
}

impl Vector {
    /// The highest generator and its coefficient.
    pub(super) fn top(&self) -> Option<(u32, &BigInt)> {
        self.0.last().map(|(generator, coefficient)| (*generator, coefficient))
    }

    /// The memory that it takes, in machine words.
    pub(super) fn words(&self) -> usize {
        self.0.iter().map(|(_, coefficient)| 4 + words(coefficient)).sum()
    }

    /// Adds `factor * other`, and returns the work done.
    pub(super) fn add(&mut self, factor: &BigInt, other: &Self) -> usize {
        if factor.is_zero() || other.0.is_empty() {
            return 1;
        }
        let mut sum = Vec::with_capacity(self.0.len() + other.0.len());
        let mut work = TERM_WORK + 2 * self.0.len();
        let mut own = std::mem::take(&mut self.0).into_iter().peekable();
        for (generator, coefficient) in &other.0 {
            sum.extend(std::iter::from_fn(|| own.next_if(|term| term.0 < *generator)));
            work += TERM_WORK * words(factor) * words(coefficient);
            let mut total = factor * coefficient;
            if let Some((_, coefficient)) = own.next_if(|term| term.0 == *generator) {
                total += coefficient;
            }
            if !total.is_zero() {
                sum.push((*generator, total));
            }
        }
        sum.extend(own);
        self.0 = sum;
        work
    }
}

/// For some generators, the one relation whose highest generator it is. That coefficient, the
/// pivot, is positive.
#[derive(Default)]
pub(super) struct Hermite {
    pub(super) relations: BTreeMap<u32, Vector>,
    words: usize,
}

impl Hermite {
    /// The remainder nearest to 0, which is empty exactly when the relations give the vector.
    pub(super) async fn reduce(&self, vector: Vector, meter: &Meter) -> Result<Vector, Exhausted> {
        self.reduce_below(vector, u32::MAX, meter).await
    }

    async fn reduce_below(
        &self,
        mut vector: Vector,
        mut below: u32,
        meter: &Meter,
    ) -> Result<Vector, Exhausted> {
        while let Some(at) = vector.0.partition_point(|term| term.0 < below).checked_sub(1) {
            below = vector.0[at].0;
            let mut work = TERM_WORK;
            if let Some(relation) = self.relations.get(&below)
                && let Some((_, pivot)) = relation.top()
            {
                let quotient = (&vector.0[at].1 + (pivot >> 1_u8)).div_floor(pivot);
                work += TERM_WORK * words(pivot) + vector.add(&-quotient, relation);
            }
            meter.spend(work).await?;
        }
        Ok(vector)
    }

    /// Records that a vector is 0.
    pub(super) async fn relate(&mut self, vector: Vector, meter: &Meter) -> Result<(), Exhausted> {
        let mut vector = self.reduce(vector, meter).await?;
        let mut lowest = None;
        while let Some((top, _)) = vector.top() {
            lowest = Some(top);
            // Euclid's algorithm leaves one of the two with the pivot, and the other without.
            let mut other = self.take(top);
            while let Some((_, divisor)) = other.top().filter(|term| term.0 == top) {
                let quotient = vector.top().map_or(BigInt::ZERO, |term| term.1 / divisor);
                meter.spend(vector.add(&-quotient, &other)).await?;
                std::mem::swap(&mut vector, &mut other);
            }
            if vector.top().is_some_and(|(_, pivot)| pivot.is_negative()) {
                vector.0.iter_mut().for_each(|term| term.1 = -std::mem::take(&mut term.1));
            }
            self.put(top, vector, meter).await?;
            vector = self.reduce(other, meter).await?;
        }
        // Keeping the higher relations reduced is what holds the numbers down.
        let Some(lowest) = lowest else { return Ok(()) };
        let higher: Vec<u32> = self.relations.range(lowest + 1..).map(|(&top, _)| top).collect();
        for top in higher {
            let relation = self.take(top);
            self.put(top, relation, meter).await?;
        }
        Ok(())
    }

    fn take(&mut self, top: u32) -> Vector {
        let relation = self.relations.remove(&top).unwrap_or_default();
        self.words -= relation.words();
        relation
    }

    async fn put(&mut self, top: u32, relation: Vector, meter: &Meter) -> Result<(), Exhausted> {
        meter.spend(4 * TERM_WORK).await?;
        let relation = self.reduce_below(relation, top, meter).await?;
        self.words += relation.words();
        self.relations.insert(top, relation);
        if self.words > MOST_WORDS { Err(Exhausted) } else { Ok(()) }
    }
}
