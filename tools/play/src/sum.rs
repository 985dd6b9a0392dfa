//! `--sum`: the first three digits of each solution, added up.

use anyhow::Result;
use sudoku_formats::Status;
use sudoku_words::printable;

use crate::message::{print_line, say};
use crate::mode::Mode;
use crate::puzzle::Puzzle;
use crate::solve::{Solver, judge};

#[derive(Default)]
pub struct Sum {
    solver: Solver,
    puzzles: u64,
    without_single_solution: u64,
    sum_of_digits: u64,
    sum_of_numbers: u64,
}

impl Sum {
    pub fn new(solver: Solver) -> Sum {
        Sum {
            solver,
            ..Sum::default()
        }
    }
}

impl Mode for Sum {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status> {
        self.puzzles += 1;
        let name = match &puzzle.name {
            Some(name) => printable(name).into_owned(),
            None => format!("Grid {:02}", self.puzzles),
        };
        let find = |board: &_| self.solver.both_at_once(puzzle, board, |_| {});
        let record = judge(puzzle, find)?;
        if let (Status::Solved, Some(solution)) = (record.status, record.solution) {
            let [a, b, c] = [0, 1, 2].map(|col| u64::from(solution.get(0, col)));
            self.sum_of_digits += a + b + c;
            self.sum_of_numbers += 100 * a + 10 * b + c;
            print_line(format_args!("{name}: {a}+{b}+{c} = {}", a + b + c))?;
        } else {
            self.without_single_solution += 1;
            print_line(format_args!("{name}: {}", record.status))?;
        }
        Ok(record.status)
    }

    fn finish(&mut self) -> Result<()> {
        if self.without_single_solution > 0 {
            say(format_args!(
                "no total: there is no single solution for {} of {} puzzles",
                self.without_single_solution, self.puzzles
            ));
            return Ok(());
        }
        print_line(format_args!("Sum of digits: {}", self.sum_of_digits))?;
        print_line(format_args!(
            "Sum of three-digit numbers: {}",
            self.sum_of_numbers
        ))
    }
}
