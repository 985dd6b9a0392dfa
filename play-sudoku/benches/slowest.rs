//! The reference's slowest search for two solutions, over 200 shuffles of each puzzle.
//!
//! `cargo bench -p play-sudoku --bench slowest -- [FILE]...`

mod common;

use std::time::{Duration, Instant};

use part3_solver::{Step, search};
use sudoku_formats::Grid;
use sudoku_grid::Shuffle;
use sudoku_play::board_from;

const SHUFFLES: usize = 200;

fn main() -> anyhow::Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, puzzles) in common::lists("tools/lab/benches/awkward.txt")? {
        let mut slowest = (Duration::ZERO, 0, Grid::EMPTY);
        for puzzle in &puzzles {
            for _ in 0..SHUFFLES {
                let shuffled = Shuffle::random(|n| random.usize(..n)).apply(puzzle);
                let mut placements = 0_u64;
                let started = Instant::now();
                search(&board_from(&shuffled), 2, &mut |step| {
                    placements += u64::from(matches!(step, Step::Place { .. }));
                });
                slowest = slowest.max((started.elapsed(), placements, shuffled));
            }
        }
        let (time, placements, puzzle) = slowest;
        println!(
            "{name}: {} puzzles, {SHUFFLES} shuffles each",
            puzzles.len()
        );
        println!("  slowest: {time:.1?}, {placements} placements, {puzzle}");
    }
    Ok(())
}
