//! Locked candidates: where a box crosses a row or a column.

use super::deduction::{Deduction, Effect, Marks};
use super::notes::{DIGITS, Notes};
use super::small_set::SmallSet;
use super::technique::Technique;
use crate::cells::Unit;

/// A digit whose places in a box lie in one line, or whose places in a line lie in one box.
pub fn find(notes: &Notes) -> Option<Deduction> {
    Unit::boxes().find_map(|square| {
        Unit::lines()
            .filter(|&line| !(notes.empty() & square & line).is_empty())
            .find_map(|line| locked(notes, square, line).or_else(|| locked(notes, line, square)))
    })
}

fn locked(notes: &Notes, home: Unit, crossing: Unit) -> Option<Deduction> {
    let (home_cells, crossing_cells) = (home.cells(), crossing.cells());
    DIGITS.iter().find_map(|digit| {
        let places = notes.places(digit) & home_cells;
        if places.is_empty() || !(places - crossing_cells).is_empty() {
            return None;
        }
        let only_digit = SmallSet::only(digit);
        Some(Deduction {
            technique: Technique::LockedCandidates,
            effect: Effect::RuleOut(Marks::new(only_digit, crossing_cells - home_cells).among(notes)?),
            pattern: places,
            relies_on: Marks::new(only_digit, home_cells - places),
            reason: Box::new(move |_| {
                format!("In {home}, the digit {digit} fits only in {places}. One of those is also the {digit} of {crossing}")
            }),
        })
    })
}
