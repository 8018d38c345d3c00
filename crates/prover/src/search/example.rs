//! A dead end that is short enough to show.

use super::Search;
use super::position::{Next, Position};
use tileproof_core::certificate::DeadEnd;
use tileproof_core::{Exhausted, Meter};

const ATTEMPTS: usize = 24;
/// The number of rows that looks like a real attempt and is still taken in at a glance.
const BEST_ROWS: usize = 4;
const MOST_ROWS: usize = 10;

impl Search<'_> {
    /// Rows laid as a person might lay them, and a cell that they leave no way to cover. The checker
    /// has agreed.
    pub(crate) async fn dead_end(&mut self, meter: &Meter) -> Result<Option<DeadEnd>, Exhausted> {
        let mut position = self.start(false, meter).await?;
        let mut best: Option<DeadEnd> = None;
        for attempt in 0..ATTEMPTS {
            let (rows, cell) = self.attempt(&mut position, attempt % 2 == 1, meter).await?;
            rows.iter().for_each(|&row| position.lift(row));
            let found = cell.filter(|_| !rows.is_empty()).map(|column| DeadEnd { rows, column });
            best =
                best.into_iter().chain(found).min_by_key(|end| end.rows.len().abs_diff(BEST_ROWS));
        }
        let Some(mut best) = best else { return Ok(None) };
        if best.rows.len() > MOST_ROWS {
            self.keep_obstacles(&mut best);
        }
        meter.spend(2 * self.problem.matrix.entry_count()).await?;
        Ok(best.holds(self.problem.matrix).then_some(best))
    }

    /// Lays rows by chance, in reading order or else where there is least choice, until a cell has
    /// none or all are covered.
    async fn attempt(
        &mut self,
        position: &mut Position<'_>,
        is_in_order: bool,
        meter: &Meter,
    ) -> Result<(Vec<usize>, Option<usize>), Exhausted> {
        let mut rows = Vec::new();
        loop {
            meter.spend(std::mem::take(&mut position.work)).await?;
            let cell = match position.next(None) {
                Next::Stuck(cell) if cell < self.problem.cells.len() => cell,
                Next::Branch(cell) if cell < self.problem.cells.len() && !is_in_order => cell,
                _ => match position.window().next() {
                    Some(cell) => cell,
                    None => return Ok((rows, None)),
                },
            };
            let options: Vec<u32> = position.options(cell).collect();
            let choice = (self.next_random() >> 32) as usize % options.len().max(1);
            let Some(&row) = options.get(choice) else { return Ok((rows, Some(cell))) };
            position.lay(row as usize);
            rows.push(row as usize);
        }
    }

    /// Drops the rows that share no column with a row on the cell.
    fn keep_obstacles(&self, end: &mut DeadEnd) {
        let matrix = self.problem.matrix;
        let mut is_near = vec![false; matrix.target().len()];
        let options = self.incidence.rows(end.column).iter();
        let entries = options.flat_map(|&row| matrix.row(row as usize));
        entries.for_each(|entry| is_near[entry.column as usize] = true);
        end.rows.retain(|&row| matrix.row(row).iter().any(|entry| is_near[entry.column as usize]));
    }
}
