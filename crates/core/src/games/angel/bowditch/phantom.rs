//! The phantom, who keeps her left hand on the wall and to whom a visited cell never dies.
//!
//! The wall is the dead cells and `x < 0`. She walks into every dead end and out again, so her path
//! is a *spine* that never meets itself, with loops hanging from it. An angel who is told the hits
//! beforehand can skip the loops. She then reaches each cell no later than the phantom first did,
//! while it is still alive.

use crate::Cell;
use crate::games::angel::lattice::{Heading, ORIGIN, Run, Window};
use crate::games::angel::sheet::{Layer, tile_of};
use alloc::vec::Vec;

/// The phantom and her path.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct Phantom {
    cell: Cell,
    heading: Heading,
    visited: Layer,
    /// For each heading, the cells that the spine leaves that way.
    spine: [Layer; 4],
    /// The same for the loops.
    loops: [Layer; 4],
    looped: u64,
}

impl Phantom {
    pub(crate) fn new() -> Self {
        let (mut visited, spine, loops): (Layer, _, _) = Default::default();
        visited.insert(ORIGIN);
        Self { cell: ORIGIN, heading: Heading::North, visited, spine, loops, looped: 0 }
    }

    /// Where she stands.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// How many of her steps are in loops.
    pub fn looped(&self) -> u64 {
        self.looped
    }

    /// The cells of the spine in order, after the start.
    pub fn spine(&self) -> impl Iterator<Item = Cell> {
        let next = |&cell: &Cell| Some(self.way_on(cell)?.step(cell));
        core::iter::successors(next(&ORIGIN), next)
    }

    /// The steps on view: those of the spine, and those of the loops.
    pub fn steps_in(&self, window: Window) -> [Vec<[Cell; 2]>; 2] {
        [&self.spine, &self.loops].map(|layers| {
            let mut steps = Vec::new();
            for (heading, layer) in Heading::ALL.into_iter().zip(layers) {
                let runs = window.runs(&|first| layer.word(first));
                let cells = runs.into_iter().flat_map(Run::cells);
                steps.extend(cells.map(|cell| [cell, heading.step(cell)]));
            }
            steps
        })
    }

    /// She takes the first open step among left, straight on, right and back.
    pub(crate) fn step(&mut self, dead: &Layer) {
        let turned = |quarters| Heading::ALL[(self.heading as usize + quarters) % 4];
        let is_open = |cell| self.visited.contains(cell) || cell.x >= 0 && !dead.contains(cell);
        let open = [3, 0, 1].map(turned).into_iter().find(|way| is_open(way.step(self.cell)));
        self.heading = open.unwrap_or(self.heading.opposite());
        self.spine[self.heading as usize].insert(self.cell);
        self.cell = self.heading.step(self.cell);
        self.visited.insert(self.cell);
        // If the spine already leaves this cell, all that follows there is a loop.
        let mut cell = self.cell;
        while let Some(heading) = self.way_on(cell) {
            self.spine[heading as usize].get_mut(tile_of(cell)).toggle(cell);
            self.loops[heading as usize].insert(cell);
            self.looped += 1;
            cell = heading.step(cell);
        }
    }

    fn way_on(&self, cell: Cell) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.spine[heading as usize].contains(cell))
    }
}
