//! A way to make the target from very few different rows, by trying them all.

use tileproof_core::certificate::Matrix;
use tileproof_core::{Exhausted, Meter};

/// The most different rows in a mixture.
const MOST_PARTS: usize = 3;

/// How many times to take each row of a matrix with no negative entry. Evenly spread rows are tried first.
pub(crate) async fn short_mixture(matrix: &Matrix, meter: &Meter) -> Option<Vec<u32>> {
    let spread = |row| matrix.row(row).iter().map(|entry| i64::from(entry.value).pow(2)).sum();
    let mut rows: Vec<(i64, usize)> =
        (0..matrix.row_count()).map(|row| (spread(row), row)).collect();
    rows.sort_unstable();
    let mut mixer = Mixer { matrix, rest: matrix.target().to_vec(), copies: vec![0; rows.len()] };
    for parts in 1..=MOST_PARTS {
        if mixer.fill(&rows, parts, meter).await.ok()? {
            let is_solved = matrix.is_solved_by(mixer.copies.iter().copied().enumerate(), 1);
            return is_solved.then_some(mixer.copies);
        }
    }
    None
}

struct Mixer<'a> {
    matrix: &'a Matrix,
    rest: Vec<i32>,
    copies: Vec<u32>,
}

impl Mixer<'_> {
    fn take(&mut self, row: usize, copies: i32) {
        self.copies[row] = self.copies[row].saturating_add_signed(copies);
        self.matrix
            .row(row)
            .iter()
            .for_each(|entry| self.rest[entry.column as usize] -= copies * entry.value);
    }

    async fn fill(
        &mut self,
        rows: &[(i64, usize)],
        parts: usize,
        meter: &Meter,
    ) -> Result<bool, Exhausted> {
        for (place, &(_, row)) in rows.iter().enumerate() {
            meter.spend(10 + 4 * self.rest.len()).await?;
            let room = self
                .matrix
                .row(row)
                .iter()
                .filter_map(|entry| self.rest[entry.column as usize].checked_div(entry.value));
            let mut copies = room.min().unwrap_or(0);
            self.take(row, copies);
            if self.rest.iter().all(|&rest| rest == 0) {
                return Ok(true);
            }
            while parts > 1 && copies > 0 {
                if Box::pin(self.fill(&rows[place + 1..], parts - 1, meter)).await? {
                    return Ok(true);
                }
                self.take(row, -1);
                copies -= 1;
            }
            self.take(row, -copies);
        }
        Ok(false)
    }
}
