//! A colouring painted by the reader.

use crate::{Cell, Colouring, Tiling};
use alloc::{rc::Rc, vec::Vec};
use hashbrown::HashMap;

/// Colours painted tile by tile, or on one block of cells that repeats over the plane.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Painting {
    repeat: Option<[u8; 2]>,
    /// How many layers the block has, on cubes. Otherwise 0.
    layers: u8,
    colours: Rc<HashMap<Cell, u8>>,
}

impl Painting {
    /// How many colours the reader has.
    pub const COLOURS: u8 = 6;
    /// The longest side of a repeating block.
    pub const LONGEST_REPEAT: u8 = 12;

    /// The width and height of the block that repeats, if one does.
    pub fn repeat(&self) -> Option<[u8; 2]> {
        self.repeat
    }

    /// The same paint with another block, each side brought within 1 to [`Self::LONGEST_REPEAT`].
    /// Where tiles fall together, the first in reading order keeps its colour.
    #[must_use]
    pub fn repeating(&self, repeat: Option<[u8; 2]>) -> Self {
        self.repeating_in_layers(repeat, 0)
    }

    /// How many layers of cubes its block has, or 0 if it has no block of cubes.
    #[doc(hidden)]
    pub fn layers(&self) -> u8 {
        self.layers
    }

    /// The same for a block with this many layers of cubes.
    #[doc(hidden)]
    #[must_use]
    pub fn repeating_in_layers(&self, repeat: Option<[u8; 2]>, layers: u8) -> Self {
        let repeat = repeat.map(|sides| sides.map(|side| side.clamp(1, Self::LONGEST_REPEAT)));
        let layers = if repeat.is_some() { layers } else { 0 };
        let mut painting = Self { repeat, layers, colours: Rc::default() };
        for (cell, colour) in self.tiles().rev() {
            painting.paint(cell, Some(colour));
        }
        painting
    }

    fn fold(&self, cell: Cell) -> Cell {
        let Some([w, h]) = self.repeat else { return cell };
        let t = match Tiling::HAS_CUBES && self.layers > 0 {
            true => cell.z().rem_euclid(self.layers.into()) as u8,
            false => cell.t,
        };
        Cell::new(cell.x.rem_euclid(w.into()), cell.y.rem_euclid(h.into()), t)
    }

    /// Paints a tile and its repeats. `None`, or a colour beyond the last, wipes them.
    pub fn paint(&mut self, cell: Cell, colour: Option<u8>) {
        let cell = self.fold(cell);
        let colours = Rc::make_mut(&mut self.colours);
        match colour.filter(|&colour| colour < Self::COLOURS) {
            Some(colour) => colours.insert(cell, colour),
            None => colours.remove(&cell),
        };
    }

    /// A tile's colour, if it is painted.
    pub fn colour(&self, cell: Cell) -> Option<u8> {
        self.colours.get(&self.fold(cell)).copied()
    }

    /// The painted tiles in reading order; of a repeating painting, those in its first block.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = (Cell, u8)> + DoubleEndedIterator + '_ {
        let mut cells: Vec<Cell> = self.colours.keys().copied().collect();
        cells.sort_unstable();
        cells.into_iter().map(|cell| (cell, self.colours[&cell]))
    }

    /// How many of some cells have each colour, up to the highest in use. An unpainted cell has colour 0.
    #[doc(hidden)]
    pub fn tally(&self, cells: &[Cell]) -> Vec<usize> {
        let mut counts = alloc::vec![0; self.colours.values().max().map_or(1, |&highest| usize::from(highest) + 1)];
        cells.iter().for_each(|&cell| counts[usize::from(self.colour(cell).unwrap_or(0))] += 1);
        counts
    }

    /// The painting as a colouring to draw.
    pub fn colouring(&self) -> Colouring {
        let count = self.colours.values().max().map_or(0, |&highest| u64::from(highest) + 1);
        let painting = self.clone();
        Colouring::from_fn(count, move |cell| painting.colour(cell).map(i64::from))
    }
}
