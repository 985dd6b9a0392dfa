//! Counts the placements that the student's solver makes on one board. `cargo course` compiles this
//! when the course is finished, and reads the last line that it prints.

use std::time::{Duration, Instant};

use part1_board::SudokuBoard;
use part3_solver::{Step, search};

/// A plain solver takes 28 million placements on one of the boards, and nobody should wait for that.
const MOST_PLACEMENTS: u64 = 1_000_000;
const LONGEST_WAIT: Duration = Duration::from_secs(3);

fn main() {
    let path = std::env::args().nth(1).expect("a board is named");
    let board = SudokuBoard::from_file(path).expect("the board loads");
    let (started, mut placements) = (Instant::now(), 0);
    let solutions = search(&board, 1, &mut |step| {
        if let Step::Place { .. } = step {
            let is_late = placements % 1000 == 0 && started.elapsed() > LONGEST_WAIT;
            if placements == MOST_PLACEMENTS || is_late {
                println!("\nstopped at {placements}");
                std::process::exit(0);
            }
            placements += 1;
        }
    });
    if !solutions.is_empty() {
        println!("\nsolved in {placements}");
    }
}
