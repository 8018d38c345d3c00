//! Folds a problem onto the classes of a period.

use crate::algebra::problem::Problem;
use hashbrown::HashMap;
use tileproof_core::certificate::{Entry, Matrix, Period};
use tileproof_core::proof::Pattern;
use tileproof_core::{Cell, Exhausted, Meter};

/// The periods of this index whose classes are diagonals, columns or rows, in that order.
pub(crate) fn lines(index: u16, prototiles: u8) -> Vec<Period> {
    let shapes = [[index, index - 1, 1], [index, 1 % index, 1], [index, 0, 1], [1, 0, index]];
    let period = |[width, shift, height]: [u16; 3]| Period { width, shift, height, prototiles };
    let mut periods = shapes.map(period).to_vec();
    periods.dedup();
    periods
}

/// Every period of this index, the [`lines`] first.
pub(crate) fn periods(index: u16, prototiles: u8) -> Vec<Period> {
    let mut found = lines(index, prototiles);
    for width in (1..=index).filter(|&width| index.is_multiple_of(width)) {
        for shift in 0..width {
            let period = Period { width, shift, height: index / width, prototiles };
            if !found.contains(&period) {
                found.push(period);
            }
        }
    }
    found
}

/// The pattern with the shortest repeat that gives these cells their colours, if it is seen a few
/// times over.
pub(crate) fn pattern_of(colours: &[(Cell, u8)], prototiles: u8) -> Option<Pattern> {
    let all = (1..=9).flat_map(|index| periods(index, prototiles));
    all.filter(|period| period.width * period.height <= 2 || colours.len() >= 4 * period.classes())
        .find_map(|period| {
            let mut of_class = vec![None; period.classes()];
            let agrees = |&(cell, colour): &(Cell, u8)| {
                *of_class[period.class(cell)].get_or_insert(colour) == colour
            };
            colours.iter().all(agrees).then(|| Pattern {
                period,
                colours: of_class.into_iter().map(|c| c.unwrap_or(0)).collect(),
            })
        })
}

/// A problem folded onto a period.
pub(crate) struct Folding {
    pub(crate) period: Period,
    pub(crate) class_of: Vec<u32>,
    pub(crate) matrix: Matrix,
}

/// Rows that are translates of one another have one form. They fold alike when their first cells
/// share a class, so each period has to fold only a few rows.
pub(crate) struct Folder<'a> {
    problem: Problem<'a>,
    /// Each row's form and first column.
    rows: Vec<(u32, u32)>,
    forms: usize,
}

impl<'a> Folder<'a> {
    pub(crate) async fn new(problem: Problem<'a>, meter: &Meter) -> Result<Self, Exhausted> {
        let mut numbers = HashMap::new();
        let mut rows: Vec<(u32, u32)> = Vec::with_capacity(problem.matrix.row_count());
        let (mut form, mut previous) = ((Vec::new(), None), (Vec::new(), None));
        for row in 0..problem.matrix.row_count() {
            let (entries, counter) = problem.split(row);
            meter.spend(3 * entries.len() + 4).await?;
            let first = entries.first().map_or(0, |entry| entry.column);
            let relative = |entry: &Entry| {
                let [origin, cell] = [first, entry.column].map(|c| problem.cells[c as usize]);
                (cell.shifted(-origin.x, -origin.y), entry.value)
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

    pub(crate) async fn fold(&self, period: Period, meter: &Meter) -> Result<Folding, Exhausted> {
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
            (!std::mem::replace(&mut is_seen[form as usize * classes + class], true)).then_some(row)
        });
        let matrix = self.problem.fold(distinct, &class_of, classes, meter).await?;
        Ok(Folding { period, class_of, matrix })
    }
}
