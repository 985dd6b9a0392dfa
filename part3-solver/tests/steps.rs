//! The graded tests of part 3, with a module for each step of `docs/part3.md`.
//!
//! Each step opens with two examples, which you can copy for tests of your own. Each test after
//! them is a sweep: it asks the same of your code on many boards. `supervised` stops a test that
//! runs for too long, and explains a failure.
//!
//! To run one step's tests: `cargo test -p part3-solver base_case::`
//!
//! Extra credit is `#[ignore]`d. `cargo test -p part3-solver -- --ignored` runs it.

mod support;

use part1_board::Digit;
use part3_solver::{Step, search};
use sudoku_checks::supervised;
use support::{YOUR_CODE, board, top_rows};

const SOLVED: &str = "
    1 8 7 | 5 3 2 | 9 6 4
    5 9 3 | 6 8 4 | 7 1 2
    6 2 4 | 7 1 9 | 5 3 8
    2 5 6 | 3 7 8 | 1 4 9
    7 4 8 | 1 9 5 | 3 2 6
    3 1 9 | 2 4 6 | 8 5 7
    4 3 5 | 8 6 7 | 2 9 1
    9 7 1 | 4 2 3 | 6 8 5
    8 6 2 | 9 5 1 | 4 7 3";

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
    fn a_solved_board_comes_back_as_it_is() {
        supervised(|| {
            let solutions = search(&board(SOLVED), 1, &mut |_| {});
            assert_eq!(top_rows(&solutions), ["187532964"]);
        });
    }

    #[test]
    fn a_solved_board_is_its_own_solution() {
        supervised(|| YOUR_CODE.must_return_solved_boards_as_they_are());
    }

    #[test]
    fn an_invalid_board_has_no_solution() {
        supervised(|| YOUR_CODE.must_return_nothing_for_invalid_boards());
    }

    #[test]
    fn a_limit_of_zero_gives_no_solution() {
        supervised(|| YOUR_CODE.must_return_nothing_for_a_limit_of_zero());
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
    fn a_whole_row_is_filled() {
        supervised(|| {
            let puzzle = board(
                ". . . | . . . | . . .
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
        supervised(|| YOUR_CODE.must_fill_any_one_empty_cell());
    }

    #[test]
    fn a_board_without_wrong_turns_is_solved() {
        supervised(|| YOUR_CODE.must_solve_puzzles_without_wrong_turns());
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
    fn two_cells_cannot_both_take_the_last_digit() {
        supervised(|| {
            // Only a 4 fits in r1c6, and only a 4 fits in r1c9.
            let puzzle = board(
                "1 8 7 | 5 3 . | 9 6 .
                 5 9 3 | 6 8 . | 7 1 2
                 6 2 4 | 7 1 9 | 5 3 8
                 . 5 6 | 3 7 2 | 1 4 9
                 7 4 8 | 1 9 5 | 3 2 6
                 3 1 9 | . 4 6 | 8 5 7
                 4 3 5 | 8 6 7 | 2 9 1
                 9 7 1 | 4 2 3 | 6 8 5
                 8 6 2 | 9 5 1 | 4 7 3",
            );
            let solutions = search(&puzzle, 1, &mut |_| {});
            assert_eq!(solutions.len(), 0);
        });
    }

    #[test]
    fn a_puzzle_with_wrong_turns_is_solved() {
        supervised(|| YOUR_CODE.must_solve_puzzles_with_wrong_turns());
    }

    #[test]
    fn a_board_that_cannot_be_finished_has_no_solution() {
        supervised(|| YOUR_CODE.must_return_nothing_for_hopeless_puzzles());
    }

    #[test]
    fn any_of_several_solutions_will_do() {
        supervised(|| YOUR_CODE.must_find_one_of_several_solutions());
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
    fn a_solved_board_needs_no_move() {
        supervised(|| {
            let mut moves = Vec::new();
            search(&board(SOLVED), 1, &mut |step| moves.push(step));
            assert!(moves.is_empty(), "the moves were {moves:?}");
        });
    }

    #[test]
    fn every_placement_is_reported() {
        supervised(|| YOUR_CODE.must_report_the_way_to_each_solution());
    }

    #[test]
    fn every_wrong_turn_is_undone_and_never_taken_again() {
        supervised(|| YOUR_CODE.must_report_each_wrong_turn_and_its_undo());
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
    fn a_limit_of_one_gives_one_of_the_two() {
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
            let solutions = search(&puzzle, 1, &mut |_| {});
            assert_eq!(solutions.len(), 1);
        });
    }

    #[test]
    fn a_high_limit_gives_every_solution_once() {
        supervised(|| YOUR_CODE.must_find_every_solution_once());
    }

    #[test]
    fn the_search_stops_at_the_limit() {
        supervised(|| YOUR_CODE.must_stop_at_each_limit());
    }

    #[test]
    fn a_proper_puzzle_has_no_second_solution() {
        supervised(|| YOUR_CODE.must_find_no_second_solution_of_proper_puzzles());
    }

    #[test]
    fn the_empty_board_stops_at_the_limit_too() {
        supervised(|| YOUR_CODE.must_find_three_solutions_of_the_empty_board());
    }

    #[test]
    fn the_steps_still_make_sense_after_a_solution() {
        supervised(|| YOUR_CODE.must_go_on_reporting_after_a_solution());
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
    fn three_cells_with_two_candidates_are_found_at_once() {
        supervised(|| {
            // The last three cells can each take only a 7 or an 8.
            let puzzle = board(
                ". . . | . . . | . . .
                 . . . | . . . | . . .
                 . . . | . . . | . . .
                 . . . | . . . | . . .
                 . . . | . . . | . . .
                 . . . | . . . | . . .
                 . . . | . . . | 1 2 3
                 . . . | . . . | 4 5 6
                 9 . . | . . . | . . .",
            );
            let mut moves = 0;
            let solutions = search(&puzzle, 1, &mut |_| {
                moves += 1;
                assert!(moves <= 1_000, "that is too many moves");
            });
            assert_eq!(solutions.len(), 0);
        });
    }

    #[test]
    #[ignore = "extra credit"]
    fn a_hard_puzzle_takes_few_placements() {
        supervised(|| YOUR_CODE.must_be_quick_on_hard_puzzles());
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
    fn a_box_with_no_place_for_a_digit_is_found_at_once() {
        supervised(|| {
            // Every empty cell of box 1 has candidates, but none can take a 1.
            let puzzle = board(
                ". . . | 1 . . | . . .
                 . . . | . . . | . 1 .
                 2 3 4 | . . . | . . .",
            );
            let mut moves = 0;
            let solutions = search(&puzzle, 1, &mut |_| {
                moves += 1;
                assert!(moves <= 1_000, "that is too many moves");
            });
            assert_eq!(solutions.len(), 0);
        });
    }

    #[test]
    #[ignore = "extra credit"]
    fn a_hopeless_sparse_board_takes_few_placements() {
        supervised(|| YOUR_CODE.must_be_quick_on_hopeless_sparse_boards());
    }
}
