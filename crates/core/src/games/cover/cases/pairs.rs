//! Pieces that force a partner.
//!
//! Send each piece of a covering to the piece that covers its notch. If that one's notch is always
//! covered by the first, then the map is its own inverse and fixes nothing, so it makes pairs.

use super::{Pairing, Situation};
use crate::certificate::{Entry, Matrix};
use crate::games::cover::{Placements, Supply};
use crate::{Cell, Exhausted, Meter};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

impl Situation {
    /// The column of the one cell outside a row that it touches on the most sides, two at least.
    fn notch(&self, row: usize) -> Option<usize> {
        let cells = self.placements.cells_of(row);
        let (mut most, mut notch) = (1, None);
        for &cell in &cells {
            for beside in self.tiling.neighbours(cell).filter(|cell| !cells.contains(cell)) {
                let sides = self.tiling.neighbours(beside).filter(|c| cells.contains(c)).count();
                if sides > most {
                    (most, notch) = (sides, Some(beside));
                } else if sides == most && notch != Some(beside) {
                    notch = None;
                }
            }
        }
        self.column(notch?)
    }

    /// The same cells with a row for each pair, if the pieces are of one size and every covering is
    /// made of pairs. The pairs have no counts, which can only add coverings.
    pub async fn paired(&self, meter: &Meter) -> Result<Option<(Pairing, Self)>, Exhausted> {
        let Placements { matrix, cells, supplies } = &self.placements;
        let (size, mut notches) = (self.placements.cells_of(0).len(), Vec::new());
        for row in 0..matrix.row_count() {
            meter.spend(8 * size * size).await?;
            match self.notch(row) {
                Some(notch) if self.placements.cells_of(row).len() == size => notches.push(notch),
                _ => return Ok(None),
            }
        }
        let (mut joined, mut shown) = (Matrix::new(vec![1; cells.len()]), None::<Pairing>);
        // Two pairs may cover the same cells. Those that start on a cell are listed there.
        let mut starting = vec![Vec::<usize>::new(); cells.len()];
        for (row, &notch) in notches.iter().enumerate() {
            let mut fillers: Vec<(Vec<Cell>, _)> = Vec::new();
            meter.spend(2 * size * self.rows_on(notch).len()).await?;
            for &other in self.rows_on(notch).iter().filter(|&&other| !self.clash(row, other)) {
                let mut stranded = None;
                if self.row(row).contains(&Entry { column: notches[other] as u32, value: 1 }) {
                    let mut both = [&self.row(row)[..size], &self.row(other)[..size]].concat();
                    both.sort_unstable();
                    let known = &mut starting[both[0].column as usize];
                    if known.iter().all(|&pair| joined.row(pair) != both) {
                        known.push(joined.row_count());
                        joined.push(&both)?;
                    }
                } else {
                    stranded = self.stranded(&[row, other], meter).await?;
                    if stranded.is_none() {
                        return Ok(None);
                    }
                }
                fillers.push((self.placements.cells_of(other), stranded));
            }
            // In the middle of the board, the edge plays no part in what goes wrong.
            let rank = |ways: usize, notch: Cell| (ways, Reverse(off_centre(cells, notch)));
            let best = shown.as_ref().map(|shown| rank(shown.fillers.len(), shown.notch));
            if best < Some(rank(fillers.len(), cells[notch])) {
                let own = self.placements.cells_of(row);
                shown = Some(Pairing { cells: own, notch: cells[notch], fillers });
            }
        }
        let pieces = supplies.iter().flat_map(|supply| &supply.pieces).copied().collect();
        let supplies = vec![Supply { pieces, left: None, rows: 0..joined.row_count() }];
        let pairs = Placements { matrix: joined, cells: cells.clone(), supplies };
        Ok(shown.map(|shown| (shown, Self::new(self.tiling, pairs))))
    }
}

/// How far a cell is from halfway between the first of these and the last.
fn off_centre(all: &[Cell], cell: Cell) -> u64 {
    let [first, last] = [all[0], all[all.len() - 1]];
    let off = |axis: fn(Cell) -> i32| {
        (i64::from(axis(first)) + i64::from(axis(last))).abs_diff(2 * i64::from(axis(cell)))
    };
    off(|cell| cell.x) + off(|cell| cell.y)
}
