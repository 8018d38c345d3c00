//! Weights under which every move obeys a rule.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

/// The most that the weights may come to, so that no score overflows.
const HEAVIEST: i64 = 1 << 40;
/// The moduli that are tried in place of one too large to show.
const SMALL_MODULI: std::ops::Range<i64> = 2..20_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Invariant {
    /// One for each column.
    pub(super) weights: Vec<i64>,
    /// Every move weighs a multiple of this. With `None`, no move weighs less than 0.
    pub(super) modulus: Option<i64>,
}

impl Invariant {
    /// In lowest terms, with the weights near 0 and the first of them 1 if it can be.
    pub(super) fn new(mut weights: Vec<i64>, modulus: Option<i64>) -> Self {
        let common = weights.iter().fold(modulus.unwrap_or(0), |common, w| common.gcd(w)).max(1);
        weights.iter_mut().for_each(|weight| *weight /= common);
        let modulus = modulus.map(|modulus| modulus / common);
        if let Some(modulus) = modulus {
            let first = weights.iter().copied().find(|w| w.checked_rem(modulus).unwrap_or(*w) != 0);
            let inverse = first.unwrap_or(1).extended_gcd(&modulus);
            let scale = match modulus {
                0 => first.unwrap_or(1).signum(),
                _ if inverse.gcd == 1 => inverse.x,
                _ => 1,
            };
            weights
                .iter_mut()
                .for_each(|w| *w = near_zero(i128::from(*w) * i128::from(scale), modulus));
        }
        Self { weights, modulus }
    }

    /// From big weights that rule out a target with this weight, unless they cannot be made small.
    pub(super) fn shrunk(weights: &[BigInt], modulus: &BigInt, target: &BigInt) -> Option<Self> {
        let modulo = |modulus: &BigInt| {
            let small = |weight: &BigInt| match modulus.is_zero() {
                true => i64::try_from(weight).ok(),
                false => i64::try_from(weight.mod_floor(modulus)).ok(),
            };
            let weights = weights.iter().map(small).collect::<Option<_>>()?;
            Some(Self::new(weights, Some(modulus.try_into().ok()?))).filter(Self::is_light)
        };
        let suits = |&small: &i64| (modulus % small).is_zero() && !(target % small).is_zero();
        let exact = modulo(modulus);
        let is_readable = |found: &Self| found.weights.iter().all(|weight| weight.abs() < 10);
        match exact {
            Some(found) if is_readable(&found) => Some(found),
            _ => SMALL_MODULI.clone().find(suits).and_then(|small| modulo(&small.into())).or(exact),
        }
    }

    pub(super) fn is_light(&self) -> bool {
        let total =
            self.weights.iter().fold(0_i64, |sum, w| sum.saturating_add(w.saturating_abs()));
        total.max(self.modulus.unwrap_or(0)) < HEAVIEST
    }

    pub(super) fn allows(&self, weight: i64) -> bool {
        self.modulus
            .map_or(weight >= 0, |modulus| weight.checked_rem(modulus).unwrap_or(weight) == 0)
    }

    /// Its different weights, from the least.
    pub(super) fn tones(&self) -> Vec<i64> {
        let mut tones = self.weights.clone();
        tones.dedup();
        tones.sort_unstable();
        tones.dedup();
        tones
    }

    /// The less, the easier it is to check: few tones, then few cells, then small weights.
    pub(super) fn clutter(&self) -> [usize; 3] {
        let tones = self.tones();
        let cells = self.weights.iter().filter(|&&weight| weight != 0).count();
        let size = tones.iter().map(|tone| (2 * tone - 1).unsigned_abs().min(99) as usize).sum();
        [tones.len(), cells, size]
    }

    /// The sum with a multiple of another that has the same modulus.
    pub(super) fn plus(&self, times: i64, other: &Self) -> Self {
        let sums = self.weights.iter().zip(&other.weights).map(|(a, b)| a + times * b);
        Self::new(sums.collect(), self.modulus)
    }

    /// The same for the cells, given each one's column here.
    pub(super) fn unfolded(&self, class_of: &[u32]) -> Self {
        let weights = class_of.iter().map(|&class| self.weights[class as usize]);
        Self::new(weights.collect(), self.modulus)
    }
}

pub(super) fn near_zero(number: i128, modulus: i64) -> i64 {
    match number.checked_rem_euclid(modulus.into()).unwrap_or(number) as i64 {
        rest if modulus > 0 && rest > modulus / 2 => rest - modulus,
        rest => rest,
    }
}
