//! The graded tests of part 2, with a module for each step of `docs/part2.md`.
//!
//! They call `Rules::is_valid(&board)`, because `board.is_valid()` would pick a method of that name
//! on `SudokuBoard` itself, if there were one.

use part1_board::Digit;
use part2_rules::{Conflict, Rules, Unit};
use sudoku_testkit::{
    Grid, Kind, Picture, StoredConflict, UnitKind, all_cells, ask, cases, fail, pairs, supervised,
};

sudoku_testkit::board_conversions!();

mod rows {
    use super::*;

    #[test]
    fn a_board_without_a_repeat_is_valid() {
        supervised(expect_valid_boards);
    }

    #[test]
    fn a_repeat_in_a_row_is_invalid() {
        supervised(|| {
            let advice = "Check all nine rows, and compare each cell with every other cell of its \
                          row, not only with its neighbour.";
            expect_invalid_boards(Kind::RowConflict, UnitKind::Row, advice);
        });
    }
}

mod columns {
    use super::*;

    #[test]
    fn a_repeat_in_a_column_is_invalid() {
        supervised(|| {
            let advice = "No row repeats a digit here, so look at how you walk a column. Check all \
                          nine, from top to bottom.";
            expect_invalid_boards(Kind::ColumnConflict, UnitKind::Column, advice);
        });
    }

    #[test]
    fn valid_boards_are_still_valid() {
        supervised(expect_valid_boards);
    }
}

mod boxes {
    use super::*;

    #[test]
    fn a_repeat_in_a_box_is_invalid() {
        supervised(|| {
            let advice = "Look at how you walk a box: there are nine, and each has three rows of \
                          three cells.";
            expect_invalid_boards(Kind::BoxConflict, UnitKind::Box, advice);
        });
    }

    #[test]
    fn any_number_of_repeats_is_invalid() {
        supervised(|| {
            for case in cases(&[Kind::ManyConflicts, Kind::FullButInvalid]) {
                let advice = "One repeat in any row, column or box makes a board invalid.";
                expect_invalid(&case.board, &case.conflicts[0], advice);
            }
        });
    }

    #[test]
    fn valid_boards_are_still_valid() {
        supervised(expect_valid_boards);
    }
}

mod solved {
    use super::*;

    #[test]
    fn a_full_valid_board_is_solved() {
        supervised(|| {
            for case in cases(&[Kind::Solved]) {
                if !is_solved(&case.board) {
                    fail(
                        "is_solved() returned false, but this board is full and breaks no rule.",
                        Picture::new(&case.board),
                        "Solved means two things: valid, and no empty cell.",
                    );
                }
            }
        });
    }

    #[test]
    fn a_board_with_an_empty_cell_is_not_solved() {
        supervised(|| {
            let mut boards: Vec<Grid> = cases(&[Kind::Unfinished])
                .iter()
                .map(|case| case.board)
                .collect();
            let full = cases(&[Kind::Solved]).pop().unwrap().board;
            for (row, col) in all_cells() {
                let mut board = full;
                board.set(row, col, 0);
                boards.push(board);
            }
            if let Some(board) = boards.iter().find(|board| is_solved(board)) {
                let empty = all_cells().filter(|&(row, col)| board.get(row, col) == 0);
                fail(
                    "is_solved() returned true, but the marked cells are empty.",
                    Picture::new(board).marked(empty),
                    "Solved means two things: valid, and no empty cell among all 81.",
                );
            }
        });
    }

    #[test]
    fn a_full_board_that_breaks_a_rule_is_not_solved() {
        supervised(|| {
            for case in cases(&[Kind::FullButInvalid]) {
                if is_solved(&case.board) {
                    let conflict = conflict_from(&case.conflicts[0]);
                    fail(
                        format!("is_solved() returned true, but {conflict}."),
                        Picture::new(&case.board).marked(conflict.cells.clone()),
                        "Counting the digits or adding them up cannot tell: this board has to be \
                         valid too.",
                    );
                }
            }
        });
    }

    fn is_solved(grid: &Grid) -> bool {
        ask("is_solved()", Picture::new(grid));
        Rules::is_solved(&board_from(grid))
    }
}

mod can_place {
    use super::*;

    #[test]
    fn a_peer_with_the_same_digit_forbids_it() {
        supervised(|| {
            for pair in UnitKind::ALL.into_iter().flat_map(pairs) {
                let conflict = conflict_from(&pair.conflict);
                for &(row, col) in &conflict.cells {
                    let mut board = pair.board;
                    board.set(row, col, 0);
                    let why = format!("its {} already holds that digit", kind_of(conflict.unit));
                    expect(&board, (row, col), conflict.digit, false, &why);
                }
            }
        });
    }

    #[test]
    fn every_digit_in_every_empty_cell() {
        supervised(|| check_cells(|_, in_cell| in_cell == 0));
    }

    #[test]
    fn the_cell_itself_does_not_count() {
        // Its own digit and two others: all nine would keep a slow but right answer too long.
        supervised(|| check_cells(|digit, in_cell| in_cell != 0 && digit % 3 == in_cell % 3));
    }

