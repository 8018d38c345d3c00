//! What remains of a walk as a graph, and the exact check of each kind of certificate on it.

use super::{Goal, Walk};
use crate::cells::CellMap;
use crate::{Cell, Exhausted, Game, Meter};
use alloc::{vec, vec::Vec};

/// The most steps between cells that a trip holds.
const MOST_STEPS: usize = 6_000_000;

/// What is asked of the cells that remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are as in `Goal`")]
pub enum Aim {
    Reach,
    /// A tour that has begun is a path, which ends at home.
    Path,
    Tour,
    Longest,
}

/// A colour for each cell, to which every step adds `step`, modulo `modulus`.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "its sentence names its fields")]
pub struct Cycle {
    pub modulus: u32,
    pub step: u32,
    pub colours: Vec<u32>,
}

/// Why a trip cannot be made. Cells go by their indexes in it.
#[derive(Clone, Debug, PartialEq)]
pub enum Certificate {
    /// Cells that no step leaves, with the piece and without the goal.
    Island(Vec<u32>),
    /// Colours that come in turn, and so in the wrong numbers or with the wrong one last.
    Colouring(Cycle),
    /// Cells without which the rest fall into too many parts.
    Cut(Vec<u32>),
    /// A weight for each cell, by which the links that a walk takes would weigh less than any links can.
    Inequality(Vec<i32>),
}

/// The cells that are still in play. Each is known by its index.
pub struct Trip {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// The steps from each, in order.
    pub next: Vec<Vec<u32>>,
    /// The cells that are joined to each by a step in either direction, if those are others.
    both_ways: Option<Vec<Vec<u32>>>,
    /// What is asked.
    pub aim: Aim,
    /// Where the piece stands.
    pub first: Option<u32>,
    /// Where it must end, except on a tour.
    pub last: Option<u32>,
    /// How many steps it must take to reach that.
    pub length: Option<u32>,
    /// How many lifts remain.
    pub lifts: u32,
}

impl Trip {
    /// One too large to hold fails while the meter still has work to spare.
    pub async fn of(game: &Walk, meter: &Meter) -> Result<Self, Exhausted> {
        let aim = match game.goal() {
            Goal::Reach { .. } => Aim::Reach,
            Goal::Tour if game.route().len() < 2 => Aim::Tour,
            Goal::Tour | Goal::Path { .. } => Aim::Path,
            Goal::Longest => Aim::Longest,
        };
        let (first, last) = (game.head(), game.target().filter(|_| aim != Aim::Tour));
        let mut cells = game.board().cells(Walk::MOST_CELLS).unwrap_or_default();
        cells.retain(|&cell| {
            aim == Aim::Reach
                || !game.visited().contains(cell)
                || [first, last].contains(&Some(cell))
        });
        // Each index is stored plus one, so that the default means "gone".
        let mut numbers = CellMap::<u32>::default();
        cells.iter().zip(1..).for_each(|(&cell, number)| *numbers.get_mut(cell) = number);
        let index = |cell: Cell| numbers.get(cell).checked_sub(1);
        let (mut next, mut total) = (Vec::with_capacity(cells.len()), 0);
        for &cell in &cells {
            let landings = game.landings(cell);
            total += landings.len();
            meter.spend(20 * landings.len() + 20).await?;
            next.push(landings.into_iter().filter_map(index).collect::<Vec<u32>>());
            if total > MOST_STEPS {
                return Err(Exhausted);
            }
        }
        let mut both_ways = None;
        for (steps, from) in next.iter().zip(0..) {
            for &to in steps.iter().filter(|&&to| next[to as usize].binary_search(&from).is_err()) {
                both_ways.get_or_insert_with(|| next.clone())[to as usize].push(from);
            }
        }
        let (first, last) = (first.and_then(index), last.and_then(index));
        Ok(Self {
            cells,
            next,
            both_ways,
            aim,
            first,
            last,
            length: game.steps_left(),
            lifts: game.lifts_left(),
        })
    }

    /// For each cell, those that a step joins it to in either direction.
    pub fn links(&self) -> &[Vec<u32>] {
        self.both_ways.as_ref().unwrap_or(&self.next)
    }

    /// Whether every step can be taken back.
    pub fn is_reversible(&self) -> bool {
        self.both_ways.is_none()
    }

    /// The cells with these indexes.
    pub fn cells_of(&self, indexes: &[u32]) -> Vec<Cell> {
        indexes.iter().map(|&index| self.cells[index as usize]).collect()
    }

    /// The ends of its strokes that are given, and how many are free.
    pub fn ends(&self) -> (Vec<u32>, u64) {
        if self.aim == Aim::Tour {
            return (Vec::new(), 0);
        }
        let given: Vec<u32> = self.first.into_iter().chain(self.last).collect();
        let free = 2 * (u64::from(self.lifts) + 1) - given.len() as u64;
        (given, free)
    }

    /// Each cell's part once some are taken out, counting from 1, and how many parts there are.
    pub fn parts(&self, cut: &[u32]) -> (Vec<u32>, u32) {
        let (mut parts, mut count, mut waiting) = (vec![u32::MAX; self.cells.len()], 0, Vec::new());
        cut.iter().for_each(|&cell| parts[cell as usize] = 0);
        for seed in 0..parts.len() {
            if parts[seed] == u32::MAX {
                count += 1;
                parts[seed] = count;
                waiting.push(seed);
            }
            while let Some(cell) = waiting.pop() {
                for &other in &self.links()[cell] {
                    if parts[other as usize] == u32::MAX {
                        parts[other as usize] = count;
                        waiting.push(other as usize);
                    }
                }
            }
        }
        (parts, count)
    }

