//! `is_valid`: which two cells does it compare?

use sudoku_grid::{Cell, Grid, UnitKind, all_cells, are_peers, repeats};
use sudoku_guard::catch;

use super::{Finding, Work, answer, describe, units};
use crate::runner::Verdict;
use crate::{Kind, boards, only, pairs, with};

type IsValid = fn(&Grid) -> bool;

/// The kinds of unit after `latest` need not be checked yet.
pub fn examine(work: &Work, latest: UnitKind) -> Option<Finding> {
    let is_valid = work.rules.as_ref()?.is_valid;
    match catch(|| is_valid(&Grid::EMPTY)) {
        Err(panic) if panic.todo().is_some() => return None,
        Err(_) => {
            let up_to_the_panic = |grid: &Grid| answer(|| is_valid(grid)).unwrap_or(true);
            return false_alarms(&up_to_the_panic).or_else(|| where_it_panics(is_valid));
        }
        Ok(false) => return Some(Finding::new(why_empty_is_refused(is_valid)).of("rows")),
        Ok(true) => {}
    }
    let mut kinds = UnitKind::ALL.into_iter().filter(|&kind| kind <= latest);
    let in_helper = |alarm| {
        UnitKind::ALL
            .into_iter()
            .find_map(|kind| units::of_is_valid(work, kind))
            .unwrap_or(alarm)
    };
    let alarm = false_alarms(&is_valid);
    alarm.map(|alarm| if alarm.step.is_none() { in_helper(alarm) } else { alarm }).or_else(|| kinds.find_map(|kind| misses(work, kind))).or_else(|| {
        let is_wrong = |grid: &Grid| match repeats(grid).first() {
            Some(repeat) => repeat.unit <= latest && is_valid(grid),
            None => !is_valid(grid),
        };
        let mut stored = crate::VISIBLE_CASES.iter().map(|case| case.board);
        let board = describe::smallest(stored.find(is_wrong)?, is_wrong);
        let (answer, picture) = (is_valid(&board), describe::picture(&board));
        let text = format!("is_valid is right about any two digits. This is the smallest board on which it is wrong, by returning {answer}:\n\n{picture}");
        Some(Finding::new(text))
    })
}

fn step_of(kind: UnitKind) -> &'static str {
    describe::plural(kind)
}

/// The two cells of each pair that share this unit and no other.
fn pairs_only_in(kind: UnitKind) -> Vec<[Cell; 2]> {
    let cells = pairs(kind)
        .into_iter()
        .map(|pair| [pair.repeat.cells[0], pair.repeat.cells[1]]);
    let shared = |[a, b]: [Cell; 2]| {
        UnitKind::ALL
            .iter()
            .filter(|kind| kind.of(a) == kind.of(b))
            .count()
    };
    cells.filter(|&pair| shared(pair) == 1).collect()
}

/// A repeat that is found before the panic shows how far the walk gets.
fn where_it_panics(is_valid: IsValid) -> Option<Finding> {
    let reached = UnitKind::ALL.map(|kind| {
        let mut pairs = pairs_only_in(kind);
        pairs.retain(|pair| answer(|| is_valid(&only(5, pair))) == Some(false));
        let mut units: Vec<usize> = pairs.iter().map(|pair| kind.of(pair[0])).collect();
        units.dedup();
        (kind, units)
    });
    let begun: Vec<_> = reached
        .iter()
        .filter(|(_, units)| !units.is_empty())
        .collect();
    let (least, its_units) = begun.iter().min_by_key(|(_, units)| units.len())?;
    let ties = begun
        .iter()
        .filter(|(_, units)| units.len() == its_units.len())
        .count();
    let found = describe::list(
        begun
            .iter()
            .map(|(kind, units)| describe::units(*kind, units)),
    );
    let text = format!(
        "is_valid finds repeats in {found}, and then steps off the board, whose rows and columns end at 8."
    );
    Some(match begun.len() > 1 && ties == 1 {
        true => Finding::new(format!(
            "{text} So look at the cells that it lists for a {}.",
            least.name()
        ))
        .of(step_of(*least)),
        false => Finding::new(text),
    })
}

fn why_empty_is_refused(is_valid: IsValid) -> &'static str {
    let full = boards(&[Kind::Solved])[0];
    if is_valid(&with(full, 0, &[(4, 4)])) {
        "is_valid accepts a board with one empty cell, but not with two in a unit. It counts empty \
         cells as repeats of each other, so skip them."
    } else if is_valid(&full) {
        "is_valid accepts a full board, but none with an empty cell. A valid board need not be full."
    } else if boards(&[Kind::FullButInvalid]).iter().any(is_valid) {
        "is_valid has its answers the wrong way round: true for a repeat, and false for none."
    } else {
        "is_valid returns false for every board, even one with no digit at all. Does it compare a \
         cell with itself, or end with false?"
    }
}

