//! Random numbers that are the same on every machine.
//!
//! A seed must keep giving the same puzzles, and the usual crates do not promise to keep their
//! sequences from one version to the next. This is SplitMix64.

pub struct Random(u64);

impl Random {
    /// One of many unrelated sequences for a seed.
    pub fn new(seed: u64, sequence: u64) -> Random {
        Random(Random(Random(seed).next() ^ sequence).next())
    }

    /// A number in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        (((self.next() >> 32) * count as u64) >> 32) as usize
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
