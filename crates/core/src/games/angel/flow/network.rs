//! The flow that shows the forbidden region to be of least cost.
//!
//! Each side of a square carries at most one unit, either way. Every wall ahead of the angel sends
//! one unit out, and the devil's moves outside the region send more: two for a block, one for a
//! hit. Units drain into walls that she has walked, or run off to infinity.
//!
//! Adding a finite set to the region raises the cost by the unused capacity of the sides that lead
//! out of it, not counting unwalked walls. So the sets that cost nothing are those that no open
//! step leaves. A square is *stuck* if it is in one, and otherwise has a route to a drain.

use super::patch::Patch;
use super::route::Route;
use crate::Cell;
use crate::games::angel::lattice::{Heading, Segment, Window, bits_below};
use crate::games::angel::overlay::Sketch;
use crate::games::angel::sheet::{Layer, Rows, Sheet, tile_of};
use crate::games::angel::track::Track;
use alloc::{rc::Rc, vec::Vec};

const NO_SIDES: &[Rows; 4] = &[Rows::EMPTY; 4];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub(crate) track: Track,
    /// The forbidden region, apart from `x < 0`.
    taken: Layer,
    /// For each heading, the squares whose side is full where [`Self::background`] has it open, or
    /// open where that has it full. A side carries nothing when it is full neither way.
    changed: Sheet<[Rows; 4]>,
    /// The northernmost row of tiles with a block. A unit that leaves it runs north for ever.
    top: i32,
    /// For each column with such a unit, the row of tiles that it left.
    rays: Rc<Vec<i32>>,
}

impl Network {
    pub(crate) fn new() -> Self {
        let (taken, changed, rays) = Default::default();
        Self { track: Track::new(), taken, changed, top: 0, rays }
    }

    pub(crate) fn angel(&self) -> Cell {
        self.track.perch.right
    }

    pub(crate) fn bytes(&self) -> usize {
        self.track.bytes() + self.taken.bytes() + self.changed.bytes()
    }

    /// Which of the 64 squares from this one eastward are forbidden.
    pub(crate) fn forbidden(&self, first: Cell) -> u64 {
        self.taken.word(first) | bits_below(-first.x)
    }

    pub(crate) fn is_forbidden(&self, square: Cell) -> bool {
        square.x < 0 || self.taken.contains(square)
    }

    pub(crate) fn forbid(&mut self, region: &Layer) {
        self.taken.add(region);
    }

    /// Whether a side of a forbidden square is a wall.
    pub(crate) fn is_wall(&self, segment: Segment) -> bool {
        !self.is_forbidden(segment.right)
            || self.track.contains(segment)
            || self.track.contains(segment.reversed())
    }

    pub(crate) fn sketch(&self, window: Window, sketch: &mut Sketch) {
        let track = &self.track;
        sketch.forbidden = window.runs(&|first| self.forbidden(first));
        sketch.walked = window.segments(&|first, side| track.word(first, side));
        sketch.border = window.segments(&|first, side| {
            let beyond = side.step(first);
            let faces = !self.forbidden(first) | track.word(beyond, side.opposite());
            self.forbidden(beyond) & faces & !track.word(first, side)
        });
    }

    pub(crate) fn make_room_for(&mut self, block: Cell) {
        self.top = self.top.min(tile_of(block).y);
    }

    /// Whether a search has any business in this tile.
    pub(crate) fn covers(&self, tile: Cell) -> bool {
        tile.x >= 0 && tile.y >= self.top
    }

    /// The full sides in each row of a tile that no route has touched: the rays, and the unit that
    /// runs east from each wall north of the start.
    fn background(&self, tile: Cell, side: Heading) -> u64 {
        match side {
            Heading::North => {
                let rays =
                    usize::try_from(tile.x).ok().and_then(|x| self.rays.get(x * 64..x * 64 + 64));
                let rays = rays.unwrap_or_default().iter().rev();
                rays.fold(0, |word, &left| word << 1 | u64::from(tile.y < left))
            }
            Heading::East if tile.y < 0 => u64::MAX,
            _ => 0,
        }
    }

