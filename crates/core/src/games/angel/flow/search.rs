//! Looking for a drain, tile by tile.

use super::network::Network;
use super::patch::{from_rim, rim};
use super::route::Route;
use crate::Cell;
use crate::games::angel::lattice::Heading;
use crate::games::angel::sheet::{Layer, Rows, Sheet, square_of, tile_of};
use alloc::collections::BinaryHeap;

/// What open steps lead to.
pub(crate) enum Reach {
    /// A route to a drain, or to a square known to have one.
    Drain(Route),
    /// Just these squares, and any known to be stuck.
    Stuck(Layer),
}

/// What earlier searches have found.
#[derive(Default)]
pub(crate) struct Known {
    /// Stuck since before the latest block.
    pub(crate) long_stuck: Layer,
    pub(crate) stuck: Layer,
    pub(crate) draining: Layer,
}

impl Known {
    fn all_stuck(&self, tile: Cell) -> Rows {
        let (old, new) = (self.long_stuck.rows(tile), self.stuck.rows(tile));
        Rows::from_fn(|row| old[row] | new[row])
    }
}

impl Network {
    /// Follows open steps from some squares of a tile.
    pub(crate) fn search(&self, tile: Cell, start: &Rows, known: &Known) -> Reach {
        let (mut seen, mut came) = (Layer::default(), Sheet::<[Rows; 4]>::default());
        let mut waiting = BinaryHeap::new();
        let mut next = (!start.is_blank()).then_some((tile, *start, None));
        while let Some((tile, start, entry)) = next {
            let (patch, seen_here) = (self.patch(tile, &known.all_stuck(tile)), seen.get_mut(tile));
            let before = *seen_here;
            patch.flood(&start, entry, seen_here, came.get_mut(tile));
            let (fresh, draining) =
                (Rows::from_fn(|row| seen_here[row] ^ before[row]), known.draining.rows(tile));
            for row in 0..64 {
                let ends = fresh[row] & (patch.drains[row] | draining[row]);
                if ends != 0 {
                    let end = square_of(tile, ends.trailing_zeros() as i32, row);
                    return Reach::Drain(Route { end, came });
                }
            }
            for heading in Heading::ALL {
                let (beyond, open) = (heading.step(tile), &patch.open[heading as usize]);
                let leaving = rim(&Rows::from_fn(|row| fresh[row] & open[row]), heading);
                if leaving != 0 && self.covers(beyond) {
                    waiting.push((self.promise(beyond), beyond, heading, leaving));
                }
            }
            next = core::iter::from_fn(|| waiting.pop()).find_map(|(_, tile, heading, squares)| {
                let side = heading.opposite();
                let unseen = squares & !rim(seen.rows(tile), side);
                (unseen != 0).then(|| (tile, from_rim(unseen, side), Some(heading)))
            });
        }
        Reach::Stuck(seen)
    }

    /// The order in which tiles are tried, which affects only speed. The newest drains are at the
    /// angel's heels. Going to her row first keeps routes apart, each in its own column.
    fn promise(&self, tile: Cell) -> i32 {
        let goal = tile_of(self.angel());
        -(tile.x - goal.x).abs() - 2 * (tile.y - goal.y).abs()
    }

    /// Finds out for each square of a tile whether it is stuck.
    pub(crate) fn classify(&self, tile: Cell, known: &mut Known) {
        let backward = self.patch(tile, &known.all_stuck(tile)).reversed();
        let (mut draining, mut came) = (Rows::EMPTY, Default::default());
        loop {
            let found = known.draining.get_mut(tile);
            let ends = Rows::from_fn(|row| backward.drains[row] | found[row]);
            backward.flood(&ends, None, &mut draining, &mut came);
            *found = draining;
            let undecided = Rows::from_fn(|row| backward.free[row] & !draining[row]);
            match self.search(tile, &undecided, known) {
                Reach::Drain(route) => {
                    route.for_each_square(|square| known.draining.insert(square))
                }
                Reach::Stuck(region) => return known.stuck.add(&region),
            }
        }
    }
}
