//! Guess and test, for when no technique applies.

use sudoku_formats::Grid;

use sudoku_words::listed;

use super::deduction::{Deduction, Effect, Marks};
use super::notes::Notes;
use super::small_set::SmallSet;
use super::technique::Technique;

/// Fills a cell with the fewest candidates. The puzzle's one solution tells how the tests end.
pub fn from_solution(notes: &Notes, solution: &Grid) -> Option<Deduction> {
    let cell = notes
        .empty()
        .iter()
        .min_by_key(|&cell| notes.candidates(cell).len())?;
    let digit = usize::from(solution.cells()[cell.index()]);
    let candidates = notes.candidates(cell);
    Some(Deduction {
        technique: Technique::GuessAndTest,
        effect: Effect::Place(cell, digit),
        pattern: cell.into(),
        relies_on: Marks::missing_from(cell.into(), notes),
        reason: Box::new(move |_| {
            let wrong = listed(candidates.without(SmallSet::only(digit)).iter(), "or");
            let candidates = listed(candidates.iter(), "and");
            format!(
                "only {candidates} fit there, and trying {wrong} leads to a dead end however you go on"
            )
        }),
    })
}
