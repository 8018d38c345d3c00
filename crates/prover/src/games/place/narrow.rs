//! The fewest choices that meet every column, where both fit in the bits of a word.

use tileproof_core::place::Goal;
use tileproof_core::place::program::Program;
use tileproof_core::{Exhausted, Meter};

/// It cannot pause, so it gives up after looking at this many sets.
const MOST_WORK: usize = 2_000_000;

struct Narrow {
    /// The columns of each choice, and the choices of each column.
    meets: Vec<u128>,
    met_by: Vec<u128>,
    chosen: Vec<u32>,
    work: usize,
}

fn bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

fn all(count: usize) -> u128 {
    (0..count).map(|bit| 1 << bit).sum()
}

/// Improves on an arrangement of guards or marks. Tells whether nothing beats what it ends with.
pub(super) async fn settle(
    program: &Program,
    best: &mut Vec<u32>,
    meter: &Meter,
) -> Result<bool, Exhausted> {
    let (choices, columns) = (program.choices.len(), program.most.len());
    if !matches!(program.goal, Goal::Guard | Goal::Block) || choices.max(columns) > 128 {
        return Ok(false);
    }
    let meets =
        (0..choices as u32).map(|choice| program.columns(choice).map(|column| 1 << column).sum());
    let met_by =
        program.by_column.iter().map(|choices| choices.iter().map(|choice| 1 << choice).sum());
    let mut search =
        Narrow { meets: meets.collect(), met_by: met_by.collect(), chosen: Vec::new(), work: 0 };
    while !best.is_empty() && search.meet(all(columns), all(choices), best.len() - 1) {
        *best = std::mem::take(&mut search.chosen);
    }
    meter.spend(search.work).await?;
    Ok(search.work <= MOST_WORK)
}

impl Narrow {
    /// Whether at most `left` of the open choices can meet these columns. If so, they are `chosen`.
    fn meet(&mut self, unmet: u128, mut open: u128, left: usize) -> bool {
        if unmet == 0 || left == 0 || self.work > MOST_WORK {
            return unmet == 0;
        }
        // Columns that share no open choice need one each, and a last choice must meet them all.
        let (mut fewest, mut used, mut apart, mut common) = (open, 0, 0, open);
        for options in bits(unmet).map(|column| self.met_by[column] & open) {
            self.work += 1;
            common &= options;
            if options & used == 0 {
                (used, apart) = (used | options, apart + 1);
            }
            if apart > left || options == 0 || left == 1 && common == 0 {
                return false;
            } else if options.count_ones() < fewest.count_ones() {
                fewest = options;
            }
        }
        self.work += open.count_ones() as usize;
        let most =
            bits(open).map(|choice| (self.meets[choice] & unmet).count_ones()).max().unwrap_or(0);
        if unmet.count_ones() as usize > left * most as usize {
            return false;
        }
        bits(fewest).any(|choice| {
            open ^= 1 << choice;
            let is_met = self.meet(unmet & !self.meets[choice], open, left - 1);
            self.chosen.extend(is_met.then_some(choice as u32));
            is_met
        })
    }
}
