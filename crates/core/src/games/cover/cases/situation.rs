//! The placements that are left inside a case.

use super::Question;
use crate::certificate::{Entry, Matrix};
use crate::games::cover::{Placements, Supply};
use crate::{Cell, Exhausted, Meter, Tiling};
use alloc::{vec, vec::Vec};

/// Some cells to be covered, and the placements that may be used.
pub struct Situation {
    pub(super) tiling: Tiling,
    pub(super) placements: Placements,
    /// The rows on column `c` are `rows[starts[c]..starts[c + 1]]`.
    starts: Vec<usize>,
    rows: Vec<usize>,
}

impl Situation {
    /// Nothing is supposed yet.
    pub fn new(tiling: Tiling, placements: Placements) -> Self {
        let matrix = &placements.matrix;
        let mut starts = vec![0; matrix.target().len() + 1];
        matrix.rows().flatten().for_each(|entry| starts[entry.column as usize] += 1);
        (1..starts.len()).for_each(|column| starts[column] += starts[column - 1]);
        let mut rows = vec![0; matrix.entry_count()];
        for row in (0..matrix.row_count()).rev() {
            for entry in matrix.row(row) {
                starts[entry.column as usize] -= 1;
                rows[starts[entry.column as usize]] = row;
            }
        }
        Self { tiling, placements, starts, rows }
    }

    /// Its cells and placements.
    pub fn placements(&self) -> &Placements {
        &self.placements
    }

    /// The work of making another situation from it.
    pub fn work(&self) -> usize {
        200 + 8 * (self.rows.len() + self.starts.len())
    }

    /// The rows that cover a cell, or use a counted piece.
    pub fn rows_on(&self, column: usize) -> &[usize] {
        &self.rows[self.starts[column]..self.starts[column + 1]]
    }

    /// Which of the listed pieces a row lays.
    pub fn piece_of(&self, row: usize) -> usize {
        let supply = self.placements.supplies.iter().find(|supply| supply.rows.contains(&row));
        supply.map_or(0, |supply| supply.pieces[0])
    }

    pub(super) fn column(&self, cell: Cell) -> Option<usize> {
        self.placements.cells.binary_search(&cell).ok()
    }

    pub(super) fn counted(&self, piece: usize) -> Option<&Supply> {
        let mut supplies = self.placements.supplies.iter();
        supplies.find(|supply| supply.left.is_some() && supply.pieces[0] == piece)
    }

    pub(super) fn row(&self, row: usize) -> &[Entry] {
        self.placements.matrix.row(row)
    }

    /// Whether no covering has both rows, since they share a cell or the last copy of a piece.
    pub(super) fn clash(&self, a: usize, b: usize) -> bool {
        let (target, other) = (self.placements.matrix.target(), self.row(b));
        self.row(a).iter().any(|entry| other.contains(entry) && target[entry.column as usize] == 1)
    }

    /// A cell beside these rows that nothing can cover once they are laid. Of several, the one with
    /// the fewest free neighbours is the easiest to see.
    pub async fn stranded(&self, laid: &[usize], meter: &Meter) -> Result<Option<Cell>, Exhausted> {
        let cells: Vec<Cell> = laid.iter().flat_map(|&row| self.placements.cells_of(row)).collect();
        let mut best: Option<(usize, Cell)> = None;
        for &cell in &cells {
            for beside in self.tiling.neighbours(cell).filter(|cell| !cells.contains(cell)) {
                let Some(column) = self.column(beside) else { continue };
                let rows = self.rows_on(column);
                let free = rows.iter().position(|&row| !laid.iter().any(|&l| self.clash(l, row)));
                meter.spend(16 + 4 * cells.len() * free.unwrap_or(rows.len())).await?;
                if free.is_none() {
                    let is_free =
                        |&cell: &Cell| self.column(cell).is_some() && !cells.contains(&cell);
                    let found = (self.tiling.neighbours(beside).filter(is_free).count(), beside);
                    best = Some(best.map_or(found, |best| best.min(found)));
                }
            }
        }
        Ok(best.map(|(_, cell)| cell))
    }

    /// Every answer, as the rows that give it. Each covering has a row of one of them. `None` if
    /// the question cannot be asked here.
    pub fn answers(&self, question: Question) -> Option<Vec<Vec<usize>>> {
        let (piece, step) = match question {
            Question::Cover(cell) => {
                return Some(self.rows_on(self.column(cell)?).iter().map(|&r| vec![r]).collect());
            }
            Question::Place(piece) => {
                return Some(self.counted(piece)?.rows.clone().map(|row| vec![row]).collect());
            }
            Question::Class(piece, step) => (piece, i32::from(step)),
        };
        let supply = self.counted(piece).filter(|supply| supply.left == Some(1) && step > 0)?;
        let (mut forms, mut classes) = (Vec::new(), Vec::<Vec<usize>>::new());
        for row in supply.rows.clone() {
            let mut form = self.placements.cells_of(row);
            let [dx, dy] = [form[0].x, form[0].y].map(|at| at.rem_euclid(step) - at);
            form.iter_mut().for_each(|cell| *cell = cell.shifted(dx, dy));
            match forms.iter().position(|known| *known == form) {
                Some(class) => classes[class].push(row),
                None => {
                    forms.push(form);
                    classes.push(vec![row]);
                }
            }
        }
        Some(classes)
    }

    /// What is left if this is the answer.
    pub fn suppose(&self, question: Question, answer: &[usize]) -> Result<Self, Exhausted> {
        let Placements { matrix, cells, supplies } = &self.placements;
        let (laid, narrowed) = match question {
            Question::Class(piece, _) => (None, self.counted(piece)),
            _ => (answer.first().copied(), None),
        };
        let mut owed = matrix.target().to_vec();
        for entry in laid.map_or(&[][..], |row| self.row(row)) {
            owed[entry.column as usize] -= 1;
        }
        let (mut renumbered, mut target, mut uncovered) = (Vec::new(), Vec::new(), Vec::new());
        for (column, &amount) in owed.iter().enumerate() {
            renumbered.push(target.len() as u32);
            if amount > 0 {
                target.push(amount);
                uncovered.extend(cells.get(column));
            }
        }
        let mut rest =
            Placements { matrix: Matrix::new(target), cells: uncovered, supplies: vec![] };
        let mut entries = Vec::new();
        for supply in supplies {
            let (start, is_narrowed) = (rest.matrix.row_count(), narrowed == Some(supply));
            for row in supply.rows.clone() {
                let is_allowed = !is_narrowed || answer.binary_search(&row).is_ok();
                if is_allowed && self.row(row).iter().all(|entry| owed[entry.column as usize] > 0) {
                    let moved = |e: &Entry| Entry { column: renumbered[e.column as usize], ..*e };
                    entries.clear();
                    entries.extend(self.row(row).iter().map(moved));
                    rest.matrix.push(&entries)?;
                }
            }
            let is_laid = laid.is_some_and(|row| supply.rows.contains(&row));
            let left = supply.left.map(|left| left - u32::from(is_laid));
            if left != Some(0) {
                let rows = start..rest.matrix.row_count();
                rest.supplies.push(Supply { pieces: supply.pieces.clone(), left, rows });
            }
        }
        Ok(Self::new(self.tiling, rest))
    }
}
