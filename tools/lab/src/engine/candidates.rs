//! What may go where, and the rounds that narrow it down.

use super::deductions::{Band, Row, locked_across, locked_down, naked_single, without_taken_cells};
use super::lanes::{Lanes, for_each_of_three, vectorized};
use super::number::one_and_two;

/// Something for each cell: `[row][column]`.
pub type PerCell<T> = [[T; 9]; 9];

pub struct Candidates<L> {
    /// `possible[digit][row][column]`, with digits counted from 0.
    possible: [PerCell<L>; 9],
    /// The cell is taken, or has one candidate left.
    pub settled: PerCell<L>,
    /// The cell is some digit's last place in its row: a hidden single.
    taken: PerCell<L>,
    /// `placed[digit][row]`: the digit has taken a cell of the row.
    placed: [[L; 9]; 9],
}

/// How a round of deductions ended.
pub struct Round<L> {
    /// The puzzle has no solution with the guesses made so far.
    pub contradiction: L,
    /// Another cell is settled.
    pub progress: L,
    /// Every cell is settled.
    pub full: L,
}

impl<L: Lanes> Candidates<L> {
    pub fn new(none: L) -> Self {
        let cells = [[none; 9]; 9];
        Candidates {
            possible: [cells; 9],
            settled: cells,
            taken: cells,
            placed: cells,
        }
    }

    /// Which digits a cell may hold.
    #[inline(always)]
    pub fn of(&self, row: usize, column: usize) -> [L; 9] {
        let mut digits = [self.possible[0][row][column]; 9];
        for digit in 1..9 {
            digits[digit] = self.possible[digit][row][column];
        }
        digits
    }

    /// Replaces a cell's candidates in the given lanes.
    #[inline(always)]
    pub fn set(&mut self, row: usize, column: usize, lanes: L, digits: [L; 9], settled: L) {
        for digit in 0..9 {
            let possible = &mut self.possible[digit][row][column];
            *possible = lanes.pick(digits[digit], *possible);
        }
        self.settled[row][column] = lanes.pick(settled, self.settled[row][column]);
    }

    /// Forgets which digit has taken which cell in the given lanes.
    #[inline(always)]
    pub fn release(&mut self, lanes: L) {
        for flags in [&mut self.taken, &mut self.placed] {
            for flag in flags.as_flattened_mut() {
                *flag &= !lanes;
            }
        }
    }

    /// Deduces for two rounds, which is about as long as a guess takes to play out. Candidates
    /// only ever go, so a contradiction in the first round is still there in the second.
    #[inline(always)]
    pub fn deduce(&mut self) -> Round<L> {
        self.round();
        self.round()
    }

    /// Applies every deduction to each digit in turn, and then looks at each cell.
    fn round(&mut self) -> Round<L> {
        let like = self.taken[0][0];
        vectorized!(like, {
            let mut contradiction = like.none();
            for digit in 0..9 {
                contradiction |= self.narrow_down(digit);
            }
            self.settle_cells(contradiction)
        })
    }

    /// Narrows down one digit's places, and returns the lanes where it cannot be placed.
    #[inline(always)]
    fn narrow_down(&mut self, digit: usize) -> L {
        let bands: &mut [Band<L>] = self.possible[digit].as_chunks_mut().0;
        let placed = &mut self.placed[digit];
        let none = placed[0].none();

        let mut has_single = [none; 9];
        let mut down: [Row<L>; 3] = [[none; 9]; 3];
        for band in 0..3 {
            let mut rows = [[none; 9]; 3];
            for_each_of_three!(line, {
                let row = 3 * band + line;
                let free = without_taken_cells(bands[band][line], &self.taken[row], placed[row]);
                (rows[line], has_single[row]) = naked_single(free, &self.settled[row]);
            });
            let rows = locked_across(rows);
            for column in 0..9 {
                down[band][column] = rows[0][column] | rows[1][column] | rows[2][column];
            }
            bands[band] = rows;
        }
        locked_down(&mut down);

        let mut contradiction = none;
        for band in 0..3 {
            let mut rows = [[none; 9]; 3];
            for_each_of_three!(line, {
                for column in 0..9 {
                    rows[line][column] = bands[band][line][column] & down[band][column];
                }
            });
            // After this, a hidden single in a column or a box is one in its row too.
            let rows = locked_across(rows);
            for_each_of_three!(line, {
                let row = 3 * band + line;
                let (one, two) = one_and_two(rows[line]);
                for column in 0..9 {
                    self.taken[row][column] |= rows[line][column] & !two;
                }
                placed[row] = !two;
                contradiction |= !one | (has_single[row] & two);
                bands[band][line] = rows[line];
            });
        }
        contradiction
    }

    #[inline(always)]
    fn settle_cells(&mut self, mut contradiction: L) -> Round<L> {
        let (mut progress, mut full) = (contradiction.none(), !contradiction.none());
        for row in 0..9 {
            for column in 0..9 {
                let (one, two) = one_and_two(self.of(row, column));
                let settled = !two | self.taken[row][column];
                contradiction |= !one;
                progress |= settled & !self.settled[row][column];
                full &= settled;
                self.settled[row][column] = settled;
            }
        }
        Round {
            contradiction,
            progress,
            full,
        }
    }
}
