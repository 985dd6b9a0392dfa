//! A run without flags, which hands each board to `play` in play-sudoku's `main.rs`.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use part1_board::SudokuBoard;
use sudoku_formats::Status;
use sudoku_words::printable;

use crate::message::print_line;
use crate::puzzle::Puzzle;
use crate::solve::Solver;
use crate::{Mode, Play};

const FILLED_IN: Style = AnsiColor::Cyan.on_default();

pub struct Plain {
    solver: Solver,
    play: Play,
    headings: Headings,
}

impl Plain {
    pub fn new(solver: Solver, play: Play) -> Plain {
        let headings = Headings::default();
        Plain {
            solver,
            play,
            headings,
        }
    }
}

impl Mode for Plain {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status> {
        self.headings.print(puzzle)?;
        let find = |board: &_| self.solver.first_then_second(puzzle, board, self.play);
        let record = self.solver.judge(puzzle, find)?;
        if record.solution.is_none() {
            print_line(record.status)?;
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
            print_line("")?;
        }
        self.started = true;
        match &puzzle.name {
            Some(name) => print_line(printable(name)),
            None => Ok(()),
        }
    }
}

/// The solution as text, with its filled-in digits in colour.
///
/// The look of a board is the student's choice. Whatever it is, the filled-in digits are those
/// that stand where the printed puzzle has something else.
pub fn highlight_filled_in(puzzle: &SudokuBoard, solution: &SudokuBoard) -> String {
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
