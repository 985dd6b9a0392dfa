//! A small solver that reasons as a person does: always with the easiest technique that applies.
//!
//! No deduction spoils another: if a step takes a pattern apart, easier techniques do its work.
//! So the hardest technique needed does not depend on the order of the search, and a symmetry of
//! the board cannot change it.

mod deduction;
mod explanation;
mod fish;
mod guess;
mod locked;
mod notes;
mod singles;
mod small_set;
mod subsets;
mod technique;
mod wings;

use sudoku_formats::Grid;

use deduction::Deduction;
pub use explanation::{Explanation, Step};
use notes::Notes;
pub use technique::{Level, Technique};

/// What it takes to solve a puzzle by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The level of the hardest technique.
    pub level: Level,
    /// The hardest technique needed. A full board needs none.
    pub hardest: Option<Technique>,
}

/// Rates a puzzle. The rating means something only if the puzzle has exactly one solution.
pub fn rate(puzzle: &Grid) -> Rating {
    let mut notes = Notes::new(puzzle);
    let mut hardest = None;
    while let Some(deduction) = easiest_deduction(&notes) {
        hardest = hardest.max(Some(deduction.technique));
        deduction.effect.apply(&mut notes);
    }
    if !notes.empty().is_empty() {
        hardest = Some(Technique::GuessAndTest);
    }
    Rating {
        level: hardest.map_or(Level::Easy, Technique::level),
        hardest,
    }
}

fn easiest_deduction(notes: &Notes) -> Option<Deduction> {
    singles::naked(notes)
        .or_else(|| singles::hidden(notes))
        .or_else(|| locked::find(notes))
        .or_else(|| subsets::naked(notes, 2, Technique::NakedPair))
        .or_else(|| subsets::hidden(notes, 2, Technique::HiddenPair))
        .or_else(|| subsets::naked(notes, 3, Technique::NakedTriple))
        .or_else(|| subsets::hidden(notes, 3, Technique::HiddenTriple))
        .or_else(|| subsets::naked(notes, 4, Technique::NakedQuad))
        .or_else(|| subsets::hidden(notes, 4, Technique::HiddenQuad))
        .or_else(|| fish::find(notes, 2, Technique::XWing))
        .or_else(|| fish::find(notes, 3, Technique::Swordfish))
        .or_else(|| wings::xy_wing(notes))
}
