//! The move matrix of a position.

use super::{Cover, Shape};
use crate::cells::CellMap;
use crate::certificate::{Entry, Matrix};
use crate::{Cell, Exhausted, Meter};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// The most uncovered cells that a matrix is built for.
const MOST_COLUMNS: usize = 1 << 21;
/// The work of finding a cell's column.
const LOOK_UP: usize = 4;

/// Interchangeable pieces that can still be laid: those of one shape, with a count or without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Supply {
    /// Which of [`Cover::pieces`] they are. There is at least one.
    pub pieces: Vec<usize>,
    /// How many copies are still to be laid, which is never 0, or `None` for any number.
    pub left: Option<u32>,
    /// Their placements.
    pub rows: Range<usize>,
}

/// Every way to lay one more piece.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placements {
    /// A row for each placement, which is 1 on its cells. After the cells comes a column for each
    /// counted supply in turn, which is 1 in its placements and the number left in the target.
    pub matrix: Matrix,
    /// The uncovered cells in reading order: the first columns.
    pub cells: Vec<Cell>,
    /// Which rows belong to which pieces. Pieces that are used up have none.
    pub supplies: Vec<Supply>,
}

impl Placements {
    /// The move that a row stands for.
    pub fn cells_of(&self, row: usize) -> Vec<Cell> {
        let cell = |entry: &Entry| self.cells.get(entry.column as usize).copied();
        self.matrix.row(row).iter().filter_map(cell).collect()
    }

    async fn slide(
        &mut self,
        shape: &Shape,
        counter: Option<Entry>,
        columns: &CellMap<u32>,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let (first, last) = (shape.cells()[0], shape.cells()[shape.cells().len() - 1]);
        let (mut row, tiling) = (Vec::new(), shape.tiling());
        for &anchor in self.cells.iter().filter(|&&anchor| tiling.are_alike(anchor, first)) {
            let entry = |cell: &Cell| {
                let slid = tiling.slid(*cell, first, anchor);
                Some(Entry { column: columns.get(slid).checked_sub(1)?, value: 1 })
            };
            row.clear();
            // A large piece that overhangs the board is usually caught by its far end.
            if entry(&last).is_some() {
                row.extend(shape.cells().iter().map_while(entry));
            }
            meter.spend((row.len() + 2) * LOOK_UP).await?;
            if row.len() == shape.cells().len() {
                row.extend(counter);
                self.matrix.push(&row)?;
            }
        }
        Ok(())
    }
}

impl Cover {
    /// The move matrix of this position.
    ///
    /// A position too large to hold in memory fails while the meter still has work to spare.
    pub async fn placements(&self, meter: &Meter) -> Result<Placements, Exhausted> {
        if self.uncovered_count() > MOST_COLUMNS {
            return Err(Exhausted);
        }
        meter.spend(self.uncovered_count() + self.covered().len()).await?;
        let cells = self.uncovered();
        // Each column is stored plus one, so that the default means "no such cell".
        let mut columns = CellMap::<u32>::default();
        for (&cell, number) in cells.iter().zip(1..) {
            meter.spend(LOOK_UP).await?;
            *columns.get_mut(cell) = number;
            if columns.is_too_large() {
                return Err(Exhausted);
            }
        }

        let supplies = self.supplies();
        let mut target = vec![1; cells.len()];
        target.extend(supplies.iter().filter_map(|(supply, _)| Some(supply.left? as i32)));
        let mut counters = (cells.len() as u32..).map(|column| Entry { column, value: 1 });
        let mut found = Placements { matrix: Matrix::new(target), cells, supplies: vec![] };
        for (supply, orientations) in supplies {
            let counter = supply.left.and_then(|_| counters.next());
            let start = found.matrix.row_count();
            for shape in orientations {
                found.slide(shape, counter, &columns, meter).await?;
            }
            found.supplies.push(Supply { rows: start..found.matrix.row_count(), ..supply });
        }
        Ok(found)
    }

    fn supplies(&self) -> Vec<(Supply, &[Shape])> {
        let mut supplies = Vec::new();
        for family in self.families() {
            let (counted, uncounted): (Vec<usize>, Vec<usize>) =
                family.pieces.iter().partition(|&&piece| self.left()[piece].is_some());
            let left = counted.iter().filter_map(|&piece| self.left()[piece]).sum();
            for (pieces, left) in [(counted, Some(left)), (uncounted, None)] {
                if !pieces.is_empty() && left != Some(0) {
                    supplies.push((Supply { pieces, left, rows: 0..0 }, &family.orientations[..]));
                }
            }
        }
        supplies
    }
}
