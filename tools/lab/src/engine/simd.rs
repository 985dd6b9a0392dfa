//! The choice of vector instructions, made when the program runs.

use std::fmt;

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::search::{Advance, Search};

/// A set of vector instructions that this processor has. Every set gives the same answers.
///
/// The default is the fastest. It displays as `avx512`, `avx2`, `sse2`, `neon` or `portable`.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Level);

impl InstructionSet {
    /// The sets that this processor has, fastest first. There is at least one.
    pub fn available() -> Vec<InstructionSet> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let levels = [
            best.as_avx512().map(Level::Avx512),
            best.as_avx2().map(Level::Avx2),
            best.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [Some(best)];
        levels.into_iter().flatten().map(InstructionSet).collect()
    }

    #[cfg(target_arch = "x86_64")]
    pub(super) fn new_search(self, limit: u64) -> Box<dyn Advance> {
        use fearless_simd::{u32x4, u32x8};
        match self.0 {
            // AVX-512 brings more registers and three-input logic. Its widest vectors are slower
            // here, since the candidates of 512 puzzles do not fit in the first-level cache.
            Level::Avx512(simd) => Box::new(Search::new(u32x8::splat(simd, 0), limit)),
            Level::Avx2(simd) => Box::new(Search::new(u32x8::splat(simd, 0), limit)),
            level => {
                let simd = level.as_sse2().expect("x86-64 includes SSE2");
                Box::new(Search::new(u32x4::splat(simd, 0), limit))
            }
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub(super) fn new_search(self, limit: u64) -> Box<dyn Advance> {
        fearless_simd::dispatch!(self.0, simd => {
            Box::new(Search::new(fearless_simd::u32x4::splat(simd, 0), limit)) as Box<dyn Advance>
        })
    }
}

impl Default for InstructionSet {
    fn default() -> Self {
        Self::available()[0]
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "portable",
        })
    }
}
