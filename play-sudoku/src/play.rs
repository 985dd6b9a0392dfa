//! The default: print the board, solve it, print the solution.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use part1_board::SudokuBoard;
use sudoku_formats::{Status, printable};

use crate::Mode;
use crate::message::print;
use crate::puzzle::Puzzle;
use crate::solve::Solver;

const FILLED_IN: Style = AnsiColor::Cyan.on_default();

pub struct Play {
    solver: Solver,
    headings: Headings,
}

impl Play {
    pub fn new(solver: Solver) -> Play {
        let headings = Headings::default();
        Play { solver, headings }
    }
}

impl Mode for Play {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status> {
        self.headings.print(puzzle)?;
        if let Ok(board) = &puzzle.board {
            print(format!("{board}").trim_end_matches('\n'))?;
        }
        let record = self.solver.solve(puzzle, |board, solution| {
            print("\nSolution:")?;
            print(with_filled_in_digits_coloured(board, solution).trim_end_matches('\n'))
        })?;
        if record.solution.is_none() {
            print(record.status)?;
        }
        Ok(record.status)
    }
}

/// What goes above each board: a gap after the one before, and the puzzle's name.
#[derive(Default)]
pub struct Headings {
    started: bool,
}

impl Headings {
    pub fn print(&mut self, puzzle: &Puzzle) -> Result<()> {
        if self.started {
            print("")?;
        }
        self.started = true;
        match &puzzle.name {
            Some(name) => print(printable(name)),
            None => Ok(()),
        }
    }
}

/// The look of a board is the student's choice. Whatever it is, the filled-in digits are those
/// that stand where the printed puzzle has something else.
fn with_filled_in_digits_coloured(puzzle: &SudokuBoard, solution: &SudokuBoard) -> String {
    let (puzzle, solution) = (format!("{puzzle}"), format!("{solution}"));
    let has_own_colours = solution.contains('\x1b');
    if has_own_colours {
        return solution;
    }
    let mut coloured = String::new();
    let mut puzzle_lines = puzzle.lines();
    for line in solution.lines() {
        let mut before = puzzle_lines.next().unwrap_or_default().chars();
        for c in line.chars() {
            if before.next() != Some(c) && c.is_ascii_digit() {
                coloured += &format!("{FILLED_IN}{c}{FILLED_IN:#}");
            } else {
                coloured.push(c);
            }
        }
        coloured.push('\n');
    }
    coloured
}
