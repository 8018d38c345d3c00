//! The segments that an angel has walked with her hand on a wall.

use super::lattice::{Heading, Segment, bits_below};
use super::sheet::{Layer, Rows, square_of};
use crate::Cell;

/// She is taken to have come up the line `x = 0` from the far south, so that counts as walked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Track {
    /// The segment that she stands at.
    pub(crate) perch: Segment,
    /// Right-hand squares, for each way that the wall can lie from them.
    walked: [Layer; 4],
}

impl Track {
    pub(crate) fn new() -> Self {
        Self { perch: Segment::START, walked: Default::default() }
    }

    pub(crate) fn walk(&mut self, segment: Segment) {
        self.walked[Heading::between(segment.right, segment.left) as usize].insert(segment.right);
        self.perch = segment;
    }

    /// The segments that follow her perch along these walls, without end.
    pub(crate) fn ahead(&self, is_wall: impl Fn(Segment) -> bool) -> impl Iterator<Item = Segment> {
        core::iter::successors(Some(self.perch), move |last| Some(last.next(&is_wall))).skip(1)
    }

    pub(crate) fn contains(&self, segment: Segment) -> bool {
        self.word(segment.right, Heading::between(segment.right, segment.left)) & 1 == 1
    }

    /// Which of 64 squares she has passed with the wall on this side of them.
    pub(crate) fn word(&self, first: Cell, side: Heading) -> u64 {
        self.walked[side as usize].word(first) | approach(first, side)
    }

    /// The same for a whole tile: its rows, and a word to add to each of them.
    pub(crate) fn rows(&self, tile: Cell, side: Heading) -> (&Rows, u64) {
        (self.walked[side as usize].rows(tile), approach(square_of(tile, 0, 0), side))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.walked.iter().map(Layer::bytes).sum()
    }
}

/// Her way up to the start.
fn approach(first: Cell, side: Heading) -> u64 {
    let column = bits_below(1 - first.x) ^ bits_below(-first.x);
    if side == Heading::West && first.y >= 0 { column } else { 0 }
}
