//! The smaller problem whose solutions are those that a half turn leaves as they are.
//!
//! A half turn reverses the reading order of cells, on any tiling. So no geometry is needed.

use crate::algebra::problem::Problem;
use hashbrown::{HashMap, HashSet};
use tileproof_core::certificate::{Entry, Matrix};
use tileproof_core::{Exhausted, Meter};

pub(super) struct HalfTurn {
    /// A column for each cell of the first half, which stands for its image too.
    pub(super) matrix: Matrix,
    /// The row that each of its rows stands for, and that one's image.
    rows: Vec<[usize; 2]>,
}

impl HalfTurn {
    /// `None` unless the turn takes the target to itself and every row to a row, with no counters.
    pub(super) async fn of(problem: Problem<'_>, meter: &Meter) -> Result<Option<Self>, Exhausted> {
        let (whole, target) = (problem.matrix, problem.matrix.target());
        if !problem.counts().is_empty() || !target.iter().eq(target.iter().rev()) {
            return Ok(None);
        }
        meter.spend(4 * whole.entry_count()).await?;
        let numbers: HashMap<&[Entry], usize> = whole.rows().zip(0..).collect();
        let turned =
            |entry: &Entry| Entry { column: target.len() as u32 - 1 - entry.column, ..*entry };
        let matrix = Matrix::new(target[..target.len().div_ceil(2)].to_vec());
        let (mut half, mut seen) = (Self { matrix, rows: vec![] }, HashSet::new());
        for (number, row) in whole.rows().enumerate() {
            meter.spend(12 * row.len() + 40).await?;
            let image: Vec<Entry> = row.iter().rev().map(turned).collect();
            let Some(&other) = numbers.get(&image[..]) else { return Ok(None) };
            let overlaps = other != number && image.iter().any(|e| row.binary_search(e).is_ok());
            let mut folded: Vec<Entry> =
                row.iter().map(|entry| turned(entry).min(*entry)).collect();
            folded.sort_unstable();
            folded.dedup();
            if !overlaps && seen.insert(folded.clone()) {
                half.matrix.push(&folded)?;
                half.rows.push([number, other]);
            }
        }
        Ok(Some(half))
    }

    pub(super) fn unfold(&self, rows: &[usize]) -> Vec<usize> {
        let mut all: Vec<usize> = rows.iter().flat_map(|&row| self.rows[row]).collect();
        all.dedup();
        all
    }
}
