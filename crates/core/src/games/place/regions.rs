//! Solves a small region by trying everything. Its choices are the bits of a mask.

use super::Goal;
use super::argument::Region;
use super::program::Program;
use alloc::vec::Vec;

impl Program {
    /// The most choices in a region that is solved.
    pub const LARGEST_REGION: usize = 25;

    /// The columns that only these choices add to. The choices are in order.
    fn columns_within<'a>(&'a self, region: &'a [u32]) -> impl Iterator<Item = &'a Vec<u32>> {
        let led_by = move |&choice: &u32| {
            self.columns(choice)
                .map(|column| &self.by_column[column])
                .filter(move |set| set[0] == choice)
        };
        region
            .iter()
            .flat_map(led_by)
            .filter(|set| set.iter().all(|choice| region.binary_search(choice).is_ok()))
    }

    /// A small region's sets that must each be met, or for peace what each choice clashes with.
    pub fn masks(&self, region: &[u32]) -> Vec<u32> {
        let mask = |set: &Vec<u32>| {
            set.iter()
                .filter_map(|choice| region.binary_search(choice).ok())
                .map(|bit| 1 << bit)
                .sum()
        };
        match self.goal {
            Goal::Peace => {
                region.iter().map(|&choice| mask(&self.by_column[choice as usize])).collect()
            }
            _ => self.columns_within(region).map(mask).collect(),
        }
    }

    /// How many the region with these masks needs, or for peace how many it holds.
    pub fn solve_masks(&self, masks: &[u32]) -> u32 {
        match self.goal {
            Goal::Peace => most_apart(masks, (1 << masks.len()) - 1),
            _ => (0..).find(|&marks| can_meet(masks, marks)).unwrap_or(0),
        }
    }

    /// A number that some choices, in order, certainly need; or for peace one that they cannot pass.
    pub fn number_of(&self, region: &[u32]) -> u32 {
        let clashes = |&choice: &u32| {
            self.by_column[choice as usize]
                .iter()
                .filter(|other| region.binary_search(other).is_ok())
                .count()
        };
        match self.goal {
            _ if region.len() <= Self::LARGEST_REGION => self.solve_masks(&self.masks(region)),
            Goal::Peace if region.iter().all(|choice| clashes(choice) + 1 == region.len()) => 1,
            Goal::Peace => region.len() as u32,
            _ => self.columns_within(region).next().is_some().into(),
        }
    }

    pub(super) fn bears_out(&self, Region { choices, number, weight }: &Region) -> bool {
        let is_set = choices.is_sorted_by(|a, b| a < b)
            && choices.iter().all(|&choice| (choice as usize) < self.choices.len());
        is_set
            && *number > 0
            && *weight > 0
            && (*number == 1 || choices.len() <= Self::LARGEST_REGION)
            && match self.goal {
                Goal::Peace => self.number_of(choices) <= *number,
                _ => self.number_of(choices) >= *number,
            }
    }
}

fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Some bit of the smallest set is marked. Once a bit has been tried, the later tries do without it.
fn can_meet(sets: &[u32], marks: u32) -> bool {
    let Some(&smallest) = sets.iter().min_by_key(|set| set.count_ones()) else { return true };
    let apart = sets.iter().fold((0, 0), |(used, count), &set| {
        if used & set == 0 { (used | set, count + 1) } else { (used, count) }
    });
    let mut tried = 0;
    apart.1 <= marks
        && bits(smallest).any(|bit| {
            let rest: Vec<u32> =
                sets.iter().filter(|&set| set & bit == 0).map(|set| set & !tried).collect();
            tried |= bit;
            can_meet(&rest, marks - 1)
        })
}

/// A best choice has the cell with the fewest clashes, or one of those.
fn most_apart(clashes: &[u32], free: u32) -> u32 {
    let round = |bit: u32| (clashes[bit.trailing_zeros() as usize] | bit) & free;
    let Some(fewest) = bits(free).map(round).min_by_key(|round| round.count_ones()) else {
        return 0;
    };
    bits(fewest).map(|bit| 1 + most_apart(clashes, free & !round(bit))).max().unwrap_or(0)
}
