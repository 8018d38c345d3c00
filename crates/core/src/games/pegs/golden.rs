//! Conway's weights. A cell d steps from the target weighs sᵈ, where s = (√5 − 1)/2.
//!
//! As s + s² = 1, a jump that lands two steps nearer keeps the pegs' total, and none raises it.
//! The target weighs 1, so pegs that weigh less than 1 never reach it.

use super::Pegs;
use crate::{Cell, Game, Tiling};
use alloc::{collections::BinaryHeap, format, string::String, string::ToString, vec::Vec};
use core::cmp::Ordering;

const S: f64 = 0.618_033_988_749_894_9;
/// The exact form is shown while its numbers are smaller than this.
const SHORT: u128 = 1_000_000_000;

/// The weights towards one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoldenWeights {
    target: Cell,
    tiling: Tiling,
}

impl GoldenWeights {
    /// The weights towards the goal, when that names exactly one cell.
    pub fn of(position: &Pegs) -> Option<Self> {
        let &[target] = position.goal().cells() else { return None };
        Some(Self::towards(target, position))
    }

    /// The weights towards any cell of a position's tiling.
    pub fn towards(target: Cell, position: &Pegs) -> Self {
        Self { target, tiling: position.board().tiling() }
    }

    /// The cell that weighs 1.
    pub fn target(self) -> Cell {
        self.target
    }

    /// The power of s that a cell weighs: its steps to the target, across any holes.
    pub fn exponent(self, cell: Cell) -> u64 {
        let dx = i64::from(cell.x) - i64::from(self.target.x);
        let dy = i64::from(cell.y) - i64::from(self.target.y);
        let steps = dx.unsigned_abs() + dy.unsigned_abs();
        if self.tiling == Tiling::HEX { (steps + (dx + dy).unsigned_abs()) / 2 } else { steps }
    }

    /// A cell's weight, rounded.
    pub fn weight(self, cell: Cell) -> f64 {
        power(self.exponent(cell))
    }

    /// What the pegs weigh together.
    pub fn total(self, position: &Pegs) -> GoldenTotal {
        // A heap sorts with far less code than a slice does, and this is in the page's download.
        let exponents: BinaryHeap<u64> =
            position.pegs().unordered().map(|peg| self.exponent(peg)).collect();
        let sorted = exponents.into_sorted_vec();
        let terms = sorted.chunk_by(u64::eq).map(|same| (same[0], same.len() as u32));
        GoldenTotal { terms: terms.collect() }
    }
}

fn power(exponent: u64) -> f64 {
    let bits = (0..u64::BITS - exponent.leading_zeros()).rev();
    bits.fold(1.0, |power, bit| power * power * if exponent >> bit & 1 == 1 { S } else { 1.0 })
}

/// A sum of powers of s, held exactly.
#[derive(Clone, Debug)]
pub struct GoldenTotal {
    /// Each exponent with its number of pegs, by increasing exponent.
    terms: Vec<(u64, u32)>,
}

impl GoldenTotal {
    /// How it compares with 1. This is exact however far away the pegs are.
    pub fn cmp_one(&self) -> Ordering {
        // The pegs not yet counted must make up (a + b·s)·sᵉ. The loop ends once a + b·s is above
        // their number, and its conjugate shrinks at each step, so a and b stay below a few times
        // the number of pegs.
        let (mut a, mut b, mut e) = (1, 0, 0);
        let mut uncounted: i128 = self.terms.iter().map(|term| i128::from(term.1)).sum();
        for &(exponent, pegs) in &self.terms {
            if sign(a, b).is_le() {
                return Ordering::Greater;
            }
            while e < exponent {
                (a, b, e) = (a + b, a, e + 1);
                if sign(a - uncounted, b).is_gt() {
                    return Ordering::Less;
                }
            }
            a -= i128::from(pegs);
            uncounted -= i128::from(pegs);
        }
        sign(a, b).reverse()
    }

    /// The a and b for which it is a + b·s. They grow with the distance of the farthest peg, and
    /// are `None` when that is more than about 180 steps.
    pub fn coefficients(&self) -> Option<[i128; 2]> {
        let (mut a, mut b) = (0_i128, 0_i128);
        let mut e = self.terms.last().map_or(0, |term| term.0);
        for &(exponent, pegs) in self.terms.iter().rev().chain(&[(0, 0)]) {
            while e > exponent {
                (a, b, e) = (b, a.checked_sub(b)?, e - 1);
            }
            a = a.checked_add(pegs.into())?;
        }
        Some([a, b])
    }

    /// Such as "1", "s" or "5 − 7s", unless the numbers are too long to read.
    pub fn exact_form(&self) -> Option<String> {
        let [a, b] =
            self.coefficients().filter(|ab| ab.iter().all(|n| n.unsigned_abs() < SHORT))?;
        let times_s = if b.abs() == 1 { "s".into() } else { format!("{}s", b.abs()) };
        // The total is not negative, so a and b are not both negative.
        Some(match (a.signum(), b.signum()) {
            (_, 0) => a.to_string(),
            (0, _) => times_s,
            (-1, _) => format!("{times_s} − {}", -a),
            (_, -1) => format!("{a} − {times_s}"),
            _ => format!("{a} + {times_s}"),
        })
    }

    /// Its value, rounded.
    pub fn value(&self) -> f64 {
        self.terms.iter().rev().map(|&(exponent, pegs)| f64::from(pegs) * power(exponent)).sum()
    }

    /// Its value to four places, kept on the right side of 1: only 1 itself reads "1.0000".
    pub fn decimal(&self) -> String {
        let rounded = (self.value() * 10_000.0 + 0.5) as u64;
        let shown = match self.cmp_one() {
            Ordering::Less => rounded.min(9_999),
            Ordering::Equal => 10_000,
            Ordering::Greater => rounded.max(10_001),
        };
        format!("{}.{:04}", shown / 10_000, shown % 10_000)
    }
}

/// The sign of a + b·s. Twice that number is (2a − b) + b√5, and t·|t| grows with t.
fn sign(a: i128, b: i128) -> Ordering {
    let whole = 2 * a - b;
    (whole * whole.abs() + 5 * b * b.abs()).cmp(&0)
}
