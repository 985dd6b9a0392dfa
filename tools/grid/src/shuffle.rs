//! The symmetries of Sudoku.

use std::array;

use crate::Grid;

/// A rearrangement that keeps a puzzle's validity and its number of solutions: it relabels the
/// digits, reorders bands, stacks and the rows and columns within them, and may transpose.
///
/// The same shuffle turns a puzzle's solution into the solution of the shuffled puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shuffle {
    /// The new label of each digit; 0 stays 0.
    digits: [u8; 10],
    rows: [usize; 9],
    cols: [usize; 9],
    transposed: bool,
}

impl Shuffle {
    /// Draws a shuffle. `below(n)` must give a random number in `0..n`.
    pub fn random(mut below: impl FnMut(usize) -> usize) -> Shuffle {
        let mut digits = array::from_fn(|digit| digit as u8);
        permute(&mut digits[1..], &mut below);
        Shuffle {
            digits,
            rows: line_order(&mut below),
            cols: line_order(&mut below),
            transposed: below(2) == 1,
        }
    }

    /// The shuffled grid.
    pub fn apply(&self, grid: &Grid) -> Grid {
        let mut shuffled = Grid::EMPTY;
        for (row, &from_row) in self.rows.iter().enumerate() {
            for (col, &from_col) in self.cols.iter().enumerate() {
                let digit = self.digits[usize::from(grid.get(from_row, from_col))];
                let (row, col) = if self.transposed {
                    (col, row)
                } else {
                    (row, col)
                };
                shuffled.set(row, col, digit);
            }
        }
        shuffled
    }
}

/// An order of the nine rows (or columns) that keeps each band (or stack) together.
fn line_order(below: &mut impl FnMut(usize) -> usize) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    permute(&mut bands, below);
    for band in &mut bands {
        permute(band, below);
    }
    array::from_fn(|line| bands[line / 3][line % 3])
}

/// The Fisher-Yates shuffle.
fn permute<T>(items: &mut [T], below: &mut impl FnMut(usize) -> usize) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1));
    }
}
