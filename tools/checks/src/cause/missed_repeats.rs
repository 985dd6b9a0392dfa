//! `is_valid`, when it accepts an invalid board: which two cells does it compare?

use sudoku_grid::{Cell, Grid, UnitKind, all_cells};

use super::is_valid::{IsValid, REPEATS};
use super::{Finding, Work, answer, describe, is_written, units};
use crate::source::Role::{self, *};
use crate::{only, pairs, with};

type Pair = [Cell; 2];

const NAMES_A_UNIT: Role = Text(&["Unit::Row(", "Unit::Column(", "Unit::Box("]);

/// The repeat, with the other cells of its unit filled.
fn among_others(kind: UnitKind, pair: Pair) -> Grid {
    let mut others = kind.cells(kind.of(pair[0]));
    others.retain(|cell| !pair.contains(cell));
    let fill = |grid, (cell, digit)| with(grid, digit, &[cell]);
    others
        .into_iter()
        .zip([1, 2, 3, 4, 6, 7, 8])
        .fold(only(5, &pair), fill)
}

/// Asks about each repeat alone, then with other digits, then among the rest of its unit.
pub fn misses(work: &Work, kind: UnitKind) -> Option<Finding> {
    let is_valid = work.rules.as_ref()?.is_valid;
    let (name, all) = (kind.name(), pairs_only_in(kind));
    let (missed, found): (Vec<Pair>, Vec<Pair>) =
        all.iter().partition(|pair| is_valid(&only(5, &pair[..])));
    let sample = &all[..all.len() / 9];
    let text = if let Some(text) = by_digit(is_valid, kind, sample) {
        text
    } else if !missed.is_empty()
        && missed
            .iter()
            .step_by(7)
            .all(|&pair| !is_valid(&among_others(kind, pair)))
    {
        format!(
            "is_valid finds a repeat in a full {name}, but misses it if other cells are empty. So \
             an empty cell ends the walk, clears what was seen, or excuses the whole {name}. It \
             should only be skipped."
        )
    } else if !missed.is_empty() {
        if let Some(finding) = units::of_is_valid(work, kind) {
            return Some(finding);
        }
        if found.is_empty() {
            return none_found(work, kind);
        }
        let roles = match units_of(kind, &missed).len() + units_of(kind, &found).len() {
            9 if units::is_unseen_by_can_place(work, kind, kind.of(missed[0][0])) => units::CELLS,
            9 => &[NAMES_A_UNIT, Loop, Sum, Answer],
            _ => &[Loop, Place, Sum, Test],
        };
        return Some(Finding::new(by_place(work, kind, &missed, &found), roles).of_the(kind));
    } else if sample
        .iter()
        .any(|&pair| is_valid(&among_others(kind, pair)))
    {
        let after_another = with(only(5, &sample[sample.len() - 1]), 1, &[(0, 0)]);
        let between = with(only(5, &[(0, 0), kind.cells(0)[8]]), 1, &[kind.cells(0)[4]]);
        let (when, why) = match (is_valid(&after_another), is_valid(&between)) {
            (false, true) => (
                "another digit lies between the two",
                "It compares a digit only with the one before it. Compare it with all that came \
                 before",
            ),
            (true, false) => (
                "another digit comes first",
                "It remembers only the first digit that it meets. It must remember them all",
            ),
            _ => (
                "the {name} holds other digits too",
                "One digit's result must not replace another's: a single repeat is enough",
            ),
        };
        format!(
            "is_valid finds a repeat that is alone in its {name}, but misses it if {}. {why}.",
            when.replace("{name}", name)
        )
    } else if is_valid(&thrice_in(kind)) {
        format!(
            "is_valid finds a digit that a {name} holds twice, but not one that it holds three \
             times. Any count above 1 is a repeat."
        )
    } else {
        return None;
    };
    Some(Finding::new(text, REPEATS).of_the(kind))
}

fn by_digit(is_valid: IsValid, kind: UnitKind, pairs: &[Pair]) -> Option<String> {
    let misses_of = |digit| -> Vec<bool> {
        pairs
            .iter()
            .map(|pair| is_valid(&only(digit, pair)))
            .collect()
    };
    let misses: Vec<Vec<bool>> = (1..=9).map(misses_of).collect();
    misses.iter().find(|of_a_digit| **of_a_digit != misses[0])?;
    let name = kind.name();
    Some(
        if misses
            .iter()
            .all(|of_a_digit| of_a_digit.iter().all(|&it| it == of_a_digit[0]))
        {
            let digits = describe::only_some_digits(|digit| misses[usize::from(digit) - 1][0])?;
            format!(
                "is_valid finds other repeats in a {name}, but never one of {digits}. Look at \
                 which digits its loop goes through, and whether it leaves that loop early."
            )
        } else {
            format!(
                "Whether is_valid finds a repeat in a {name} depends on the digit and its place \
                 together. So it mixes the two up: look at whether it notes and compares the \
                 digit, or the cell's position."
            )
        },
    )
}