    fn kind_of(unit: Unit) -> &'static str {
        match unit {
            Unit::Row(_) => "row",
            Unit::Column(_) => "column",
            Unit::Box(_) => "box",
        }
    }

    fn check_cells(is_wanted: fn(u8, u8) -> bool) {
        for case in cases(&[Kind::Unfinished, Kind::Solved, Kind::ManyConflicts]) {
            for (cell, allowed) in all_cells().zip(&case.allowed) {
                let in_cell = case.board.get(cell.0, cell.1);
                for digit in Digit::ALL
                    .into_iter()
                    .filter(|digit| is_wanted(digit.get(), in_cell))
                {
                    let is_allowed = allowed.contains(digit.to_char());
                    let how_many = if is_allowed { "no other" } else { "another" };
                    let why = format!("{how_many} cell of its row, column or box holds that digit");
                    expect(&case.board, cell, digit, is_allowed, &why);
                }
            }
        }
    }

    fn expect(grid: &Grid, (row, col): (usize, usize), digit: Digit, expected: bool, why: &str) {
        let call = format!("can_place({row}, {col}, {digit})");
        let picture = Picture::new(grid).marked([(row, col)]);
        ask(&call, picture);
        if Rules::can_place(&board_from(grid), row, col, digit) != expected {
            fail(
                format!(
                    "{call} returned {} for the marked cell, but {why}.",
                    !expected
                ),
                picture,
                "Look at the whole row, the whole column and the whole box, and skip only the cell \
                 itself. What it holds, and the rest of the board, make no difference.\n\n\
                 Boxes are numbered in reading order: (0, 3) is in Unit::Box(1), and Unit::Box(1) \
                 starts at (0, 3).",
            );
        }
    }
}

mod conflicts {
    use super::*;

    #[test]
    fn a_valid_board_has_none() {
        supervised(|| check_lists(&[Kind::Unfinished, Kind::Solved]));
    }

    #[test]
    fn a_repeat_gives_its_unit_digit_and_cells() {
        supervised(|| {
            check_lists(&[Kind::RowConflict, Kind::ColumnConflict, Kind::BoxConflict]);
            for pair in UnitKind::ALL.into_iter().flat_map(pairs) {
                expect_among(&conflicts(&pair.board), &pair.conflict, &pair.board);
            }
        });
    }

    #[test]
    fn each_repeated_digit_of_each_unit_is_listed_once() {
        supervised(|| check_lists(&[Kind::ManyConflicts, Kind::FullButInvalid]));
    }

    fn conflicts(grid: &Grid) -> Vec<Conflict> {
        ask("conflicts()", Picture::new(grid));
        Rules::conflicts(&board_from(grid))
    }

    fn check_lists(kinds: &[Kind]) {
        for case in cases(kinds) {
            let mut found = conflicts(&case.board);
            for stored in &case.conflicts {
                let position = expect_among(&found, stored, &case.board);
                found.remove(position);
            }
            if let Some(surplus) = found.first() {
                fail(
                    format!("conflicts() lists one too many:\n{surplus:?}"),
                    Picture::new(&case.board),
                    "List a digit only if the unit holds it more than once, and then just once for \
                     that unit.",
                );
            }
        }
    }

    fn expect_among(found: &[Conflict], stored: &StoredConflict, grid: &Grid) -> usize {
        let expected = conflict_from(stored);
        found.iter().position(|conflict| *conflict == expected).unwrap_or_else(|| {
            let same_digit = || found.iter().filter(|conflict| conflict.digit == expected.digit);
            let nearest = same_digit().find(|conflict| conflict.unit == expected.unit).or(same_digit().next());
            let nearest = nearest.map_or("none for this digit".to_owned(), |conflict| format!("{conflict:?}"));
            fail(
                format!("conflicts() does not say that {expected}."),
                format!(
                    "{}\nExpected: {expected:?}\nNearest:  {nearest}",
                    Picture::new(grid).marked(expected.cells.clone())
                ),
                "In code, units and cells count from 0, and in sentences from 1. A Conflict lists every cell of the unit that holds \
                 the digit, as (row, col), in reading order.",
            )
        })
    }
}

fn is_valid(grid: &Grid) -> bool {
    ask("is_valid()", Picture::new(grid));
    Rules::is_valid(&board_from(grid))
}

fn expect_valid_boards() {
    for case in cases(&[Kind::Unfinished, Kind::Solved, Kind::NoSolution]) {
        if !is_valid(&case.board) {
            fail(
                "is_valid() returned false, but no row, column or box holds a digit twice.",
                Picture::new(&case.board),
                "Two empty cells are not a repeat, and a cell is no repeat of itself. Start each \
                 unit afresh. A valid board need not be full, or even solvable.\n\n\
                 If this passed before you added columns or boxes, the fault is in those: print the \
                 cells of one. Unit::Box(5) runs from (3, 6) to (5, 8).",
            );
        }
    }
}

fn expect_invalid_boards(kind: Kind, unit: UnitKind, advice: &str) {
    for case in cases(&[kind]) {
        expect_invalid(&case.board, &case.conflicts[0], advice);
    }
    for pair in pairs(unit) {
        expect_invalid(&pair.board, &pair.conflict, advice);
    }
}

fn expect_invalid(grid: &Grid, stored: &StoredConflict, advice: &str) {
    if is_valid(grid) {
        let conflict = conflict_from(stored);
        fail(
            format!("is_valid() returned true, but {conflict}."),
            Picture::new(grid).marked(conflict.cells.clone()),
            format!(
                "Code counts from 0, so that is Unit::{:?}. {advice}",
                conflict.unit
            ),
        );
    }
}

fn conflict_from(stored: &StoredConflict) -> Conflict {
    Conflict {
        unit: match stored.unit {
            UnitKind::Row => Unit::Row(stored.index),
            UnitKind::Column => Unit::Column(stored.index),
            UnitKind::Box => Unit::Box(stored.index),
        },
        digit: Digit::new(stored.digit).unwrap(),
        cells: stored.cells.clone(),
    }
}