    /// Into how many stretches some cells can cut the walk.
    pub fn most_stretches(&self, cut: &[u32]) -> u64 {
        let (given, size) = (self.ends().0, cut.len() as u64);
        let on_cut = given.iter().filter(|end| cut.contains(end)).count() as u64;
        if self.aim == Aim::Tour { size } else { size + 1 + u64::from(self.lifts) - on_cut }.max(1)
    }

    /// The most that the links of a walk can weigh, and the least that any links can.
    pub fn link_weights(&self, weights: &[i32]) -> [i64; 2] {
        let (weight, (given, free)) = (|cell: u32| i64::from(weights[cell as usize]), self.ends());
        let lightest = weights.iter().fold(0, |lightest, &weight| weight.min(lightest));
        let ends = given.into_iter().map(weight).sum::<i64>() + free as i64 * i64::from(lightest);
        let links = self.links().iter().zip(0..).flat_map(|(others, cell)| {
            others
                .iter()
                .filter(move |&&other| other > cell)
                .map(move |&other| weight(cell) + weight(other))
        });
        [
            2 * weights.iter().map(|&w| i64::from(w)).sum::<i64>() - ends,
            links.map(|link| link.min(0)).sum(),
        ]
    }

    /// Whether every step obeys a colouring.
    pub fn follows(&self, Cycle { modulus, step, colours }: &Cycle) -> bool {
        let obeys = |(steps, &colour): (&Vec<u32>, &u32)| {
            colour < *modulus
                && steps.iter().all(|&to| colours[to as usize] == (colour + step) % modulus)
        };
        self.lifts == 0
            && (1..=Walk::LONGEST as u32).contains(modulus)
            && step < modulus
            && colours.len() == self.cells.len()
            && self.next.iter().zip(colours).all(obeys)
    }

    /// For each colour that the walk may start on, how many cells it visits before a colour runs out.
    pub fn runs(&self, cycle: &Cycle) -> Vec<(u32, u64)> {
        let stock = cycle.stock();
        let firsts = (0..cycle.modulus).filter(|&colour| match self.first {
            Some(first) => cycle.colours[first as usize] == colour,
            None => stock[colour as usize] > 0,
        });
        let run = |first: u32| {
            // The k-th colour of a round of r colours runs out at visit k + r × its stock.
            let round = (1..).find(|&steps| cycle.after(first, steps) == first).unwrap_or(1);
            (0..round).map(|k| k + round * stock[cycle.after(first, k) as usize]).min().unwrap_or(0)
        };
        firsts.map(|first| (first, run(first))).collect()
    }

    /// The most cells that a walk can visit, if it obeys a colouring.
    pub fn longest(&self, cycle: &Cycle) -> Option<u64> {
        self.follows(cycle).then(|| self.runs(cycle).into_iter().map(|(_, run)| run).max())?
    }

    /// Whether a certificate shows that the trip cannot be made.
    pub fn is_refuted_by(&self, certificate: &Certificate) -> bool {
        let (count, is_covering) = (self.cells.len(), matches!(self.aim, Aim::Path | Aim::Tour));
        let is_set = |cells: &[u32]| {
            cells.is_sorted_by(|a, b| a < b) && cells.iter().all(|&at| (at as usize) < count)
        };
        match certificate {
            Certificate::Island(cells) => {
                let has = |cell: &u32| cells.binary_search(cell).is_ok();
                self.aim == Aim::Reach
                    && is_set(cells)
                    && self.first.is_some_and(|first| has(&first))
                    && self.last.is_some_and(|last| !has(&last))
                    && cells.iter().all(|&cell| self.next[cell as usize].iter().all(has))
            }
            Certificate::Colouring(cycle) => self.follows(cycle) && self.has_wrong_colours(cycle),
            Certificate::Cut(cut) => {
                is_covering
                    && is_set(cut)
                    && u64::from(self.parts(cut).1) > self.most_stretches(cut)
            }
            Certificate::Inequality(weights) if is_covering && weights.len() == count => {
                let [most, least] = self.link_weights(weights);
                most < least
            }
            Certificate::Inequality(_) => false,
        }
    }

    fn has_wrong_colours(&self, cycle: &Cycle) -> bool {
        let (count, colour) = (self.cells.len() as u64, |cell: u32| cycle.colours[cell as usize]);
        let ends_well = |first: u32, steps: u64| {
            self.last.is_none_or(|last| cycle.after(first, steps) == colour(last))
        };
        match (self.aim, self.first) {
            (Aim::Reach, Some(first)) => {
                let mut lengths = self.length.map_or(0..cycle.modulus, |length| length..length + 1);
                !lengths.any(|steps| ends_well(colour(first), steps.into()))
            }
            (Aim::Reach | Aim::Longest, _) => false,
            (Aim::Tour, _) if cycle.after(0, count) != 0 => true,
            _ => !self
                .runs(cycle)
                .into_iter()
                .any(|(first, run)| run == count && ends_well(first, count - 1)),
        }
    }
}

impl Cycle {
    /// The colour some steps after another.
    pub fn after(&self, first: u32, steps: u64) -> u32 {
        ((u64::from(first) + steps * u64::from(self.step)) % u64::from(self.modulus)) as u32
    }

    /// How many cells have each colour.
    pub fn stock(&self) -> Vec<u64> {
        let mut stock = vec![0; self.modulus as usize];
        self.colours.iter().for_each(|&colour| stock[colour as usize] += 1);
        stock
    }
}
