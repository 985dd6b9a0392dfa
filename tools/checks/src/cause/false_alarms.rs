//! `is_valid`, when it refuses a valid board.

use sudoku_grid::{Cell, Grid, UnitKind, all_cells, are_peers};

use super::is_valid::REPEATS;
use super::units::CELLS;
use super::{Finding, describe};
use crate::source::Role::*;
use crate::{Kind, boards, only, with};

pub fn why_empty_is_refused(is_valid: fn(&Grid) -> bool) -> &'static str {
    let full = boards(&[Kind::Solved])[0];
    if is_valid(&with(full, 0, &[(4, 4), (4, 5), (5, 4)])) {
        "is_valid accepts a board with a few empty cells, but not the empty board. So follow a \
         unit that has no digit at all: that is no fault."
    } else if is_valid(&with(full, 0, &[(4, 4)])) {
        "is_valid accepts a board with one empty cell, but not with two in a unit. It counts empty \
         cells as repeats of each other, so skip them."
    } else if is_valid(&full) {
        "is_valid accepts a full board, but none with an empty cell. So one of its conditions \
         holds only for a unit with all nine digits. A valid board need not be full."
    } else if boards(&[Kind::FullButInvalid]).iter().any(is_valid) {
        "is_valid is false for a board with no repeat, and true for some with repeats. So one of \
         its conditions is the wrong way round: look for a missing or surplus `!`, or a swapped \
         true and false."
    } else {
        "is_valid returns false for every board, even one with no digit at all. So it takes \"no \
         repeat\" for a fault. Follow the empty board through these lines, and see where a true \
         and a false change places."
    }
}

