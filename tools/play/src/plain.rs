//! A run without flags. `main.rs` does this itself for one `.sdk` file.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use part1_board::SudokuBoard;
use part3_solver::solve;
use sudoku_formats::Status;

use crate::message::print_line;
use crate::mode::{Headings, Mode};
use crate::patience;
use crate::puzzle::Puzzle;
use crate::solve::{Solver, judge, with_a_second};

const FILLED_IN: Style = AnsiColor::Cyan.on_default();

pub struct Plain {
    pub solver: Solver,
    pub headings: Headings,
}

impl Mode for Plain {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status> {
        self.headings.print(puzzle.name.as_deref())?;
        let record = judge(puzzle, |board| {
            print_look(&format!("{board}"))?;
            patience::start(puzzle.prefix());
            let solution = solve(board);
            patience::stop();
            if let Ok(solution) = &solution {
                print_solution(board, solution)?;
            }
            self.solver.report_stats(puzzle, board);
            with_a_second(puzzle, board, solution?)
        })?;
        if record.solution.is_none() {
            print_line(record.status)?;
        }
        Ok(record.status)
    }
}

/// Prints a board's look and one newline, whether or not the look ends with its own.
pub fn print_look(look: &str) -> Result<()> {
    print_line(look.trim_end_matches('\n'))
}

pub fn print_solution(puzzle: &SudokuBoard, solution: &SudokuBoard) -> Result<()> {
    print_line("\nSolution:")?;
    print_look(&highlight_filled_in(puzzle, solution))
}

/// The solution as text, with its filled-in digits in colour.
///
/// The look of a board is the student's choice. Whatever it is, the filled-in digits are those
/// that stand where the printed puzzle has something else.
fn highlight_filled_in(puzzle: &SudokuBoard, solution: &SudokuBoard) -> String {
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
