//! A devil for the five-hit game, who kills the first cell on her course that he has time for.
//! If she dawdles, he kills the cells round her.

use super::{Work, room};
use crate::Cell;
use crate::games::angel::Angel;
use crate::games::angel::bowditch::FATAL_HIT;
use crate::games::angel::lattice::{Heading, distance};
use crate::games::angel::strategy::Strategy;
use alloc::vec::Vec;

pub(in crate::games::angel) fn ambush(game: &Angel) -> Option<(Cell, Work)> {
    let ([earlier, .., last], angel) = (game.recent, game.square);
    let heading = Heading::between(last, angel);
    let course: Vec<Cell> = match &game.strategy {
        Strategy::Bowditch(region) => region.course().take(FATAL_HIT).collect(),
        _ if distance(earlier, angel) <= 1 => Vec::new(),
        _ => {
            let line = core::iter::successors(Some(angel), |&cell| Some(heading.step(cell)));
            line.skip(1).take(FATAL_HIT).take_while(|&cell| !game.is_blocked(cell)).collect()
        }
    };
    let in_time = course
        .into_iter()
        .zip(1..)
        .find(|&(cell, turns)| game.hits.of(cell) + turns >= FATAL_HIT && game.can_block(cell));
    in_time.map(|(cell, _)| (cell, Work::Ambush)).or_else(|| Some((weakest(game)?, Work::Wearing)))
}

/// Her landing with the most hits, and of those the one with the most room round it.
pub(in crate::games::angel) fn weakest(game: &Angel) -> Option<Cell> {
    let landings = game.landings().into_iter().filter(|&cell| game.can_block(cell));
    landings.max_by_key(|&cell| (game.hits.of(cell), room(cell, 1, &game.blocks)))
}
