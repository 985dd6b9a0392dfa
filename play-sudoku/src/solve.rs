//! Runs parts 2 and 3 on one puzzle, and says what became of it.

use anyhow::Result;
use part1_board::SudokuBoard;
use part2_rules::{Conflict, Rules};
use part3_solver::SolveError;
use sudoku_formats::{Record, Status};

use crate::grids::grid_from;
use crate::puzzle::Puzzle;
use crate::search::{Event, search_for_two};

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
        let board = match &puzzle.board {
            Ok(board) => board,
            Err(error) => {
                error.say();
                let message = Some(error.message.clone());
                return Ok(Record {
                    message,
                    ..record(puzzle, Status::Unreadable, None)
                });
            }
        };
        if !Rules::is_valid(board) {
            let record = record(puzzle, Status::Invalid, None);
            return Ok(with_message(puzzle, record, &describe_conflicts(board)));
        }
        let solutions = search_for_two(board, |event| match event {
            Event::Searched(solution, stats) => {
                if self.show_stats {
                    puzzle.say(&stats.to_string());
                }
                solution.map_or(Ok(()), |solution| on_solved(board, solution))
            }
            Event::StillSearching => {
                puzzle.say("solved; still searching, to rule out a second solution (Ctrl-C stops)");
                Ok(())
            }
        })?;
        let (status, message) = match solutions.len() {
            0 => (Status::NoSolution, SolveError::NoSolution.to_string()),
            1 => return Ok(record(puzzle, Status::Solved, solutions.first())),
            _ => (Status::Multiple, SEVERAL.to_owned()),
        };
        let record = record(puzzle, status, solutions.first());
        Ok(with_message(puzzle, record, &message))
    }
}

pub fn record(puzzle: &Puzzle, status: Status, solution: Option<&SudokuBoard>) -> Record {
    Record {
        name: puzzle.name.clone(),
        line: puzzle.line,
        puzzle: puzzle.board.as_ref().ok().map(grid_from),
        status,
        solution: solution.map(grid_from),
        message: None,
    }
}

/// Prints the message, and keeps it in the record.
fn with_message(puzzle: &Puzzle, mut record: Record, message: &str) -> Record {
    puzzle.say(message);
    record.message = Some(message.to_owned());
    record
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
