//! The plane in tiles of 64 × 64 squares. Clones share every tile until one of them writes to it.

use super::lattice::at;
use crate::Cell;
use alloc::rc::Rc;
use core::ops::{Deref, DerefMut};
use hashbrown::HashMap;

/// The tile that a square lies in.
pub(crate) fn tile_of(square: Cell) -> Cell {
    at(square.x >> 6, square.y >> 6)
}

/// The square in this column and row of a tile.
pub(crate) fn square_of(tile: Cell, column: i32, row: usize) -> Cell {
    at(tile.x << 6 | column, tile.y << 6 | row as i32)
}

/// A bit for each square of a tile: a word for each row, with the west end in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rows([u64; 64]);

impl Rows {
    pub(crate) const EMPTY: Self = Self([0; 64]);

    /// Built for size, as on the page, `array::from_fn` makes several calls for each row.
    pub(crate) fn from_fn(mut word: impl FnMut(usize) -> u64) -> Self {
        let mut rows = Self::EMPTY;
        for row in 0..64 {
            rows[row] = word(row);
        }
        rows
    }

    pub(crate) fn has(&self, square: Cell) -> bool {
        self[square.y as usize % 64] >> (square.x & 63) & 1 == 1
    }

    pub(crate) fn set(&mut self, square: Cell) {
        self[square.y as usize % 64] |= 1 << (square.x & 63);
    }

    pub(crate) fn toggle(&mut self, square: Cell) {
        self[square.y as usize % 64] ^= 1 << (square.x & 63);
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.iter().all(|&word| word == 0)
    }
}

impl Default for Rows {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Deref for Rows {
    type Target = [u64; 64];

    fn deref(&self) -> &[u64; 64] {
        &self.0
    }
}

impl DerefMut for Rows {
    fn deref_mut(&mut self) -> &mut [u64; 64] {
        &mut self.0
    }
}

/// A value for each tile that has been written to.
// With `Eq`, an `Rc` compares addresses first, so clones compare at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet<T: Eq>(Rc<HashMap<Cell, Rc<T>>>);

impl<T: Clone + Default + Eq> Sheet<T> {
    pub(crate) fn get(&self, tile: Cell) -> Option<&T> {
        self.0.get(&tile).map(|value| &**value)
    }

    pub(crate) fn get_mut(&mut self, tile: Cell) -> &mut T {
        Rc::make_mut(Rc::make_mut(&mut self.0).entry(tile).or_default())
    }

    /// The tiles in an order that may differ between runs.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.0.iter().map(|(&tile, value)| (tile, &**value))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.len() * size_of::<T>()
    }
}

/// A finite set of squares.
pub(crate) type Layer = Sheet<Rows>;

impl Layer {
    pub(crate) fn rows(&self, tile: Cell) -> &Rows {
        self.get(tile).unwrap_or(&Rows::EMPTY)
    }

    pub(crate) fn contains(&self, square: Cell) -> bool {
        self.rows(tile_of(square)).has(square)
    }

    pub(crate) fn insert(&mut self, square: Cell) {
        self.get_mut(tile_of(square)).set(square);
    }

    pub(crate) fn add(&mut self, other: &Self) {
        for (tile, rows) in other.tiles().filter(|(_, rows)| !rows.is_blank()) {
            self.get_mut(tile).iter_mut().zip(rows.iter()).for_each(|(word, more)| *word |= more);
        }
    }

    /// A bit for each of the 64 squares from this one eastward.
    pub(crate) fn word(&self, first: Cell) -> u64 {
        let (tile, row, column) = (tile_of(first), first.y as usize % 64, first.x as u32 % 64);
        self.rows(tile)[row] >> column
            | self.rows(tile.shifted(1, 0))[row].unbounded_shl(64 - column)
    }
}