fn by_place(work: &Work, kind: UnitKind, missed: &[Pair], found: &[Pair]) -> String {
    let (name, plural) = (kind.name(), describe::plural(kind));
    let (blind, seeing) = (units_of(kind, missed), units_of(kind, found));
    let mut is_seen = [[false; 9]; 9];
    for &(row, col) in found.iter().flatten() {
        is_seen[row][col] = true;
    }
    let unseen: Vec<Cell> = all_cells()
        .filter(|&(row, col)| !is_seen[row][col])
        .collect();
    let position = |(row, col): Cell| [col, row, row % 3 * 3 + col % 3][kind as usize];
    if blind.len() + seeing.len() == 9 {
        let why = match (&seeing[..], &blind[..]) {
            ([0], _) => {
                format!("So it stops after the first {name}, or walks that one every time.")
            }
            ([8], _) => format!(
                "So each {name}'s answer replaces the one before, or only the last is used."
            ),
            ([_], _) => format!(
                "So it walks that one {name} every time: a fixed number stands where the loop's \
                 variable belongs."
            ),
            (_, [8]) => format!("So its loop over the {plural} ends one too soon."),
            (_, [0]) => format!("So its loop over the {plural} starts at 1, and not at 0."),
            _ => units::where_to_look(work, kind, blind[0]),
        };
        let (seeing, blind) = (
            describe::units(kind, &seeing),
            describe::units(kind, &blind),
        );
        format!(
            "is_valid finds every repeat in {seeing}, but misses those in {blind}. {why} It never \
             checks the cells marked x:\n\n{}",
            describe::map(&unseen)
        )
    } else if found.iter().all(|&[a, b]| position(b) - position(a) == 1) {
        format!(
            "is_valid finds a repeat in a {name} only if the two cells are neighbours. Compare \
             each cell with all the others of its {name}."
        )
    } else if missed
        .iter()
        .all(|pair| pair.iter().any(|&(row, col)| !is_seen[row][col]))
    {
        let why = describe::at_the_ends(&unseen).map_or(
            format!("Look at the ranges that give a {name}'s cells."),
            str::to_owned,
        );
        format!(
            "When is_valid walks the {plural}, it never looks at {} {why}",
            describe::cells(&unseen)
        )
    } else if found.iter().all(|&[a, _]| position(a) == 0) {
        format!("is_valid compares only the first cell of a {name} with the others.")
    } else if found.iter().all(|&[_, b]| position(b) == 8) {
        format!(
            "is_valid finds a repeat only if it ends in the last cell of its {name}. So each \
             cell's result replaces the one before, or the condition stands after the loop."
        )
    } else {
        let from_one =
            |it: &[usize]| describe::numbers(&it.iter().map(|it| it + 1).collect::<Vec<_>>());
        let traits: [describe::Trait<'_, Pair>; 3] = [
            (&|&[a, b]| position(b) - position(a), &|it| match it {
                [1] => "whose two cells are next to each other. So it skips the cell after a digit"
                    .to_owned(),
                _ => format!("whose two cells are {} places apart", describe::numbers(it)),
            }),
            (&|&[a, _]| position(a), &|it| {
                format!("that begin at place {} of the nine", from_one(it))
            }),
            (&|&[_, b]| position(b), &|it| {
                format!("that end at place {} of the nine", from_one(it))
            }),
        ];
        let [a, b] = missed[0].map(describe::cell);
        let which = describe::in_common(missed, found, &traits)
            .map_or("some repeats".to_owned(), |it| {
                format!("just the repeats {it}")
            });
        format!(
            "In a {name}, is_valid misses {which}. It does not compare {a} with {b}, for one. \
             Look at the ranges and the steps of its loops."
        )
    }
}

