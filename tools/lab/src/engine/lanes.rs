//! The engine's one data type: a `bool` for each of a few hundred puzzles.
//!
//! ```text
//!                      lane 0  1  2  3  ...  255
//! "r1c1 may hold a 5"       1  0  0  1  ...  1     one vector
//! "r1c2 may hold a 5"       1  1  0  0  ...  1     another
//! ```
//!
//! So `a & !b` asks the same question of every puzzle in one instruction. Whatever computes with
//! these values is `#[inline(always)]`, and none of it is in a closure: only code that ends up
//! inside [`Lanes::vectorize`] may use the instructions that were detected at run time.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

/// One bit for each lane. Read it as a `bool`, or as the set of lanes where that is true.
pub trait Lanes:
    Copy
    + Send
    + 'static
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// How many lanes there are.
    const COUNT: usize;

    /// A vector like this one, with `word` in each of its words.
    fn filled(self, word: u32) -> Self;

    /// Lane `n` is bit `n % 32` of word `n / 32`.
    fn words(&self) -> &[u32];

    fn words_mut(&mut self) -> &mut [u32];

    /// Whether any lane is set.
    fn any(self) -> bool;

    /// Runs `work`, compiled for this vector's instruction set.
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R;

    /// False in every lane.
    #[inline(always)]
    fn none(self) -> Self {
        self.filled(0)
    }

    /// `if self { yes } else { no }` in every lane.
    #[inline(always)]
    fn pick(self, yes: Self, no: Self) -> Self {
        (self & yes) | (!self & no)
    }

    /// Whether at least two of the three are true.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        (a & b) | ((a | b) & c)
    }

    #[inline(always)]
    fn contains(&self, lane: usize) -> bool {
        self.words()[lane / 32] >> (lane % 32) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, lane: usize) {
        self.words_mut()[lane / 32] |= 1 << (lane % 32);
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.words()
            .iter()
            .map(|word| word.count_ones())
            .sum::<u32>() as usize
    }

    /// The numbers of the lanes that are set.
    #[inline(always)]
    fn each(self) -> EachLane<Self> {
        EachLane {
            lanes: self,
            next_word: 0,
            bits: 0,
        }
    }
}

/// Evaluates an expression with the instruction set of the vector `$like`.
macro_rules! vectorized {
    ($like:expr, $work:expr) => {
        $like.vectorize(
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use vectorized;

/// `for $index in 0..3`, written out. The compiler does not unroll a long body by itself, and
/// then keeps arrays in memory that would fit in registers.
macro_rules! for_each_of_three {
    ($index:ident, $body:block) => {
        let $index = 0;
        $body
        let $index = 1;
        $body
        let $index = 2;
        $body
    };
}
pub(super) use for_each_of_three;

/// The methods that are the same for every vector type.
macro_rules! vector_methods {
    () => {
        const COUNT: usize = 32 * Self::LEN;

        #[inline(always)]
        fn filled(self, word: u32) -> Self {
            Self::splat(self.simd, word)
        }

        #[inline(always)]
        fn words(&self) -> &[u32] {
            self.as_slice()
        }

        #[inline(always)]
        fn words_mut(&mut self) -> &mut [u32] {
            self.as_mut_slice()
        }

        #[inline(always)]
        fn any(self) -> bool {
            self.simd_eq(0).any_false()
        }

        // Each piece of work stays a function of its own, with its own line in a profile.
        #[inline(never)]
        fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
            self.simd.vectorize(work)
        }
    };
}

impl<S: Simd> Lanes for u32x4<S> {
    vector_methods!();
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::_mm256_ternarylogic_epi32;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, kernel, u32x8};

    use super::Lanes;

    impl Lanes for u32x8<Avx2> {
        vector_methods!();
    }

    impl Lanes for u32x8<Avx512> {
        vector_methods!();

        /// AVX-512 has an instruction for any truth table of three inputs. The compiler finds
        /// most uses of it, but not this one.
        #[inline(always)]
        fn majority(a: Self, b: Self, c: Self) -> Self {
            kernel!(
                #[inline(always)]
                fn gate(
                    simd: Avx512,
                    a: u32x8<Avx512>,
                    b: u32x8<Avx512>,
                    c: u32x8<Avx512>,
                ) -> u32x8<Avx512> {
                    _mm256_ternarylogic_epi32::<0b1110_1000>(a.into(), b.into(), c.into())
                        .simd_into(simd)
                }
            );
            gate(a.simd, a, b, c)
        }
    }
}

pub struct EachLane<L> {
    lanes: L,
    next_word: usize,
    /// What is left of the two words before `next_word`.
    bits: u64,
}

impl<L: Lanes> Iterator for EachLane<L> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            let pair = self.lanes.words().get(self.next_word..self.next_word + 2)?;
            self.bits = u64::from(pair[0]) | u64::from(pair[1]) << 32;
            self.next_word += 2;
        }
        let lane = 32 * (self.next_word - 2) + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(lane)
    }
}
