//! Stands in for `part3-solver/src/solver.rs` in a scratch copy of the workspace. It is the plain
//! backtracker, with the mistake that the variable `MISTAKE` names.

use std::hint::black_box;

use part1_board::{Digit, SudokuBoard};
use part2_rules::Rules;

use crate::Step;

pub fn search(
    board: &SudokuBoard,
    limit: usize,
    on_step: &mut dyn FnMut(Step),
) -> Vec<SudokuBoard> {
    let mistake = std::env::var("MISTAKE").unwrap_or_default();
    let mut search = Search {
        mistake: &mistake,
        board: board.clone(),
        limit: if mistake == "ignores-limit" { 9 } else { limit },
        solutions: Vec::new(),
        steps: 0,
        on_step,
    };
    search.explore();
    while mistake == "slow-to-finish" && limit > 1 {
        search.report(Step::Undo { row: 0, col: 0 });
    }
    if mistake == "loses-solution" {
        search.solutions.clear();
    }
    search.solutions
}

struct Search<'a> {
    mistake: &'a str,
    board: SudokuBoard,
    limit: usize,
    solutions: Vec<SudokuBoard>,
    steps: u64,
    on_step: &'a mut dyn FnMut(Step),
}

impl Search<'_> {
    fn explore(&mut self) {
        let mut is_full = true;
        for (row, col) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            if self.board.get(row, col).is_none() {
                is_full = false;
                self.try_digits(row, col);
                if self.mistake != "moves-on" || self.solutions.len() == self.limit {
                    return;
                }
            }
        }
        let is_checked = matches!(self.mistake, "checks-last" | "never-solved");
        if is_full && (!is_checked || Rules::is_solved(&self.board)) {
            self.solutions.push(self.board.clone());
        }
    }

    fn try_digits(&mut self, row: usize, col: usize) {
        for digit in Digit::ALL {
            let is_careless = matches!(self.mistake, "never-checks" | "checks-last");
            if !is_careless && !Rules::can_place(&self.board, row, col, digit) {
                if self.mistake == "stops-at-misfit" {
                    return;
                }
                continue;
            }
            if self.mistake == "skips-9" && digit.get() == 9 {
                continue;
            }
            self.board.set(row, col, Some(digit));
            // This one is no mistake, but its steps look like one.
            if self.mistake == "prunes-unseen" && self.has_a_stuck_cell() {
                self.board.set(row, col, None);
                continue;
            }
            self.report(Step::Place { row, col, digit });
            self.explore();
            let is_done = self.solutions.len() == self.limit;
            if is_done && self.mistake != "tidies-up" {
                return;
            }
            if self.mistake != "no-undo" {
                if self.mistake != "leaves-digit" {
                    self.board.set(row, col, None);
                }
                self.report(Step::Undo { row, col });
            }
            if is_done || self.mistake == "no-second-digit" {
                return;
            }
        }
    }

    fn has_a_stuck_cell(&self) -> bool {
        let board = &self.board;
        (0..81).map(|cell| (cell / 9, cell % 9)).any(|(row, col)| {
            let fits = |digit| Rules::can_place(board, row, col, digit);
            board.get(row, col).is_none() && !Digit::ALL.into_iter().any(fits)
        })
    }

    fn report(&mut self, step: Step) {
        self.steps += 1;
        let (digit, far) = (Digit::ALL[0], usize::MAX);
        let step = match (self.mistake, self.steps) {
            ("todo", _) => todo!("search"),
            ("no-steps", _) => return,
            ("prints", steps) => {
                println!("<b>out</b> {steps}\x1b[2J");
                eprintln!("err {steps}");
                step
            }
            ("panics", 8) => panic!("</script> went wrong"),
            ("exits", 8) => std::process::exit(0),
            ("overflows", 8) => return drop(black_box(bottomless(0))),
            ("hangs", 8) => loop {
                std::thread::park();
            },
            ("babbles", 8) => loop {
                println!("{}", "<".repeat(500));
            },
            ("off-board", 8) => Step::Undo { row: far, col: 9 },
            ("overwrites-given", 8) => Step::Place {
                row: 0,
                col: 1,
                digit,
            },
            ("undoes-oldest", 4) => Step::Undo { row: 0, col: 0 },
            ("swaps", _) => moved(step, |row, col| (col, row)),
            ("counts-from-1", _) => moved(step, |row, col| (row + 1, col + 1)),
            _ => step,
        };
        (self.on_step)(step);
    }
}

fn moved(step: Step, change: fn(usize, usize) -> (usize, usize)) -> Step {
    let (row, col) = change(step.cell().0, step.cell().1);
    match step {
        Step::Place { digit, .. } => Step::Place { row, col, digit },
        Step::Undo { .. } => Step::Undo { row, col },
    }
}

fn bottomless(depth: u64) -> Vec<u64> {
    if depth == u64::MAX {
        return Vec::new();
    }
    black_box(bottomless(black_box(depth + 1)))
}
