//! A small count for each square of the plane.

use super::sheet::{Layer, tile_of};
use crate::Cell;
use alloc::vec::Vec;

/// Layer `n` holds the squares whose count is more than `n`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Counts(Vec<Layer>);

impl Counts {
    pub(super) fn of(&self, square: Cell) -> usize {
        self.0.iter().take_while(|layer| layer.contains(square)).count()
    }

    /// The squares whose count is not 0.
    pub(super) fn any(&self) -> Layer {
        self.0.first().cloned().unwrap_or_default()
    }

    pub(super) fn add(&mut self, square: Cell) {
        let count = self.of(square);
        if count == self.0.len() {
            self.0.push(Layer::default());
        }
        self.0[count].insert(square);
    }

    /// Takes one away, and tells whether there was one.
    pub(super) fn take(&mut self, square: Cell) -> bool {
        let top = self.of(square).checked_sub(1);
        top.map(|top| self.0[top].get_mut(tile_of(square)).toggle(square)).is_some()
    }
}
