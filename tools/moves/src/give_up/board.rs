//! A position that knows at once which digits each unit holds. Cells count from 0 to 80.

use sudoku_grid::{Grid, UnitKind};

/// A set of digits. Bit 1 stands for the digit 1, and so on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Digits(u16);

impl Digits {
    pub const ALL: Digits = Digits(0b11_1111_1110);

    pub fn has(self, digit: u8) -> bool {
        self.0 & 1 << digit != 0
    }

    pub fn with(self, digit: u8) -> Digits {
        Digits(self.0 | 1 << digit)
    }

    pub fn with_all(self, others: Digits) -> Digits {
        Digits(self.0 | others.0)
    }

    pub fn without(self, others: Digits) -> Digits {
        Digits(self.0 & !others.0)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has every digit from 1 to this one.
    pub fn has_all_up_to(self, digit: u8) -> bool {
        Digits((2 << digit) - 2).without(self).is_empty()
    }

    pub fn to_vec(self) -> Vec<u8> {
        (1..=9).filter(|&digit| self.has(digit)).collect()
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Digits {
        digits.into_iter().fold(Digits(0), Digits::with)
    }
}

#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    /// A bit for each empty cell, from the lowest bit, along the rows and then down the columns.
    pub empty: [u128; 2],
    /// For nine rows, nine columns and nine boxes, how often each digit is there.
    counts: [[u8; 10]; 27],
    held: [Digits; 27],
    repeats: u32,
}

fn units_of(cell: usize) -> [usize; 3] {
    [
        cell / 9,
        9 + cell % 9,
        18 + UnitKind::Box.of((cell / 9, cell % 9)),
    ]
}

/// The cell with its row and column swapped.
pub fn mirrored(cell: usize) -> usize {
    cell % 9 * 9 + cell / 9
}

impl Board {
    pub fn new(puzzle: &Grid) -> Board {
        let mut board = Board {
            grid: Grid::EMPTY,
            empty: [(1 << 81) - 1; 2],
            counts: [[0; 10]; 27],
            held: [Digits(0); 27],
            repeats: 0,
        };
        for (cell, &digit) in puzzle.cells().iter().enumerate() {
            board.set(cell, digit);
        }
        board
    }

    /// The digit 0 empties the cell.
    pub fn set(&mut self, cell: usize, digit: u8) {
        let before = self.grid.cells()[cell];
        self.grid.set(cell / 9, cell % 9, digit);
        if (before == 0) != (digit == 0) {
            self.empty[0] ^= 1 << cell;
            self.empty[1] ^= 1 << mirrored(cell);
        }
        for unit in units_of(cell) {
            let counts = &mut self.counts[unit];
            if before != 0 {
                counts[before as usize] -= 1;
                match counts[before as usize] {
                    0 => self.held[unit].0 ^= 1 << before,
                    _ => self.repeats -= 1,
                }
            }
            if digit != 0 {
                match counts[digit as usize] {
                    0 => self.held[unit].0 ^= 1 << digit,
                    _ => self.repeats += 1,
                }
                counts[digit as usize] += 1;
            }
        }
    }

    pub fn has_clash(&self) -> bool {
        self.repeats > 0
    }

    pub fn is_solved(&self) -> bool {
        self.empty[0] == 0 && !self.has_clash()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..81).filter(|cell| self.empty[0] & 1 << cell != 0)
    }

    /// The digits in a cell's row, column and box.
    pub fn seen_from(&self, cell: usize) -> Digits {
        let [row, col, square] = units_of(cell);
        Digits(self.held[row].0 | self.held[col].0 | self.held[square].0)
    }

    pub fn fitting(&self, empty_cell: usize) -> Digits {
        Digits::ALL.without(self.seen_from(empty_cell))
    }

    /// Whether there is plainly no solution from here, given that these placements have failed.
    pub fn is_exhausted(&self, failed: &[(usize, u8)]) -> bool {
        if self.has_clash() {
            return true;
        }
        let mut failed_in = [Digits(0); 81];
        for &(cell, digit) in failed {
            failed_in[cell] = failed_in[cell].with(digit);
        }
        let mut has_a_place = self.held;
        // The cell that was being tried is the likeliest, so it comes first.
        let tried_cell = failed.first().map(|&(cell, _)| cell);
        for cell in tried_cell.into_iter().chain(self.empty_cells()) {
            let left = self.fitting(cell).without(failed_in[cell]);
            if left.is_empty() {
                return true;
            }
            for unit in units_of(cell) {
                has_a_place[unit].0 |= left.0;
            }
        }
        has_a_place != [Digits::ALL; 27]
    }
}
