//! The digits placed so far, and how to take them back.

use super::candidates::{Candidates, PerCell};
use super::digit::{Digit, decode, encode};
use super::guesses::{Depth, Guess};
use super::lanes::Lanes;
use super::number::Number;

/// Copying the candidates at every guess would cost more than the deductions do. Instead, each
/// digit remembers how many guesses it rests on, and the candidates are deduced afresh.
pub struct Board<L> {
    pub digits: PerCell<Digit<L>>,
    depths: PerCell<Depth<L>>,
}

impl<L: Lanes> Board<L> {
    pub fn new(none: L) -> Self {
        Board {
            digits: [[Number([none; _]); 9]; 9],
            depths: [[Number([none; _]); 9]; 9],
        }
    }

    /// In the given lanes, writes down the cells that were settled since the last time.
    #[inline(always)]
    pub fn record(&mut self, lanes: L, candidates: &Candidates<L>, depth: Depth<L>) {
        for row in 0..9 {
            for column in 0..9 {
                let digit = &mut self.digits[row][column];
                let new = lanes & candidates.settled[row][column] & digit.is_zero();
                digit.set(new, encode(candidates.of(row, column)));
                self.depths[row][column].set(new, depth);
            }
        }
    }

    /// Makes givens of all the digits in the given lanes.
    #[inline(always)]
    pub fn mark_as_given(&mut self, lanes: L) {
        for depth in self.depths.as_flattened_mut() {
            depth.clear(lanes);
        }
    }

    /// In the given lanes, erases the digits that rest on guess number `depth`.
    #[inline(always)]
    pub fn undo(&mut self, lanes: L, depth: Depth<L>) {
        for row in 0..9 {
            for column in 0..9 {
                self.digits[row][column].clear(lanes & self.depths[row][column].equals(depth));
            }
        }
    }

    /// Starts the candidates of the `restarting` lanes again from the board, and puts each lane's
    /// guess, if it has one, in its cell.
    #[inline(always)]
    pub fn pencil_in(&self, candidates: &mut Candidates<L>, restarting: L, guess: &Guess<L>) {
        candidates.release(restarting);
        for row in 0..9 {
            for column in 0..9 {
                let guessed =
                    guess.squares[row / 3 * 3 + column / 3] & guess.spots[row % 3 * 3 + column % 3];
                let mut digit = self.digits[row][column];
                digit.set(guessed, guess.digit);
                let filled = !digit.is_zero();
                candidates.set(row, column, restarting | guessed, decode(digit), filled);
            }
        }
    }
}
