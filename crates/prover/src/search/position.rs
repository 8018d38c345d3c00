//! A partial cover, on which rows can be laid and lifted in any order.

use crate::algebra::incidence::Incidence;
use crate::algebra::problem::{NONE, Problem};

/// How many open cells are compared when choosing where to branch. Only the first ones in the sweep
/// are, so that a large board fills from one end and a step costs the same on any board.
const WINDOW: usize = 96;

#[derive(Clone, Copy)]
struct Column {
    /// How many more rows it needs.
    need: u32,
    /// How many rows on it can still be laid.
    options: u32,
    /// Whether it is on each of the `urgent` stacks.
    is_stacked: [bool; 2],
}

/// What to do next.
pub(super) enum Next {
    Solved,
    /// This column cannot get what it needs.
    Stuck(usize),
    /// This column needs exactly one more row.
    Branch(usize),
}

pub(super) struct Position<'a> {
    problem: Problem<'a>,
    incidence: &'a Incidence,
    columns: Vec<Column>,
    /// For each row, how many of its columns are full.
    blocks: Vec<u32>,
    /// The row laid on each cell.
    owners: Vec<u32>,
    /// The cells in the order of the sweep, and each cell's place in it.
    sweep: Vec<u32>,
    ranks: Vec<u32>,
    /// A bit for each open cell, by rank. The words before `first_open` are 0.
    open: Vec<u64>,
    first_open: usize,
    open_count: usize,
    /// Cells that had no option, and cells that had one. Some may no longer be so.
    urgent: [Vec<u32>; 2],
    /// The fewest cells in a row of each counter.
    sizes: Vec<u64>,
    /// Work not yet charged to a meter.
    pub(super) work: usize,
}

impl<'a> Position<'a> {
    pub(super) fn new(problem: Problem<'a>, incidence: &'a Incidence, sweep: Vec<u32>) -> Self {
        let (cells, target) = (problem.cells.len(), problem.matrix.target());
        let column = |(column, &need): (usize, &i32)| {
            let options = incidence.rows(column).len() as u32;
            Column { need: need as u32, options, is_stacked: [false; 2] }
        };
        let size = |counter| {
            let rows = incidence.rows(counter).iter();
            rows.map(|&row| problem.split(row as usize).0.len() as u64).min().unwrap_or(0)
        };
        let mut ranks = vec![0; cells];
        sweep.iter().zip(0..).for_each(|(&cell, rank)| ranks[cell as usize] = rank);
        let mut position = Self {
            problem,
            incidence,
            columns: target.iter().enumerate().map(column).collect(),
            blocks: vec![0; problem.matrix.row_count()],
            owners: vec![NONE; cells],
            sweep,
            ranks,
            open: vec![0; cells.div_ceil(64)],
            first_open: 0,
            open_count: 0,
            urgent: [vec![], vec![]],
            sizes: (cells..target.len()).map(size).collect(),
            work: 8 * target.len() + problem.matrix.row_count(),
        };
        for column in (0..target.len()).rev() {
            if target[column] == 0 {
                position.block(column);
            } else if column < cells {
                position.reopen(column);
            }
        }
        position
    }

    pub(super) fn open_count(&self) -> usize {
        self.open_count
    }

    pub(super) fn owner(&self, cell: usize) -> Option<usize> {
        Some(self.owners[cell]).filter(|&row| row != NONE).map(|row| row as usize)
    }

    /// The rows that are laid, by their first cells.
    pub(super) fn laid(&self) -> Vec<usize> {
        let starts_at = |cell, row| self.problem.matrix.row(row)[0].column as usize == cell;
        let row = |cell| self.owner(cell).filter(|&row| starts_at(cell, row));
        (0..self.owners.len()).filter_map(row).collect()
    }

