//! Whether the blocks confine the angel to finitely many squares.
//!
//! Call a square *solid* if it is the top left of a `power` × `power` box of blocks. The boxes that
//! hold one free square touch those that hold another just when she can fly between the two. So she
//! is confined exactly when solid squares would confine a king.

use super::Rules;
use super::lattice::{Heading, Segment, at, bits_below, ones};
use super::sheet::Layer;
use crate::Cell;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Pen {
    solid: Layer,
    /// No solid square lies east of this column.
    east: i32,
}

impl Pen {
    /// Takes in a new block, and tells whether it may have closed a ring.
    pub(super) fn add(&mut self, block: Cell, blocks: &Layer, power: i32) -> bool {
        let first = block.shifted(1 - power, 1 - power);
        let (mut may_close, mut wide_rows) = (false, [0; 2 * Rules::MOST_POWER as usize]);
        for (dy, wide) in (0..2 * power - 1).zip(&mut wide_rows) {
            let word = blocks.word(first.shifted(0, dy));
            *wide = (0..power).fold(bits_below(power), |wide, dx| wide & word >> dx);
        }
        for (dy, rows) in (0..power).zip(wide_rows.windows(power as usize)) {
            for dx in ones(rows.iter().fold(u64::MAX, |all, wide| all & wide)) {
                let square = first.shifted(dx, dy);
                self.solid.insert(square);
                self.east = self.east.max(square.x);
                may_close |= self.joins_two_walls(square);
            }
        }
        may_close
    }

    fn joins_two_walls(&self, square: Cell) -> bool {
        let sides = Heading::ALL.into_iter();
        sides.filter(|side| self.solid.contains(side.step(square))).count() > 1
    }

    /// Heads east from her square, and walks round each wall that it meets.
    pub(super) fn confines(&self, angel: Cell) -> bool {
        let mut x = angel.x;
        while x <= self.east {
            let Some(gap) = ones(self.solid.word(at(x, angel.y))).next() else {
                x += 64;
                continue;
            };
            let last = self.last_crossing(at(x + gap, angel.y));
            // The outside of a closed curve is east of its last crossing of her row.
            if last.left.x > last.right.x {
                return true;
            }
            x = last.right.x;
        }
        false
    }

    /// Where the wall on the west side of this solid square crosses its row furthest east.
    fn last_crossing(&self, solid: Cell) -> Segment {
        let first = Segment { left: solid, right: solid.shifted(-1, 0) };
        let (mut segment, mut last) = (first, first);
        loop {
            segment = segment.next(&|next| !self.solid.contains(next.right));
            let Segment { left, right } = segment;
            if segment == first {
                return last;
            } else if [left.y, right.y] == [solid.y; 2]
                && left.x + right.x > last.left.x + last.right.x
            {
                last = segment;
            }
        }
    }
}
