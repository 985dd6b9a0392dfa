//! Counting and arithmetic in every lane at once, built from logic gates as a circuit would be.

use super::lanes::Lanes;

/// A number of `BITS` bits in each lane, lowest bit first.
#[derive(Clone, Copy)]
pub struct Number<L, const BITS: usize>(pub [L; BITS]);

impl<L: Lanes, const BITS: usize> Number<L, BITS> {
    /// `value` in the given lanes, and 0 in the others.
    #[inline(always)]
    pub fn constant(value: usize, lanes: L) -> Self {
        let mut bits = [lanes; BITS];
        for place in 0..BITS {
            bits[place] &= lanes.filled(0u32.wrapping_sub((value >> place) as u32 & 1));
        }
        Number(bits)
    }

    /// Takes the value of `other` in the given lanes.
    #[inline(always)]
    pub fn set(&mut self, lanes: L, other: Self) {
        for place in 0..BITS {
            self.0[place] = lanes.pick(other.0[place], self.0[place]);
        }
    }

    /// Becomes 0 in the given lanes.
    #[inline(always)]
    pub fn clear(&mut self, lanes: L) {
        for bit in &mut self.0 {
            *bit &= !lanes;
        }
    }

    #[inline(always)]
    pub fn is_zero(self) -> L {
        let mut any = self.0[0];
        for bit in self.0 {
            any |= bit;
        }
        !any
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> L {
        let mut differs = self.0[0].none();
        for place in 0..BITS {
            differs |= self.0[place] ^ other.0[place];
        }
        !differs
    }

    #[inline(always)]
    pub fn is(self, value: usize) -> L {
        self.equals(Self::constant(value, !self.0[0].none()))
    }

    #[inline(always)]
    pub fn exceeds(self, other: Self) -> L {
        let mut greater = self.0[0].none();
        for place in 0..BITS {
            greater = L::majority(self.0[place], !other.0[place], greater);
        }
        greater
    }

    /// Adds 1 in the given lanes.
    #[inline(always)]
    pub fn increment(&mut self, lanes: L) {
        let mut carry = lanes;
        for bit in &mut self.0 {
            *bit ^= carry;
            carry &= !*bit;
        }
    }

    /// Subtracts 1 in the given lanes.
    #[inline(always)]
    pub fn decrement(&mut self, lanes: L) {
        let mut borrow = lanes;
        for bit in &mut self.0 {
            *bit ^= borrow;
            borrow &= *bit;
        }
    }

    /// The sum, cut to `SUM` bits.
    #[inline(always)]
    pub fn plus<const OTHER: usize, const SUM: usize>(
        self,
        other: Number<L, OTHER>,
    ) -> Number<L, SUM> {
        let none = self.0[0].none();
        let (mut sum, mut carry) = ([none; SUM], none);
        for place in 0..SUM {
            let a = if place < BITS { self.0[place] } else { none };
            let b = if place < OTHER { other.0[place] } else { none };
            sum[place] = a ^ b ^ carry;
            carry = L::majority(a, b, carry);
        }
        Number(sum)
    }
}

impl<L: Lanes> Number<L, 2> {
    /// How many of the three are true.
    #[inline(always)]
    pub fn count(a: L, b: L, c: L) -> Self {
        Number([a ^ b ^ c, L::majority(a, b, c)])
    }
}

/// Whether at least one of nine is true, and whether at least two are.
#[inline(always)]
pub fn one_and_two<L: Lanes>([a, b, c, d, e, f, g, h, i]: [L; 9]) -> (L, L) {
    let (left, middle, right) = (a | b | c, d | e | f, g | h | i);
    let two_together = L::majority(a, b, c) | L::majority(d, e, f) | L::majority(g, h, i);
    (
        left | middle | right,
        two_together | L::majority(left, middle, right),
    )
}

/// Whether at least three of nine are true, and whether at least four are.
#[inline(always)]
pub fn three_and_four<L: Lanes>([a, b, c, d, e, f, g, h, i]: [L; 9]) -> (L, L) {
    let [left, middle, right] = [
        Number::count(a, b, c).0,
        Number::count(d, e, f).0,
        Number::count(g, h, i).0,
    ];
    let Number([one, two]) = Number::count(left[0], middle[0], right[0]);
    let Number([another_two, four]) = Number::count(left[1], middle[1], right[1]);
    (
        four | L::majority(one, two, another_two),
        four | (two & another_two),
    )
}
