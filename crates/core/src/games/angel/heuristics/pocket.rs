//! A devil who builds walls and pockets in the angel's way, too thick to fly over.
//!
//! A pocket is a square ring. He builds it from the back, leaves its mouth open, and shuts that
//! once she is inside. By turns he sites it close ahead, where he has time for the back wall only,
//! and far enough ahead to finish it. If she dawdles he builds it round her.

use super::{Work, room};
use crate::Cell;
use crate::games::angel::Angel;
use crate::games::angel::lattice::{ORIGIN, around, distance};

/// The turns between looks at her course.
const WATCH: i32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::games::angel) struct Pocket {
    centre: Cell,
    /// The distance from the centre to the last squares inside.
    radius: i32,
    is_only_a_wall: bool,
    /// Her square at the last look.
    sighting: Cell,
}

impl Pocket {
    pub(in crate::games::angel) fn new(power: i32) -> Self {
        Self { centre: ORIGIN, radius: 2 * power, is_only_a_wall: false, sighting: ORIGIN }
    }

    /// After her move, picks a new site if she is neither in this one nor heading for it.
    pub(in crate::games::angel) fn watch(&mut self, angel: Cell, power: i32, turns: u64) {
        if !turns.is_multiple_of(WATCH as u64) {
            return;
        }
        let from = core::mem::replace(&mut self.sighting, angel);
        let (pace, gap) = (distance(from, angel), distance(angel, self.centre));
        let [dx, dy] = bearing(from, angel);
        let ahead = |by: i32| angel.shifted(dx * by, dy * by);
        if gap <= self.radius + power || distance(ahead(gap), self.centre) <= self.radius + gap / 4
        {
            return;
        }
        self.is_only_a_wall = 2 * pace >= WATCH * power && !self.is_only_a_wall;
        (self.centre, self.radius) = if 2 * pace < WATCH * power {
            (angel, 2 * power)
        } else {
            let ring = (4 * power + 1).pow(2) - (2 * power + 1).pow(2);
            let turns = if self.is_only_a_wall { ring / 4 } else { ring };
            (ahead((turns * pace / WATCH).min(Angel::BLOCK_RANGE / 2)), power)
        };
    }

    /// A legal block, if there is one in the pocket or within her reach.
    pub(in crate::games::angel) fn choose(&self, game: &Angel) -> Option<(Cell, Work)> {
        let (angel, power) = (game.square, game.power());
        let ring = around(self.centre, self.radius + power).filter(|&square| {
            distance(square, self.centre) > self.radius && game.can_block(square)
        });
        let planned = if distance(angel, self.centre) <= self.radius {
            let nearness =
                |square: &Cell| (square.x - angel.x).pow(2) + (square.y - angel.y).pow(2);
            ring.min_by_key(nearness).map(|square| (square, Work::Shutting))
        } else if distance(angel, self.centre) > distance(self.sighting, self.centre) {
            None
        } else {
            let work = if self.is_only_a_wall { Work::Wall } else { Work::Pocket };
            ring.filter_map(|square| Some((self.urgency(square, angel)?, square)))
                .max()
                .map(|(_, square)| (square, work))
        };
        planned.or_else(|| Some((self.crowd(game)?, Work::Crowding)))
    }

    /// Her landing with the most room round it, of those that he may block.
    pub(in crate::games::angel) fn crowd(&self, game: &Angel) -> Option<Cell> {
        let landings = game.landings().into_iter().filter(|&square| game.can_block(square));
        landings.max_by_key(|&square| {
            (room(square, game.power(), &game.blocks), distance(square, self.sighting))
        })
    }

    /// The back wall comes first, from the middle outward, then the sides. The mouth stays open.
    fn urgency(&self, square: Cell, angel: Cell) -> Option<(bool, i32)> {
        let [dx, dy] = bearing(angel, self.centre);
        let (x, y) = (square.x - self.centre.x, square.y - self.centre.y);
        let is_back = (x * dx).max(y * dy) > self.radius;
        let is_side = dx == 0 && x.abs() > self.radius || dy == 0 && y.abs() > self.radius;
        (is_back || is_side).then_some((is_back, -(x * dy - y * dx).abs()))
    }
}

/// The king step that best matches the way between two squares. Rounding ignores her sidesteps.
fn bearing(from: Cell, to: Cell) -> [i32; 2] {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let round = |own: i32, other: i32| own.signum() * i32::from(2 * own.abs() > other.abs());
    [round(dx, dy), round(dy, dx)]
}
