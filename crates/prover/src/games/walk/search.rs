//! Goes through every walk, fewest exits first, and leaves out those that cannot be finished.

use super::cuts::work;
use tileproof_core::walk::trip::{Aim, Trip};
use tileproof_core::{Exhausted, Meter};

/// A cell of the route, and the moves from it that are still to be tried, the best last.
struct Frame {
    options: Vec<u32>,
    lifts: u32,
}

pub(super) struct Search<'a> {
    trip: &'a Trip,
    route: Vec<u32>,
    is_visited: Vec<bool>,
    frames: Vec<Frame>,
    /// For the longest walk: the best so far, which is to be beaten.
    pub(super) longest: Vec<u32>,
}

impl<'a> Search<'a> {
    pub(super) fn new(trip: &'a Trip) -> Self {
        let mut options: Vec<u32> = trip
            .first
            .map_or_else(|| (0..trip.cells.len() as u32).rev().collect(), |first| vec![first]);
        options.sort_by_key(|&cell| std::cmp::Reverse(trip.links()[cell as usize].len()));
        if trip.aim == Aim::Tour {
            // A round trip passes through every cell, so one start will do.
            options.drain(..options.len() - 1);
        }
        let frames = vec![Frame { options, lifts: trip.lifts }];
        Self {
            trip,
            route: Vec::new(),
            is_visited: vec![false; trip.cells.len()],
            frames,
            longest: Vec::new(),
        }
    }

    /// A route with `wanted` cells that ends as it should, or `None` once all have been tried. It can
    /// be resumed after the meter runs out. A tour's route is not closed.
    pub(super) async fn run(
        &mut self,
        wanted: usize,
        meter: &Meter,
    ) -> Result<Option<Vec<u32>>, Exhausted> {
        let (trip, work) = (self.trip, 2 * work(self.trip));
        while let Some(frame) = self.frames.last_mut() {
            if frame.options.is_empty() {
                self.frames.pop();
                self.route
                    .pop()
                    .into_iter()
                    .for_each(|cell| self.is_visited[cell as usize] = false);
                continue;
            }
            meter.spend(work).await?;
            let Some(cell) = frame.options.pop() else { continue };
            let is_lift =
                self.route.last().is_some_and(|&from| !trip.next[from as usize].contains(&cell));
            let lifts = frame.lifts - u32::from(is_lift);
            self.route.push(cell);
            self.is_visited[cell as usize] = true;
            if trip.aim == Aim::Longest && self.route.len() > self.longest.len() {
                self.longest.clone_from(&self.route);
            }
            let closes = trip.aim != Aim::Tour || trip.next[cell as usize].contains(&self.route[0]);
            if self.route.len() == wanted && closes && trip.last.is_none_or(|last| last == cell) {
                return Ok(Some(self.route.clone()));
            }
            let options =
                if self.is_hopeful(cell, lifts) { self.options(cell, lifts) } else { Vec::new() };
            self.frames.push(Frame { options, lifts });
        }
        Ok(None)
    }

    fn is_open(&self, cell: u32) -> bool {
        !self.is_visited[cell as usize]
    }

    fn options(&self, head: u32, lifts: u32) -> Vec<u32> {
        let steps = &self.trip.next[head as usize];
        let mut options =
            if lifts > 0 { Vec::from_iter(0..self.is_visited.len() as u32) } else { steps.clone() };
        options.retain(|&cell| self.is_open(cell));
        let exits = |cell: u32| {
            self.trip.next[cell as usize].iter().filter(|&&to| self.is_open(to)).count()
        };
        let entries = |cell: u32| {
            self.trip.links()[cell as usize].iter().filter(|&&other| self.is_open(other)).count()
        };
        options.sort_by_cached_key(|&cell| {
            std::cmp::Reverse((!steps.contains(&cell), entries(cell), exits(cell)))
        });
        options
    }

    fn is_hopeful(&self, head: u32, lifts: u32) -> bool {
        let (trip, count) = (self.trip, self.is_visited.len());
        if trip.last == Some(head) {
            return false;
        }
        let (mut is_reached, mut waiting, mut reached) =
            (self.is_visited.clone(), vec![head], self.route.len());
        while let Some(cell) =
            waiting.pop().filter(|&cell| Some(cell) != trip.last).or_else(|| waiting.pop())
        {
            for &to in &trip.next[cell as usize] {
                if !std::mem::replace(&mut is_reached[to as usize], true) {
                    reached += 1;
                    waiting.push(to);
                }
            }
        }
        // A cell needs two links to be passed through. Each that it lacks must be an end of a stroke.
        let home = (trip.aim == Aim::Tour).then_some(self.route[0]);
        let lacks = |cell: u32| {
            let links = trip.links()[cell as usize].iter();
            let usable = links
                .filter(|&&other| self.is_open(other) || other == head || Some(other) == home)
                .count();
            (2 - usize::from(trip.last == Some(cell))).saturating_sub(usable)
        };
        let open = || (0..count as u32).filter(|&cell| self.is_open(cell));
        if trip.aim == Aim::Longest {
            let dead_ends =
                open().filter(|&cell| is_reached[cell as usize] && lacks(cell) > 0).count();
            return reached - dead_ends.saturating_sub(1) > self.longest.len();
        }
        let free_ends = 2 * lifts as usize + usize::from(home.or(trip.last).is_none());
        let can_go_on = |cell: u32| {
            trip.last == Some(cell)
                || trip.next[cell as usize].iter().any(|&to| self.is_open(to) || Some(to) == home)
        };
        (lifts > 0 || reached == count)
            && open().map(lacks).sum::<usize>() <= free_ends
            && open().filter(|&cell| !can_go_on(cell)).count() <= free_ends
    }
}
