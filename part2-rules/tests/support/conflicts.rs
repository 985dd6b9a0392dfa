//! `conflicts`, on many boards.

use part1_board::Digit;
use part2_rules::{Conflict, Rules, Unit};
use sudoku_checks::*;

use super::board_from;

pub fn check_single_conflicts() {
    check_conflicts(&[Kind::RowConflict, Kind::ColumnConflict, Kind::BoxConflict]);
    for pair in UnitKind::ALL.into_iter().flat_map(pairs) {
        take_from(&mut conflicts(&pair.board), &pair.repeat, &pair.board);
    }
}

pub fn check_conflicts(kinds: &[Kind]) {
    for board in boards(kinds) {
        let mut found = conflicts(&board);
        for repeat in repeats(&board) {
            take_from(&mut found, &repeat, &board);
        }
        if let Some(surplus) = found.first() {
            fail(
                format!("conflicts() lists this, and should not:\n{surplus:?}"),
                Picture::new(&board),
                "List a digit only if the unit holds it more than once, and then just once for \
                 that unit.",
            );
        }
    }
}

pub fn conflict_from(repeat: &Repeat) -> Conflict {
    Conflict {
        unit: match repeat.unit {
            UnitKind::Row => Unit::Row(repeat.index),
            UnitKind::Column => Unit::Column(repeat.index),
            UnitKind::Box => Unit::Box(repeat.index),
        },
        digit: Digit::new(repeat.digit).unwrap(),
        cells: repeat.cells.clone(),
    }
}

fn conflicts(grid: &Grid) -> Vec<Conflict> {
    ask(Call::Function, "conflicts()", About::Board(grid));
    Rules::conflicts(&board_from(grid))
}

/// Removes a repeat from the student's list, and fails if it is not there.
fn take_from(found: &mut Vec<Conflict>, repeat: &Repeat, grid: &Grid) {
    let expected = conflict_from(repeat);
    if let Some(position) = found.iter().position(|conflict| *conflict == expected) {
        found.remove(position);
        return;
    }
    let same_digit = found
        .iter()
        .filter(|conflict| conflict.digit == expected.digit);
    let nearest = same_digit.min_by_key(|conflict| conflict.unit != expected.unit);
    let nearest = nearest.map_or("none for this digit".to_owned(), |near| format!("{near:?}"));
    let picture = Picture::new(grid).marked(repeat.cells.clone());
    fail(
        format!("conflicts() does not say that {expected}."),
        format!("{picture}\nExpected: {expected:?}\nNearest:  {nearest}"),
        "In code, units and cells count from 0, and in sentences from 1. A Conflict lists every \
         cell of the unit that holds the digit, as (row, col), in reading order.",
    )
}
