//! A dense system brought to at most one entry in each row and column, by Euclid's algorithm on rows
//! and on columns. That needs no field, so a modulus such as 4 loses nothing.

use super::Ring;
use std::slice::{from_mut, from_ref};
use tileproof_core::{Exhausted, Meter};

/// `times` the line `from` was taken away from the line `into`.
struct Operation<N> {
    into: u32,
    from: u32,
    times: N,
}

pub(super) struct Diagonal<R: Ring> {
    ring: R,
    on_rows: Vec<Operation<R::Number>>,
    on_columns: Vec<Operation<R::Number>>,
    /// For each row, the column of its entry and that entry.
    entries: Vec<Option<(usize, R::Number)>>,
    width: usize,
}

impl<R: Ring> Diagonal<R> {
    pub(super) fn empty(ring: R) -> Self {
        Self { ring, on_rows: Vec::new(), on_columns: Vec::new(), entries: Vec::new(), width: 0 }
    }

    pub(super) async fn new(
        ring: R,
        mut rows: Vec<Vec<R::Number>>,
        width: usize,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut found = Self { entries: vec![None; rows.len()], width, ..Self::empty(ring) };
        for first in 0..rows.len() {
            let mut row = first;
            // A row that is settled is left with no entries.
            while let Some(column) = smallest::<R>(rows[row].iter().map(Some)) {
                meter.spend(width + rows.len() - first).await?;
                row = first
                    + smallest::<R>(rows[first..].iter().map(|row| row.get(column))).unwrap_or(0);
                let mut pivot = std::mem::take(&mut rows[row]);
                let mut is_clear = true;
                for (other, entries) in rows.iter_mut().enumerate().skip(first) {
                    if let Some(entry) = nonzero::<R>(entries.get(column)) {
                        let times = ring.quotient(entry, &pivot[column]);
                        meter.spend(20 + ring.take(entries, &times, &pivot)).await?;
                        is_clear &= entries[column] == R::Number::default();
                        found.on_rows.push(Operation {
                            into: other as u32,
                            from: row as u32,
                            times,
                        });
                    }
                }
                if is_clear && found.clear_row(&mut pivot, column) {
                    found.entries[row] = Some((column, std::mem::take(&mut pivot[column])));
                    row = first;
                } else {
                    // What remains in its column, or else in its row, is smaller, and comes next.
                    rows[row] = pivot;
                }
            }
        }
        Ok(found)
    }

    /// For a row that has the only entry of its column, so that no other row changes.
    fn clear_row(&mut self, row: &mut [R::Number], column: usize) -> bool {
        let (pivot, mut is_clear) = (row[column].clone(), true);
        for (other, entry) in row.iter_mut().enumerate() {
            if other != column && *entry != R::Number::default() {
                let times = self.ring.quotient(entry, &pivot);
                self.ring.take(from_mut(entry), &times, from_ref(&pivot));
                is_clear &= *entry == R::Number::default();
                self.on_columns.push(Operation { into: other as u32, from: column as u32, times });
            }
        }
        is_clear
    }

    /// The work of one question.
    pub(super) fn work(&self) -> usize {
        let each = if self.ring.modulus() == 0 { 100 } else { 3 };
        each * (self.on_rows.len() + self.on_columns.len()) + self.entries.len() + self.width
    }

    fn take(&self, values: &mut [R::Number], into: u32, times: &R::Number, from: u32) {
        let from = values[from as usize].clone();
        self.ring.take(from_mut(&mut values[into as usize]), times, from_ref(&from));
    }

    /// Turns values for the diagonal system's lines into those for the lines that it was made from.
    fn undo(
        &self,
        operations: &[Operation<R::Number>],
        mut values: Vec<R::Number>,
    ) -> Vec<R::Number> {
        for Operation { into, from, times } in operations.iter().rev() {
            self.take(&mut values, *from, times, *into);
        }
        values
    }

    /// The unknowns, or else the rows that cannot be met.
    pub(super) fn solve(&self, mut target: Vec<R::Number>) -> Result<Vec<R::Number>, Vec<usize>> {
        for Operation { into, from, times } in &self.on_rows {
            self.take(&mut target, *into, times, *from);
        }
        let mut unknowns = vec![R::Number::default(); self.width];
        for (rest, entry) in target.iter_mut().zip(&self.entries) {
            if let Some((column, entry)) = entry {
                unknowns[*column] = self.ring.quotient(rest, entry);
                self.ring.take(from_mut(rest), &unknowns[*column], from_ref(entry));
            }
        }
        let missed: Vec<usize> =
            (0..target.len()).filter(|&row| target[row] != R::Number::default()).collect();
        if missed.is_empty() { Ok(self.undo(&self.on_columns, unknowns)) } else { Err(missed) }
    }

    pub(super) fn modulus(&self, row: usize) -> R::Number {
        let entry = self.entries[row].as_ref().map(|entry| entry.1.clone());
        self.ring.common(&entry.unwrap_or_default())
    }

    /// A sum of its rows, as amounts of the rows that it was made from.
    pub(super) fn weights(&self, rows: &[(usize, i64)]) -> Vec<R::Number> {
        let mut weights = vec![R::Number::default(); self.entries.len()];
        rows.iter().for_each(|&(row, times)| weights[row] = self.ring.of(times));
        self.undo(&self.on_rows, weights)
    }

    /// The columns whose unknown has several values, and how many. Among the integers 0 means any.
    pub(super) fn idle(&self) -> Vec<(usize, i64)> {
        let modulus = self.ring.modulus();
        let mut orders = vec![modulus; self.width];
        for (column, entry) in self.entries.iter().flatten() {
            let common = R::small(&self.ring.common(entry)).filter(|_| modulus > 0);
            orders[*column] = common.unwrap_or(1);
        }
        orders.into_iter().enumerate().filter(|&(_, order)| order != 1).collect()
    }

    pub(super) fn idle_guesses(&self, column: usize, order: i64) -> Vec<R::Number> {
        let mut unknowns = vec![R::Number::default(); self.width];
        unknowns[column] = self.ring.of(self.ring.modulus().checked_div(order).unwrap_or(1));
        self.undo(&self.on_columns, unknowns)
    }
}

fn nonzero<R: Ring>(entry: Option<&R::Number>) -> Option<&R::Number> {
    entry.filter(|&entry| *entry != R::Number::default())
}

/// The place of the smallest entry that is there and is not 0.
fn smallest<'a, R: Ring<Number: 'a>>(
    entries: impl Iterator<Item = Option<&'a R::Number>>,
) -> Option<usize> {
    let present = entries.enumerate().filter_map(|(at, entry)| Some((at, nonzero::<R>(entry)?)));
    present
        .reduce(|best, next| if R::is_smaller(next.1, best.1) { next } else { best })
        .map(|best| best.0)
}
