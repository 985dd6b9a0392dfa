//! The rules that rule out places for one digit.
//!
//! A triad is the three cells that a box shares with a row (across) or with a column (down).

use super::lanes::{Lanes, for_each_of_three};

/// Where in a row the digit may go.
pub type Row<L> = [L; 9];
pub type Band<L> = [Row<L>; 3];

/// A digit cannot go in a cell that another digit has taken. If it is `placed` in this row, its
/// one cell is its own.
#[inline(always)]
pub fn without_taken_cells<L: Lanes>(mut row: Row<L>, taken: &Row<L>, placed: L) -> Row<L> {
    for column in 0..9 {
        row[column] &= !taken[column] | placed;
    }
    row
}

/// If the digit is all that a cell can hold, it goes nowhere else in the row. Locked candidates
/// then clear the cell's box and column. Also returns where there is such a cell.
#[inline(always)]
pub fn naked_single<L: Lanes>(mut row: Row<L>, settled: &Row<L>) -> (Row<L>, L) {
    let mut found = row[0].none();
    for column in 0..9 {
        found |= row[column] & settled[column];
    }
    for column in 0..9 {
        row[column] &= settled[column] | !found;
    }
    (row, found)
}

/// Locked candidates between the rows and the boxes of a band.
#[inline(always)]
pub fn locked_across<L: Lanes>(mut band: Band<L>) -> Band<L> {
    let mut triads = [[band[0][0]; 3]; 3];
    for line in 0..3 {
        for square in 0..3 {
            let cells = &band[line][3 * square..];
            triads[line][square] = cells[0] | cells[1] | cells[2];
        }
    }
    let usable = usable_triads(triads);
    for_each_of_three!(line, {
        for column in 0..9 {
            band[line][column] &= usable[line][column / 3];
        }
    });
    band
}

/// Locked candidates between the columns and the boxes of each stack. Takes which triads down
/// have a place for the digit, as `[band][column]`, and replaces that with which are usable.
#[inline(always)]
pub fn locked_down<L: Lanes>(down: &mut [Row<L>; 3]) {
    for_each_of_three!(stack, {
        let mut triads = [[down[0][0]; 3]; 3];
        for band in 0..3 {
            triads[band].copy_from_slice(&down[band][3 * stack..][..3]);
        }
        let usable = usable_triads(triads);
        for band in 0..3 {
            down[band][3 * stack..][..3].copy_from_slice(&usable[band]);
        }
    });
}

/// Of the nine triads of a band or a stack, a digit uses one in each line and one in each box.
/// So `X` is usable only if both `a` or both `b` have a place for it:
///
/// ```text
/// X . .
/// . a b
/// . b a
/// ```
#[inline(always)]
fn usable_triads<L: Lanes>(triads: [[L; 3]; 3]) -> [[L; 3]; 3] {
    let mut usable = triads;
    for line in 0..3 {
        let (second, third) = (triads[(line + 1) % 3], triads[(line + 2) % 3]);
        for square in 0..3 {
            let (next, last) = ((square + 1) % 3, (square + 2) % 3);
            usable[line][square] = (second[next] & third[last]) | (second[last] & third[next]);
        }
    }
    usable
}
