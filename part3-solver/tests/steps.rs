//! The graded tests of part 3, with a module for each step of `docs/part3.md`.
//!
//! Each step opens with an example. The tests after it try the same on many boards, with the
//! helpers in `support/`. `supervised` stops a test that runs for too long, and explains a failure.
//!
//! Extra credit is `#[ignore]`d. `cargo test -p part3-solver -- --ignored` runs it.

mod support;

use part1_board::Digit;
use part3_solver::{Step, search};
use sudoku_checks::Kind::*;
use support::*;

mod base_case {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_full_board_with_two_eights_in_a_row_is_no_solution() {
        supervised(|| {
            let puzzle = board(
                "8 8 7 | 5 3 2 | 9 6 4
                 5 9 3 | 6 8 4 | 7 1 2
                 6 2 4 | 7 1 9 | 5 3 8
                 2 5 6 | 3 7 8 | 1 4 9
                 7 4 8 | 1 9 5 | 3 2 6
                 3 1 9 | 2 4 6 | 8 5 7
                 4 3 5 | 8 6 7 | 2 9 1
                 9 7 1 | 4 2 3 | 6 8 5
                 8 6 2 | 9 5 1 | 4 7 3",
            );
            let solutions = search(&puzzle, 1, &mut |_| {});
            assert_eq!(solutions.len(), 0);
        });
    }

    #[test]
    fn a_solved_board_is_its_own_solution() {
        supervised(|| check_answers(&[Solved], Limit(1)));
    }

    #[test]
    fn an_invalid_board_has_no_solution() {
        supervised(check_invalid_boards);
    }

    #[test]
    fn a_limit_of_zero_gives_no_solution() {
        supervised(|| check_answers(&[Solved, Forced], Limit(0)));
    }
}

mod recurse {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn the_last_two_cells_are_filled() {
        supervised(|| {
            let puzzle = board(
                "1 8 7 | 5 3 2 | 9 . .
                 5 9 3 | 6 8 4 | 7 1 2
                 6 2 4 | 7 1 9 | 5 3 8
                 2 5 6 | 3 7 8 | 1 4 9
                 7 4 8 | 1 9 5 | 3 2 6
                 3 1 9 | 2 4 6 | 8 5 7
                 4 3 5 | 8 6 7 | 2 9 1
                 9 7 1 | 4 2 3 | 6 8 5
                 8 6 2 | 9 5 1 | 4 7 3",
            );
            let solutions = search(&puzzle, 1, &mut |_| {});
            assert_eq!(top_rows(&solutions), ["187532964"]);
        });
    }

    #[test]
    fn the_one_empty_cell_is_filled_wherever_it_is() {
        supervised(check_each_cell_empty);
    }

    #[test]
    fn a_board_without_wrong_turns_is_solved() {
        supervised(|| check_answers(&[Forced], Limit(1)));
    }
}

mod backtrack {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_digit_that_fits_may_still_be_wrong() {
        supervised(|| {
            // A 2 fits in the first empty cell, but then nothing fits in the second.
            let puzzle = board(
                "1 . 7 | 5 3 . | 9 6 4
                 5 9 3 | 6 8 4 | 7 1 2
                 6 . 4 | 7 1 9 | 5 3 8
                 2 5 6 | 3 7 8 | 1 4 9
                 7 4 8 | 1 9 5 | 3 2 6
                 3 1 9 | 2 4 6 | 8 5 7
                 4 3 5 | 8 6 7 | 2 9 1
                 9 7 1 | 4 2 3 | 6 8 5
                 8 6 2 | 9 5 1 | 4 7 3",
            );
            let solutions = search(&puzzle, 1, &mut |_| {});
            assert_eq!(top_rows(&solutions), ["187532964"]);
        });
    }

    #[test]
    fn a_puzzle_with_wrong_turns_is_solved() {
        supervised(|| check_answers(&[Puzzle], Limit(1)));
    }

    #[test]
    fn a_board_that_cannot_be_finished_has_no_solution() {
        supervised(|| check_answers(&[NoSolution], Limit(1)));
    }

    #[test]
    fn any_of_several_solutions_will_do() {
        supervised(|| check_first_solution(&[Several]));
    }
}

mod report {
    use super::*;

