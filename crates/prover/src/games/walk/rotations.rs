//! Finds walks by Warnsdorff's rule: step to the cell with the fewest exits. When stuck, it makes a
//! Pósa rotation: it joins the head to an earlier cell, and walks the rest of the way backwards.

use crate::algebra::noise::Noise;
use crate::algebra::problem::NONE;
use tileproof_core::walk::trip::{Aim, Trip};
use tileproof_core::{Exhausted, Meter};

/// Every step of the trip must be reversible.
pub(super) struct Rambler<'a> {
    trip: &'a Trip,
    noise: Noise,
    /// How far each cell lies from the middle of the board.
    remoteness: Vec<u32>,
    attempts: usize,
    /// The longest route of any attempt, from the piece's own cell.
    pub(super) longest: Vec<u32>,
}

struct Route {
    cells: Vec<u32>,
    /// Each cell's place in it, or [`NONE`].
    places: Vec<u32>,
    /// How many unvisited neighbours each cell has.
    exits: Vec<u32>,
    /// Where the present stroke begins.
    stroke: usize,
}

impl Route {
    fn push(&mut self, trip: &Trip, cell: u32) {
        self.places[cell as usize] = self.cells.len() as u32;
        self.cells.push(cell);
        trip.next[cell as usize].iter().for_each(|&other| self.exits[other as usize] -= 1);
    }

    fn reverse_from(&mut self, place: usize) {
        self.cells[place..].reverse();
        (place..self.cells.len()).for_each(|at| self.places[self.cells[at] as usize] = at as u32);
    }
}

impl<'a> Rambler<'a> {
    pub(super) fn new(trip: &'a Trip) -> Self {
        let count = trip.cells.len() as i64;
        let mean = |axis: fn(&tileproof_core::Cell) -> i32| {
            trip.cells.iter().map(|cell| 2 * i64::from(axis(cell))).sum::<i64>() / count
        };
        let [x, y] = [mean(|cell| cell.x), mean(|cell| cell.y)];
        let far = |cell: &tileproof_core::Cell| {
            let [dx, dy] = [2 * i64::from(cell.x) - x, 2 * i64::from(cell.y) - y]
                .map(|far| far.abs().min(40_000));
            (dx * dx + dy * dy) as u32
        };
        let remoteness = trip.cells.iter().map(far).collect();
        Self { trip, noise: Noise::default(), remoteness, attempts: 0, longest: Vec::new() }
    }

    /// Tries afresh until a route has `wanted` cells and ends as it should. A tour's is not closed.
    pub(super) async fn find(
        &mut self,
        wanted: usize,
        meter: &Meter,
    ) -> Result<Vec<u32>, Exhausted> {
        loop {
            // With only its end given, it is easier walked backwards.
            let is_backwards = self.trip.first.is_none() && self.trip.last.is_some();
            let ends = if is_backwards {
                [self.trip.last, None]
            } else {
                [self.trip.first, self.trip.last]
            };
            let found = self.attempt(ends, wanted, meter).await?;
            self.attempts += 1;
            if let Some(mut route) = found {
                if is_backwards {
                    route.reverse();
                }
                return Ok(route);
            }
        }
    }

    /// The less, the sooner a cell should be visited. Ties go to the rim at first, and later by chance.
    fn urgency(&mut self, route: &Route, cell: u32) -> (u32, u32) {
        let exits = route.exits[cell as usize];
        let is_dead_end = exits == 0 && self.trip.aim == Aim::Longest;
        let tie = if self.attempts.is_multiple_of(4) && self.attempts < 8 {
            !self.remoteness[cell as usize]
        } else {
            self.noise.below(1 << 30) as u32
        };
        (if is_dead_end { NONE } else { exits }, tie)
    }

    async fn attempt(
        &mut self,
        [first, last]: [Option<u32>; 2],
        wanted: usize,
        meter: &Meter,
    ) -> Result<Option<Vec<u32>>, Exhausted> {
        let (trip, count) = (self.trip, self.trip.cells.len());
        meter.spend(8 * count).await?;
        let exits = trip.next.iter().map(|steps| steps.len() as u32).collect();
        let mut route = Route { cells: Vec::new(), places: vec![NONE; count], exits, stroke: 0 };
        let start = match first {
            Some(first) => first,
            None if self.attempts % 2 == 1 => self.noise.below(count) as u32,
            None => (0..count as u32).min_by_key(|&cell| self.urgency(&route, cell)).unwrap_or(0),
        };
        route.push(trip, start);
        let (closing, mut lifts) = (last.or((trip.aim == Aim::Tour).then_some(start)), trip.lifts);
        let (mut distances, mut patience) = (Vec::new(), 0);
        loop {
            let head = route.cells[route.cells.len() - 1];
            let is_open = |route: &Route, cell: u32| {
                route.places[cell as usize] == NONE && Some(cell) != last
            };
            let is_full = route.cells.len() + usize::from(last.is_some()) >= wanted;
            let steps = &trip.next[head as usize];
            meter.spend(8 + 6 * steps.len()).await?;
            if is_full && (lifts > 0 || closing.is_none_or(|cell| steps.contains(&cell))) {
                route.cells.extend(last);
                return Ok(Some(route.cells));
            }
            let open = steps.iter().copied().filter(|&cell| is_open(&route, cell));
            if let Some(next) = open.min_by_key(|&cell| self.urgency(&route, cell)) {
                route.push(trip, next);
                distances.clear();
                continue;
            }
            if distances.is_empty() {
                if trip.aim == Aim::Longest && route.cells.len() > self.longest.len() {
                    self.longest.clone_from(&route.cells);
                }
                let sought = (0..count as u32).filter(|&cell| {
                    if is_full { Some(cell) == closing } else { is_open(&route, cell) }
                });
                distances = distances_from(trip, sought.collect());
                meter.spend(super::cuts::work(trip)).await?;
                patience = 30 + 12 * count.isqrt();
            }
            let is_start_free = route.stroke > 0 || (first.is_none() && closing.is_none());
            let turns = steps
                .iter()
                .filter_map(|&cell| route.places[cell as usize].checked_add(1))
                .map(|place| place as usize);
            let turns =
                turns.filter(|&place| place > route.stroke && place + 1 < route.cells.len());
            let turns = turns.chain(is_start_free.then_some(route.stroke));
            let noisy = |&place: &usize| {
                4 * u64::from(distances[route.cells[place] as usize]) + self.noise.below(14) as u64
            };
            match turns.min_by_key(noisy).filter(|_| patience > 0) {
                Some(place) => {
                    meter.spend((route.cells.len() - place) / 2).await?;
                    route.reverse_from(place);
                    patience -= 1;
                }
                None if lifts > 0 => {
                    let open = (0..count as u32).filter(|&cell| is_open(&route, cell));
                    let Some(next) = open.min_by_key(|&cell| self.urgency(&route, cell)) else {
                        return Ok(None);
                    };
                    (lifts, route.stroke) = (lifts - 1, route.cells.len());
                    route.push(trip, next);
                    distances.clear();
                }
                None => return Ok(None),
            }
        }
    }
}

fn distances_from(trip: &Trip, mut waiting: Vec<u32>) -> Vec<u32> {
    let (mut distances, mut next) = (vec![NONE; trip.cells.len()], 0);
    waiting.iter().for_each(|&cell| distances[cell as usize] = 0);
    while let Some(&cell) = waiting.get(next) {
        next += 1;
        for &other in &trip.next[cell as usize] {
            if distances[other as usize] == NONE {
                distances[other as usize] = distances[cell as usize] + 1;
                waiting.push(other);
            }
        }
    }
    distances
}
