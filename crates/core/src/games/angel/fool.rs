//! The devil who stops Conway's fool of power 1 with five blocks.
//!
//! The fool goes north on every move, so he stays in a cone. The devil picks the row five ahead,
//! and defends it as he would the middle of one side of the king's fence.

use super::king::{HoldingSets, RADIUS, gaps};
use super::lattice::{Run, Window, at, bits_below};
use super::overlay::Sketch;
use super::sheet::Layer;
use crate::Cell;
use alloc::{rc::Rc, vec::Vec};

/// How far ahead the wall goes. On an empty board no nearer one stops him.
const LEAD: i32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Wall {
    holding: Rc<HoldingSets>,
    row: i32,
}

impl Wall {
    pub(super) fn new() -> Self {
        Self { holding: Rc::new(HoldingSets::solve()), row: -LEAD }
    }

    pub(super) fn rows_ahead(&self, fool: Cell) -> i32 {
        fool.y - self.row
    }

    /// The part of the wall that is in his cone.
    fn squares(&self, fool: Cell) -> Vec<Cell> {
        let ahead = self.rows_ahead(fool);
        (-ahead..=ahead).map(|dx| at(fool.x + dx, self.row)).collect()
    }

    /// The set that holds him, or comes nearest to it.
    fn holding(&self, fool: Cell, blocks: &Layer) -> Option<Vec<Cell>> {
        let place = |square: Cell| at(fool.x + square.y, self.row);
        let king = at(RADIUS - self.rows_ahead(fool), 0);
        let set = self.holding.best_set(king, &|square| blocks.contains(place(square)))?;
        Some(set.into_iter().map(place).collect())
    }

    /// How many more blocks it takes to hold him.
    pub(super) fn shortfall(&self, fool: Cell, blocks: &Layer) -> usize {
        self.holding(fool, blocks).map_or(usize::MAX, |set| gaps(set, blocks).len())
    }

    /// The devil's move, which is a pass if the wall is whole.
    pub(super) fn choose(&self, fool: Cell, blocks: &Layer) -> Option<Cell> {
        let needed = gaps(self.holding(fool, blocks)?, blocks);
        let choices = if needed.is_empty() { gaps(self.squares(fool), blocks) } else { needed };
        choices.into_iter().min_by_key(|square| square.x.abs_diff(fool.x))
    }

    /// After his move, starts a new wall if this one can no longer be sure to stop him.
    pub(super) fn keep_up(&mut self, fool: Cell, blocks: &Layer) {
        if self.shortfall(fool, blocks) > 1 {
            self.row = fool.y - LEAD;
        }
    }

    pub(super) fn sketch(&self, fool: Cell, blocks: &Layer, window: Window, sketch: &mut Sketch) {
        sketch.fence = window.clip(self.squares(fool));
        sketch.holding = window.clip(self.holding(fool, blocks).unwrap_or_default());
    }
}

/// The squares that a fool could ever reach from here, were none blocked.
pub(super) fn cone(fool: Cell, power: i32, window: Window) -> Vec<Run> {
    window.runs(&|first| {
        // His slowest way north is one row a move, and on each he can go his whole power sideways.
        let spread = fool.y.saturating_sub(first.y).saturating_mul(power);
        let middle = fool.x.saturating_sub(first.x);
        let (west, east) = (middle.saturating_sub(spread), middle.saturating_add(spread));
        if spread > 0 { bits_below(east.saturating_add(1)) & !bits_below(west) } else { 0 }
    })
}
