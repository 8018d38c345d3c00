//! Folds a problem onto the classes of a period.

use crate::algebra::problem::Problem;
use crate::algebra::repeat::Repeat;
use hashbrown::HashMap;
use tileproof_core::certificate::{Entry, Matrix};
use tileproof_core::{Cell, Exhausted, Meter, Tiling};

/// A problem folded onto a period.
pub(crate) struct Folding {
    pub(crate) period: Repeat,
    pub(crate) class_of: Vec<u32>,
    pub(crate) matrix: Matrix,
}

/// Rows that are translates of one another have one form. They fold alike when their first cells
/// share the class of a lattice, so each period has to fold only a few rows.
pub(crate) struct Folder<'a> {
    problem: Problem<'a>,
    /// Each row's form and first column.
    rows: Vec<(u32, u32)>,
    forms: usize,
}

impl<'a> Folder<'a> {
    pub(crate) async fn new(
        problem: Problem<'a>,
        tiling: Tiling,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut numbers = HashMap::new();
        let mut rows: Vec<(u32, u32)> = Vec::with_capacity(problem.matrix.row_count());
        let (mut form, mut previous) = ((Vec::new(), None), (Vec::new(), None));
        for row in 0..problem.matrix.row_count() {
            let (entries, counter) = problem.split(row);
            meter.spend(3 * entries.len() + 4).await?;
            let first = entries.first().map_or(0, |entry| entry.column);
            let relative = |entry: &Entry| {
                let [origin, cell] = [first, entry.column].map(|c| problem.cells[c as usize]);
                (tiling.slid(cell, origin, Cell::default()), entry.value)
            };
            form.0.clear();
            form.0.extend(entries.iter().map(relative));
            form.1 = counter;
            let fresh = numbers.len() as u32;
            let number = match rows.last() {
                Some(&(number, _)) if form == previous => number,
                _ => *numbers.entry(form.clone()).or_insert(fresh),
            };
            rows.push((number, first));
            std::mem::swap(&mut form, &mut previous);
        }
        Ok(Self { problem, rows, forms: numbers.len() })
    }

    pub(crate) async fn fold(&self, period: Repeat, meter: &Meter) -> Result<Folding, Exhausted> {
        let classes = period.classes();
        let mut class_of = Vec::with_capacity(self.problem.cells.len());
        for cells in self.problem.cells.chunks(1024) {
            meter.spend(4 * cells.len()).await?;
            class_of.extend(cells.iter().map(|&cell| period.class(cell) as u32));
        }
        meter.spend(self.rows.len() + self.forms * classes).await?;
        let mut is_seen = vec![false; self.forms * classes];
        let distinct = self.rows.iter().enumerate().filter_map(|(row, &(form, first))| {
            let class = class_of.get(first as usize).map_or(0, |&class| class as usize);
            let is_new = !std::mem::replace(&mut is_seen[form as usize * classes + class], true);
            (is_new || matches!(period, Repeat::Blocks(_))).then_some(row)
        });
        let matrix = self.problem.fold(distinct, &class_of, classes, meter).await?;
        Ok(Folding { period, class_of, matrix })
    }
}