    /// The open steps and the drains of a tile, without the squares to avoid.
    pub(crate) fn patch(&self, tile: Cell, avoid: &Rows) -> Patch {
        let changed = self.changed.get(tile).unwrap_or(NO_SIDES);
        let taken = self.taken.rows(tile);
        let free = Rows::from_fn(|row| !(taken[row] | avoid[row]));
        let mut patch = Patch { free, open: *changed, drains: Rows::EMPTY };
        for (side, open) in Heading::ALL.into_iter().zip(&mut patch.open) {
            let (walked, approach) = self.track.rows(tile, side);
            let usually_open = !self.background(tile, side);
            for row in 0..64 {
                open[row] ^= usually_open;
                patch.drains[row] |= (walked[row] | approach) & open[row];
            }
        }
        if tile.y == self.top {
            patch.drains[0] |= patch.open[Heading::North as usize][0];
        }
        patch
    }

    /// Whether one more unit can leave a square this way.
    pub(crate) fn is_open(&self, square: Cell, side: Heading) -> bool {
        let changed = self.changed.get(tile_of(square)).unwrap_or(NO_SIDES);
        changed[side as usize].has(square)
            == (self.background(tile_of(square), side) >> (square.x & 63) & 1 == 1)
    }

    /// Sends one unit along open steps, and out through the drain at their end.
    pub(crate) fn send(&mut self, route: &Route) {
        let (mut corners, last) = (route.corners(), route.end);
        let outlet = Heading::ALL.into_iter().find(|&side| {
            let wall = Segment { left: side.step(last), right: last };
            self.track.contains(wall) && self.is_open(last, side)
        });
        corners.push(outlet.unwrap_or(Heading::North).step(last));
        self.carry(&corners);
        if outlet.is_none() {
            debug_assert!(last.y == self.top * 64, "only the top row drains without a wall");
            let rays = Rc::make_mut(&mut self.rays);
            rays.resize(rays.len().max((last.x as usize | 63) + 1), i32::MIN);
            rays[last.x as usize] = self.top;
        }
    }

    /// Moves one unit along the open steps between the corners of a route.
    pub(crate) fn carry(&mut self, corners: &[Cell]) {
        for line in corners.windows(2) {
            match tile_of(line[0]) == tile_of(line[1]) {
                true => self.send_within_tile(line[0], line[1]),
                false => self.send_one_step(line[0], line[1]),
            }
        }
    }

    /// A unit cancels one that comes the other way, and otherwise fills the side.
    fn send_one_step(&mut self, from: Cell, to: Cell) {
        let ahead = Heading::between(from, to);
        debug_assert!(self.is_open(from, ahead), "a side carries at most one unit");
        let cancels = !self.is_open(to, ahead.opposite());
        let (square, side) = if cancels { (to, ahead.opposite()) } else { (from, ahead) };
        self.changed.get_mut(tile_of(square))[side as usize].toggle(square);
    }

    /// The same for every step of a straight line, a row at a time.
    fn send_within_tile(&mut self, from: Cell, to: Cell) {
        let (tile, ahead) = (tile_of(to), Heading::between(from, to));
        let (first, back) = (ahead.step(from), ahead.opposite());
        let entered = bits_below((first.x.max(to.x) & 63) + 1) ^ bits_below(first.x.min(to.x) & 63);
        let [usually_ahead, usually_back] = [ahead, back].map(|side| self.background(tile, side));
        let changed = self.changed.get_mut(tile);
        for row in first.y.min(to.y) as usize % 64..first.y.max(to.y) as usize % 64 + 1 {
            let cancelled = (changed[back as usize][row] ^ usually_back) & entered;
            changed[back as usize][row] ^= cancelled;
            let filled = entered ^ cancelled;
            let (row, left) = match ahead {
                Heading::North => (row + 1, filled),
                Heading::East => (row, filled >> 1),
                Heading::South => (row - 1, filled),
                Heading::West => (row, filled << 1),
            };
            let sides = &mut changed[ahead as usize][row];
            debug_assert!((*sides ^ usually_ahead) & left == 0, "a side carries at most one unit");
            *sides ^= left;
        }
    }
}
