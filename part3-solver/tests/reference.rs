//! Tests of the reference and the given code. The starter leaves them out.

#[allow(dead_code, reason = "most of it serves `steps.rs`")]
mod support;

use part1_board::{Digit, SudokuBoard};
use part3_solver::{SolveError, Step, search, solve};
use pretty_assertions::assert_eq;
use sudoku_checks::{Kind, cases};
use sudoku_grid::{Grid, Shuffle};
use sudoku_moves::Replay;
use support::{board_from, grid_from};

/// The solutions, sorted, and the number of placements. Panics if the steps make no sense.
fn checked_search(grid: &Grid, limit: usize) -> (Vec<Grid>, u64) {
    let mut replay = Replay::new(grid);
    let solutions = search(&board_from(grid), limit, &mut |step| {
        match step {
            Step::Place { row, col, digit } => replay.place(row, col, digit.get()),
            Step::Undo { row, col } => replay.undo(row, col),
        }
        assert_eq!(replay.fault(), None, "{grid}");
        let placements = replay.tally().placements;
        assert!(placements < 3000, "too many placements for {grid}");
    });
    let mut solutions: Vec<Grid> = solutions.iter().map(grid_from).collect();
    replay.finish(&solutions, limit);
    assert_eq!(replay.fault(), None, "{grid}");
    solutions.sort();
    (solutions, replay.tally().placements)
}

mod searching {
    use super::{assert_eq, *};

    #[test]
    fn a_shuffled_puzzle_has_the_shuffled_solutions() {
        use Kind::*;
        let mut random = fastrand::Rng::with_seed(3);
        for case in cases(&[
            Puzzle,
            Several,
            NoSolution,
            Hard,
            SparseNoSolution,
            DeadCorner,
            ManyConflicts,
        ]) {
            for _ in 0..10 {
                let shuffle = Shuffle::random(|n| random.usize(..n));
                let mut expected: Vec<Grid> = case
                    .solutions
                    .iter()
                    .map(|grid| shuffle.apply(grid))
                    .collect();
                expected.sort();
                assert_eq!(
                    checked_search(&shuffle.apply(&case.board), usize::MAX).0,
                    expected
                );
            }
        }
    }

    #[test]
    fn one_hopeless_corner_does_not_make_the_search_long() {
        let boards = [
            // A search that forgets its dead ends made over 100,000 placements on each of these.
            "...........9...17....8...............6.........2..7.4......6...3....9....2...1...",
            ".........136...8.......4.7......5..1...........2.....6..........59.62............",
            // 1, 2 and 3 all need the same two cells of the first box.
            "...123......................1........2........3.........1........2........3......",
        ];
        let mut random = fastrand::Rng::with_seed(4);
        for board in boards {
            let grid: Grid = board.parse().unwrap();
            let count = checked_search(&grid, 2).0.len();
            for _ in 0..30 {
                let shuffled = Shuffle::random(|n| random.usize(..n)).apply(&grid);
                assert_eq!(checked_search(&shuffled, 2).0.len(), count);
            }
        }
    }

    /// These are the figures in `docs/part3.md`.
    #[test]
    fn the_sample_boards_take_as_many_placements_as_the_handout_says() {
        let placements = ["data1", "medium", "hard", "very-hard"].map(|name| {
            let board = SudokuBoard::from_file(format!("../data/{name}.sdk")).unwrap();
            checked_search(&grid_from(&board), 1).1
        });
        assert_eq!(placements, [45, 53, 56, 72]);
    }

    #[test]
    fn solve_tells_invalid_from_unsolvable() {
        let case = |kind| cases(&[kind]).remove(0);
        let solved = |kind| solve(&board_from(&case(kind).board)).map(|board| grid_from(&board));
        assert_eq!(solved(Kind::Puzzle), Ok(case(Kind::Puzzle).solutions[0]));
        assert_eq!(solved(Kind::BoxConflict), Err(SolveError::Invalid));
        assert_eq!(solved(Kind::NoSolution), Err(SolveError::NoSolution));
        assert_eq!(
            SolveError::Invalid.to_string(),
            "the puzzle breaks the rules"
        );
        assert_eq!(
            SolveError::NoSolution.to_string(),
            "the puzzle has no solution"
        );
    }
}

#[test]
fn a_step_reads_as_a_phrase_that_counts_from_one() {
    let (row, col, digit) = (0, 8, Digit::ALL[3]);
    let place = Step::Place { row, col, digit };
    assert_eq!(place.to_string(), "place 4 at r1c9");
    assert_eq!(Step::Undo { row: 2, col: 0 }.to_string(), "undo r3c1");
}
