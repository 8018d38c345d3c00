//! The rows that touch each column, and the columns that lie near one another.

use crate::algebra::problem::Problem;
use tileproof_core::certificate::Matrix;
use tileproof_core::{Exhausted, Meter};

/// A matrix read by columns.
pub(crate) struct Incidence {
    starts: Vec<u32>,
    rows: Vec<u32>,
}

impl Incidence {
    pub(crate) async fn new(matrix: &Matrix, meter: &Meter) -> Result<Self, Exhausted> {
        let mut starts = vec![0_u32; matrix.target().len() + 2];
        for row in matrix.rows() {
            meter.spend(row.len()).await?;
            row.iter().for_each(|entry| starts[entry.column as usize + 2] += 1);
        }
        for column in 2..starts.len() {
            starts[column] += starts[column - 1];
        }
        // Filling a column moves its mark from its start to the next column's.
        let mut rows = vec![0; matrix.entry_count()];
        for (row, number) in matrix.rows().zip(0..) {
            meter.spend(row.len()).await?;
            for entry in row {
                let mark = &mut starts[entry.column as usize + 1];
                rows[*mark as usize] = number;
                *mark += 1;
            }
        }
        Ok(Self { starts, rows })
    }

    #[inline]
    pub(crate) fn rows(&self, column: usize) -> &[u32] {
        &self.rows[self.starts[column] as usize..self.starts[column + 1] as usize]
    }
}

/// Walks outwards over the cells, where one step is one move.
pub(crate) struct Walker<'a> {
    problem: Problem<'a>,
    incidence: &'a Incidence,
    /// A cell or row has been seen when its stamp is the present one.
    stamp: u32,
    cell_stamps: Vec<u32>,
    row_stamps: Vec<u32>,
}

impl<'a> Walker<'a> {
    pub(crate) fn new(problem: Problem<'a>, incidence: &'a Incidence) -> Self {
        let (cell_stamps, row_stamps) =
            (vec![0; problem.cells.len()], vec![0; problem.matrix.row_count()]);
        Self { problem, incidence, stamp: 1, cell_stamps, row_stamps }
    }

    /// Lets the next walk visit cells that earlier ones have seen.
    pub(crate) fn forget(&mut self) {
        self.stamp = self.stamp.wrapping_add(1);
    }

    /// About `most` unseen cells, nearest to `start` first. Empty when `start` has been seen.
    pub(crate) async fn around(
        &mut self,
        start: usize,
        most: usize,
        meter: &Meter,
    ) -> Result<Vec<u32>, Exhausted> {
        let stamp = self.stamp;
        let is_new = |seen: &mut u32| std::mem::replace(seen, stamp) != stamp;
        let mut found = Vec::new();
        found.extend(is_new(&mut self.cell_stamps[start]).then_some(start as u32));
        let mut next = 0;
        while next < found.len() && found.len() < most {
            let rows = self.incidence.rows(found[next] as usize);
            let mut work = rows.len() + 1;
            for &row in rows.iter().filter(|&&row| is_new(&mut self.row_stamps[row as usize])) {
                let cells = self.problem.split(row as usize).0.iter().map(|entry| entry.column);
                work += cells.len();
                found.extend(cells.filter(|&cell| is_new(&mut self.cell_stamps[cell as usize])));
            }
            meter.spend(work).await?;
            next += 1;
        }
        Ok(found)
    }

    /// The unseen cells, in groups that no move joins. The group of `first` comes first.
    pub(crate) async fn components(
        &mut self,
        first: usize,
        meter: &Meter,
    ) -> Result<Vec<Vec<u32>>, Exhausted> {
        let mut components = Vec::new();
        for start in (first..self.cell_stamps.len()).chain(0..first) {
            if self.cell_stamps[start] != self.stamp {
                components.push(self.around(start, usize::MAX, meter).await?);
            }
        }
        Ok(components)
    }
}
