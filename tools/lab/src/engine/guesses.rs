//! Each lane's stack of guesses that still have another digit to try.

use super::digit::{Digit, encode};
use super::lanes::Lanes;
use super::number::Number;

const DEPTH_BITS: usize = 5;
const MAX_DEPTH: usize = (1 << DEPTH_BITS) - 1;

/// A number of guesses.
pub type Depth<L> = Number<L, DEPTH_BITS>;

/// A cell, and the digits not yet tried in it.
#[derive(Clone, Copy)]
pub struct Choice<L> {
    /// Which box, and which of its cells.
    pub square: Number<L, 4>,
    pub spot: Number<L, 4>,
    pub untried: [L; 9],
}

/// A digit to try in the box and the spot that are true. A lane without a guess has no box.
pub struct Guess<L> {
    pub squares: [L; 9],
    pub spots: [L; 9],
    pub digit: Digit<L>,
}

pub struct Guesses<L> {
    stack: [Choice<L>; MAX_DEPTH + 1],
    pub depth: Depth<L>,
}

impl<L: Lanes> Choice<L> {
    #[inline(always)]
    pub fn new(none: L) -> Self {
        Choice {
            square: Number([none; 4]),
            spot: Number([none; 4]),
            untried: [none; 9],
        }
    }

    #[inline(always)]
    fn set(&mut self, lanes: L, other: &Self) {
        self.square.set(lanes, other.square);
        self.spot.set(lanes, other.spot);
        for digit in 0..9 {
            self.untried[digit] = lanes.pick(other.untried[digit], self.untried[digit]);
        }
    }
}

impl<L: Lanes> Guesses<L> {
    pub fn new(none: L) -> Self {
        Guesses {
            stack: [Choice::new(none); _],
            depth: Number([none; _]),
        }
    }

    /// The lanes that have no room for another guess.
    #[inline(always)]
    pub fn is_full(&self) -> L {
        self.depth.is(MAX_DEPTH)
    }

    /// In the given lanes, moves the latest choice from the stack into `choice`.
    #[inline(always)]
    pub fn pop(&mut self, mut lanes: L, choice: &mut Choice<L>) {
        self.depth.decrement(lanes);
        for (depth, stacked) in self.stack.iter().enumerate() {
            if !lanes.any() {
                break;
            }
            let here = lanes & self.depth.is(depth);
            choice.set(here, stacked);
            lanes &= !here;
        }
    }

    /// In the given lanes, guesses the choice's lowest untried digit, and stacks any others.
    #[inline(always)]
    pub fn try_next(&mut self, lanes: L, mut choice: Choice<L>) -> Guess<L> {
        let none = lanes.none();
        let mut lowest = choice.untried;
        let (mut found, mut has_others) = (none, none);
        for digit in 0..9 {
            lowest[digit] &= !found;
            choice.untried[digit] &= found;
            found |= lowest[digit];
            has_others |= choice.untried[digit];
        }
        self.push(lanes & has_others, &choice);

        let (mut squares, mut spots) = ([none; 9], [none; 9]);
        for index in 0..9 {
            squares[index] = lanes & choice.square.is(index);
            spots[index] = choice.spot.is(index);
        }
        Guess {
            squares,
            spots,
            digit: encode(lowest),
        }
    }

    #[inline(always)]
    fn push(&mut self, lanes: L, choice: &Choice<L>) {
        let mut left = lanes;
        for (depth, stacked) in self.stack.iter_mut().enumerate() {
            if !left.any() {
                break;
            }
            let here = left & self.depth.is(depth);
            stacked.set(here, choice);
            left &= !here;
        }
        self.depth.increment(lanes);
    }
}
