//! What one weighting says, whether it weighs cells or colours. Every number is worked out here from
//! the weights themselves.

use crate::certificate::Rule;
use crate::games::pegs::Goal;
use crate::games::pegs::check::Weighting;
use crate::words::alternatives;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, string::String, string::ToString, vec::Vec};
use num_bigint::BigInt;

/// The most different numbers that a sentence lists.
pub(super) const MOST_VALUES: usize = 6;
/// The most weightings that a proof goes through.
pub(super) const MOST_TOLD: usize = 6;

/// With a true minus sign.
pub(super) fn signed(number: &BigInt) -> String {
    number.to_string().replace('-', "−")
}

/// The same with a plus sign too.
pub(super) fn gain(number: &BigInt) -> String {
    if *number > BigInt::ZERO { format!("+{number}") } else { signed(number) }
}

impl<P: Copy + Ord> Weighting<P> {
    /// What a jump adds to the total.
    pub(super) fn change(&self, [from, over, to]: [P; 3]) -> BigInt {
        self.weight(to) - self.weight(from) - self.weight(over)
    }

    pub(super) fn total(&self, pegs: &[P]) -> BigInt {
        pegs.iter().map(|&peg| self.weight(peg)).sum()
    }

    /// Takes out of `open` the places where a last peg cannot stand, and returns them.
    pub(super) fn strike(&self, pegs: &[P], open: &mut Vec<P>) -> Vec<P> {
        let now = self.total(pegs);
        open.extract_if(.., |&mut last| !self.rule.allows(&(&now - self.weight(last)))).collect()
    }

    /// What a jump can do to the total, given every jump if they are known.
    pub(super) fn law(&self, jumps: Option<impl Iterator<Item = [P; 3]>>) -> String {
        let changes: Option<BTreeSet<_>> =
            jumps.map(|jumps| jumps.map(|jump| self.change(jump)).collect());
        let (sort, law) = match &self.rule {
            Rule::NotNegative => ("0 or less".into(), "never rises".into()),
            Rule::MultipleOf(modulus) => match u8::try_from(modulus) {
                Ok(0) => ("0".into(), "never changes".into()),
                Ok(2) => ("an even number".into(), "keeps its parity".into()),
                _ => (
                    format!("a multiple of {modulus}"),
                    format!("changes only by multiples of {modulus}"),
                ),
            },
        };
        let change = match changes {
            Some(changes) if changes.is_empty() => {
                return "No jump fits on this board, so the total never changes.".into();
            }
            Some(changes) if changes.len() <= MOST_VALUES => alternatives(changes.iter().map(gain)),
            _ => sort,
        };
        format!(
            "A jump adds the weight of the cell that it fills, and takes away those of the two \
             that it empties. That always comes to {change}, so the total {law}."
        )
    }

    /// Such as "3 × 1 + 2 × (−1) = 1", for three pegs of weight 1 and two of weight −1.
    fn sum(&self, pegs: &[P]) -> String {
        let mut counts = BTreeMap::new();
        pegs.iter().for_each(|&peg| *counts.entry(self.weight(peg)).or_insert(0_usize) += 1);
        counts.remove(&BigInt::ZERO);
        let total = signed(&self.total(pegs));
        if pegs.len() == 1 || !(1..=MOST_VALUES).contains(&counts.len()) {
            return total;
        }
        let terms = counts.into_iter().rev().map(|(weight, pegs)| match *weight < BigInt::ZERO {
            true => format!("{pegs} × ({})", signed(weight)),
            false => format!("{pegs} × {weight}"),
        });
        format!("{} = {total}", Vec::from_iter(terms).join(" + "))
    }

    pub(super) fn tally(&self, pegs: &[P]) -> String {
        format!("The total under the pegs is now {}.", self.sum(pegs))
    }

    /// Why the total can never be that of a goal that names these cells.
    pub(super) fn misses_goal(&self, pegs: &[P], goal: &Goal, wanted: &[P]) -> String {
        let end = self.sum(wanted);
        match goal {
            Goal::Reach(_) => format!(
                "No weight is below 0, so a peg on the target would make the total at least \
                 {end}. That is more, so none can ever get there."
            ),
            _ => format!(
                "The goal's total is {end}, which {}, so the goal can never be reached.",
                self.clash(&self.total(pegs))
            ),
        }
    }

    /// Why it can never be that of a lone peg on one of the `struck` places, which `place` names.
    pub(super) fn misses_last(&self, pegs: &[P], struck: &[P], place: &str) -> String {
        let ends: BTreeSet<_> = struck.iter().map(|&last| self.weight(last)).collect();
        let ends = match ends.len() {
            ..=MOST_VALUES => alternatives(ends.into_iter().map(signed)),
            _ => "that cell's weight".into(),
        };
        let clash = self.clash(&self.total(pegs));
        format!("A lone peg {place} would make it {ends}, which {clash}.")
    }

    /// What is wrong with a total that this one can never become.
    fn clash(&self, now: &BigInt) -> String {
        let Rule::MultipleOf(modulus) = &self.rule else { return "is more".into() };
        match u8::try_from(modulus) {
            Ok(0) => "is different".into(),
            Ok(2) if now.bit(0) => "is even".into(),
            Ok(2) => "is odd".into(),
            _ => format!("does not differ from {} by a multiple of {modulus}", signed(now)),
        }
    }
}
