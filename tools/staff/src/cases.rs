//! A case with all of its answers, as `cargo staff cases` prints it.

use serde::Serialize;
use sudoku_checks::{Case, Kind};
use sudoku_grid::{Cell, Grid, Repeat, all_cells, fitting_digits, repeats};
use sudoku_words::UNIT_WORDS;

#[derive(Serialize)]
struct Answered<'a> {
    kind: &'static str,
    board: Grid,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    conflicts: Vec<Conflict>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    solutions: &'a [Grid],
    /// For each cell in reading order, the digits that `can_place` allows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    allowed: Vec<String>,
}

#[derive(Serialize)]
struct Conflict {
    unit: &'static str,
    index: usize,
    digit: u8,
    cells: Vec<Cell>,
}

pub fn as_json(case: &Case) -> serde_json::Result<String> {
    let conflict = |repeat: Repeat| Conflict {
        unit: UNIT_WORDS[repeat.unit as usize],
        index: repeat.index,
        digit: repeat.digit,
        cells: repeat.cells,
    };
    let tests_can_place = matches!(
        case.kind,
        Kind::Unfinished | Kind::Solved | Kind::ManyConflicts
    );
    let allowed = |cell| {
        fitting_digits(&case.board, cell)
            .iter()
            .map(u8::to_string)
            .collect()
    };
    serde_json::to_string(&Answered {
        kind: case.kind.name(),
        board: case.board,
        conflicts: repeats(&case.board).into_iter().map(conflict).collect(),
        solutions: &case.solutions,
        allowed: all_cells()
            .filter(|_| tests_can_place)
            .map(allowed)
            .collect(),
    })
}
