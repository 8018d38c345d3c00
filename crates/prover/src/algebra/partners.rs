//! As many cells as can be, each sent along one of its steps to a cell of its own.

use super::problem::NONE;
use tileproof_core::{Exhausted, Meter};

pub(crate) struct Partners<'a> {
    steps: &'a [Vec<u32>],
    /// Where each cell is sent, or [`NONE`].
    pub(crate) sent_to: Vec<u32>,
    /// Who is sent to each cell, or [`NONE`].
    pub(crate) sent_from: Vec<u32>,
}

impl<'a> Partners<'a> {
    /// A maximum matching, by augmenting paths. Searches that fail share what they have seen.
    pub(crate) async fn new(steps: &'a [Vec<u32>], meter: &Meter) -> Result<Self, Exhausted> {
        let mut found =
            Self { steps, sent_to: vec![NONE; steps.len()], sent_from: vec![NONE; steps.len()] };
        let (mut seen_by, mut reached_from, mut search) =
            (vec![0_u32; steps.len()], vec![NONE; steps.len()], 1);
        for root in 0..steps.len() as u32 {
            let (mut waiting, mut next) = (vec![root], 0);
            let mut free = None;
            while let Some(&from) = waiting.get(next).filter(|_| free.is_none()) {
                meter.spend(4 + 2 * steps[from as usize].len()).await?;
                next += 1;
                for &to in &steps[from as usize] {
                    // A mark of 1 is left by a search that failed, and lasts.
                    if seen_by[to as usize] == 1 || seen_by[to as usize] == search + 1 {
                        continue;
                    }
                    (seen_by[to as usize], reached_from[to as usize]) = (search + 1, from);
                    match found.sent_from[to as usize] {
                        NONE => free = free.or(Some(to)),
                        other => waiting.push(other),
                    }
                }
            }
            search += 1;
            let Some(mut to) = free else {
                waiting[1..]
                    .iter()
                    .for_each(|&from| seen_by[found.sent_to[from as usize] as usize] = 1);
                continue;
            };
            while to != NONE {
                let from = reached_from[to as usize];
                found.sent_from[to as usize] = from;
                to = std::mem::replace(&mut found.sent_to[from as usize], to);
            }
        }
        Ok(found)
    }

    /// The least set with these cells that holds the partner of every cell that it steps to, and
    /// then those cells that it steps to. Both are in order.
    pub(crate) fn closure(&self, seeds: impl IntoIterator<Item = u32>) -> [Vec<u32>; 2] {
        let (mut inside, mut reached) =
            (vec![false; self.steps.len()], vec![false; self.steps.len()]);
        let mut waiting = Vec::from_iter(seeds);
        while let Some(cell) = waiting.pop() {
            if cell != NONE && !std::mem::replace(&mut inside[cell as usize], true) {
                for &to in &self.steps[cell as usize] {
                    reached[to as usize] = true;
                    waiting.push(self.sent_from[to as usize]);
                }
            }
        }
        [inside, reached]
            .map(|flags| (0..).zip(flags).filter(|entry| entry.1).map(|entry| entry.0).collect())
    }

    /// The cells that are sent nowhere.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = u32> + '_ {
        (0..).zip(&self.sent_to).filter(|entry| *entry.1 == NONE).map(|entry| entry.0)
    }
}
