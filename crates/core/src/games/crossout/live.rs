//! Which lines still have live cells, without storing the cells.
//!
//! A line is *marked* if the board names a hole or a listed cell in it. Every other line of a
//! rectangle is *plain*: it meets each line across it in a cell. Plain lines are only counted, so a
//! position costs its moves and its marked lines, however large the board is.

use super::{Axis, CrossOut, Line, SetupError};
use crate::{Board, Cell, CellSet};
use alloc::{rc::Rc, vec::Vec};

/// The state of all rows, or of all columns.
#[derive(Clone, Debug, PartialEq)]
struct Lines {
    /// The indices of the marked lines, in order.
    marked: Rc<Vec<i32>>,
    /// For each marked line, its live cells in the marked lines across it.
    shared_cells: Vec<u32>,
    /// How many lines are not crossed out.
    open: u32,
    /// How many of those are plain.
    plain: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Live {
    pub(super) board: Rc<Board>,
    lines: [Lines; 2],
    crossed: CellSet,
    cells: u64,
}

/// A line as a member of a set of cells.
fn key(line: Line) -> Cell {
    Cell::new(line.index, 0, line.axis as u8)
}

/// The lines through these cells, in order, and how many of the cells each holds.
fn tally(cells: &CellSet, axis: Axis) -> Result<(Vec<i32>, Vec<u32>), SetupError> {
    let (mut indices, mut counts) = (Vec::new(), Vec::new());
    for cell in cells.unordered() {
        let index = axis.through(cell).index;
        match indices.binary_search(&index) {
            Ok(at) => counts[at] += 1,
            Err(_) if indices.len() == CrossOut::MOST_MARKED_LINES => {
                return Err(SetupError::TooIrregular);
            }
            Err(at) => {
                indices.insert(at, index);
                counts.insert(at, 1);
            }
        }
    }
    Ok((indices, counts))
}

impl Live {
    pub(super) fn new(board: Rc<Board>) -> Result<Self, SetupError> {
        let cells = board.tile_count().ok_or(SetupError::Endless)?;
        if cells == 0 {
            return Err(SetupError::Empty);
        }
        let marks = board.listed().unwrap_or(board.holes());
        let (rows, columns) = (tally(marks, Axis::Row)?, tally(marks, Axis::Column)?);
        let marked_across = [columns.0.len() as u32, rows.0.len() as u32];
        let lines = [(Axis::Row, rows), (Axis::Column, columns)];
        let lines = lines.map(|(axis, (marked, mut shared_cells))| {
            let mut open = marked.len() as u32;
            if let Some(length) = rectangle_lines(&board, axis) {
                open = length.unsigned_abs();
                for holes in &mut shared_cells {
                    *holes = marked_across[axis as usize] - *holes;
                }
            }
            Lines { plain: open - marked.len() as u32, open, marked: marked.into(), shared_cells }
        });
        Ok(Self { board, lines, crossed: CellSet::new(), cells })
    }

    fn of(&self, axis: Axis) -> &Lines {
        &self.lines[axis as usize]
    }

    /// How many cells are live.
    pub(super) fn cells(&self) -> u64 {
        self.cells
    }

    /// How many lines have been crossed out.
    pub(super) fn moves(&self) -> usize {
        self.crossed.len()
    }

    pub(super) fn is_crossed(&self, line: Line) -> bool {
        self.crossed.contains(key(line))
    }

    pub(super) fn is_marked(&self, line: Line) -> bool {
        self.of(line.axis).marked.binary_search(&line.index).is_ok()
    }

    /// Whether a line runs through the board's rectangle, or through one of its listed cells.
    pub(super) fn exists(&self, line: Line) -> bool {
        match rectangle_lines(&self.board, line.axis) {
            Some(length) => (0..length).contains(&line.index),
            None => self.is_marked(line),
        }
    }

    /// The lowest and the highest index of a line that exists.
    pub(super) fn span(&self, axis: Axis) -> Option<[i32; 2]> {
        let marked = &self.of(axis).marked;
        match rectangle_lines(&self.board, axis) {
            Some(length) => Some([0, length - 1]),
            None => Some([*marked.first()?, *marked.last()?]),
        }
    }

    /// How many live cells a line has.
    pub(super) fn cells_in(&self, line: Line) -> u32 {
        if self.is_crossed(line) || !self.exists(line) {
            return 0;
        }
        let (own, across) = (self.of(line.axis), self.of(line.axis.other()));
        match own.marked.binary_search(&line.index) {
            Ok(at) => own.shared_cells[at] + across.plain,
            Err(_) => across.open,
        }
    }

    /// Crosses out a live line.
    pub(super) fn cross(&mut self, line: Line) {
        self.cells -= u64::from(self.cells_in(line));
        self.crossed.insert(key(line));
        self.lines[line.axis as usize].open -= 1;
        if !self.is_marked(line) {
            self.lines[line.axis as usize].plain -= 1;
            return;
        }
        let across = &mut self.lines[line.axis.other() as usize];
        for (&index, cells) in across.marked.iter().zip(&mut across.shared_cells) {
            *cells -= u32::from(self.board.contains(line.cell(index)));
        }
    }

    /// The marked lines that are live, in order.
    pub(super) fn marked(&self, axis: Axis) -> impl Iterator<Item = Line> + '_ {
        let lines = self.of(axis).marked.iter().map(move |&index| axis.line(index));
        lines.filter(|&line| self.cells_in(line) > 0)
    }

    /// How many plain lines are live.
    pub(super) fn plain_count(&self, axis: Axis) -> u32 {
        if self.cells == 0 { 0 } else { self.of(axis).plain }
    }

    /// How many lines are live.
    pub(super) fn count(&self, axis: Axis) -> u32 {
        self.plain_count(axis) + self.marked(axis).count() as u32
    }

    /// The live lines with an index of at least `from`, in order.
    pub(super) fn lines_from(&self, axis: Axis, from: i32) -> impl Iterator<Item = Line> + '_ {
        // Without a live plain line, a walk along a long side would find nothing for a long time.
        let length = rectangle_lines(&self.board, axis).filter(|_| self.plain_count(axis) > 0);
        let marked = if length.is_some() { &[][..] } else { &self.of(axis).marked[..] };
        let marked = marked[marked.partition_point(|&index| index < from)..].iter().copied();
        let lines = (from.max(0)..length.unwrap_or(0)).chain(marked).map(move |i| axis.line(i));
        lines.filter(|&line| self.cells_in(line) > 0)
    }

    /// How many live lines of its kind come before a live line.
    pub(super) fn rank(&self, line: Line) -> u32 {
        let Line { axis, index } = line;
        let mut rank = self.marked(axis).take_while(|other| other.index < index).count();
        if self.plain_count(axis) > 0 {
            let crossed_plain = self.crossed.unordered().filter(|&crossed| {
                let other = axis.line(crossed.x);
                key(other) == crossed && other.index < index && !self.is_marked(other)
            });
            let marked = self.of(axis).marked.partition_point(|&other| other < index);
            rank += index as usize - marked - crossed_plain.count();
        }
        rank as u32
    }
}

/// How many rows or columns the board has, unless it is given cell by cell.
fn rectangle_lines(board: &Board, axis: Axis) -> Option<i32> {
    let [w, h] = board.size().filter(|_| board.listed().is_none())?;
    Some(if axis == Axis::Row { h } else { w })
}
