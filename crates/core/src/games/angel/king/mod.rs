//! The devil who traps the angel of power 1, a chess king, within 252 moves.
//!
//! He blocks 12 posts, then the other 132 squares of a fence, always so that she is held. Then he
//! halves her room ten times with 35 + 17 + 17 + 8 + 8 + 4 + 4 + 2 + 2 + 1 = 98 blocks at most, and
//! loses at most one move on each cut.
//!
//! Other blocks only help him. So from any position he can start again with a fence round her.

mod holding;

pub(super) use holding::{HoldingSets, RADIUS};

use super::lattice::{ORIGIN, Window, around, at, distance};
use super::overlay::Sketch;
use super::sheet::Layer;
use crate::Cell;
use alloc::{rc::Rc, vec::Vec};
use holding::POSTS;

/// The squares of the fence, posts included.
pub(super) const FENCE_LENGTH: u64 = 8 * RADIUS as u64;
/// The most moves that the devil needs.
pub(super) const MOST_MOVES: u64 = FENCE_LENGTH + 98 + 10;

/// What the devil is working on, with the squares of it that are still open.
pub(super) enum Stage {
    Posts(Vec<Cell>),
    Fence(Vec<Cell>),
    Halving(Vec<Cell>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fence {
    holding: Rc<HoldingSets>,
    centre: Cell,
}

impl Fence {
    pub(super) fn new() -> Self {
        Self { holding: Rc::new(HoldingSets::solve()), centre: ORIGIN }
    }

    fn place(&self, square: Cell) -> Cell {
        self.centre.shifted(square.x, square.y)
    }

    fn posts(&self) -> Vec<Cell> {
        POSTS.iter().map(|&post| self.place(post)).collect()
    }

    fn ring(&self) -> Vec<Cell> {
        let sides = |k| [at(k, -RADIUS), at(RADIUS, k), at(-k, RADIUS), at(-RADIUS, -k)];
        (-RADIUS..RADIUS).flat_map(sides).map(|square| self.place(square)).collect()
    }

    /// The set that holds her, or comes nearest to it.
    fn holding(&self, king: Cell, blocks: &Layer) -> Option<Vec<Cell>> {
        let king = king.shifted(-self.centre.x, -self.centre.y);
        let set = self.holding.best_set(king, &|square| blocks.contains(self.place(square)))?;
        Some(set.into_iter().map(|square| self.place(square)).collect())
    }

    fn missing(&self, king: Cell, blocks: &Layer) -> Option<Vec<Cell>> {
        Some(gaps(self.holding(king, blocks)?, blocks))
    }

    /// The first unfinished line across the longer side of her room, once the fence is whole.
    fn cut(&self, king: Cell, blocks: &Layer) -> Vec<Cell> {
        let king = [king.x - self.centre.x, king.y - self.centre.y];
        let (mut low, mut high) = ([1 - RADIUS; 2], [RADIUS - 1; 2]);
        while low[0] <= high[0] && low[1] <= high[1] && low != high {
            let axis = usize::from(high[1] - low[1] > high[0] - low[0]);
            let middle = (low[axis] + high[axis]).div_euclid(2);
            let square = |along| if axis == 0 { at(middle, along) } else { at(along, middle) };
            let along = low[1 - axis]..=high[1 - axis];
            let cut: Vec<Cell> = along.map(|along| self.place(square(along))).collect();
            if cut.iter().any(|&square| !blocks.contains(square)) {
                return cut;
            } else if king[axis] < middle {
                high[axis] = middle - 1;
            } else {
                low[axis] = middle + 1;
            }
        }
        Vec::new()
    }

    pub(super) fn stage(&self, king: Cell, blocks: &Layer) -> Stage {
        let posts = gaps(self.posts(), blocks);
        if !posts.is_empty() {
            return Stage::Posts(posts);
        }
        let ring = gaps(self.ring(), blocks);
        if ring.is_empty() {
            Stage::Halving(gaps(self.cut(king, blocks), blocks))
        } else {
            Stage::Fence(ring)
        }
    }

    /// The devil's move, and whether she would get out without it.
    pub(super) fn choose(&self, king: Cell, blocks: &Layer) -> Option<(Cell, bool)> {
        let nearest = |squares: Vec<Cell>| {
            let others = squares.into_iter().filter(|&square| square != king);
            others.min_by_key(|square| (square.x - king.x).pow(2) + (square.y - king.y).pow(2))
        };
        let block = match self.stage(king, blocks) {
            Stage::Posts(posts) => posts.first().copied(),
            Stage::Fence(ring) => match self.missing(king, blocks)?.first() {
                Some(&needed) => return Some((needed, true)),
                None => nearest(ring),
            },
            // If she stands on the last gap, she has to step off it.
            Stage::Halving(cut) => {
                nearest(cut).or_else(|| nearest(gaps(around(king, 1).collect(), blocks)))
            }
        };
        Some((block?, false))
    }

    /// Whether a move is as good as the chosen one for the proof. `blocks` does not include it yet.
    pub(super) fn allows(&self, block: Option<Cell>, king: Cell, blocks: &Layer) -> bool {
        match (self.stage(king, blocks), block) {
            (Stage::Halving(cut), _) if cut == [king] => true,
            (Stage::Posts(open) | Stage::Halving(open), Some(block)) => open.contains(&block),
            (Stage::Fence(open), Some(block)) => {
                let is_blocked =
                    |square| self.place(square) == block || blocks.contains(self.place(square));
                let set = self
                    .holding
                    .best_set(king.shifted(-self.centre.x, -self.centre.y), &is_blocked);
                open.contains(&block) && set.is_some_and(|set| set.into_iter().all(is_blocked))
            }
            (_, None) => false,
        }
    }

    /// After her move, starts a new fence round her if this one can no longer be sure to hold.
    pub(super) fn keep_up(&mut self, king: Cell, blocks: &Layer) {
        let can_hold = match gaps(self.posts(), blocks).len() {
            0 => self.missing(king, blocks).is_some_and(|missing| missing.len() <= 1),
            posts => distance(king, self.centre) as usize + posts <= POSTS.len(),
        };
        if !can_hold {
            self.centre = king;
        }
    }

    pub(super) fn sketch(&self, king: Cell, blocks: &Layer, window: Window, sketch: &mut Sketch) {
        (sketch.posts, sketch.fence) = (window.clip(self.posts()), window.clip(self.ring()));
        match self.stage(king, blocks) {
            Stage::Posts(_) => {}
            Stage::Fence(_) => {
                sketch.holding = window.clip(self.holding(king, blocks).unwrap_or_default())
            }
            Stage::Halving(_) => sketch.cut = window.clip(self.cut(king, blocks)),
        }
    }
}

pub(super) fn gaps(mut squares: Vec<Cell>, blocks: &Layer) -> Vec<Cell> {
    squares.retain(|&square| !blocks.contains(square));
    squares
}
