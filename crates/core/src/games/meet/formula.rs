//! The fewest turns on the bare plane, in closed form.
//!
//! In suitable coordinates, the tiles that a piece reaches in t turns fill a box. The pieces can
//! meet when their boxes overlap in a point that names a tile.

use crate::graph::Graph;
use crate::{Cell, Tiling};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Formula {
    Square,
    Hex,
    Triangle,
    /// South, east and north-west.
    ThreeWay,
}

/// A tile of the plane, which may lie too far out for a [`Cell`].
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub(super) x: i64,
    pub(super) y: i64,
    pub(super) t: i64,
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x.into(), y: cell.y.into(), t: cell.t.into() }
    }
}

impl Formula {
    pub(super) fn for_moves(graph: &Graph) -> Option<Self> {
        let Some(steps) = &graph.steps else {
            return match graph.tiling() {
                Tiling::SQUARE => Some(Self::Square),
                Tiling::HEX => Some(Self::Hex),
                Tiling::TRIANGLE => Some(Self::Triangle),
                _ => None,
            };
        };
        if graph.tiling().is_cube() {
            return None;
        }
        let are = |set: &[[i32; 2]]| {
            set.iter().all(|step| steps.contains(step)) && steps.iter().all(|s| set.contains(s))
        };
        let is_square = are(&[[0, 1], [1, 0], [0, -1], [-1, 0]]).then_some(Self::Square);
        is_square.or(are(&[[0, 1], [1, 0], [-1, -1]]).then_some(Self::ThreeWay))
    }

    pub(super) fn coordinates(self, Spot { x, y, t }: Spot) -> [i64; 3] {
        match self {
            Self::Square => [x + y, x - y, 0],
            Self::Hex | Self::Triangle => [x, y, -x - y - t],
            Self::ThreeWay => [2 * x - y, 2 * y - x, -x - y],
        }
    }

    /// Whether a walk of exactly this many steps leads from one tile to the other.
    pub(super) fn walks(self, from: Spot, to: Spot, steps: i64) -> bool {
        let (from, to) = (self.coordinates(from), self.coordinates(to));
        let change = [0, 1, 2].map(|axis| to[axis] - from[axis]);
        let [a, b, c] = change.map(i64::abs);
        match self {
            Self::Square => a.max(b) <= steps && (steps - a) % 2 == 0,
            Self::Hex => a.max(b).max(c) <= steps && (steps, a + b) != (1, 0),
            Self::Triangle => a + b + c <= steps && (steps - a - b - c) % 2 == 0,
            // Each of these is three times the number of steps in one direction.
            Self::ThreeWay => change.iter().all(|d| steps + d >= 0 && (steps + d) % 3 == 0),
        }
    }

    /// The fewest turns and a tile to meet on, unless the colours of the pieces differ.
    pub(super) fn meeting(self, pieces: &[Cell]) -> Option<(i64, Spot)> {
        let (mut low, mut high) = ([i64::MAX; 3], [i64::MIN; 3]);
        for &piece in pieces {
            let point = self.coordinates(piece.into());
            low = [0, 1, 2].map(|axis| low[axis].min(point[axis]));
            high = [0, 1, 2].map(|axis| high[axis].max(point[axis]));
        }
        let first = Spot::from(*pieces.first()?);
        let works = |&(turns, spot): &(i64, Spot)| {
            pieces.iter().all(|&p| self.walks(p.into(), spot, turns))
        };
        let mut found = match self {
            Self::Square => square_meeting(low, high),
            Self::ThreeWay => three_way_meeting(high),
            Self::Hex | Self::Triangle => self.lane_meeting(low, high, first.t)?,
        };
        // A piece on the central hexagon has to leave it. Then another neighbour of the first piece
        // may serve; if none does, one more turn lets that piece come back.
        if self == Self::Hex && found.0 == 1 && !works(&found) {
            let mut others = Tiling::HEX.neighbours(pieces[0]).map(|cell| (1, Spot::from(cell)));
            found = others.find(works).unwrap_or((2, found.1));
        }
        Some(found).filter(works)
    }

    /// Boxes only grow, so the first turn on which they overlap is found by bisection.
    fn lane_meeting(self, low: [i64; 3], high: [i64; 3], t: i64) -> Option<(i64, Spot)> {
        let overlap = |turns: i64| {
            // Triangles alternately lower and raise a coordinate, starting as `t` says.
            let (down, up, t) = match self {
                Self::Triangle => ((turns + 1 - t) / 2, (turns + t) / 2, (turns + t) % 2),
                _ => (turns, turns, 0),
            };
            let [x, y, _] = point_in_box(high.map(|v| v - down), low.map(|v| v + up), -t)?;
            Some(Spot { x, y, t })
        };
        let (mut too_few, mut enough) = (-1, 1 << 40);
        while enough - too_few > 1 {
            let middle = (too_few + enough) / 2;
            *(if overlap(middle).is_some() { &mut enough } else { &mut too_few }) = middle;
        }
        Some((enough, overlap(enough)?))
    }
}

pub(super) fn square_meeting(low: [i64; 3], high: [i64; 3]) -> (i64, Spot) {
    let turns = (high[0] - low[0]).max(high[1] - low[1]) / 2;
    let [u, v] = [0, 1].map(|axis| {
        let (least, most) = (high[axis] - turns, low[axis] + turns);
        least + (most - least) / 4 * 2
    });
    (turns, Spot { x: (u + v) / 2, y: (u - v) / 2, t: 0 })
}

fn three_way_meeting(high: [i64; 3]) -> (i64, Spot) {
    let turns = high.iter().sum::<i64>() / 3;
    let [a, b, _] = high.map(|v| v - turns);
    (turns, Spot { x: (2 * a + b) / 3, y: (a + 2 * b) / 3, t: 0 })
}

/// A point near the middle of a box whose coordinates have the given sum.
fn point_in_box(least: [i64; 3], most: [i64; 3], sum: i64) -> Option<[i64; 3]> {
    let room = [0, 1, 2].map(|axis| most[axis] - least[axis]);
    let (mut room_left, mut wanted) = (room.iter().sum::<i64>(), sum - least.iter().sum::<i64>());
    if room.iter().any(|&room| room < 0) || !(0..=room_left).contains(&wanted) {
        return None;
    }
    Some([0, 1, 2].map(|axis| {
        let share = i128::from(wanted) * i128::from(room[axis]) / i128::from(room_left.max(1));
        room_left -= room[axis];
        wanted -= share as i64;
        least[axis] + share as i64
    }))
}
