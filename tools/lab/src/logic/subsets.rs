//! Pairs, triples and quads: as many digits as cells, which therefore belong to each other.

use sudoku_words::listed;

use super::deduction::{Deduction, Effect, Marks};
use super::notes::{DIGITS, Notes};
use super::small_set::SmallSet;
use super::technique::Technique;
use crate::cells::{Cells, Unit};

/// `size` cells of a unit with only `size` candidates between them.
pub fn naked(notes: &Notes, size: usize, technique: Technique) -> Option<Deduction> {
    find(notes, size, |unit, digits| {
        let others = DIGITS.without(digits);
        let cells = (notes.empty() & unit) - places_of(notes, others);
        if cells.len() != size {
            return None;
        }
        Some(Deduction {
            technique,
            effect: Effect::RuleOut(Marks::new(digits, unit.cells() - cells).among(notes)?),
            pattern: cells,
            relies_on: Marks::new(others, cells),
            reason: Box::new(move |_| {
                let digits = listed(digits.iter(), "and");
                format!(
                    "In {unit}, the cells {cells} can hold only {digits}. They use up those digits"
                )
            }),
        })
    })
}

/// `size` digits with only `size` places in a unit between them.
pub fn hidden(notes: &Notes, size: usize, technique: Technique) -> Option<Deduction> {
    find(notes, size, |unit, digits| {
        let cells = places_of(notes, digits) & unit;
        if cells.len() != size {
            return None;
        }
        Some(Deduction {
            technique,
            effect: Effect::RuleOut(Marks::new(DIGITS.without(digits), cells).among(notes)?),
            pattern: cells,
            relies_on: Marks::new(digits, unit.cells() - cells),
            reason: Box::new(move |_| {
                let digits = listed(digits.iter(), "and");
                format!(
                    "In {unit}, the digits {digits} fit only in {cells}. They use up those cells"
                )
            }),
        })
    })
}

/// Tries every `size` digits that a unit still lacks.
fn find(
    notes: &Notes,
    size: usize,
    attempt: impl Fn(Unit, SmallSet) -> Option<Deduction>,
) -> Option<Deduction> {
    Unit::all().find_map(|unit| {
        let lacking = DIGITS.filter(|digit| !(notes.places(digit) & unit).is_empty());
        lacking
            .subsets(size)
            .find_map(|digits| attempt(unit, digits))
    })
}

fn places_of(notes: &Notes, digits: SmallSet) -> Cells {
    digits.iter().map(|digit| notes.places(digit)).collect()
}
