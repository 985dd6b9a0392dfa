//! Boards for the tests.

use fastrand::Rng;
use sudoku_grid::Shuffle;
use sudoku_lab::{Generator, Grid};

use crate::plain;

pub const GRID_01: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
pub const GRID_01_SOLVED: &str =
    "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
pub const EXPERT: &str =
    "6..3..9....1.....5.2...1..6...6...7.46..8.....8.9....23....97......5....9...7..28";

pub fn grid(text: &str) -> Grid {
    format!("{text:.<81}").parse().unwrap()
}

pub fn shuffled(puzzle: &Grid, random: &mut Rng) -> Grid {
    Shuffle::random(|count| random.usize(..count)).apply(puzzle)
}

pub fn proper(seed: u64, count: usize) -> Vec<Grid> {
    Generator::new(seed)
        .generate(count)
        .map(|made| made.puzzle)
        .collect()
}

/// Proper puzzles, and others with givens taken out, changed or added at random.
pub fn of_every_kind(seed: u64, count: usize) -> Vec<Grid> {
    let mut random = Rng::with_seed(seed);
    let damage = |(index, mut puzzle): (usize, Grid)| {
        let mut changes = [0, 1, 3, 1, 1][index % 5];
        while changes > 0 {
            let (row, col, digit) = (random.usize(..9), random.usize(..9), random.u8(1..=9));
            match index % 5 {
                1 | 2 if puzzle.get(row, col) != 0 => puzzle.set(row, col, 0),
                3 if plain::fits(&puzzle, row, col, digit) => puzzle.set(row, col, digit),
                4 => puzzle.set(row, col, digit),
                _ => continue,
            }
            changes -= 1;
        }
        puzzle
    };
    proper(seed, count)
        .into_iter()
        .enumerate()
        .map(damage)
        .collect()
}
