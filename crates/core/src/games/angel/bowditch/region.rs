//! The angel who wins the five-hit game, by Kloster's method.
//!
//! Cells are dots, and the unit squares between them are *plots*: plot `[x, y]` lies south-east of
//! cell `[x, y]`. She keeps a region of plots, at first `x < 0`, and walks along its border. A side
//! of the region is a *wall* if it faces the outside or has been walked. A cell is *swallowed* if it
//! is unvisited and its four plots are in the region. The region's *cost* is its walls less the hits
//! on swallowed cells, and after each hit it grows to its smallest superset of least cost.
//!
//! Swallowing her next cell adds at most four walls, so that cell has at most four hits. If she
//! closed a loop of `n` steps, filling it would save `n` walls, while only `n - 1` hits have come
//! since she began it. The filled region would then have been cheaper than the cheapest.

use crate::Cell;
use crate::games::angel::counts::Counts;
use crate::games::angel::flow::{Detours, Known, MOST_BYTES, Network, Reach};
use crate::games::angel::lattice::{ORIGIN, Segment, at, ones};
use crate::games::angel::sheet::{Layer, Rows, square_of, tile_of};
use alloc::{vec, vec::Vec};

/// The way from a cell to each of its plots.
const CORNERS: [[i32; 2]; 4] = [[0, 0], [0, -1], [-1, 0], [-1, -1]];

/// Each hit on a cell that is not swallowed sends one unit into the network, through any of the
/// cell's plots.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Region {
    pub(crate) network: Network,
    pub(crate) growths: Detours,
    visited: Layer,
    /// For each corner, the units that each plot takes from the cell whose corner it is.
    taken: [Counts; 4],
    /// Units from cells that she has since visited. They are needed no more, so each can be
    /// exchanged for a new one.
    slack: Counts,
}

/// A cell that a search has come to.
#[derive(Clone, Copy)]
struct Link {
    cell: Cell,
    /// The earlier link and the corner by which the search left it, and the corner by which it
    /// came here: that plot hands a unit back.
    from: Option<[usize; 3]>,
}

fn plot(cell: Cell, corner: usize) -> Cell {
    cell.shifted(CORNERS[corner][0], CORNERS[corner][1])
}

fn end_of(segment: Segment) -> Cell {
    let [_, [x, y]] = segment.ends();
    at(x, y)
}

impl Region {
    pub(crate) fn new() -> Self {
        let (growths, mut visited, taken, slack): (_, Layer, _, _) = Default::default();
        visited.insert(ORIGIN);
        Self { network: Network::new(), growths, visited, taken, slack }
    }

    pub(crate) fn is_too_large(&self) -> bool {
        self.network.bytes() > MOST_BYTES
    }

    /// The sides of plots ahead of her, as the region stands.
    pub(crate) fn path(&self) -> impl Iterator<Item = Segment> {
        self.network.track.ahead(|segment| !self.network.is_forbidden(segment.right))
    }

    /// The cells that this path leads through.
    pub(crate) fn course(&self) -> impl Iterator<Item = Cell> {
        self.path().map(end_of)
    }

    pub(crate) fn advance(&mut self) {
        let Some(segment) = self.path().next() else { return };
        let cell = end_of(segment);
        debug_assert!(!self.has_visited(cell), "she never closes a loop");
        self.network.track.walk(segment);
        self.visited.insert(cell);
        for (corner, taken) in self.taken.iter_mut().enumerate() {
            while taken.take(plot(cell, corner)) {
                self.slack.add(plot(cell, corner));
            }
        }
    }

    /// She is taken to have come up the column `x = 0`.
    fn has_visited(&self, cell: Cell) -> bool {
        self.visited.contains(cell) || cell.x == 0 && cell.y > 0
    }

    /// Brings the region back to least cost after the devil's move. `hits` includes the new one.
    pub(crate) fn answer(&mut self, hit: Option<Cell>, hits: &Counts) {
        self.growths.begin_turn();
        let Some(cell) = hit.filter(|&cell| !self.has_visited(cell)) else { return };
        self.network.make_room_for(plot(cell, 1));
        let Some((gained, links)) = self.send_from(cell) else { return };
        if gained.tiles().next().is_some() {
            self.network.forbid(&gained);
            // The cut round it is full, so the cost falls by just the unit that was not sent.
            let swallowed = links.iter().map(|link| hits.of(link.cell) as u64).sum::<u64>();
            self.growths.record(cell, gained, swallowed - 1, swallowed);
        }
    }

    /// Sends one more unit from a cell. If there is no way, gives the plots and cells in reach.
    fn send_from(&mut self, cell: Cell) -> Option<(Layer, Vec<Link>)> {
        let mut known = Known { draining: self.slack.any(), ..Known::default() };
        let (mut links, mut listed, mut index) =
            (vec![Link { cell, from: None }], Layer::default(), 0);
        listed.insert(cell);
        while let Some(&link) = links.get(index) {
            for corner in 0..4 {
                let start = plot(link.cell, corner);
                if self.network.is_forbidden(start) || known.stuck.contains(start) {
                    continue;
                }
                match self.search(start, &known) {
                    Reach::Drain(route) => {
                        match self.slack.take(route.end) {
                            true => self.network.carry(&route.corners()),
                            false => self.network.send(&route),
                        }
                        self.taken[corner].add(start);
                        self.make_up_for(link, &links);
                        return None;
                    }
                    Reach::Stuck(plots) => {
                        self.for_each_giver(&plots, &mut |cell, back| {
                            if !listed.contains(cell) {
                                listed.insert(cell);
                                links.push(Link { cell, from: Some([index, corner, back]) });
                            }
                        });
                        known.stuck.add(&plots);
                    }
                }
            }
            index += 1;
        }
        Some((known.stuck, links))
    }

    fn search(&self, plot: Cell, known: &Known) -> Reach {
        let mut start = Rows::EMPTY;
        start.set(plot);
        self.network.search(tile_of(plot), &start, known)
    }

    /// Visits each cell from which one of these plots takes a unit, with the plot's corner.
    fn for_each_giver(&self, plots: &Layer, visit: &mut dyn FnMut(Cell, usize)) {
        for (corner, [dx, dy]) in CORNERS.into_iter().enumerate() {
            let takers = self.taken[corner].any();
            for (tile, rows) in plots.tiles() {
                for (row, word) in takers.rows(tile).iter().enumerate() {
                    for column in ones(word & rows[row]) {
                        visit(square_of(tile, column, row).shifted(-dx, -dy), corner);
                    }
                }
            }
        }
    }

    /// A cell has sent a unit by a new way, so it takes one back, and the cell before it in the
    /// search sends one to that plot instead. Each of these routes lies in plots of its own.
    fn make_up_for(&mut self, mut link: Link, links: &[Link]) {
        while let Some([index, corner, back]) = link.from {
            let (start, end) = (plot(links[index].cell, corner), plot(link.cell, back));
            let mut known = Known::default();
            known.draining.insert(end);
            if let Reach::Drain(route) = self.search(start, &known) {
                debug_assert!(route.end == end, "the search found no drain from here");
                self.network.carry(&route.corners());
            }
            self.taken[back].take(end);
            self.taken[corner].add(start);
            link = links[index];
        }
    }
}
