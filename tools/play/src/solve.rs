//! Runs parts 2 and 3 on one puzzle, and says what became of it.

use std::time::{Duration, Instant};

use anyhow::Result;
use part1_board::SudokuBoard;
use part2_rules::{Conflict, Rules};
use part3_solver::{SolveError, search};
use sudoku_formats::{Record, Status};
use sudoku_moves::Tally;
use sudoku_words::counted;

use crate::convert::{grid_from, move_from};
use crate::failure::Stop;
use crate::patience;
use crate::puzzle::Puzzle;

const SEVERAL: &str = "the puzzle has more than one solution";
const RULING_OUT: &str = "solved; still searching, to rule out a second solution (Ctrl-C stops)";
/// How long the search for a second solution may run in silence.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Solver {
    pub show_stats: bool,
}

impl Solver {
    /// Looks for two solutions in one search, which is quicker. If even that is slow, a first
    /// solution is found apart and passed to `meanwhile`.
    pub fn both_at_once(
        &self,
        puzzle: &Puzzle,
        board: &SudokuBoard,
        meanwhile: impl FnOnce(&SudokuBoard),
    ) -> Result<Vec<SudokuBoard>> {
        if !Rules::is_valid(board) {
            return Err(SolveError::Invalid.into());
        }
        self.report_stats(puzzle, board);
        search_for_two(board, || {
            patience::start(puzzle.prefix());
            let found = search(board, 1, &mut |_| {});
            patience::stop();
            if let Some(first) = found.first()
                && solves(first, board)
            {
                meanwhile(first);
                puzzle.say(RULING_OUT);
            }
        })
    }

    pub fn report_stats(&self, puzzle: &Puzzle, board: &SudokuBoard) {
        if self.show_stats && Rules::is_valid(board) {
            let (mut tally, started) = (Tally::default(), Instant::now());
            search(board, 1, &mut |step| tally.count(move_from(step)));
            let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
            // Programs may read this line, so its numbers have no commas.
            let plain = |number, noun| counted(number, noun).replace(',', "");
            puzzle.say(&format!(
                "{}, {}, depth {}, time {milliseconds:.3} ms",
                plain(tally.placements, "placement"),
                plain(tally.undos, "undo"),
                tally.greatest_depth
            ));
        }
    }
}

/// The record of a puzzle, whose message is also printed. `find` returns up to two solutions
/// of its board, or a [`SolveError`].
pub fn judge(
    puzzle: &Puzzle,
    find: impl FnOnce(&SudokuBoard) -> Result<Vec<SudokuBoard>>,
) -> Result<Record> {
    let board = match &puzzle.board {
        Ok(board) => board,
        Err(error) => {
            error.say();
            let mut record = record(puzzle, Status::Unreadable, None);
            record.message = Some(error.message.clone());
            return Ok(record);
        }
    };
    let found = match find(board) {
        Ok(solutions) => Ok(solutions),
        Err(error) => Err(error.downcast::<SolveError>()?),
    };
    let (status, solution, message) = match found.as_deref() {
        Err(SolveError::Invalid) => (Status::Invalid, None, Some(describe_conflicts(board))),
        Err(SolveError::NoSolution) | Ok([]) => {
            let message = SolveError::NoSolution.to_string();
            (Status::NoSolution, None, Some(message))
        }
        Ok([only]) => (Status::Solved, Some(only), None),
        Ok([first, ..]) => (Status::Multiple, Some(first), Some(SEVERAL.to_owned())),
    };
    let mut record = record(puzzle, status, solution);
    record.message = message.inspect(|message| puzzle.say(message));
    Ok(record)
}

/// A first solution, which has been shown already, and a second if there is one.
pub fn with_a_second(
    puzzle: &Puzzle,
    board: &SudokuBoard,
    first: SudokuBoard,
) -> Result<Vec<SudokuBoard>> {
    check(&first, board)?;
    let both = search_for_two(board, || puzzle.say(RULING_OUT))?;
    Ok([first].into_iter().chain(both.into_iter().nth(1)).collect())
}

/// Calls `if_slow` once, if the search outlasts our patience.
fn search_for_two(board: &SudokuBoard, if_slow: impl FnOnce()) -> Result<Vec<SudokuBoard>> {
    let (started, mut if_slow, mut steps) = (Instant::now(), Some(if_slow), 0_u64);
    let solutions = search(board, 2, &mut |_| {
        steps += 1;
        // Reading the clock takes longer than a step.
        if steps.is_multiple_of(256)
            && let Some(if_slow) = if_slow.take_if(|_| started.elapsed() > PATIENCE)
        {
            if_slow();
        }
    });
    solutions.iter().try_for_each(|found| check(found, board))?;
    Ok(solutions)
}

fn check(solution: &SudokuBoard, puzzle: &SudokuBoard) -> Result<(), Stop> {
    if solves(solution, puzzle) {
        return Ok(());
    }
    Err(Stop::PartFailed(
        "search() returned a board that does not solve the puzzle: it has an empty cell, changes \
         a given, or is_solved() rejects it.\n`cargo course check` shows what is wrong."
            .to_owned(),
    ))
}

fn solves(solution: &SudokuBoard, puzzle: &SudokuBoard) -> bool {
    let (givens, digits) = (grid_from(puzzle), grid_from(solution));
    let mut cells = givens.cells().iter().zip(digits.cells());
    cells.all(|(&given, &digit)| digit != 0 && (given == 0 || given == digit))
        && Rules::is_solved(solution)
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
