//! The candidates of every cell at once, which is much quicker than 729 calls of `can_place`.

use part1_board::{Digit, SudokuBoard};

/// A set of digits, one bit for each.
///
/// ```text
/// digit   9 8 7 6 5 4 3 2 1 -
/// bit     0 0 1 0 0 0 1 0 1 0     the set {1, 3, 7}
/// ```
#[derive(Clone, Copy)]
pub struct DigitSet(u16);

impl DigitSet {
    const EMPTY: DigitSet = DigitSet(0);
    const ALL: DigitSet = DigitSet(0b11_1111_1110);

    pub fn contains(self, digit: Digit) -> bool {
        self.0 & (1 << digit.get()) != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    fn remove(&mut self, digit: Digit) {
        self.0 &= !(1 << digit.get());
    }

    fn intersection(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & other.0)
    }
}

/// For each row and column, that cell's candidates. A filled cell has none.
pub type Candidates = [[DigitSet; 9]; 9];

pub fn candidates_of(board: &SudokuBoard) -> Candidates {
    let mut row_lacks = [DigitSet::ALL; 9];
    let mut col_lacks = [DigitSet::ALL; 9];
    let mut box_lacks = [[DigitSet::ALL; 3]; 3];
    for row in 0..9 {
        for col in 0..9 {
            if let Some(digit) = board.get(row, col) {
                row_lacks[row].remove(digit);
                col_lacks[col].remove(digit);
                box_lacks[row / 3][col / 3].remove(digit);
            }
        }
    }

    let mut candidates = [[DigitSet::EMPTY; 9]; 9];
    for row in 0..9 {
        for col in 0..9 {
            if board.get(row, col).is_none() {
                candidates[row][col] = row_lacks[row]
                    .intersection(col_lacks[col])
                    .intersection(box_lacks[row / 3][col / 3]);
            }
        }
    }
    candidates
}
