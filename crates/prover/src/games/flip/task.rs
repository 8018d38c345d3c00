//! What must be made of the moves: one target, or any of several. The columns are cells or colours.

use super::invariant::Invariant;
use crate::algebra::linear::Linear;
use crate::algebra::noise::scrambled;
use crate::algebra::sums::{Ring, Sum, Sums};
use num_bigint::BigInt;
use num_integer::Integer;
use tileproof_core::certificate::Matrix;
use tileproof_core::flip::{Flip, Goal};
use tileproof_core::{Exhausted, Meter};

/// The most conditions of a system that are each turned into weights.
const MOST_CONDITIONS: usize = 16;

/// One way to meet the goal: the matrix's target, with 1 more in any column that is named.
pub(super) type Target = Option<usize>;

#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub(super) game: &'a Flip,
    pub(super) matrix: &'a Matrix,
    pub(super) linear: Linear<'a>,
}

impl Task<'_> {
    pub(super) fn targets(self) -> Vec<Target> {
        match self.game.goal() {
            Goal::One => (0..self.matrix.target().len()).map(Some).collect(),
            _ => vec![None],
        }
    }

    pub(super) fn need(self, target: Target, column: usize) -> i32 {
        self.matrix.target()[column] + i32::from(target == Some(column))
    }

    pub(super) fn needs(self, target: Target) -> Vec<i32> {
        (0..self.matrix.target().len()).map(|column| self.need(target, column)).collect()
    }

    /// Those of some targets that an invariant does not rule out.
    pub(super) fn survivors(self, invariant: &Invariant, open: &[Target]) -> Vec<Target> {
        let terms = invariant.weights.iter().zip(self.matrix.target());
        let base: i64 = terms.map(|(weight, &need)| weight * i64::from(need)).sum();
        let more = |target: Target| target.map_or(0, |column| invariant.weights[column]);
        open.iter().copied().filter(|&target| invariant.allows(base + more(target))).collect()
    }

    /// The one that leaves the fewest targets, and is then the plainest. It must rule some out.
    pub(super) fn best(
        self,
        all: impl IntoIterator<Item = Invariant>,
        open: &[Target],
    ) -> Option<Invariant> {
        let ranked = all.into_iter().map(|each| (self.survivors(&each, open).len(), each));
        let useful = ranked.filter(|(left, _)| *left < open.len());
        useful.min_by_key(|(left, each)| (*left, each.clutter())).map(|(_, best)| best)
    }

    /// The rules that every row obeys under these weights: the largest modulus, and any inequality.
    pub(super) fn laws(self, weights: &[i64]) -> Vec<Invariant> {
        let (mut modulus, mut rises) =
            (self.game.rules().modulus.into(), self.game.rules().only_rises());
        for row in self.matrix.rows() {
            let sum: i64 =
                row.iter().map(|e| weights[e.column as usize] * i64::from(e.value)).sum();
            (modulus, rises) = (sum.gcd(&modulus), rises && sum >= 0);
            if modulus == 1 && !rises {
                return Vec::new();
            }
        }
        let rules = [(modulus != 1).then_some(Some(modulus)), rises.then_some(None)];
        rules.into_iter().flatten().map(|rule| Invariant::new(weights.to_vec(), rule)).collect()
    }

    /// Amounts that make a target, though some may be negative; or else invariants that rule it out.
    /// `wanted` is about how many of those to give.
    pub(super) async fn attempt<R: Ring>(
        self,
        sums: &Sums<'_, R>,
        target: Target,
        wanted: usize,
        meter: &Meter,
    ) -> Result<Result<Vec<R::Number>, Vec<Invariant>>, Exhausted> {
        let broken = match sums.make(&|column| self.need(target, column), meter).await? {
            Sum::Made(amounts) => return Ok(Ok(amounts)),
            Sum::Missed(broken) => broken,
        };
        let mut mixes: Vec<Vec<(usize, i64)>> = Vec::new();
        if target.is_some() {
            // A random mixture of conditions rules out about half of the targets at once.
            let modulus = sums.modulus(broken[0]);
            for seed in 0..wanted.min(4) {
                let alike = (0..sums.conditions()).filter(|&at| sums.modulus(at) == modulus);
                let salt = meter.spent() + seed as u64;
                mixes.push(alike.map(|at| (at, (scrambled(salt, at) % 2) as i64)).collect());
            }
            mixes.retain(|mix| !mix.is_empty());
        }
        mixes.extend(broken.iter().take(wanted.min(MOST_CONDITIONS)).map(|&at| vec![(at, 1)]));
        let mut found = Vec::new();
        for mix in mixes {
            found.extend(self.invariant(sums, &mix, target, meter).await?);
        }
        Ok(Err(found))
    }

    async fn invariant<R: Ring>(
        self,
        sums: &Sums<'_, R>,
        mix: &[(usize, i64)],
        target: Target,
        meter: &Meter,
    ) -> Result<Option<Invariant>, Exhausted> {
        let (weights, modulus) = (sums.weights(mix, meter).await?, sums.modulus(mix[0].0));
        meter.spend(20 * weights.len()).await?;
        if self.game.rules().modulus > 0 {
            let weights = weights.iter().map(|weight| R::small(weight).unwrap_or(0)).collect();
            return Ok(Some(Invariant::new(weights, R::small(&modulus))));
        }
        let weights: Vec<BigInt> = weights.iter().map(R::big).collect();
        let weight =
            weights.iter().zip(self.needs(target)).map(|(weight, need)| weight * need).sum();
        meter.spend(100 * weights.len()).await?;
        Ok(Invariant::shrunk(&weights, &R::big(&modulus), &weight))
    }

    /// Adds other invariants of the system to one, for as long as that makes it plainer.
    pub(super) async fn polish<R: Ring>(
        self,
        sums: &Sums<'_, R>,
        mut best: Invariant,
        open: &[Target],
        meter: &Meter,
    ) -> Result<Invariant, Exhausted> {
        let mut others = Vec::new();
        let asks = |&at: &usize| R::small(&sums.modulus(at)) != Some(1);
        for at in (0..sums.conditions()).filter(asks).take(MOST_CONDITIONS) {
            let other = self.invariant(sums, &[(at, 1)], open[0], meter).await?;
            others.extend(other.filter(|other| other.modulus == best.modulus));
        }
        loop {
            meter.spend(60 * others.len() * best.weights.len()).await?;
            let sums = others.iter().flat_map(|other| [1, -1].map(|times| best.plus(times, other)));
            let all = [best.clone()].into_iter().chain(sums.filter(Invariant::is_light));
            match self.best(all, open).filter(|better| *better != best) {
                Some(better) => best = better,
                None => return Ok(best),
            }
        }
    }

    /// Where numbers only rise: weights by which no move is negative, though a target is.
    pub(super) async fn inequality(self, target: Target, meter: &Meter) -> Option<Invariant> {
        let mut matrix = self.matrix.clone();
        matrix.target_mut().copy_from_slice(&self.needs(target));
        let found = self.linear.inequality(&matrix, meter).await?;
        let weights = found.weights.iter().map(|weight| weight.try_into().ok());
        Some(Invariant::new(weights.collect::<Option<_>>()?, None)).filter(Invariant::is_light)
    }
}