fn false_alarms(is_valid: &dyn Fn(&Grid) -> bool) -> Option<Finding> {
    let alone: Vec<Cell> = all_cells()
        .filter(|&cell| !is_valid(&only(5, &[cell])))
        .collect();
    if alone.len() == 81 {
        let text = "is_valid refuses a board with a single digit on it, wherever that is. So it meets \
                    a cell twice with one list of seen digits. Is that list made afresh for each \
                    unit? Is a digit pushed only after the check? Is a cell compared with itself?";
        return Some(Finding::new(text).of("rows"));
    } else if !alone.is_empty()
        && alone.len().is_multiple_of(9)
        && alone.iter().all(|&(row, col)| {
            alone.contains(&((row + 3) % 9, col)) && alone.contains(&(row, (col + 3) % 9))
        })
    {
        let map = describe::map(&alone);
        let text = format!(
            "When is_valid walks a box, it visits some cells several times, so a lone digit counts as a repeat. A box's row and its column must each take all three values, independently. These are the cells:\n\n{map}"
        );
        return Some(Finding::new(text).of("boxes"));
    } else if !alone.is_empty() {
        let cells = describe::cells(&alone);
        let text = format!(
            "is_valid visits some cells twice with one list of digits, so a lone digit counts as a repeat. That happens in {cells}"
        );
        return Some(Finding::new(text));
    }
    if let Some(digits) = describe::only_some_digits(|digit| !is_valid(&only(digit, &[(4, 4)]))) {
        return Some(
            Finding::new(format!("is_valid refuses any board that holds {digits}.")).of("rows"),
        );
    }
    if !is_valid(&with(only(1, &[(0, 0)]), 2, &[(0, 1)])) {
        let text = "is_valid takes two different digits in a row for a repeat.";
        return Some(Finding::new(text).of("rows"));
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
    let is_in_line = |[a, b]: &[Cell; 2]| a.0 / 3 == b.0 / 3 || a.1 / 3 == b.1 / 3;
    Some(if refused.len() == strangers.len() {
        Finding::new(format!(
            "{example} It does so for any two cells, so it does not start each unit with nothing seen."
        ))
    } else if refused.iter().all(is_near) {
        let squares = squares_walked(&|pair| !is_valid(&only(5, &pair)));
        Finding::new(format!("{example} {squares}")).of("boxes")
    } else if refused.iter().all(is_in_line) {
        Finding::new(format!("{example} It does so only for boxes that are in line, so it does not start each box with nothing seen.")).of("boxes")
    } else {
        let mut linked = vec![a];
        linked.extend(
            refused
                .iter()
                .filter(|pair| pair[0] == a)
                .map(|pair| pair[1]),
        );
        Finding::new(format!(
            "{example} It compares these cells as if they were one unit:\n\n{}",
            describe::map(&linked)
        ))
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

fn misses(work: &Work, kind: UnitKind) -> Option<Finding> {
    let is_valid = work.rules.as_ref()?.is_valid;
    let (name, plural) = (kind.name(), describe::plural(kind));
    let finding = |text: String| Some(Finding::new(text).of(step_of(kind)));
    let all = pairs_only_in(kind);
    let is_missed = |digit, pair: &[Cell; 2]| is_valid(&only(digit, pair));
    let (missed, found): (Vec<[Cell; 2]>, Vec<[Cell; 2]>) =
        all.iter().partition(|pair| is_missed(5, pair));
    let sample = found.first().unwrap_or(&all[0]);
    if let Some(digits) = describe::only_some_digits(|digit| is_missed(digit, sample)) {
        return finding(format!(
            "is_valid finds other repeats in a {name}, but never one of {digits}."
        ));
    }
    let &[a, b] = match missed.first() {
        Some(pair) => pair,
        None => return more_than_two(is_valid, kind).and_then(finding),
    };
    // The same repeat, with the unit's other cells filled.
    let others = kind
        .cells(kind.of(a))
        .into_iter()
        .filter(|cell| ![a, b].contains(cell));
    let filled = others
        .zip([1, 2, 3, 4, 6, 7, 8])
        .fold(only(5, &[a, b]), |grid, (cell, digit)| {
            with(grid, digit, &[cell])
        });
    if !is_valid(&filled) {
        return finding(format!(
            "is_valid finds a repeat in a full {name}, but misses it if the other cells are empty. So an empty cell ends the walk, or clears what was seen. It should only be skipped."
        ));
    }
    if found.is_empty() {
        if let Some(text) = only_with_help(is_valid, kind) {
            return finding(text);
        }
        return units::of_is_valid(work, kind).or_else(|| Some(none_found(kind)));
    }

    let units_of = |pairs: &[[Cell; 2]]| -> Vec<usize> {
        (0..9)
            .filter(|&index| pairs.iter().any(|pair| kind.of(pair[0]) == index))
            .collect()
    };
    let (blind, seeing) = (units_of(&missed), units_of(&found));
    let unseen: Vec<Cell> = all_cells()
        .filter(|cell| !found.iter().any(|pair| pair.contains(cell)))
        .collect();
    let position = |cell| {
        kind.cells(kind.of(cell))
            .iter()
            .position(|&other| other == cell)
            .unwrap_or(0)
    };
    let text = if blind.len() + seeing.len() == 9 {
        let why = match seeing[..] {
            [0] => format!(" So it stops after the first {name}, or walks that one every time."),
            [8] => format!(" So each {name}'s answer replaces the one before."),
            [0, 3, 6] if kind == UnitKind::Box => " Those are the boxes that start at column 0, so look at the range of a box's columns: it ends at `left + 3`.".to_owned(),
            [0, 1, 2] if kind == UnitKind::Box => " Those are the boxes that start at row 0, so look at the range of a box's rows, and at how many boxes are walked.".to_owned(),
            _ => String::new(),
        };
        let (seeing, blind) = (
            describe::units(kind, &seeing),
            describe::units(kind, &blind),
        );
        format!(
            "is_valid finds every repeat in {seeing}, but misses those in {blind}.{why} It never checks the cells marked x:\n\n{}",
            describe::map(&unseen)
        )
    } else if found.iter().all(|&[a, b]| position(b) - position(a) == 1) {
        format!(
            "is_valid finds a repeat in a {name} only if the two cells are neighbours. Compare each cell with all the others of its {name}."
        )
    } else if missed
        .iter()
        .all(|pair| pair.iter().any(|cell| unseen.contains(cell)))
    {
        format!(
            "When is_valid walks the {plural}, it never looks at {}",
            describe::cells(&unseen)
        )
    } else if found.iter().all(|&[a, _]| position(a) == 0) {
        format!("is_valid compares only the first cell of a {name} with the others.")
    } else {
        let (a, b) = (describe::cell(a), describe::cell(b));
        format!(
            "is_valid finds {} of the {} ways to repeat a digit in a {name}. It does not compare {a} with {b}, for one.",
            found.len(),
            all.len()
        )
    };
    finding(text)
}

/// The steps for columns and boxes have no `todo!`, so finding nothing is how they look unbegun.
fn none_found(kind: UnitKind) -> Finding {
    let finding = Finding::new(match kind {
        UnitKind::Row => {
            "is_valid never finds a repeat in a row, even side by side. So it does not remember the \
             digits that it has passed, or does nothing when it meets one again. Make the list of \
             seen digits once for each row, push every digit, and return false at a repeat."
        }
        UnitKind::Column => {
            "is_valid checks the rows, but no column. If you have written that check, it is not \
             called, or it walks along a row: in a column, the first number of (row, col) changes."
        }
        UnitKind::Box => {
            "is_valid checks the rows and columns, but no box. If you have written that check, it \
             is not called, or its cells all lie in one line."
        }
    });
    match kind {
        UnitKind::Row => finding.of("rows"),
        _ => finding.of(step_of(kind)).called(Verdict::NotStarted),
    }
}

fn thrice_in(kind: UnitKind) -> Grid {
    let cells = kind.cells(0);
    only(5, &[cells[0], cells[4], cells[8]])
}

fn more_than_two(is_valid: IsValid, kind: UnitKind) -> Option<String> {
    let name = kind.name();
    is_valid(&thrice_in(kind)).then(|| format!("is_valid finds a digit that a {name} holds twice, but not one that it holds three times."))
}

/// Why no plain repeat is found, if a worse one is.
fn only_with_help(is_valid: IsValid, kind: UnitKind) -> Option<String> {
    let name = kind.name();
    if !is_valid(&thrice_in(kind)) {
        Some(format!(
            "is_valid objects when a {name} holds a digit three times, but not twice."
        ))
    } else if is_valid(&only(5, &[(0, 0), (0, 8)]))
        && is_valid(&only(5, &[(0, 0), (8, 0)]))
        && !is_valid(&only(5, &[(0, 0), (0, 8), (8, 0), (1, 1)]))
        && is_valid(&only(5, &[(0, 0), (1, 1)]))
    {
        Some("is_valid objects only when several kinds of unit have a repeat at once. A repeat in any one of them is enough: is there an && where || belongs?".to_owned())
    } else {
        None
    }
}
