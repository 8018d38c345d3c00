//! Squares, their sides and rectangles of them. North is up the page, where `y` falls.

use crate::Cell;
use alloc::vec::Vec;

pub(super) const ORIGIN: Cell = at(0, 0);

pub(super) const fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y, 0)
}

/// The number of king steps between two squares.
pub(super) fn distance(a: Cell, b: Cell) -> i32 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)).try_into().unwrap_or(i32::MAX)
}

/// The squares at most `radius` king steps from a centre, in reading order.
pub(super) fn around(centre: Cell, radius: i32) -> impl Iterator<Item = Cell> {
    let side = 2 * radius + 1;
    (0..side * side).map(move |index| centre.shifted(index % side - radius, index / side - radius))
}

/// The bits of a word below this one, which may be out of range.
pub(super) fn bits_below(bit: i32) -> u64 {
    u64::MAX.unbounded_shr(64 - bit.clamp(0, 64) as u32)
}

/// The places of the ones in a word, lowest first.
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = i32> {
    core::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as i32);
        word &= word.wrapping_sub(1);
        bit
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub(super) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way from a square to one that shares a side with it.
    pub(super) fn between(from: Cell, to: Cell) -> Self {
        match (to.x - from.x, to.y - from.y) {
            (0, ..0) => Self::North,
            (0, _) => Self::South,
            (..0, _) => Self::West,
            _ => Self::East,
        }
    }

    pub(super) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(super) fn step(self, from: Cell) -> Cell {
        let [dx, dy] = [[0, -1], [1, 0], [0, 1], [-1, 0]][self as usize];
        from.shifted(dx, dy)
    }
}

/// A side between two squares, directed so that the wall is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Segment {
    /// The square in the wall.
    pub left: Cell,
    /// The square that the angel stands on when she is at this segment.
    pub right: Cell,
}

impl Segment {
    /// Where the angel starts: heading north, with the half-plane `x < 0` on her left.
    pub(super) const START: Self = Self { left: at(-1, 0), right: ORIGIN };

    /// The corners that it runs from and to. Corner `[x, y]` is the top left of square `[x, y]`.
    pub fn ends(self) -> [[i32; 2]; 2] {
        let [dx, dy] = self.forward();
        let (x, y) = (self.left.x + self.right.x + 1, self.left.y + self.right.y + 1);
        [-1, 1].map(|sign| [(x + sign * dx) / 2, (y + sign * dy) / 2])
    }

    fn forward(self) -> [i32; 2] {
        [self.right.y - self.left.y, self.left.x - self.right.x]
    }

    pub(super) fn reversed(self) -> Self {
        Self { left: self.right, right: self.left }
    }

    /// The next segment for someone with her left hand on the wall: she turns left if she can, or
    /// else goes straight on, turns right or turns back.
    pub(super) fn next(self, is_wall: &dyn Fn(Self) -> bool) -> Self {
        let ([dx, dy], Self { left, right }) = (self.forward(), self);
        let (far_left, far_right) = (left.shifted(dx, dy), right.shifted(dx, dy));
        [(left, far_left), (far_left, far_right), (far_right, right)]
            .into_iter()
            .map(|(left, right)| Self { left, right })
            .find(|&segment| is_wall(segment))
            .unwrap_or(self.reversed())
    }
}

/// Squares side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The leftmost.
    pub first: Cell,
    /// How many there are.
    pub length: i32,
}

impl Run {
    /// Its squares from left to right.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |dx| self.first.shifted(dx, 0))
    }
}

/// A set of squares, read 64 at a time: bit `i` stands for the square `i` east of the one given.
pub(super) type Words<'a> = &'a dyn Fn(Cell) -> u64;

/// The rectangle of squares on view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub(super) low: Cell,
    pub(super) high: Cell,
}

impl Window {
    /// The most squares along a side.
    pub const LONGEST_SIDE: i32 = 4096;

    /// The rectangle with these opposite corner squares, unless a side is too long or a corner is
    /// beyond [`Cell::LIMIT`].
    pub fn new(a: Cell, b: Cell) -> Option<Self> {
        let fits =
            a.is_within_limit() && b.is_within_limit() && distance(a, b) < Self::LONGEST_SIDE;
        fits.then(|| Self {
            low: at(a.x.min(b.x), a.y.min(b.y)),
            high: at(a.x.max(b.x), a.y.max(b.y)),
        })
    }

    pub(super) fn contains(self, square: Cell) -> bool {
        (self.low.x..=self.high.x).contains(&square.x)
            && (self.low.y..=self.high.y).contains(&square.y)
    }

    pub(super) fn clip(self, mut squares: Vec<Cell>) -> Vec<Cell> {
        squares.retain(|&square| self.contains(square));
        squares
    }

    pub(super) fn touches(self, segment: Segment) -> bool {
        self.contains(segment.left) || self.contains(segment.right)
    }

    /// The part of a set that is on view, in reading order.
    pub(super) fn runs(self, set: Words) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for y in self.low.y..=self.high.y {
            for x in (self.low.x..=self.high.x).step_by(64) {
                let word = set(at(x, y)) & bits_below(self.high.x - x + 1);
                for (start, end) in ones(word & !(word << 1)).zip(ones(word & !(word >> 1))) {
                    let (first, length) = (at(x + start, y), end - start + 1);
                    match runs.last_mut() {
                        Some(run) if run.first.shifted(run.length, 0) == first => {
                            run.length += length;
                        }
                        _ => runs.push(Run { first, length }),
                    }
                }
            }
        }
        runs
    }

    /// The sides of the squares on view that are in a set. The set is read by right-hand squares,
    /// for each way that the left-hand square can lie from them.
    pub(super) fn segments(self, set: &dyn Fn(Cell, Heading) -> u64) -> Vec<Segment> {
        let wider = Self { low: self.low.shifted(-1, -1), high: self.high.shifted(1, 1) };
        let mut segments = Vec::new();
        for side in Heading::ALL {
            for run in wider.runs(&|first| set(first, side)) {
                let found = run.cells().map(|right| Segment { left: side.step(right), right });
                segments.extend(found.filter(|&segment| self.touches(segment)));
            }
        }
        segments
    }
}
