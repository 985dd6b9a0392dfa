//! Answers that are wrong in one simple way. That is said only if it holds for every one of them.

use sudoku_grid::Grid;

/// What a cell of the wrong board holds, given the right board.
type Slip = fn(&Grid, usize, usize) -> u8;

const SLIPS: [(&str, Slip); 10] = [
    ("with every digit missing", |_, _, _| 0),
    ("with its rows and columns swapped", |grid, row, col| {
        grid.get(col, row)
    }),
    ("upside down", |grid, row, col| grid.get(8 - row, col)),
    ("with each row backwards", |grid, row, col| {
        grid.get(row, 8 - col)
    }),
    ("moved up by one row", |grid, row, col| {
        at(grid, row + 1, col)
    }),
    ("moved down by one row", |grid, row, col| {
        at(grid, row.wrapping_sub(1), col)
    }),
    ("moved left by one column", |grid, row, col| {
        at(grid, row, col + 1)
    }),
    ("moved right by one column", |grid, row, col| {
        at(grid, row, col.wrapping_sub(1))
    }),
    ("with every digit one too low", |grid, row, col| {
        grid.get(row, col).saturating_sub(1)
    }),
    (
        "with every digit one too high",
        |grid, row, col| match grid.get(row, col) {
            digit @ 1..9 => digit + 1,
            _ => 0,
        },
    ),
];

/// A sentence about `what`, if one slip turns each right board into the board that came back.
pub fn near_miss(what: &str, right_and_found: &[(Grid, Grid)]) -> Option<String> {
    let fits = |slip: Slip| {
        let slipped = |right| Grid::from_fn(|row, col| slip(right, row, col));
        right_and_found
            .iter()
            .all(|(right, found)| slipped(right) == *found)
    };
    let (how, _) = SLIPS.into_iter().find(|&(_, slip)| fits(slip))?;
    let count = right_and_found.len();
    Some(format!(
        "In each of {count} tries, {what} is the right board {how}."
    ))
}

/// `one too high` or `one too low`, if each number that came back is.
pub fn off_by_one(right_and_found: &[(usize, usize)]) -> Option<&'static str> {
    let all = |holds: fn(&(usize, usize)) -> bool| right_and_found.iter().all(holds);
    if all(|&(right, found)| found == right + 1) {
        Some("one too high")
    } else {
        all(|&(right, found)| found + 1 == right).then_some("one too low")
    }
}

/// Nothing is outside the grid.
fn at(grid: &Grid, row: usize, col: usize) -> u8 {
    if row < 9 && col < 9 {
        grid.get(row, col)
    } else {
        0
    }
}
