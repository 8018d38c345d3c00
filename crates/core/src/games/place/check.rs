//! The exact check of each kind of certificate, and the bound that it gives.

use super::Goal;
use super::argument::{Bound, Certificate, Region};
use super::program::Program;
use alloc::{vec, vec::Vec};

/// No weight or scale may be larger, so that no sum overflows.
const HEAVIEST: i64 = 1 << 24;

impl Program {
    /// What a certificate shows, or `None` if it does not hold.
    pub fn bound_by(&self, certificate: &Certificate) -> Option<Bound> {
        let (total, scale) = match (certificate, self.goal) {
            (Certificate::Weights { weights, scale }, Goal::Pack | Goal::Cover | Goal::Guard) => {
                (self.weigh(weights, *scale)?, *scale)
            }
            (Certificate::Regions { regions, scale }, Goal::Block | Goal::Peace | Goal::Guard) => {
                (self.add_up(regions, *scale)?, *scale)
            }
            (Certificate::Marked(cells), Goal::Beetles) => {
                let is_set = cells.is_sorted_by(|a, b| a < b)
                    && cells.iter().all(|&cell| (cell as usize) < self.sites.len());
                (is_set.then(|| cells.len() as i64 - self.sources(cells).len() as i64)?, 1)
            }
            _ => return None,
        };
        match (self.goal.is_most(), scale) {
            (true, 0) => (total < 0).then_some(Bound::Impossible),
            (false, 0) => (total > 0).then_some(Bound::Impossible),
            (true, _) => total.div_euclid(scale).try_into().ok().map(Bound::At),
            (false, _) => (total + scale - 1).div_euclid(scale).try_into().ok().map(Bound::At),
        }
    }

    /// The beetles that can land on any of some cells.
    pub fn sources(&self, cells: &[u32]) -> Vec<u32> {
        let mut sources: Vec<u32> =
            cells.iter().flat_map(|&cell| &self.by_column[cell as usize]).copied().collect();
        sources.sort_unstable();
        sources.dedup();
        sources
    }

    /// The most that a packing can weigh, or the least that anything else can.
    pub fn extreme_weight(&self, weights: &[i64]) -> i64 {
        let limits = self.matrix.target().iter().zip(&self.most);
        let extreme = |(&weight, (&least, &most)): (&i64, (&i32, &i32))| {
            weight * i64::from(if (weight > 0) == self.goal.is_most() { most } else { least })
        };
        weights.iter().zip(limits).map(extreme).sum()
    }

    fn weigh(&self, weights: &[i64], scale: i64) -> Option<i64> {
        let lightest = if self.goal == Goal::Guard { 0 } else { -HEAVIEST };
        let obeys = |choice: u32| {
            let weight: i64 = self.columns(choice).map(|column| weights[column]).sum();
            if self.goal.is_most() { weight >= scale } else { weight <= scale }
        };
        let is_sound = weights.len() == self.most.len()
            && weights.iter().all(|weight| (lightest..=HEAVIEST).contains(weight))
            && (0..=HEAVIEST).contains(&scale)
            && (0..self.choices.len() as u32).all(obeys);
        is_sound.then(|| self.extreme_weight(weights))
    }

    fn add_up(&self, regions: &[Region], scale: i64) -> Option<i64> {
        let (mut loads, mut total) = (vec![0; self.choices.len()], 0);
        for region in regions {
            (region.weight <= HEAVIEST && self.bears_out(region)).then_some(())?;
            region.choices.iter().for_each(|&choice| loads[choice as usize] += region.weight);
            total += region.weight * i64::from(region.number);
        }
        let obeys = |&load: &i64| if self.goal.is_most() { load >= scale } else { load <= scale };
        (scale > 0 && loads.iter().all(obeys)).then_some(total)
    }
}
