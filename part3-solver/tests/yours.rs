//! Your own tests for part 3. They are not graded. Copy the example to write more.
//!
//! Run them:               cargo test -p part3-solver --test yours
//! See what they catch:    cargo course hunt part3

use part1_board::SudokuBoard;
use part3_solver::search;
use pretty_assertions::assert_eq;

#[test]
fn the_only_empty_cell_is_filled() {
    // A test runs in its part's folder, so the boards are in ../data.
    let complete = SudokuBoard::from_file("../data/complete.sdk").unwrap();
    let mut puzzle = complete.clone();
    puzzle.set(4, 4, None);

    // The closure |_| {} ignores every move.
    let solutions = search(&puzzle, 1, &mut |_| {});

    assert_eq!(solutions, vec![complete]);
}
