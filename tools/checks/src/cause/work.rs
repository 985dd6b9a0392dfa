//! The student's functions, in the tools' own types. Each part's `tests/support` supplies them.

use std::path::Path;

use sudoku_grid::{Cell, Grid, Repeat};

pub struct Work {
    /// `set`s each digit in turn on an empty board, where 0 is `None`, and `get`s every cell.
    pub store: fn(&[(Cell, u8)]) -> Grid,
    pub text: Option<TextWork>,
    pub rules: Option<RulesWork>,
    pub search: Option<Search>,
}

/// Takes the board and the limit.
type Search = fn(&Grid, usize, OnMove<'_>) -> Vec<Grid>;

/// Hears a move's cell, its digit (0 for an undo), and whether the moves so far make sense.
pub type OnMove<'a> = &'a mut dyn FnMut(Cell, u8, bool);

pub struct TextWork {
    pub print: fn(&Grid) -> String,
    pub parse: fn(&str) -> Result<Grid, String>,
    pub load: fn(&Path) -> Result<Grid, String>,
    /// The board as `{:?}` shows it: after these calls of `set`, and parsed from this text.
    pub inside: fn(&[(Cell, u8)]) -> String,
    pub inside_parsed: fn(&str) -> String,
    /// The path of the student's program.
    pub program: &'static str,
}

pub struct RulesWork {
    pub is_valid: fn(&Grid) -> bool,
    pub is_solved: fn(&Grid) -> bool,
    pub can_place: fn(&Grid, Cell, u8) -> bool,
    pub conflicts: fn(&Grid) -> Vec<Repeat>,
}

/// The [`Work`] that every part has. It needs `board_conversions!`.
#[macro_export]
macro_rules! board_work {
    () => {
        $crate::Work {
            store: |changes| {
                let mut board = part1_board::SudokuBoard::empty();
                for &((row, col), digit) in changes {
                    board.set(row, col, part1_board::Digit::new(digit));
                }
                grid_from(&board)
            },
            text: None,
            rules: None,
            search: None,
        }
    };
}

/// The [`Work`] of parts 1 and 2. It needs `board_conversions!`.
#[macro_export]
macro_rules! rules_work {
    () => {
        $crate::Work {
            rules: Some($crate::RulesWork {
                is_valid: |grid| part2_rules::Rules::is_valid(&board_from(grid)),
                is_solved: |grid| part2_rules::Rules::is_solved(&board_from(grid)),
                can_place: |grid, (row, col), digit| {
                    let digit = part1_board::Digit::ALL[usize::from(digit) - 1];
                    part2_rules::Rules::can_place(&board_from(grid), row, col, digit)
                },
                conflicts: |grid| {
                    let mut repeats = Vec::new();
                    for conflict in part2_rules::Rules::conflicts(&board_from(grid)) {
                        let (unit, index) = match conflict.unit {
                            part2_rules::Unit::Row(index) => ($crate::UnitKind::Row, index),
                            part2_rules::Unit::Column(index) => ($crate::UnitKind::Column, index),
                            part2_rules::Unit::Box(index) => ($crate::UnitKind::Box, index),
                        };
                        let (digit, cells) = (conflict.digit.get(), conflict.cells);
                        repeats.push($crate::Repeat {
                            unit,
                            index,
                            digit,
                            cells,
                        });
                    }
                    repeats
                },
            }),
            ..$crate::board_work!()
        }
    };
}
