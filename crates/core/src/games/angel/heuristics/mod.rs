//! Play for a side that has no proof to follow. Nothing here is a winning strategy.

mod flight;
mod pocket;

pub(super) use flight::{Flight, flee};
pub(super) use pocket::{Pocket, Work};

use super::lattice::bits_below;
use super::sheet::Layer;
use crate::Cell;

/// How many squares near this one are free.
fn room(square: Cell, radius: i32, blocks: &Layer) -> u32 {
    let free = |dy| !blocks.word(square.shifted(-radius, dy)) & bits_below(2 * radius + 1);
    (-radius..=radius).map(|dy| free(dy).count_ones()).sum()
}
