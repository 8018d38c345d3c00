//! Weighted swaps. It holds a fixed number of choices, drops the cheapest, adds the cheapest, and
//! raises the price of each column that is still out of bounds.

use crate::algebra::problem::NONE;
use tileproof_core::place::program::Program;
use tileproof_core::{Exhausted, Meter};

pub(super) struct Swaps<'a> {
    program: &'a Program,
    chosen: Vec<u32>,
    loads: Vec<i32>,
    prices: Vec<i64>,
    /// For each choice, what it would cost to add it and to drop it.
    costs: [Vec<i64>; 2],
    /// When each choice was last added or dropped.
    ages: Vec<u64>,
    /// The columns that are out of bounds, and each one's place in that list.
    broken: Vec<u32>,
    places: Vec<u32>,
    clock: u64,
    work: usize,
    /// The best arrangement so far.
    pub(super) best: Option<Vec<u32>>,
}

impl<'a> Swaps<'a> {
    /// It starts from a greedy arrangement in reading order.
    pub(super) fn new(program: &'a Program) -> Self {
        let (choices, columns) = (program.choices.len(), program.most.len());
        let mut swaps = Self {
            program,
            chosen: Vec::new(),
            loads: vec![0; columns],
            prices: vec![1; columns],
            costs: [vec![0; choices], vec![0; choices]],
            ages: vec![0; choices],
            broken: Vec::new(),
            places: vec![NONE; columns],
            clock: 0,
            work: 0,
            best: None,
        };
        for column in 0..columns {
            swaps.charge(column, swaps.slopes(column));
            swaps.file(column);
        }
        for column in (program.uncounted()..columns).chain(0..program.uncounted()) {
            while swaps.loads[column] < program.matrix.target()[column] {
                let adders = program.by_column[column].iter().copied().rev();
                let Some(choice) = adders
                    .min_by_key(|&choice| (!swaps.fits(choice), swaps.costs[0][choice as usize]))
                else {
                    break;
                };
                swaps.add(choice);
            }
        }
        for choice in (0..choices as u32).filter(|_| program.goal.is_most()) {
            while swaps.fits(choice) {
                swaps.add(choice);
            }
        }
        swaps.best = swaps.broken.is_empty().then(|| swaps.chosen.clone());
        swaps
    }

    fn fits(&self, choice: u32) -> bool {
        self.program.columns(choice).all(|column| self.loads[column] < self.program.most[column])
    }

    /// How much further out of bounds a column would be with one more, and with one less.
    fn slopes(&self, column: usize) -> [i64; 2] {
        let (load, least, most) =
            (self.loads[column], self.program.matrix.target()[column], self.program.most[column]);
        [
            i64::from(load >= most) - i64::from(load < least),
            i64::from(load <= least) - i64::from(load > most),
        ]
    }

    fn charge(&mut self, column: usize, amounts: [i64; 2]) {
        for (costs, amount) in self.costs.iter_mut().zip(amounts).filter(|(_, amount)| *amount != 0)
        {
            self.work += self.program.by_column[column].len();
            self.program.by_column[column]
                .iter()
                .for_each(|&choice| costs[choice as usize] += amount);
        }
    }

    fn file(&mut self, column: usize) {
        let is_broken = !(self.program.matrix.target()[column]..=self.program.most[column])
            .contains(&self.loads[column]);
        match (is_broken, self.places[column]) {
            (true, NONE) => {
                self.places[column] = self.broken.len() as u32;
                self.broken.push(column as u32);
            }
            (false, place) if place != NONE => {
                self.broken.swap_remove(place as usize);
                self.broken
                    .get(place as usize)
                    .into_iter()
                    .for_each(|&moved| self.places[moved as usize] = place);
                self.places[column] = NONE;
            }
            _ => {}
        }
    }

    fn shift(&mut self, choice: u32, by: i32) {
        self.clock += 1;
        self.ages[choice as usize] = self.clock;
        for column in self.program.columns(choice) {
            let before = self.slopes(column);
            self.loads[column] += by;
            let after = self.slopes(column);
            self.charge(
                column,
                [0, 1].map(|side| self.prices[column] * (after[side] - before[side])),
            );
            self.file(column);
            self.work += 8;
        }
    }

    fn add(&mut self, choice: u32) {
        self.chosen.push(choice);
        self.shift(choice, 1);
    }

    /// Anything but `barred`, if there is anything else.
    fn add_cheapest(&mut self, barred: u32) -> bool {
        let mut best = (i64::MAX, 0, barred);
        for ((&cost, &age), choice) in self.costs[0].iter().zip(&self.ages).zip(0..) {
            if cost <= best.0 && (cost, age) < (best.0, best.1) && choice != barred {
                best = (cost, age, choice);
            }
        }
        self.work += self.ages.len() / 2;
        (best.2 != NONE).then(|| self.add(best.2)).is_some()
    }

    /// Anything but the newest, if there is anything else.
    fn drop_cheapest(&mut self) -> u32 {
        let rank = |&place: &usize| {
            (self.costs[1][self.chosen[place] as usize], self.ages[self.chosen[place] as usize])
        };
        let Some(newest) = self.chosen.len().checked_sub(1) else { return NONE };
        let choice = self.chosen.swap_remove((0..newest).min_by_key(rank).unwrap_or(0));
        self.work += self.chosen.len();
        self.shift(choice, -1);
        choice
    }

    /// Where no arrangement is known yet, it may help to hold another number of choices.
    pub(super) fn resize(&mut self, size: usize) {
        while self.chosen.len() > size {
            self.drop_cheapest();
        }
        while self.chosen.len() < size && self.add_cheapest(NONE) {}
    }

    /// Tries to beat the best by one, again and again, until that has `goal` choices.
    pub(super) async fn improve(&mut self, goal: usize, meter: &Meter) -> Result<(), Exhausted> {
        let is_most = self.program.goal.is_most();
        loop {
            let is_better = |size: usize, than: usize| size != than && (size > than) == is_most;
            if self.broken.is_empty()
                && self.best.as_ref().is_none_or(|best| is_better(self.chosen.len(), best.len()))
            {
                self.best = Some(self.chosen.clone());
            }
            meter.spend(std::mem::take(&mut self.work) + 10).await?;
            match self.best.as_ref().map(Vec::len) {
                Some(size) if !is_better(goal, size) => return Ok(()),
                Some(size) if !is_better(self.chosen.len(), size) => {
                    self.resize(if is_most { size + 1 } else { size - 1 })
                }
                _ => self.swap(),
            }
        }
    }

    fn swap(&mut self) {
        let dropped = self.drop_cheapest();
        if dropped != NONE {
            self.add_cheapest(dropped);
        }
        for place in 0..self.broken.len() {
            let column = self.broken[place] as usize;
            self.prices[column] += 1;
            self.charge(column, self.slopes(column));
        }
    }
}
