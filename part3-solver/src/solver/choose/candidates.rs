//! The candidates of every cell at once, which is much quicker than 729 calls of `can_place`.

use part1_board::{Digit, SudokuBoard};
use part2_rules::Unit;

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

/// What each unit of a board lacks, and so what each cell may hold.
pub struct Candidates<'a> {
    board: &'a SudokuBoard,
    rows: [DigitSet; 9],
    columns: [DigitSet; 9],
    boxes: [DigitSet; 9],
    cells: [[DigitSet; 9]; 9],
}

impl<'a> Candidates<'a> {
    pub fn of(board: &'a SudokuBoard) -> Self {
        let [mut rows, mut columns, mut boxes] = [[DigitSet::ALL; 9]; 3];
        for row in 0..9 {
            for col in 0..9 {
                if let Some(digit) = board.get(row, col) {
                    rows[row].remove(digit);
                    columns[col].remove(digit);
                    boxes[box_of(row, col)].remove(digit);
                }
            }
        }
        let mut cells = [[DigitSet::EMPTY; 9]; 9];
        for row in 0..9 {
            for col in 0..9 {
                if board.get(row, col).is_none() {
                    cells[row][col] = rows[row]
                        .intersection(columns[col])
                        .intersection(boxes[box_of(row, col)]);
                }
            }
        }
        Candidates {
            board,
            rows,
            columns,
            boxes,
            cells,
        }
    }

    /// The digits that a cell may hold: none, if it is filled.
    pub fn of_cell(&self, row: usize, col: usize) -> DigitSet {
        self.cells[row][col]
    }

    pub fn is_filled(&self, row: usize, col: usize) -> bool {
        self.board.get(row, col).is_some()
    }

    pub fn lacking_in(&self, unit: Unit) -> DigitSet {
        match unit {
            Unit::Row(row) => self.rows[row],
            Unit::Column(col) => self.columns[col],
            Unit::Box(index) => self.boxes[index],
        }
    }
}

fn box_of(row: usize, col: usize) -> usize {
    row / 3 * 3 + col / 3
}
