//! `empty`, `get` and `set`, on every cell.

use sudoku_grid::{Cell, Grid, Picture, all_cells};
use sudoku_runner::{About, Call, Failure, ask, catch};
use sudoku_words::beside;

use super::code::BoardCode;
use crate::built::{differences, only, with};
use crate::cases::{Kind, boards};
use crate::probe::{Map, Verbs, near_miss, traits_of_cell};

impl BoardCode {
    pub fn must_start_with_no_digits(self) {
        if let Err(failure) = self.shows(&[], "empty()", &Grid::EMPTY) {
            failure.raise();
        }
    }

    pub fn must_set_each_cell_alone(self) {
        for (cell, digit) in a_digit_for_each_cell() {
            let call = format!("{} on an empty board", call_of_set(cell, digit));
            if let Err(failure) = self.shows(&[(cell, digit)], &call, &only(digit, &[cell])) {
                failure.with_probe(move || self.where_set_works()).raise();
            }
        }
    }

    pub fn must_replace_and_remove_each_digit(self) {
        let full = boards(&[Kind::Solved])[0];
        let filling: Vec<(Cell, u8)> = all_cells().zip(*full.cells()).collect();
        for &(cell, old) in &filling {
            for new in [old % 9 + 1, 0] {
                let changes = [&filling[..], &[(cell, new)]].concat();
                let call = format!("{} on a full board", call_of_set(cell, new));
                if let Err(failure) = self.shows(&changes, &call, &with(full, new, &[cell])) {
                    failure.raise();
                }
            }
        }
    }

    pub fn must_panic_outside_the_board(self) {
        // A panic proves nothing unless the cells of the board cause none.
        ask(Call::Function, "get() or set()", About::Nothing);
        (self.after_setting)(&[((8, 8), 0)]);
        for cell @ (row, col) in [(0, 9), (9, 0), (9, 9)] {
            expect_panic(&format!("get({row}, {col})"), &|| (self.get)(cell));
            expect_panic(&call_of_set(cell, 0), &|| {
                _ = (self.after_setting)(&[(cell, 0)])
            });
        }
    }

    fn shows(self, changes: &[(Cell, u8)], call: &str, expected: &Grid) -> Result<(), Failure> {
        ask(
            Call::Function,
            &format!("{call}, or a get() after it,"),
            About::Nothing,
        );
        let found = (self.after_setting)(changes);
        if found == *expected {
            return Ok(());
        }
        let picture = |grid| Picture::new(grid).marked(differences(&found, expected));
        Err(Failure::new(
            format!("After {call}, get() gives the wrong answer for the marked cells."),
            beside(
                ("Expected:", picture(expected)),
                ("get() gives:", picture(&found)),
            ),
        ))
    }

    fn where_set_works(self) -> String {
        let tried = |(cell, digit)| (only(digit, &[cell]), (self.after_setting)(&[(cell, digit)]));
        let results: Vec<(Grid, Grid)> = a_digit_for_each_cell().map(tried).collect();
        near_miss("what get() shows", &results).unwrap_or_else(|| {
            let traits = a_digit_for_each_cell().map(|(cell, digit)| traits_of_cell(cell, digit));
            let map: Map = traits
                .zip(results.iter().map(|(right, found)| right == found))
                .collect();
            let verbs = Verbs("right after", "wrong after");
            map.sentence("such calls, one for each cell", "the board is", verbs)
        })
    }
}

/// Each row and each column meets every digit.
fn a_digit_for_each_cell() -> impl Iterator<Item = (Cell, u8)> {
    all_cells().map(|(row, col)| ((row, col), ((row + col) % 9 + 1) as u8))
}

fn call_of_set((row, col): Cell, digit: u8) -> String {
    match digit {
        0 => format!("set({row}, {col}, None)"),
        _ => format!("set({row}, {col}, Some({digit}))"),
    }
}

fn expect_panic(call: &str, outside_the_board: &dyn Fn()) {
    ask(Call::Function, call, About::Nothing);
    if catch(outside_the_board).is_ok() {
        let symptom = format!("{call} returned, but that cell is not on the board. It must panic.");
        Failure::new(symptom, "").raise();
    }
}