/// The same fault on the smallest boards: one digit, and then two.
pub fn examine(is_valid: &dyn Fn(&Grid) -> bool) -> Option<Finding> {
    if let Some(digits) = describe::only_some_digits(|digit| !is_valid(&only(digit, &[(4, 4)]))) {
        return Some(Finding::new(
            format!(
                "is_valid refuses any board that holds {digits}, even once. So one sight of a \
                 digit counts as more. Look at what its counts or marks start with, and at what \
                 it adds for a digit."
            ),
            REPEATS,
        ));
    }
    let alone: Vec<Cell> = all_cells()
        .filter(|&cell| !is_valid(&only(5, &[cell])))
        .collect();
    if alone.len() == 81 {
        let text = "is_valid refuses a board with a single digit on it, wherever that is. Either \
                    the first sight of a digit counts as a repeat, or what it notes for one unit \
                    is still there when the next unit reaches that cell.";
        const IS_NEW: &str = "This is true for a digit that has not been seen before.";
        const ONCE: &str = "This is true already for a count of 1.";
        let clues = [
            Clue("if ! _ . contains ~ return", IS_NEW),
            Clue("if ! _ [ ~ return", IS_NEW),
            Clue("if _ . insert unless HashMap", IS_NEW),
            Clue("] > 0", ONCE),
            Clue("] >= 1", ONCE),
            Clue("count > 0", ONCE),
            Clue("count >= 1", ONCE),
        ];
        return Some(Finding::new(
            text,
            &[&clues[..], &[Store], REPEATS].concat(),
        ));
    } else if !alone.is_empty()
        && alone.len().is_multiple_of(9)
        && alone.iter().all(|&(row, col)| {
            alone.contains(&((row + 3) % 9, col)) && alone.contains(&(row, (col + 3) % 9))
        })
    {
        let map = describe::map(&alone);
        let text = format!(
            "When is_valid walks a box, it visits some cells several times, so a lone digit \
             counts as a repeat. A box's row and its column must each take all three values, \
             independently. These are the cells:\n\n{map}"
        );
        return Some(Finding::new(text, CELLS).of_the(UnitKind::Box));
    } else if !alone.is_empty() {
        let cells = describe::cells(&alone);
        let text = format!(
            "is_valid takes a lone digit for a repeat in {cells} So it compares such a cell with \
             itself: it visits the cell twice, or reads the other cell with the wrong row or \
             column."
        );
        return Some(Finding::new(text, &[Text(&[".get("]), Origin, Loop]));
    }
    for (kind, peer) in UnitKind::ALL.into_iter().zip([(0, 3), (3, 0), (1, 1)]) {
        if !is_valid(&with(only(1, &[(0, 0)]), 2, &[peer])) {
            let text = format!(
                "is_valid takes two different digits in a {} for a repeat. So look at what it \
                 notes for a cell, and at how it compares two of them.",
                kind.name()
            );
            return Some(Finding::new(text, REPEATS).of_the(kind));
        }
    }

    let mut strangers = Vec::new();
    for a in all_cells() {
        strangers.extend(
            all_cells()
                .filter(|&b| a < b && !are_peers(a, b))
                .map(|b| [a, b]),
        );
    }
    let refused: Vec<[Cell; 2]> = strangers
        .iter()
        .copied()
        .filter(|pair| !is_valid(&only(5, pair)))
        .collect();
    let &[a, b] = refused.first()?;
    let example = format!(
        "is_valid takes the same digit in {} and {} for a repeat, although they share no unit.",
        describe::cell(a),
        describe::cell(b)
    );
    let is_near = |[a, b]: &[Cell; 2]| a.0.abs_diff(b.0) < 4 && a.1.abs_diff(b.1) < 4;
    let boxes_of = |pair: &[Cell; 2]| pair.map(|cell| UnitKind::Box.of(cell));
    let joins_whole_boxes = strangers
        .iter()
        .filter(|pair| boxes_of(pair) == boxes_of(&[a, b]))
        .all(|pair| refused.contains(pair));
    Some(if refused.len() == strangers.len() {
        Finding::new(
            format!(
                "{example} It does so for any two cells, so it does not start each unit with \
                 nothing seen."
            ),
            &[Text(&["let mut"]), Store, Test],
        )
    } else if refused.iter().all(is_near) {
        let squares = squares_walked(&|pair| !is_valid(&only(5, &pair)));
        Finding::new(format!("{example} {squares}"), CELLS).of_the(UnitKind::Box)
    } else if joins_whole_boxes
        && refused
            .iter()
            .all(|[a, b]| a.0 / 3 == b.0 / 3 || a.1 / 3 == b.1 / 3)
    {
        Finding::new(
            format!(
                "{example} It does so for whole boxes that are in line. Either the ranges of a \
                 box's rows or columns reach into another box, or it does not start each box with \
                 nothing seen."
            ),
            CELLS,
        )
        .of_the(UnitKind::Box)
    } else {
        let mut linked = vec![a];
        linked.extend(
            refused
                .iter()
                .filter(|pair| pair[0] == a)
                .map(|pair| pair[1]),
        );
        Finding::new(
            format!(
                "{example} So the cells that it walks as one unit are the wrong ones, or its list \
                 of seen digits is not new for each unit. It compares the first of these with all \
                 the others:\n\n{}",
                describe::map(&linked)
            ),
            &[Listing, Sum, Store],
        )
    })
}

/// Which squares of three by three cells are treated as a box.
fn squares_walked(is_compared: &dyn Fn([Cell; 2]) -> bool) -> String {
    let is_walked = |&(top, left): &Cell| {
        let corners = [
            [(top, left), (top + 2, left + 2)],
            [(top, left + 2), (top + 2, left)],
        ];
        top < 7 && left < 7 && corners.into_iter().all(is_compared)
    };
    let corners = all_cells()
        .filter(is_walked)
        .map(|corner| format!("{corner:?}"));
    let corners: Vec<String> = corners.collect();
    let truth =
        "A box is 3 cells high and wide, and its top row and its left column are each 0, 3 or 6.";
    match corners.len() {
        1..=9 => format!(
            "Its boxes are in the wrong places: they start at {}. {truth}",
            describe::list(corners)
        ),
        _ => format!("Its boxes cover the wrong cells. {truth}"),
    }
}