/// No plain repeat of this kind is found. Is a worse one, or one of another kind?
fn none_found(work: &Work, kind: UnitKind) -> Option<Finding> {
    let rules = work.rules.as_ref()?;
    let (name, plural, is_valid) = (kind.name(), describe::plural(kind), rules.is_valid);
    let reach = reach(is_valid);
    let in_every_unit = (0..9).fold(Grid::EMPTY, |grid, index| {
        let cells = kind.cells(index);
        with(grid, index as u8 + 1, &[cells[0], cells[8]])
    });
    let mut in_each_silent_kind = Grid::EMPTY;
    for (digit, pair) in (1..).zip([[(0, 3), (0, 7)], [(3, 0), (7, 0)], [(1, 1), (2, 2)]]) {
        if reach.iter().all(|(kind, _)| *kind as u8 + 1 != digit) {
            in_each_silent_kind = with(in_each_silent_kind, digit, &pair);
        }
    }
    let is_later = |(other, _): &(UnitKind, Vec<usize>)| *other > kind;
    let text = if !reach.is_empty() && reach.iter().all(|(_, units)| *units == [8]) {
        format!(
            "is_valid finds repeats only in {}, which it checks last. So each unit's answer \
             replaces the one before. One bad unit must be enough.",
            in_words(&reach)
        )
    } else if !is_valid(&thrice_in(kind)) && reach.iter().all(|(other, _)| *other < kind) {
        format!(
            "is_valid objects when a {name} holds a digit three times, but not twice. Look at the \
             number that it compares the count with."
        )
    } else if !is_valid(&in_every_unit) {
        format!(
            "is_valid objects only if every {name} has a repeat. One is enough: is there an `any` \
             where `all` belongs, or a return true after the first good {name}?"
        )
    } else if !is_valid(&in_each_silent_kind) {
        "is_valid objects only when several kinds of unit have a repeat at once. A repeat in any \
         one of them is enough, so an && and an || are mixed up."
            .to_owned()
    } else {
        let found = match reach.is_empty() {
            true => format!("is_valid never finds a repeat in a {name}, or anywhere else."),
            false => format!(
                "is_valid finds repeats in {}, but none in any {name}.",
                describe::list(reach.iter().map(|it| describe::plural(it.0)))
            ),
        };
        let (why, roles): (_, &[Role]) = match reach.is_empty() {
            true => (
                "So follow a unit with two equal digits. The first must be remembered, the \
                 condition must be true at the second, and that must lead to `false`."
                    .to_owned(),
                &[
                    &[Clue(
                        "] = 1",
                        "This sets the count to 1 each time, and does not add to it.",
                    )],
                    REPEATS,
                ]
                .concat(),
            ),
            false if units::is_unseen_by_can_place(work, kind, 4) => (
                format!(
                    "can_place misses them too, so look at the code that gives a {name}'s cells. \
                     It gives none, or the wrong ones."
                ),
                units::CELLS,
            ),
            false => (
                format!(
                    "If you have written that check, follow a {name} with two equal digits. Its \
                     own nine cells must be walked, and the repeat must lead to `false`."
                ),
                &[NAMES_A_UNIT, Test, Answer, Store],
            ),
        };
        let is_begun = kind == UnitKind::Row
            || reach.iter().any(is_later)
            || is_written(|| (rules.is_solved)(&Grid::EMPTY));
        let finding = Finding::new(format!("{found} {why}"), roles).not_started_unless(is_begun);
        // The code for any other kind of unit may be what loses all the answers.
        return Some(if reach.is_empty() {
            finding.of(plural)
        } else {
            finding.of_the(kind)
        });
    };
    Some(Finding::new(text, &[Answer, Test, Store]).of(plural))
}

fn thrice_in(kind: UnitKind) -> Grid {
    let cells = kind.cells(0);
    only(5, &[cells[0], cells[4], cells[8]])
}

/// The two cells of each pair that share this unit and no other.
fn pairs_only_in(kind: UnitKind) -> Vec<Pair> {
    let shares = |other: UnitKind, [a, b]: Pair| other != kind && other.of(a) == other.of(b);
    pairs(kind)
        .into_iter()
        .map(|pair| [pair.repeat.cells[0], pair.repeat.cells[1]])
        .filter(|&pair| !UnitKind::ALL.iter().any(|&other| shares(other, pair)))
        .collect()
}

/// The units that hold any of these pairs.
fn units_of(kind: UnitKind, pairs: &[Pair]) -> Vec<usize> {
    let mut units: Vec<usize> = pairs.iter().map(|pair| kind.of(pair[0])).collect();
    units.dedup();
    units
}

/// For each kind, the units in which it finds a repeat. Kinds with none are left out.
pub fn reach(is_valid: IsValid) -> Vec<(UnitKind, Vec<usize>)> {
    let reached = UnitKind::ALL.map(|kind| {
        let mut pairs = pairs_only_in(kind);
        pairs.retain(|pair| answer(|| is_valid(&only(5, pair))) == Some(false));
        (kind, units_of(kind, &pairs))
    });
    reached
        .into_iter()
        .filter(|(_, units)| !units.is_empty())
        .collect()
}

pub fn in_words(reach: &[(UnitKind, Vec<usize>)]) -> String {
    describe::list(
        reach
            .iter()
            .map(|(kind, units)| describe::units(*kind, units)),
    )
}
