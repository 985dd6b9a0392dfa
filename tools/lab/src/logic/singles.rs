//! Singles: the two deductions that place a digit.

use sudoku_words::listed;

use super::deduction::{Deduction, Effect, Marks};
use super::notes::{DIGITS, Notes};
use super::small_set::SmallSet;
use super::technique::Technique;
use crate::cells::{Cell, Cells, Unit};

/// A cell with one candidate.
pub fn naked(notes: &Notes) -> Option<Deduction> {
    let (one_candidate, _) = notes.nearly_settled();
    let cell = one_candidate.iter().next()?;
    let digit = notes.candidates(cell).iter().next()?;
    Some(Deduction {
        technique: Technique::NakedSingle,
        effect: Effect::Place(cell, digit),
        pattern: cell.into(),
        relies_on: Marks::missing_from(cell.into(), notes),
        reason: Box::new(move |notes| why_no_other_digit(notes, cell, digit)),
    })
}

/// A digit with one place in a unit. Boxes come first, since people see those first.
pub fn hidden(notes: &Notes) -> Option<Deduction> {
    let (unit, digit, cell) = Unit::boxes().chain(Unit::lines()).find_map(|unit| {
        let cells = unit.cells();
        DIGITS
            .iter()
            .find_map(|digit| Some((unit, digit, (notes.places(digit) & cells).only()?)))
    })?;
    Some(Deduction {
        technique: Technique::HiddenSingle,
        effect: Effect::Place(cell, digit),
        pattern: cell.into(),
        relies_on: Marks::new(SmallSet::only(digit), unit.cells() - cell),
        reason: Box::new(move |notes| why_no_other_cell(notes, unit, cell, digit)),
    })
}

fn why_no_other_digit(notes: &Notes, cell: Cell, digit: usize) -> String {
    let mut left = DIGITS.without(SmallSet::only(digit));
    let held_by = |unit: Unit, digits: SmallSet| {
        digits.filter(|digit| !(notes.holding(digit) & unit).is_empty())
    };
    let mut units: Vec<Unit> = Unit::all()
        .filter(|unit| unit.cells().contains(cell))
        .collect();
    units.sort_by_key(|&unit| (notes.empty() & unit).len());

    let mut clauses = Vec::new();
    for unit in units {
        let held = held_by(unit, left);
        if held.len() > 0 {
            clauses.push(format!("{unit} has {}", listed(held.iter(), "and")));
        }
        left = left.without(held);
    }
    if left.len() > 0 {
        let verb = if left.len() == 1 { "was" } else { "were" };
        clauses.push(format!(
            "{} {verb} ruled out earlier",
            listed(left.iter(), "and")
        ));
    }
    format!("no other digit fits there ({})", clauses.join("; "))
}

fn why_no_other_cell(notes: &Notes, unit: Unit, cell: Cell, digit: usize) -> String {
    let mut left = (notes.empty() & unit) - cell;
    let mut blockers = Cells::NONE;
    let blocks = |blocker: Cell, cells: Cells| (blocker.peers() & cells).len();
    while let Some(blocker) = notes
        .holding(digit)
        .iter()
        .max_by_key(|&blocker| blocks(blocker, left))
        && blocks(blocker, left) > 0
    {
        blockers = blockers | blocker;
        left = left - blocker.peers();
    }

    let blocked = match blockers.len() {
        1 => format!("the {digit} at {blockers} blocks"),
        _ => format!("the {digit}s at {blockers} block"),
    };
    let why = match (blockers.is_empty(), left.is_empty()) {
        (_, true) => format!("{blocked} its other empty cells"),
        (true, false) => format!("it was ruled out of {left} earlier"),
        (false, false) => format!("it was ruled out of {left} earlier, and {blocked} the rest"),
    };
    format!("{unit} has no other place for {digit} ({why})")
}
