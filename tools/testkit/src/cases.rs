//! Boards with their stored answers.

use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};
use sudoku_formats::Grid;

use crate::UnitKind;

/// The table that every student has.
pub static VISIBLE: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let lines = include_str!("../cases.jsonl").lines();
    lines
        .map(|line| serde_json::from_str(line).expect("cases.jsonl is damaged"))
        .collect()
});

/// What the grader added to this test's boards.
static ADDED: OnceLock<Vec<Case>> = OnceLock::new();

/// A board and the right answers for it. `cases.jsonl` holds one on each line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub kind: Kind,
    pub board: Grid,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conflicts: Vec<StoredConflict>,
    /// Every solution, for the kinds that part 3 is given.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solutions: Vec<Grid>,
    /// For each cell in reading order, the digits that `can_place` allows. Not every case has it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allowed: Vec<String>,
}

impl Case {
    /// A case without any stored answer.
    pub fn new(kind: Kind, board: Grid) -> Case {
        Case {
            kind,
            board,
            conflicts: Vec::new(),
            solutions: Vec::new(),
            allowed: Vec::new(),
        }
    }
}

/// What a board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Valid, with at least one empty cell.
    Unfinished,
    /// Valid and full.
    Solved,
    /// One conflict, in a row.
    RowConflict,
    /// One conflict, in a column.
    ColumnConflict,
    /// One conflict, in a box.
    BoxConflict,
    /// Several conflicts, and some empty cells.
    ManyConflicts,
    /// Full, but against the rules.
    FullButInvalid,
    /// Each empty cell has one candidate, so no search takes a wrong turn.
    Forced,
    /// One solution, and wrong turns on the way to it.
    Puzzle,
    /// Valid, but without a solution.
    NoSolution,
    /// A few solutions.
    Several,
    /// One solution, out of a plain solver's reach.
    Hard,
    /// Few givens and no solution, which counting a cell's candidates does not reveal.
    SparseNoSolution,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredConflict {
    pub unit: UnitKind,
    /// Which row, column or box, from 0.
    pub index: usize,
    pub digit: u8,
    pub cells: Vec<(usize, usize)>,
}

/// The cases of these kinds, in the order of the kinds.
///
/// # Panics
/// If a kind has none, since a test without boards could not fail.
pub fn cases(kinds: &[Kind]) -> Vec<Case> {
    let all = VISIBLE.iter().chain(ADDED.get().into_iter().flatten());
    let mut chosen = Vec::new();
    for &kind in kinds {
        let before = chosen.len();
        chosen.extend(all.clone().filter(|case| case.kind == kind).cloned());
        assert!(chosen.len() > before, "cases.jsonl has no {kind:?} board");
    }
    chosen
}

pub(crate) fn add(cases: Vec<Case>) {
    ADDED.get_or_init(|| cases);
}
