//! Carries what stands on a board to a board of another size.

use std::collections::BTreeMap;
use tileproof_core::cover::sizes::Form;
use tileproof_core::{Board, Cell};

/// The most cells whose numbers are carried.
const MOST_CELLS: usize = 1 << 20;

/// What a table of sizes varies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sizing {
    /// The board, with the scene's rules and start carried over.
    Board,
    /// A square board with the game's standard start.
    Square,
    /// A block of pieces on the plane, whatever the scene's board.
    Block,
}

pub(crate) struct Resizing<'a> {
    form: &'a Form,
    pub(crate) size: [i32; 2],
    has_carried: std::cell::Cell<bool>,
}

impl<'a> Resizing<'a> {
    pub(super) fn new(form: &'a Form, size: [i32; 2]) -> Self {
        Self { form, size, has_carried: false.into() }
    }

    /// Whether any cell has been carried, which the reader must then be told.
    pub(super) fn has_carried(&self) -> bool {
        self.has_carried.get()
    }

    /// The new board, cut from the same tiling and glued in the same way.
    pub(crate) fn board(&self, old: &Board) -> Option<Board> {
        self.form.board(old.tiling(), self.size)?.wrapped(old.wrap()).ok()
    }

    /// A cell keeps its place by the nearest corner.
    pub(crate) fn cell(&self, old: &Board, cell: Cell) -> Cell {
        self.has_carried.set(true);
        Form::place(Form::anchor(old, cell), self.size)
    }

    /// A number for each cell of the new board, in reading order. A chessboard stays one. Otherwise the
    /// commonest number fills the board, and the rest keep their places. `None` if two of those meet, or one falls off.
    pub(crate) fn numbers(
        &self,
        old: &Board,
        new: &Board,
        number: &dyn Fn(Cell) -> i32,
    ) -> Option<Vec<(Cell, i32)>> {
        let cells = old.cells(MOST_CELLS)?;
        let colour = |cell: Cell| (cell.x + cell.y + i32::from(cell.t)).rem_euclid(2) as usize;
        let firsts = [0, 1]
            .map(|own| cells.iter().find(|&&cell| colour(cell) == own).map(|&cell| number(cell)));
        let mut times = BTreeMap::<i32, usize>::new();
        cells.iter().for_each(|&cell| *times.entry(number(cell)).or_default() += 1);
        let commonest = *times.iter().rev().max_by_key(|entry| entry.1)?.0;
        let is_chequered =
            cells.len() > 3 && cells.iter().all(|&cell| firsts[colour(cell)] == Some(number(cell)));
        let ground = |cell| firsts[colour(cell)].filter(|_| is_chequered).unwrap_or(commonest);

        let mut special = BTreeMap::new();
        for &cell in cells.iter().filter(|&&cell| number(cell) != ground(cell)) {
            let place = Some(self.cell(old, cell)).filter(|&place| new.contains(place))?;
            special.insert(place, number(cell)).is_none().then_some(())?;
        }
        let entry = |cell| (cell, special.get(&cell).copied().unwrap_or_else(|| ground(cell)));
        Some(new.cells(MOST_CELLS)?.into_iter().map(entry).collect())
    }
}
