//! `is_valid`: does it get stuck, refuse a valid board, or miss a repeat?

use sudoku_grid::{Grid, UnitKind, repeats};
use sudoku_runner::catch;

use super::missed_repeats::{in_words, misses, reach};
use super::{Finding, Work, answer, describe, false_alarms, stuck, units};
use crate::source::Role::{self, *};
use crate::{Kind, boards, only};

/// The lines that tell a repeat.
pub const REPEATS: &[Role] = &[Beside(&[".get("]), Test, Store, Answer, Origin];

const NINE: &str = "A unit with empty cells has fewer than 9 digits, even without a repeat.";

pub type IsValid = fn(&Grid) -> bool;

/// The kinds of unit after `latest` need not be checked yet.
pub fn examine(work: &Work, latest: UnitKind) -> Option<Finding> {
    let is_valid = work.rules.as_ref()?.is_valid;
    stuck::hangs_at_an_empty_cell("is_valid", describe::plural(latest), &|grid| {
        _ = is_valid(grid)
    });
    match catch(|| is_valid(&Grid::EMPTY)) {
        Err(panic) if panic.todo().is_some() => return None,
        Err(panic) if panic.message.starts_with("index") => {
            let up_to_the_panic = |grid: &Grid| answer(|| is_valid(grid)).unwrap_or(true);
            return false_alarms::examine(&up_to_the_panic).or_else(|| where_it_panics(is_valid));
        }
        Err(_) => return None,
        Ok(false) => {
            return Some(Finding::new(
                false_alarms::why_empty_is_refused(is_valid),
                &[
                    Clue("len ( ) != 9", NINE),
                    Clue("len ( ) == 9", NINE),
                    Clue("len ( ) < 9", NINE),
                    Test,
                    Answer,
                    Origin,
                    Store,
                ],
            ));
        }
        Ok(true) => {}
    }
    let alone = |cell, digit| _ = is_valid(&only(digit, &[cell]));
    let mut kinds = UnitKind::ALL.into_iter().filter(|&kind| kind <= latest);
    stuck::panics("is_valid", &alone)
        .or_else(|| refusals(work))
        .or_else(|| kinds.find_map(|kind| misses(work, kind)))
        .or_else(|| smallest_wrong(is_valid, latest))
}

fn refusals(work: &Work) -> Option<Finding> {
    let is_valid = work.rules.as_ref()?.is_valid;
    let valid = boards(&[Kind::Unfinished, Kind::Solved]);
    valid.iter().find(|board| !is_valid(board))?;
    let alarm = false_alarms::examine(&is_valid)?;
    let mut kinds = UnitKind::ALL.into_iter().filter(|&kind| {
        alarm
            .step
            .as_deref()
            .is_none_or(|step| step == describe::plural(kind))
    });
    kinds
        .find_map(|kind| units::of_is_valid(work, kind))
        .or(Some(alarm))
}

fn smallest_wrong(is_valid: IsValid, latest: UnitKind) -> Option<Finding> {
    let is_wrong = |grid: &Grid| match repeats(grid).first() {
        Some(repeat) => repeat.unit <= latest && is_valid(grid),
        None => !is_valid(grid),
    };
    let mut stored = crate::VISIBLE_CASES.iter().map(|case| case.board);
    let board = describe::smallest(stored.find(is_wrong)?, is_wrong);
    let digits: Vec<u8> = board
        .cells()
        .iter()
        .copied()
        .filter(|&it| it != 0)
        .collect();
    let why = match (is_valid(&board), &digits[..]) {
        (false, [a, b]) if a != b => {
            " It takes two different digits for a repeat, so look at what it notes as seen, and \
             what it compares."
        }
        _ => "",
    };
    let (answer, picture) = (is_valid(&board), describe::picture(&board));
    Some(Finding::new(
        format!(
            "This is the smallest board on which is_valid is wrong, by returning \
             {answer}.{why}\n\n{picture}"
        ),
        REPEATS,
    ))
}

/// A repeat that is found before the panic shows how far the walk gets.
fn where_it_panics(is_valid: IsValid) -> Option<Finding> {
    let reach = reach(is_valid);
    let (least, its_units) = reach.iter().min_by_key(|(_, units)| units.len())?;
    let ties = reach
        .iter()
        .filter(|(_, units)| units.len() == its_units.len());
    let text = format!(
        "is_valid finds repeats in {}, and then asks for an index past the end. Rows, columns and \
         the numbers of units all end at 8, so look at where that index comes from.",
        in_words(&reach)
    );
    Some(
        match reach.len() > 1 && ties.count() == 1 && its_units.len() < 8 {
            true => Finding::new(
                format!(
                    "{text} It gets least far with the {}, so the code that gives a {name}'s \
                     cells leaves the board. Work out by hand what it gives for \
                     Unit::{least:?}(8).",
                    describe::plural(*least),
                    name = least.name()
                ),
                &[Listing, Sum, Loop],
            )
            .of_the(*least),
            false => Finding::new(text, &[Loop, Sum, Listing]),
        },
    )
}