    /// The rows that can be laid on a column.
    pub(super) fn options(&self, column: usize) -> impl Iterator<Item = u32> + '_ {
        self.incidence.rows(column).iter().copied().filter(|&row| self.blocks[row as usize] == 0)
    }

    /// How many options a row's cells have on average, in sixteenths. It is low for a snug fit.
    pub(super) fn looseness(&self, row: usize) -> u64 {
        let cells = self.problem.split(row).0;
        let options = cells.iter().map(|e| u64::from(self.columns[e.column as usize].options));
        16 * options.sum::<u64>() / cells.len() as u64
    }

    pub(super) fn lay(&mut self, row: usize) {
        for entry in self.problem.matrix.row(row) {
            let column = entry.column as usize;
            self.columns[column].need -= 1;
            if let Some(&rank) = self.ranks.get(column) {
                self.owners[column] = row as u32;
                self.open[rank as usize / 64] &= !(1 << (rank % 64));
                self.open_count -= 1;
            }
            if self.columns[column].need == 0 {
                self.block(column);
            }
        }
    }

    pub(super) fn lift(&mut self, row: usize) {
        for entry in self.problem.matrix.row(row) {
            let column = entry.column as usize;
            if self.columns[column].need == 0 {
                self.unblock(column);
            }
        }
        for entry in self.problem.matrix.row(row) {
            let column = entry.column as usize;
            self.columns[column].need += 1;
            if column < self.owners.len() {
                self.reopen(column);
            }
        }
    }

    fn reopen(&mut self, cell: usize) {
        let rank = self.ranks[cell] as usize;
        self.owners[cell] = NONE;
        self.open[rank / 64] |= 1 << (rank % 64);
        self.first_open = self.first_open.min(rank / 64);
        self.open_count += 1;
        self.note_if_urgent(cell);
    }

    fn block(&mut self, column: usize) {
        let (rows, matrix) = (self.incidence.rows(column), self.problem.matrix);
        self.work += 2 * rows.len();
        for &row in rows {
            self.blocks[row as usize] += 1;
            if self.blocks[row as usize] == 1 {
                let entries = matrix.row(row as usize);
                self.work += entries.len() + 4;
                for entry in entries {
                    self.columns[entry.column as usize].options -= 1;
                    self.note_if_urgent(entry.column as usize);
                }
            }
        }
    }

    fn unblock(&mut self, column: usize) {
        let (rows, matrix) = (self.incidence.rows(column), self.problem.matrix);
        self.work += 2 * rows.len();
        for &row in rows {
            self.blocks[row as usize] -= 1;
            if self.blocks[row as usize] == 0 {
                let entries = matrix.row(row as usize);
                self.work += entries.len() + 4;
                entries.iter().for_each(|entry| self.columns[entry.column as usize].options += 1);
            }
        }
    }

    #[inline]
    fn note_if_urgent(&mut self, column: usize) {
        let Column { need, options, is_stacked } = &mut self.columns[column];
        let level = *options as usize;
        if level < 2 && *need == 1 && !std::mem::replace(&mut is_stacked[level], true) {
            self.urgent[level].push(column as u32);
        }
    }

    /// A column that needs one row and has at most this many options.
    fn most_urgent(&mut self, level: usize) -> Option<usize> {
        while let Some(&top) = self.urgent[level].last() {
            let column = &mut self.columns[top as usize];
            if column.need == 1 && column.options as usize <= level {
                return Some(top as usize);
            }
            column.is_stacked[level] = false;
            self.urgent[level].pop();
        }
        None
    }

    /// The first open cells of the sweep.
    pub(super) fn window(&self) -> impl Iterator<Item = usize> + '_ {
        let words = self.open.iter().enumerate().skip(self.first_open).take(WINDOW);
        let ranks = words.flat_map(|(at, &word)| {
            let lowest_off = |&bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            std::iter::successors(Some(word).filter(|&word| word != 0), lowest_off)
                .map(move |bits| at * 64 + bits.trailing_zeros() as usize)
        });
        ranks.take(WINDOW).map(|rank| self.sweep[rank] as usize)
    }

    /// Prefers a column with few options for the `trouble` that it has caused.
    pub(super) fn next(&mut self, trouble: Option<&[u32]>) -> Next {
        while self.open.get(self.first_open) == Some(&0) {
            self.first_open += 1;
            self.work += 1;
        }
        if let Some(column) = self.most_urgent(0) {
            return Next::Stuck(column);
        }
        self.work += 16 + 2 * self.sizes.len();
        let counters = self.owners.len()..self.columns.len();
        let mut owed = 0;
        for (counter, size) in counters.clone().zip(&self.sizes) {
            let Column { need, options, .. } = self.columns[counter];
            owed += u64::from(need) * size;
            if options < need || owed > self.open_count as u64 {
                return Next::Stuck(counter);
            }
        }
        if let Some(column) = self.most_urgent(1) {
            return Next::Branch(column);
        }
        self.work += 3 * WINDOW.min(self.open_count);
        let single = counters.filter(|&counter| self.columns[counter].need == 1);
        let score = |column: usize| {
            let trouble = trouble.map_or(0, |trouble| trouble[column]);
            (self.columns[column].options as f32 / (trouble as f32 + 1.0)).to_bits()
        };
        let best = self.window().chain(single).min_by_key(|&column| score(column));
        best.map_or(Next::Solved, Next::Branch)
    }
}
