//! Runs parts 2 and 3 on one puzzle, and says what became of it.

use anyhow::Result;
use part1_board::SudokuBoard;
use part2_rules::{Conflict, Rules};
use part3_solver::SolveError;
use sudoku_formats::{Record, Status};

use crate::grids::grid_from;
use crate::puzzle::Puzzle;
use crate::watch::{Event, search_and_watch};

const SEVERAL: &str = "the puzzle has more than one solution";

pub struct Solver {
    show_stats: bool,
}

impl Solver {
    pub fn new(show_stats: bool) -> Solver {
        Solver { show_stats }
    }

    /// Calls `on_solved` with the board and its solution as soon as there is one, and prints the
    /// record's message, if it has one.
    pub fn solve(
        &self,
        puzzle: &Puzzle,
        mut on_solved: impl FnMut(&SudokuBoard, &SudokuBoard) -> Result<()>,
    ) -> Result<Record> {
        let record = |status, solution: Option<&SudokuBoard>, message| Record {
            name: puzzle.name.clone(),
            line: puzzle.line,
            puzzle: puzzle.board.as_ref().ok().map(grid_from),
            status,
            solution: solution.map(grid_from),
            message,
        };
        let with_message = |status, solution, message: String| {
            puzzle.say(&message);
            Ok(record(status, solution, Some(message)))
        };

        let board = match &puzzle.board {
            Ok(board) => board,
            Err(error) => {
                error.say();
                return Ok(record(
                    Status::Unreadable,
                    None,
                    Some(error.message.clone()),
                ));
            }
        };
        if !Rules::is_valid(board) {
            return with_message(Status::Invalid, None, describe_conflicts(board));
        }
        let solutions = search_and_watch(board, |event| {
            let Event::Searched(solution, stats) = event else {
                puzzle.say("solved; still searching, to rule out a second solution (Ctrl-C stops)");
                return Ok(());
            };
            if self.show_stats {
                puzzle.say(&stats.to_string());
            }
            solution.map_or(Ok(()), |solution| on_solved(board, solution))
        })?;
        match solutions.as_slice() {
            [] => with_message(Status::NoSolution, None, SolveError::NoSolution.to_string()),
            [only] => Ok(record(Status::Solved, Some(only), None)),
            [first, ..] => with_message(Status::Multiple, Some(first), SEVERAL.to_owned()),
        }
    }
}

/// The conflicts by unit, whatever order part 2 found them in.
pub fn sorted_conflicts(board: &SudokuBoard) -> Vec<Conflict> {
    let mut conflicts = Rules::conflicts(board);
    conflicts.sort();
    conflicts
}

pub fn describe_conflicts(board: &SudokuBoard) -> String {
    let each: Vec<String> = sorted_conflicts(board)
        .iter()
        .map(Conflict::to_string)
        .collect();
    if each.is_empty() {
        return "is_valid() is false, but conflicts() finds nothing: check part 2".to_owned();
    }
    each.join("; ")
}
