//! Covered rectangles, and the larger ones that they make side by side.

use super::{Form, Kit, Progression, Proved, Sides, Witness};
use crate::Cell;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{vec, vec::Vec};

/// A rectangle that can be covered.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// Its width and height.
    pub size: [i32; 2],
    /// How.
    pub making: Making,
}

/// How a block is covered.
#[derive(Clone, Debug, PartialEq)]
pub enum Making {
    /// With these pieces.
    Pieces(Vec<Vec<Cell>>),
    /// As two blocks. The first is `at` long on this `axis`, where 0 is across.
    #[allow(missing_docs, reason = "its sentence names its fields")]
    Cut { axis: usize, at: i32 },
}

impl Block {
    /// The two blocks that it is cut into, if it is cut.
    pub fn parts(&self) -> Option<[[i32; 2]; 2]> {
        let Making::Cut { axis, at } = self.making else { return None };
        let mut parts = [self.size; 2];
        let rest = self.size.get(axis)?.checked_sub(at)?;
        (parts[0][axis], parts[1][axis]) = (at, rest);
        Some(parts)
    }

    pub(super) fn is_sound(&self, kit: &Kit, earlier: &BTreeSet<[i32; 2]>) -> bool {
        match &self.making {
            Making::Pieces(pieces) => kit.is_covering(&Form::default(), self.size, pieces),
            Making::Cut { .. } => {
                self.parts().is_some_and(|parts| parts.iter().all(|part| earlier.contains(part)))
            }
        }
    }
}

/// The sizes that every member of a class is cut into: (r + Pi) × (s + Qj) is one r × s, and copies
/// of P × s, r × Q and P × Q.
pub fn blocks_of([widths, heights]: Sides) -> Vec<[i32; 2]> {
    let (w, h) = (widths, heights);
    let mut sizes =
        vec![[w.first, h.first], [w.step, h.first], [w.first, h.step], [w.step, h.step]];
    sizes.retain(|size| !size.contains(&0));
    sizes
}

impl Proved {
    /// How many pieces a covering of a built size takes, and up to `most` of them.
    pub fn covering(&self, size: [i32; 2], most: usize) -> Option<(u64, Vec<Vec<Cell>>)> {
        let class = self.class_of(size).filter(|class| class.witness == Witness::Built)?;
        let blocks =
            BTreeMap::from_iter(self.theorem.blocks.iter().map(|block| (block.size, block)));
        // Where each run of equal blocks starts, how long one is, and how many there are.
        let [columns, rows] = [0, 1].map(|axis| {
            let Progression { first, step } = class.sides[axis];
            [(0, first, 1), (first, step, (size[axis] - first).checked_div(step).unwrap_or(0))]
        });
        let (mut count, mut pieces) = (0, Vec::new());
        for (top, height, down) in rows.into_iter().filter(|run| run.2 > 0) {
            for (left, width, across) in columns.into_iter().filter(|run| run.2 > 0) {
                let own = pieces_of(&blocks, [width, height])?;
                count += own.len() as u64 * across as u64 * down as u64;
                let places = (0..down)
                    .flat_map(|j| (0..across).map(move |i| [left + i * width, top + j * height]));
                let laid = places.flat_map(|by| own.iter().map(move |cells| shifted(cells, by)));
                let room = most - pieces.len();
                pieces.extend(laid.take(room));
            }
        }
        Some((count, pieces))
    }
}

fn shifted(cells: &[Cell], [dx, dy]: [i32; 2]) -> Vec<Cell> {
    cells.iter().map(|cell| cell.shifted(dx, dy)).collect()
}

fn pieces_of(blocks: &BTreeMap<[i32; 2], &Block>, size: [i32; 2]) -> Option<Vec<Vec<Cell>>> {
    let block = blocks.get(&size)?;
    match block.making {
        Making::Pieces(ref pieces) => Some(pieces.clone()),
        Making::Cut { axis, at } => {
            let [first, second] = block.parts()?.map(|part| pieces_of(blocks, part));
            let by = if axis == 0 { [at, 0] } else { [0, at] };
            Some(first?.into_iter().chain(second?.iter().map(|cells| shifted(cells, by))).collect())
        }
    }
}
