//! The n × n block, which comes down to one peg when 3 does not divide n (IMO 1993, problem 3).
//!
//! Three jumps, a purge, remove three pegs in a row and change nothing else. They need a helper peg
//! H on one side of the end peg A, and an empty cell E on the other:
//!
//! ```text
//!   C       H over A to E
//!   B       C over B to A
//! E A H     E over A to H
//! ```
//!
//! Purges peel off a frame of width n mod 3, as four arms in a pinwheel, each outer line first. The
//! side of the block inside is no multiple of 3 either, and so on down to 1 or 2.

use super::{Jump, Pegs};
use crate::{Cell, Game};

/// A square of cells. On hexagons it is a rhombus, and the same jumps work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// The cell with the lowest coordinates.
    pub corner: Cell,
    /// How many cells each side has.
    pub side: u32,
}

impl Block {
    /// The block that the pegs fill exactly, if there is one.
    pub fn of(position: &Pegs) -> Option<Self> {
        let [low, high] = bounds(position.pegs().unordered())?;
        let side = position.pegs().len().isqrt() as u32;
        let block = Self { corner: low, side };
        (block.area() == position.pegs().len() && block.contains(high)).then_some(block)
    }

    /// Whether a cell is one of its own.
    pub fn contains(self, cell: Cell) -> bool {
        let is_within = |at: i32, low: i32| at >= low && at.abs_diff(low) < self.side;
        is_within(cell.x, self.corner.x) && is_within(cell.y, self.corner.y)
    }

    fn area(self) -> usize {
        (self.side as usize).saturating_pow(2)
    }

    /// What is left when its frame is gone. The 2 × 2 block and the lone peg have no frame.
    fn inner(self) -> Option<Self> {
        let width = self.side % 3;
        let corner = self.corner.shifted(width as i32, width as i32);
        (self.side > 2).then(|| Self { corner, side: self.side - 2 * width })
    }

    /// How many jumps remove its frame, or finish a block that has none.
    fn frame_jumps(self) -> usize {
        self.area() - self.inner().map_or(1, Self::area)
    }

    /// One of the [`Self::frame_jumps`].
    fn step(self, index: usize) -> Step {
        let Some(inner) = self.inner() else {
            let jumps =
                [[(0, 0), (1, 0), (2, 0)], [(0, 1), (1, 1), (2, 1)], [(2, 0), (2, 1), (2, 2)]];
            let jump = jumps[index % 3].map(|(x, y)| self.corner.shifted(x, y));
            return Step { jump, purge: None, block: self, inner: None };
        };
        let (side, purge) = (self.side as i32, (index / 3) as i32);
        let (width, per_line) = (side % 3, side / 3);
        let (line, y) = (purge / per_line, purge % per_line * 3 + 2);
        let (turns, x) = (line / width, line % width);
        let [a, b, c, helper, empty] = [(x, y), (x, y - 1), (x, y - 2), (x + 1, y), (x - 1, y)]
            .map(|place| {
                let (x, y) = (0..turns).fold(place, |(x, y), _| (side - 1 - y, x));
                self.corner.shifted(x, y)
            });
        let jump = [[helper, a, empty], [c, b, a], [empty, a, helper]][index % 3];
        let purge = Purge { cells: [a, b, c], helper, empty, played: (index % 3) as u8 };
        Step { jump, purge: Some(purge), block: self, inner: Some(inner) }
    }
}

fn bounds(cells: impl Iterator<Item = Cell>) -> Option<[Cell; 2]> {
    cells.map(|cell| [cell; 2]).reduce(|[low, high], [Cell { x, y, .. }, _]| {
        [Cell::new(low.x.min(x), low.y.min(y), 0), Cell::new(high.x.max(x), high.y.max(y), 0)]
    })
}

/// Three jumps that remove three pegs in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Purge {
    /// The pegs that go, starting with the one beside the helper.
    pub cells: [Cell; 3],
    /// Where the helper peg stands before and after.
    pub helper: Cell,
    /// Where the helper waits in between.
    pub empty: Cell,
    /// How many of its jumps come before this one: 0, 1 or 2.
    pub played: u8,
}

/// One jump of a [`Construction`], and what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The jump.
    pub jump: Jump,
    /// The purge that it belongs to. The three jumps that finish a 2 × 2 block have none.
    pub purge: Option<Purge>,
    /// The block being peeled. The frame is this less the inner block.
    pub block: Block,
    /// The block that stays. `None` when finishing a 2 × 2 block.
    pub inner: Option<Block>,
}

/// The jumps that bring a block down to one peg, and how far a position has come along them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Construction {
    block: Block,
    played: usize,
}

impl Construction {
    /// The construction that this position starts or is part of the way through, if the board has
    /// room for it. The goal is not considered. Frames that are already gone leave no trace, so its
    /// block is the one being peeled, and the last two pegs may fit more than one.
    pub fn find(position: &Pegs) -> Option<Self> {
        let pegs = position.pegs().len();
        let [low, high] = bounds(position.pegs().unordered())?;
        // A frame is at most 2 wide, and its jumps go at most 1 outside it. The last helper of the
        // 5 × 5 block is its whole core, which leaves the lowest peg 3 in from the edge.
        const OFFSETS: [i32; 5] = [0, -1, -2, -3, 1];
        let least = pegs.isqrt() as u32;
        let sides = (least..=least + 4).filter(|side| side % 3 != 0);
        let mut blocks = sides.flat_map(|side| {
            let offsets = OFFSETS.into_iter().flat_map(|x| OFFSETS.map(|y| (x, y)));
            offsets.map(move |(x, y)| Block { corner: low.shifted(x, y), side })
        });
        blocks.find_map(|block| {
            let with_margin = Block { corner: block.corner.shifted(-1, -1), side: block.side + 2 };
            let found = Self { block, played: block.area().checked_sub(pegs)? };
            let is_in_frame = found.played < block.frame_jumps().max(1);
            (is_in_frame && with_margin.contains(high) && found.fits(position)).then_some(found)
        })
    }

    /// Whether undoing the played jumps gives the full block, and the frame's jumps have room.
    /// Those of the inner blocks stay within this one.
    fn fits(self, position: &Pegs) -> bool {
        let jump = |index| self.block.step(index).jump;
        let mut pegs = position.pegs().clone();
        let undo =
            |[from, over, to]: Jump| pegs.remove(to) && pegs.insert(from) && pegs.insert(over);
        (0..self.played).rev().map(jump).all(undo)
            && pegs.unordered().all(|peg| self.block.contains(peg))
            && (0..self.block.frame_jumps()).flat_map(jump).all(|at| position.board().contains(at))
    }

    /// The block that it starts from.
    pub fn block(self) -> Block {
        self.block
    }

    /// How many of its jumps the position has behind it.
    pub fn played(self) -> usize {
        self.played
    }

    /// The jump with this number, counting from 0 at the full block. There are n² − 1.
    pub fn step(self, mut index: usize) -> Option<Step> {
        let mut block = self.block;
        while index >= block.frame_jumps() {
            index -= block.frame_jumps();
            block = block.inner()?;
        }
        Some(block.step(index))
    }

    /// The jumps still to be played.
    pub fn remaining(self) -> impl Iterator<Item = Step> {
        let blocks = core::iter::successors(Some(self.block), |block| block.inner());
        let steps = |block: Block| (0..block.frame_jumps()).map(move |index| block.step(index));
        blocks.flat_map(steps).skip(self.played)
    }
}
