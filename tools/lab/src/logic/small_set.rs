//! Sets of digits, or of the rows or columns of a board.

/// A set of numbers below 16: bit `n` stands for `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallSet(u16);

impl SmallSet {
    /// The numbers from `first` to `last`, inclusive.
    pub const fn range(first: usize, last: usize) -> SmallSet {
        SmallSet((2 << last) - (1 << first))
    }

    pub fn only(number: usize) -> SmallSet {
        SmallSet(1 << number)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn without(self, others: SmallSet) -> SmallSet {
        SmallSet(self.0 & !others.0)
    }

    pub fn filter(self, keep: impl Fn(usize) -> bool) -> SmallSet {
        SmallSet(
            self.iter()
                .fold(0, |kept, number| kept | u16::from(keep(number)) << number),
        )
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }

    /// Every subset with `size` members.
    pub fn subsets(self, size: usize) -> impl Iterator<Item = SmallSet> {
        // Subtracting the whole set counts upwards in just the bits that it has.
        let next = move |subset: &u16| {
            Some(subset.wrapping_sub(self.0) & self.0).filter(|&next| next != 0)
        };
        std::iter::successors(Some(0), next)
            .map(SmallSet)
            .filter(move |subset| subset.len() == size)
    }
}
