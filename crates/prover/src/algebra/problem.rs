//! A matrix whose columns are labelled, and how to fold it onto a few colours.

use hashbrown::HashSet;
use num_bigint::BigInt;
use tileproof_core::certificate::{Certificate, Entry, Matrix};
use tileproof_core::{Cell, Exhausted, Meter};

/// No such row, column or class.
pub(crate) const NONE: u32 = u32::MAX;

/// What a stage learnt about certificates of its kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    Found(Certificate),
    /// It is certain that none exists.
    Absent,
    Unknown,
}

impl Finding {
    pub(crate) fn certificate(&self) -> Option<&Certificate> {
        match self {
            Self::Found(certificate) => Some(certificate),
            Self::Absent | Self::Unknown => None,
        }
    }
}

/// From a search that misses nothing unless its budget runs out.
impl From<Result<Option<Certificate>, Exhausted>> for Finding {
    fn from(outcome: Result<Option<Certificate>, Exhausted>) -> Self {
        outcome.map_or(Self::Unknown, |found| found.map_or(Self::Absent, Self::Found))
    }
}

/// The first columns of the matrix are cells. Any others are counters: a row is 1 in at most one
/// of them, and its target says how many such rows a solution has.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub(crate) matrix: &'a Matrix,
    pub(crate) cells: &'a [Cell],
}

impl<'a> Problem<'a> {
    /// The counters' targets.
    pub(crate) fn counts(self) -> &'a [i32] {
        &self.matrix.target()[self.cells.len()..]
    }

    /// A row's entries on cells, and the number of its counter.
    pub(crate) fn split(self, row: usize) -> (&'a [Entry], Option<usize>) {
        split(self.matrix.row(row), self.cells.len())
    }

    /// Adds up the columns of each class, and drops repeated rows. The cells of class [`NONE`] are
    /// left out, and the counters stay, after the classes.
    ///
    /// A certificate of the result, [unfolded](unfold), is one of these rows.
    pub(crate) async fn fold(
        self,
        rows: impl IntoIterator<Item = usize>,
        class_of: &[u32],
        classes: usize,
        meter: &Meter,
    ) -> Result<Matrix, Exhausted> {
        meter.spend(class_of.len() + classes).await?;
        let mut target = vec![0_i32; classes];
        for (&class, &value) in class_of.iter().zip(self.matrix.target()) {
            if let Some(sum) = target.get_mut(class as usize) {
                *sum = sum.checked_add(value).ok_or(Exhausted)?;
            }
        }
        target.extend(self.counts());

        let mut folded = Matrix::new(target);
        let (mut seen, mut sums) = (HashSet::new(), Vec::new());
        for row in rows {
            let (entries, counter) = self.split(row);
            meter.spend(4 * entries.len() + 16).await?;
            let moved = |entry: &Entry| Entry { column: class_of[entry.column as usize], ..*entry };
            sums.clear();
            sums.extend(entries.iter().map(moved).filter(|entry| entry.column != NONE));
            sums.sort_unstable();
            sums.dedup_by(|next, kept| {
                let is_same = next.column == kept.column;
                kept.value = kept.value.saturating_add(if is_same { next.value } else { 0 });
                is_same
            });
            sums.retain(|entry| entry.value != 0);
            sums.extend(counter.map(|i| Entry { column: (classes + i) as u32, value: 1 }));
            if !sums.is_empty() && !seen.contains(&sums) {
                folded.push(&sums)?;
                seen.insert(sums.clone());
            }
        }
        Ok(folded)
    }

    /// Runs a stage on the rows' entries in these cells alone, so that the others weigh 0.
    pub(crate) async fn within(
        self,
        cells: &[u32],
        stage: impl AsyncFnOnce(&Matrix, &Meter) -> Option<Certificate>,
        meter: &Meter,
    ) -> Option<Certificate> {
        let mut class_of = vec![NONE; self.cells.len()];
        cells.iter().zip(0..).for_each(|(&cell, class)| class_of[cell as usize] = class);
        let folded = self.fold_all(&class_of, cells.len(), meter).await.ok()?;
        Some(unfold(&stage(&folded, meter).await?, &class_of, cells.len()))
    }

    /// [`Self::fold`] for every row.
    pub(crate) async fn fold_all(
        self,
        class_of: &[u32],
        classes: usize,
        meter: &Meter,
    ) -> Result<Matrix, Exhausted> {
        self.fold(0..self.matrix.row_count(), class_of, classes, meter).await
    }
}

/// A row's entries on the first `cells` columns, and the number of its counter.
pub(crate) fn split(row: &[Entry], cells: usize) -> (&[Entry], Option<usize>) {
    match row.split_last() {
        Some((last, rest)) if last.column as usize >= cells => {
            (rest, Some(last.column as usize - cells))
        }
        _ => (row, None),
    }
}

/// Gives each cell the weight of its class.
pub(crate) fn unfold(folded: &Certificate, class_of: &[u32], classes: usize) -> Certificate {
    let (of_classes, of_counters) = folded.weights.split_at(classes);
    let weight = |&class: &u32| of_classes.get(class as usize).cloned().unwrap_or(BigInt::ZERO);
    let weights = class_of.iter().map(weight).chain(of_counters.iter().cloned()).collect();
    Certificate { weights, rule: folded.rule.clone() }
}

/// A meter for a stage that may take one part in `parts` of what is left.
pub(crate) fn share(meter: &Meter, parts: u64) -> Meter {
    meter.portion(meter.remaining() / parts)
}