    #[test]
    fn the_last_placement_is_reported() {
        supervised(|| {
            let puzzle = board(
                "1 8 7 | 5 3 2 | 9 6 .
                 5 9 3 | 6 8 4 | 7 1 2
                 6 2 4 | 7 1 9 | 5 3 8
                 2 5 6 | 3 7 8 | 1 4 9
                 7 4 8 | 1 9 5 | 3 2 6
                 3 1 9 | 2 4 6 | 8 5 7
                 4 3 5 | 8 6 7 | 2 9 1
                 9 7 1 | 4 2 3 | 6 8 5
                 8 6 2 | 9 5 1 | 4 7 3",
            );
            let mut moves = Vec::new();
            search(&puzzle, 1, &mut |step| moves.push(step));
            let (row, col, digit) = (0, 8, Digit::new(4).unwrap());
            assert!(
                moves.contains(&Step::Place { row, col, digit }),
                "the moves were {moves:?}"
            );
        });
    }

    #[test]
    fn every_placement_is_reported() {
        supervised(|| check_moves(&[Solved, Forced]));
    }

    #[test]
    fn every_wrong_turn_is_undone_and_never_taken_again() {
        supervised(|| check_moves(&[Puzzle, NoSolution]));
    }
}

mod several {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn four_cells_can_be_filled_in_two_ways() {
        supervised(|| {
            let puzzle = board(
                "1 8 7 | 5 3 . | 9 6 .
                 5 9 3 | 6 8 . | 7 1 .
                 6 2 4 | 7 1 9 | 5 3 8
                 2 5 6 | 3 7 8 | 1 4 9
                 7 4 8 | 1 9 5 | 3 2 6
                 3 1 9 | 2 4 6 | 8 5 7
                 4 3 5 | 8 6 7 | 2 9 1
                 9 7 1 | 4 2 3 | 6 8 5
                 8 6 2 | 9 5 1 | 4 7 3",
            );
            let solutions = search(&puzzle, 10, &mut |_| {});
            assert_eq!(solutions.len(), 2);
        });
    }

    #[test]
    fn a_high_limit_gives_every_solution_once() {
        supervised(|| check_answers(&[Several, Solved], Limit(1000)));
    }

    #[test]
    fn the_search_stops_at_the_limit() {
        supervised(check_limits);
    }

    #[test]
    fn a_proper_puzzle_has_no_second_solution() {
        supervised(|| check_answers(&[Puzzle], Limit(2)));
    }

    #[test]
    fn the_empty_board_stops_at_the_limit_too() {
        supervised(check_empty_board);
    }

    #[test]
    fn the_steps_still_make_sense_after_a_solution() {
        supervised(check_moves_after_a_solution);
    }
}

mod fewest_candidates {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    #[ignore = "extra credit"]
    fn this_hard_puzzle_takes_few_placements() {
        supervised(|| {
            let puzzle = board(
                ". . 2 | . . . | . . .
                 . 8 4 | . 7 . | . . 1
                 . . . | . . . | . 3 6
                 . . . | . 8 7 | 3 . .
                 . 3 . | . . 2 | . 5 .
                 . . 8 | . . . | . . .
                 . 1 . | . . 6 | . . 4
                 . . . | 2 . 3 | . 7 .
                 6 . 9 | . . . | . 8 .",
            );
            let mut placements = 0;
            let solutions = search(&puzzle, 1, &mut |step| {
                if let Step::Place { .. } = step {
                    placements += 1;
                }
                assert!(placements <= 20_000, "that is too many placements");
            });
            assert_eq!(solutions.len(), 1);
        });
    }

    #[test]
    #[ignore = "extra credit"]
    fn a_hard_puzzle_takes_few_placements() {
        supervised(|| check_few_placements(&[Hard]));
    }
}

mod fewest_places {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    #[ignore = "extra credit"]
    fn this_hopeless_board_takes_few_placements() {
        supervised(|| {
            let puzzle = board(
                ". 5 3 | . . . | 1 7 .
                 . . . | . 4 2 | . . .
                 . . . | . . . | 4 . .
                 . . . | . . . | . . .
                 . 6 . | . . 7 | . . .
                 9 . . | . . . | . . .
                 . . . | . . 6 | 7 . .
                 6 7 . | . . . | . . .
                 . . . | 1 2 . | . . .",
            );
            let mut placements = 0;
            let solutions = search(&puzzle, 1, &mut |step| {
                if let Step::Place { .. } = step {
                    placements += 1;
                }
                assert!(placements <= 20_000, "that is too many placements");
            });
            assert_eq!(solutions.len(), 0);
        });
    }

    #[test]
    #[ignore = "extra credit"]
    fn a_hopeless_sparse_board_takes_few_placements() {
        supervised(|| check_few_placements(&[SparseNoSolution, Puzzle]));
    }
}
