//! Sets and maps of cells, kept in blocks of 8 × 8 so that a large connected region stays small.

use crate::{Cell, Tiling};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// Only cubes have a `t` this large. It then takes the top byte of `y`, which they have no use for.
const WIDE: u8 = 63;

/// A cell's block, and its slot within the block.
#[inline]
fn locate(cell: Cell) -> (u64, usize) {
    let (x, y) = (u64::from(cell.x as u32), u64::from(cell.y as u32));
    let (y, t) = match Tiling::HAS_CUBES && cell.t >= WIDE {
        true => (y & 0xFF_FFFF | u64::from(cell.t) << 24, WIDE),
        false => (y, cell.t & 63),
    };
    ((y >> 3) << 35 | (x >> 3) << 6 | u64::from(t), ((y & 7) << 3 | (x & 7)) as usize)
}

fn cell_at(block: u64, slot: u32) -> Cell {
    let x = ((block >> 6) as u32) << 3 | (slot & 7);
    let y = ((block >> 35) as u32) << 3 | (slot >> 3);
    match (block & 63) as u8 {
        WIDE if Tiling::HAS_CUBES => Cell::new(x as i32, (y << 8) as i32 >> 8, (y >> 24) as u8),
        t => Cell::new(x as i32, y as i32, t),
    }
}

/// A finite set of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    // No block is ever empty, so equal sets compare equal.
    blocks: HashMap<u64, u64>,
    len: usize,
}

impl CellSet {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many cells it holds.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds no cell.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether it holds this cell.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (block, slot) = locate(cell);
        self.blocks.get(&block).is_some_and(|bits| bits >> slot & 1 == 1)
    }

    /// Adds a cell, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let (block, slot) = locate(cell);
        let bits = self.blocks.entry(block).or_default();
        let is_new = *bits >> slot & 1 == 0;
        *bits |= 1 << slot;
        self.len += usize::from(is_new);
        is_new
    }

    /// Takes a cell out, and tells whether it was there.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let (block, slot) = locate(cell);
        let Some(bits) = self.blocks.get_mut(&block).filter(|bits| **bits >> slot & 1 == 1) else {
            return false;
        };
        *bits ^= 1 << slot;
        if *bits == 0 {
            self.blocks.remove(&block);
        }
        self.len -= 1;
        true
    }

    /// The cells in reading order.
    pub fn sorted(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.unordered().collect();
        cells.sort_unstable();
        cells
    }

    /// The cells in an order that may differ between runs.
    pub(crate) fn unordered(&self) -> impl Iterator<Item = Cell> + '_ {
        self.blocks.iter().flat_map(|(&block, &bits)| {
            let rest = |bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            core::iter::successors(Some(bits), rest)
                .map(move |bits| cell_at(block, bits.trailing_zeros()))
        })
    }

    /// A measure of the memory it takes, for charging to a budget.
    pub(crate) fn block_count(&self) -> usize {
        self.blocks.len()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::new();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

/// A value for every cell of the plane, the default until it is written.
#[derive(Clone, Debug, Default)]
pub(crate) struct CellMap<V> {
    index: HashMap<u64, u32>,
    blocks: Vec<[V; 64]>,
}

impl<V: Copy + Default> CellMap<V> {
    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> V {
        let (block, slot) = locate(cell);
        self.index.get(&block).map_or_else(V::default, |&at| self.blocks[at as usize][slot])
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, cell: Cell) -> &mut V {
        let (block, slot) = locate(cell);
        let at = *self.index.entry(block).or_insert_with(|| {
            self.blocks.push([V::default(); 64]);
            self.blocks.len() as u32 - 1
        });
        &mut self.blocks[at as usize][slot]
    }

    /// Whether it has outgrown the memory that a search may take.
    pub(crate) fn is_too_large(&self) -> bool {
        self.blocks.len() * size_of::<[V; 64]>() > 200 << 20
    }
}
