//! Which rectangles can be put together from the coverings found so far.

use std::collections::{BTreeMap, BTreeSet};
use tileproof_core::cover::sizes::{Block, Making, Sides, blocks_of};
use tileproof_core::{Cell, Exhausted, Meter};

/// The longest side that is tried.
pub(super) const LONGEST: i32 = 128;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    None,
    Found,
    Cut { axis: u8, at: u8 },
}

pub(super) struct Builder {
    found: BTreeMap<[i32; 2], Vec<Vec<Cell>>>,
    ways: Vec<Way>,
}

fn index([width, height]: [i32; 2]) -> usize {
    (height * (LONGEST + 1) + width) as usize
}

impl Builder {
    pub(super) fn new() -> Self {
        Self { found: BTreeMap::new(), ways: vec![Way::None; index([LONGEST; 2]) + 1] }
    }

    pub(super) fn found_count(&self) -> usize {
        self.found.len()
    }

    pub(super) fn builds(&self, size: [i32; 2]) -> bool {
        size.iter().all(|&side| side <= LONGEST) && self.ways[index(size)] != Way::None
    }

    pub(super) fn builds_class(&self, sides: Sides) -> bool {
        blocks_of(sides).into_iter().all(|size| self.builds(size))
    }

    /// Adds a covering, and its quarter turn if pieces may turn.
    pub(super) async fn add(
        &mut self,
        size @ [width, height]: [i32; 2],
        pieces: Vec<Vec<Cell>>,
        may_turn: bool,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        if may_turn && width != height {
            let turn = |cell: &Cell| Cell::new(height - 1 - cell.y, cell.x, 0);
            let turned = pieces.iter().map(|cells| cells.iter().map(turn).collect());
            self.found.insert([height, width], turned.collect());
        }
        self.found.insert(size, pieces);
        for height in 1..=LONGEST {
            meter.spend((LONGEST * LONGEST) as usize / 2).await?;
            (1..=LONGEST).for_each(|width| self.settle([width, height]));
        }
        Ok(())
    }

    /// A cut is better than a covering of its own, which the reader would have to look at.
    fn settle(&mut self, size: [i32; 2]) {
        if matches!(self.ways[index(size)], Way::Cut { .. }) {
            return;
        }
        let part =
            |axis: usize, length| if axis == 0 { [length, size[1]] } else { [size[0], length] };
        let mut cuts = (0..2).flat_map(|axis| (1..=size[axis] / 2).map(move |at| (axis, at)));
        let cut = cuts.find(|&(axis, at)| {
            self.builds(part(axis, at)) && self.builds(part(axis, size[axis] - at))
        });
        self.ways[index(size)] = match cut {
            Some((axis, at)) => Way::Cut { axis: axis as u8, at: at as u8 },
            None if self.found.contains_key(&size) => Way::Found,
            None => Way::None,
        };
    }

    /// These sizes and all that they are made of, the parts first.
    pub(super) fn blocks(&self, sizes: impl IntoIterator<Item = [i32; 2]>) -> Vec<Block> {
        let (mut waiting, mut blocks) = (BTreeSet::from_iter(sizes), Vec::new());
        while let Some(size) = waiting.pop_last() {
            let making = match self.ways[index(size)] {
                Way::Cut { axis, at } => Making::Cut { axis: axis.into(), at: at.into() },
                _ => Making::Pieces(self.found.get(&size).cloned().unwrap_or_default()),
            };
            let block = Block { size, making };
            waiting.extend(block.parts().into_iter().flatten());
            blocks.push(block);
        }
        blocks.reverse();
        blocks
    }
}
