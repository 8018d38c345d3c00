//! The angel of power 2 who never loses: Kloster's strategy, with islands.
//!
//! She keeps a forbidden region, at first the half-plane `x < 0`, and walks two segments a turn
//! along its border. A side of the region is a *wall* if it faces the outside or has been walked.
//! The region's *cost* is its number of walls less twice the blocks in it.
//!
//! After each block it grows to a superset of least cost: the smallest one that holds as many
//! *marked* squares as any. The marked squares are the blocks and her own.
//!
//! So the cost never rises. If she were led round a loop and back along a side that she had walked
//! `n` turns before, the loop would have more than `2n` walls, and only `n` blocks would have come
//! since. Filling in the loop would then have been cheaper than the cheapest region of that day.

use super::flow::{Detours, Known, MOST_BYTES, Network, Reach, rim};
use super::lattice::{Heading, Segment};
use super::sheet::{Layer, Rows, tile_of};
use crate::Cell;
use alloc::vec;

/// The squares to look at one by one, before it is quicker to find the stuck ones afresh.
const MOST_RELEASED: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Kloster {
    pub(super) network: Network,
    /// Some stuck squares, with all that they lead to. Remembering them saves searching the whole
    /// strip north of a wide detour for every block beside it.
    stuck: Layer,
    pub(super) detours: Detours,
}

impl Kloster {
    pub(super) fn new() -> Self {
        let (stuck, detours) = Default::default();
        Self { network: Network::new(), stuck, detours }
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.network.bytes() + self.stuck.bytes() > MOST_BYTES
    }

    /// The segments ahead of her, as the region stands.
    pub(super) fn path(&self) -> impl Iterator<Item = Segment> {
        self.network.track.ahead(|segment| self.network.is_wall(segment))
    }

    /// Where two segments take her. Only a devil who cheats can spoil that square.
    pub(super) fn landing(&self) -> Option<Cell> {
        let square = self.path().nth(1)?.right;
        let is_sound = !self.network.is_forbidden(square) && square != self.network.angel();
        is_sound.then_some(square)
    }

    pub(super) fn advance(&mut self) {
        for _ in 0..2 {
            let next = self.network.track.perch.next(&|segment| self.network.is_wall(segment));
            self.network.track.walk(next);
            self.release(next.right);
        }
    }

    /// Stops counting as stuck the squares that lead to a new drain, or if they are many, all.
    fn release(&mut self, drain: Cell) {
        let mut waiting = vec![drain];
        for _ in 0..MOST_RELEASED {
            let Some(square) = waiting.pop() else { return };
            if self.stuck.contains(square) && !self.network.is_forbidden(square) {
                self.stuck.get_mut(tile_of(square)).toggle(square);
                for side in Heading::ALL {
                    let from = side.step(square);
                    waiting.extend(self.network.is_open(from, side.opposite()).then_some(from));
                }
            }
        }
        self.stuck = Layer::default();
    }

    /// Brings the region back to least cost after the devil's move. `blocks` includes the new one.
    pub(super) fn answer(&mut self, block: Option<Cell>, blocks: &Layer) {
        self.detours.begin_turn();
        let Some(block) = block.filter(|&block| !self.network.is_forbidden(block)) else { return };
        self.network.make_room_for(block);
        let (tile, mut start) = (tile_of(block), Rows::EMPTY);
        start.set(block);
        let mut known = Known { long_stuck: self.stuck.clone(), ..Known::default() };
        // The block sends two units, and a third search tells whether it could send more.
        for unsent in [2, 1, 0] {
            match self.network.search(tile, &start, &known) {
                Reach::Drain(route) if unsent > 0 => self.network.send(&route),
                Reach::Drain(_) => {}
                Reach::Stuck(region) => {
                    known.stuck = region;
                    // While the flow is as it was, no other marked square can have become stuck.
                    let region = match unsent {
                        2 => self.swallow(tile, &start),
                        _ => self.swallow_marked(block, known, blocks),
                    };
                    return self.record(block, region, blocks, unsent);
                }
            }
        }
    }

    /// Forbids all that is reached from some stuck squares of a tile, and returns it.
    fn swallow(&mut self, tile: Cell, start: &Rows) -> Layer {
        let Reach::Stuck(region) = self.network.search(tile, start, &Known::default()) else {
            return Layer::default();
        };
        self.network.forbid(&region);
        region
    }

    /// Does so from each marked square that a block has left stuck. Every set that has become
    /// cheaper contains the block, so newly stuck squares join each of them to it.
    fn swallow_marked(&mut self, block: Cell, mut known: Known, blocks: &Layer) -> Layer {
        let (mut tiles, mut done) = (vec![tile_of(block)], 0);
        let mut listed = Layer::default();
        listed.insert(tile_of(block));
        while let Some(&tile) = tiles.get(done) {
            self.network.classify(tile, &mut known);
            for heading in Heading::ALL {
                let next = heading.step(tile);
                let is_joined = rim(known.stuck.rows(tile), heading) != 0;
                if is_joined && self.network.covers(next) && !listed.contains(next) {
                    listed.insert(next);
                    tiles.push(next);
                }
            }
            done += 1;
        }
        let (mut swallowed, angel) = (Layer::default(), self.network.angel());
        for tile in tiles {
            let (mut marked, stuck) = (*blocks.rows(tile), known.stuck.rows(tile));
            if tile == tile_of(angel) {
                marked.set(angel);
            }
            swallowed.add(&self.swallow(tile, &Rows::from_fn(|row| marked[row] & stuck[row])));
        }
        drop(known.long_stuck);
        self.stuck.add(&known.stuck);
        swallowed
    }

    fn record(&mut self, cause: Cell, region: Layer, all_blocks: &Layer, unsent: u64) {
        let mut blocks = 0;
        for (tile, rows) in region.tiles() {
            for (word, blocked) in rows.iter().zip(all_blocks.rows(tile).iter()) {
                blocks += u64::from((word & blocked).count_ones());
            }
        }
        // The cut round a stuck region is full, so the cost falls by just the units left unsent.
        self.detours.record(cause, region, 2 * blocks - unsent, blocks);
    }
}
