//! Play for a side that has no proof to follow. Nothing here is a winning strategy.

mod ambush;
mod flight;
mod pocket;

pub(super) use ambush::{ambush, weakest};
pub(super) use flight::{Flight, flee, sees_way_out};
pub(super) use pocket::Pocket;

use super::lattice::bits_below;
use super::sheet::Layer;
use crate::Cell;

/// What the devil's move is for.
#[derive(Clone, Copy)]
pub(super) enum Work {
    Wall,
    Pocket,
    Shutting,
    Crowding,
    Ambush,
    Wearing,
}

/// How many squares near this one are free.
fn room(square: Cell, radius: i32, blocks: &Layer) -> u32 {
    let free = |dy| !blocks.word(square.shifted(-radius, dy)) & bits_below(2 * radius + 1);
    (-radius..=radius).map(|dy| free(dy).count_ones()).sum()
}
