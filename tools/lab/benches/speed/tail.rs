//! Looks for the slowest single board: among random sparse boards, among boards bred to be slow,
//! and among 200 symmetries of each board in the lists.

use std::time::{Duration, Instant};

use fastrand::Rng;
use sudoku_lab::{Grid, Solver};

use crate::list::List;

const SPARSE_BOARDS: usize = 100_000;
const TOO_SLOW: Duration = Duration::from_millis(50);
const LINEAGES: usize = 20;
const GENERATIONS: usize = 1500;

pub fn print_table(lists: &[List]) {
    let mut random = Rng::with_seed(1);
    let mut timer = Timer(Solver::new(2));
    println!("| boards | how many | slowest, ms |\n|---|---|---|");
    for list in lists {
        timer.report(&list.name, list.shuffled(200).collect());
    }
    timer.report(
        "random, 8 to 25 givens",
        (0..SPARSE_BOARDS)
            .map(|_| sparse_board(&mut random))
            .collect(),
    );
    let bred = (0..LINEAGES).map(|_| timer.breed(&mut random)).collect();
    let bred = List {
        name: "bred to be slow".into(),
        puzzles: bred,
    };
    timer.report(
        &bred.name,
        bred.puzzles
            .iter()
            .copied()
            .chain(bred.shuffled(20))
            .collect(),
    );
}

struct Timer(Solver);

impl Timer {
    /// How long the puzzle takes with the solver to itself. If that seems to be more than
    /// `record`, it is the best of three, since the machine may have been busy.
    fn time(&mut self, puzzle: &Grid, record: Duration) -> Duration {
        let mut once = || {
            let start = Instant::now();
            self.0.push(puzzle);
            while self.0.pop().is_none() {
                self.0.work();
            }
            start.elapsed()
        };
        let first = once();
        if first > record {
            first.min(once()).min(once())
        } else {
            first
        }
    }

    fn report(&mut self, name: &str, puzzles: Vec<Grid>) {
        let mut slowest = (Duration::ZERO, Grid::EMPTY);
        for puzzle in &puzzles {
            slowest = slowest.max((self.time(puzzle, slowest.0), *puzzle));
        }
        let (time, puzzle) = slowest;
        println!(
            "| {name} | {} | {:.1} |",
            puzzles.len(),
            1e3 * time.as_secs_f64()
        );
        if time > TOO_SLOW {
            eprintln!("this board took over {TOO_SLOW:?}: {puzzle}");
        }
    }

    /// Changes a board a little at a time, and keeps each change that slows the solver down.
    fn breed(&mut self, random: &mut Rng) -> Grid {
        let mut slowest = (Duration::ZERO, sparse_board(random));
        for _ in 0..GENERATIONS {
            let mut puzzle = slowest.1;
            for _ in 0..random.usize(..6) {
                puzzle.set(random.usize(..9), random.usize(..9), 0);
            }
            for _ in 0..random.usize(..3) {
                try_a_given(&mut puzzle, random);
            }
            slowest = slowest.max((self.time(&puzzle, slowest.0), puzzle));
        }
        slowest.1
    }
}

fn sparse_board(random: &mut Rng) -> Grid {
    let (mut board, givens) = (Grid::EMPTY, random.usize(8..=25));
    while board.givens() < givens {
        try_a_given(&mut board, random);
    }
    board
}

/// Puts a random digit in a random cell, unless a peer holds it.
fn try_a_given(board: &mut Grid, random: &mut Rng) {
    let (row, col, digit) = (random.usize(..9), random.usize(..9), random.u8(1..=9));
    let peers = |i| {
        [
            (row, i),
            (i, col),
            (row / 3 * 3 + i / 3, col / 3 * 3 + i % 3),
        ]
    };
    if (0..9)
        .flat_map(peers)
        .all(|(row, col)| board.get(row, col) != digit)
    {
        board.set(row, col, digit);
    }
}
