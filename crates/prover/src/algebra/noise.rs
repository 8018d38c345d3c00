//! Numbers that look random, and are the same in every run.

/// The one with this index, in the series that a salt picks.
pub(crate) fn scrambled(salt: u64, index: usize) -> u64 {
    let mixed = (salt ^ (index as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15))
        .wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (mixed ^ mixed >> 31).wrapping_mul(0x94D0_49BB_1331_11EB) >> 32
}

/// One such series.
#[derive(Default)]
pub(crate) struct Noise(usize);

impl Noise {
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(1);
        (scrambled(1, self.0) % count.max(1) as u64) as usize
    }
}
