//! Seeded random choices that are the same on every platform.

use std::ops::RangeInclusive;

/// The SplitMix64 generator.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    pub(crate) fn flip(&mut self) -> bool {
        self.roll() & 1 == 1
    }

    pub(crate) fn among(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + (self.roll() % (u64::from(range.end().abs_diff(*range.start())) + 1)) as i32
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.roll().checked_rem(items.len() as u64)? as usize)
    }

    /// This many of the items, or all of them if there are fewer.
    pub(crate) fn deal<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        let take = |_| {
            let index = self.roll().checked_rem(items.len() as u64)?;
            Some(items.swap_remove(index as usize))
        };
        (0..count).map_while(take).collect()
    }
}
