//! A puzzle's status, and the reason for it in words.

use sudoku_formats::{Grid, Status};

use crate::Solutions;
use crate::cells::{Cell, Cells, Unit};

impl Solutions {
    /// The status of the puzzle that these solutions belong to. It takes a limit of at least 2
    /// to tell [`Status::Multiple`] from [`Status::Solved`].
    #[inline]
    pub fn status(&self, puzzle: &Grid) -> Status {
        match self.count() {
            0 if conflicts(puzzle).next().is_some() => Status::Invalid,
            0 => Status::NoSolution,
            1 => Status::Solved,
            _ => Status::Multiple,
        }
    }

    /// What is wrong with the puzzle that these solutions belong to, unless it has exactly one.
    #[doc(hidden)]
    pub fn message(&self, puzzle: &Grid) -> Option<String> {
        match self.status(puzzle) {
            Status::Invalid => Some(
                conflicts(puzzle)
                    .map(describe)
                    .collect::<Vec<_>>()
                    .join("; "),
            ),
            Status::NoSolution => Some("the puzzle has no solution".into()),
            Status::Multiple => Some("the puzzle has more than one solution".into()),
            _ => None,
        }
    }
}

/// Each digit that a unit repeats, and where.
fn conflicts(puzzle: &Grid) -> impl Iterator<Item = (Unit, usize, Cells)> {
    let mut holding = [Cells::NONE; 10];
    for (cell, &digit) in Cell::all().zip(puzzle.cells()) {
        holding[usize::from(digit)] = holding[usize::from(digit)] | cell;
    }
    Unit::all()
        .flat_map(move |unit| (1..=9).map(move |digit| (unit, digit, holding[digit] & unit)))
        .filter(|(_, _, cells)| cells.len() > 1)
}

/// In the words of part 2's `Conflict`, which this crate must not depend on.
fn describe((unit, digit, cells): (Unit, usize, Cells)) -> String {
    let often = match cells.len() {
        2 => "twice".into(),
        3 => "three times".into(),
        count => format!("in {count} cells"),
    };
    format!("{unit} holds the digit {digit} {often}, at {cells}")
}
