//! Turns a certificate into the plainest argument that it supports.

mod agreement;
mod area;
mod comparing;
mod counting;
mod lies;
mod scores;

pub(super) use agreement::agreement;
pub(super) use area::area;
pub(super) use comparing::bottleneck;
pub(super) use counting::{balanced, two_tones};
pub(super) use lies::lies;
pub(super) use scores::{colour_scores, scores};

use super::view::View;
use std::collections::{BTreeMap, BTreeSet};
use tileproof_core::cover::argument::{Case, Claim, Class, Counts, Reason};
use tileproof_core::{Exhausted, Meter};

/// What is counted, and why the counts clash.
pub(super) type Reasoning = (Counts, Reason);

/// The most numbers that a census stores.
const MOST_STORED: usize = 1 << 21;

/// How many cells of each colour the board has, and each piece can cover.
pub(super) struct Census {
    /// The colours that make up each class.
    pub(super) colours: Vec<Vec<u8>>,
    pub(super) totals: Vec<i64>,
    /// For each kind of the view, the counts that it can cover, each with a row that does.
    pub(super) mixes: Vec<BTreeMap<Vec<i64>, usize>>,
}

impl Census {
    /// A cell's class is an index into `colours`. Any other value means that it has none.
    pub(super) async fn take(
        view: &View<'_>,
        class_of: &[u32],
        colours: Vec<Vec<u8>>,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let count = |counts: &mut [i64], colour: u32| {
            if let Some(count) = counts.get_mut(colour as usize) {
                *count += 1;
            }
        };
        let mut totals = vec![0; colours.len()];
        class_of.iter().for_each(|&colour| count(&mut totals, colour));
        let (mut mixes, mut mix, mut stored) = (Vec::new(), totals.clone(), 0);
        for kind in &view.kinds {
            let mut found = BTreeMap::new();
            for row in kind.rows.clone() {
                meter.spend(kind.size as usize + 4 * mix.len()).await?;
                mix.fill(0);
                let cells = view.problem.split(row).0;
                cells.iter().for_each(|cell| count(&mut mix, class_of[cell.column as usize]));
                if !found.contains_key(&mix) {
                    found.insert(mix.clone(), row);
                    stored += mix.len() + 4;
                }
                if stored > MOST_STORED {
                    return Err(Exhausted);
                }
            }
            mixes.push(found);
        }
        Ok(Self { colours, totals, mixes })
    }

    /// Every value that a measure takes on the placements of one kind.
    fn values(&self, kind: usize, measure: impl Fn(&[i64]) -> i64) -> BTreeSet<i64> {
        self.mixes[kind].keys().map(|mix| measure(mix)).collect()
    }

    fn every_mix(&self) -> impl Iterator<Item = &Vec<i64>> {
        self.mixes.iter().flat_map(BTreeMap::keys)
    }

    fn class(&self, at: usize) -> Class {
        Class { colours: self.colours[at].clone(), cells: self.totals[at] }
    }

    /// Every class, and a claim about each kind.
    fn counts(&self, claim: impl Fn(usize) -> Claim) -> Counts {
        let classes = (0..self.totals.len()).map(|at| self.class(at)).collect();
        Counts { classes, cases: cases(self.mixes.len(), claim), lies: vec![] }
    }
}

/// A class for each of these colours.
pub(super) fn singly(colours: impl IntoIterator<Item = u8>) -> Vec<Vec<u8>> {
    colours.into_iter().map(|colour| vec![colour]).collect()
}

/// Kinds with one claim share a case.
fn cases(kinds: usize, claim: impl Fn(usize) -> Claim) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for kind in 0..kinds {
        let claim = claim(kind);
        match cases.iter_mut().find(|case| case.claim == claim) {
            Some(case) => case.kinds.push(kind),
            None => cases.push(Case { kinds: vec![kind], claim }),
        }
    }
    cases.sort_by_key(|case| case.kinds.len());
    cases
}

/// That a piece covers one of these numbers of marked cells.
fn one_of(counts: &BTreeSet<i64>) -> Claim {
    let [least, most] = [counts.first(), counts.last()].map(|count| count.copied().unwrap_or(0));
    match counts.len() {
        ..=1 => Claim::Exactly(least),
        2..=4 => Claim::OneOf(counts.iter().copied().collect()),
        _ => Claim::Between(least, most),
    }
}
