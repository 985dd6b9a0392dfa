use std::collections::HashSet;

use fastrand::Rng;
use sudoku_lab::{Grid, InstructionSet, Solutions, Solver, Status, solve_all};

use crate::boards::{self, GRID_01_SOLVED, grid};
use crate::plain;

fn solve_with(instructions: InstructionSet, limit: u64, puzzles: &[Grid]) -> Vec<Solutions> {
    Solver::with_instructions(limit, instructions)
        .solve_all(puzzles.iter().copied())
        .collect()
}

fn solve_alone(limit: u64, puzzle: Grid) -> Solutions {
    solve_with(InstructionSet::default(), limit, &[puzzle])[0]
}

#[cfg(target_arch = "aarch64")]
#[test]
fn an_arm_processor_uses_neon() {
    assert_eq!(InstructionSet::default().to_string(), "neon");
}

#[test]
fn every_instruction_set_agrees_with_a_plain_solver() {
    let puzzles = boards::of_every_kind(1, 600);
    let expected: Vec<_> = puzzles
        .iter()
        .map(|puzzle| plain::solutions(puzzle, 12))
        .collect();
    for instructions in InstructionSet::available() {
        for limit in [1, 2, 12] {
            let answers = solve_with(instructions, limit as u64, &puzzles);
            assert_eq!(answers.len(), puzzles.len());
            for ((puzzle, answer), expected) in puzzles.iter().zip(answers).zip(&expected) {
                let context = format!("{puzzle} with {instructions}, limit {limit}");
                assert_eq!(
                    answer.count() as usize,
                    expected.len().min(limit),
                    "{context}"
                );
                assert_eq!(
                    answer
                        .first()
                        .is_some_and(|first| plain::solves(puzzle, first)),
                    !expected.is_empty(),
                    "{context}"
                );
                assert_eq!(
                    answer.status(puzzle) == Status::Invalid,
                    !plain::is_valid(puzzle),
                    "{context}"
                );
            }
        }
    }
    let statuses = solve_all(puzzles.clone())
        .zip(&puzzles)
        .map(|(answer, puzzle)| answer.status(puzzle));
    assert_eq!(
        statuses.collect::<HashSet<_>>().len(),
        4,
        "the sample lacks a kind of board"
    );
}

#[test]
fn an_answer_depends_on_neither_neighbours_nor_instruction_set() {
    let mut puzzles = boards::of_every_kind(2, 700);
    puzzles.extend([Grid::EMPTY, grid("123"), grid("1........2")]);
    let expected: Vec<_> = solve_all(puzzles.clone()).collect();
    assert_eq!(solve_alone(2, puzzles[2]), expected[2]);
    puzzles.reverse();
    for instructions in InstructionSet::available() {
        let answers = solve_with(instructions, 2, &puzzles);
        assert!(answers.iter().rev().eq(&expected), "{instructions}");
    }
}

#[test]
fn any_two_equal_givens_in_a_unit_leave_no_solution() {
    let mut puzzles = Vec::new();
    for (first, second) in
        plain::cells().flat_map(|first| plain::cells().map(move |second| (first, second)))
    {
        let mut puzzle = Grid::EMPTY;
        puzzle.set(first.0, first.1, 7);
        if first < second && !plain::fits(&puzzle, second.0, second.1, 7) {
            puzzle.set(second.0, second.1, 7);
            puzzles.push(puzzle);
        }
    }
    assert_eq!(puzzles.len(), 81 * 20 / 2);
    assert!(solve_all(puzzles).all(|answer| answer.count() == 0));
}

#[test]
fn a_full_board_is_its_own_solution_until_any_cell_changes() {
    let full = grid(GRID_01_SOLVED);
    assert_eq!(solve_alone(2, full).first(), Some(&full));
    let changed = plain::cells().map(|(row, col)| {
        let mut board = full;
        board.set(row, col, full.get(row, col) % 9 + 1);
        board
    });
    assert!(solve_all(changed).all(|answer| answer.count() == 0));
}

#[test]
fn a_board_that_needs_more_guesses_than_a_lane_can_stack_is_solved() {
    let answer = solve_alone(5000, Grid::EMPTY);
    assert_eq!(answer.count(), 5000);
    assert!(plain::solves(&Grid::EMPTY, answer.first().unwrap()));
}

#[test]
fn a_count_that_outlasts_a_lane_is_exact() {
    let puzzle = grid(&format!("{:.>81}", &GRID_01_SOLVED[42..]));
    let expected = plain::solutions(&puzzle, usize::MAX).len() as u64;
    assert!(expected > 4000, "only {expected} solutions");
    assert_eq!(solve_alone(u64::MAX, puzzle).count(), expected);
}

#[test]
fn a_sparse_board_with_a_hidden_contradiction_is_refuted_however_it_is_shuffled() {
    // In box 1, the digits 1 to 4 have only two cells between them.
    let puzzle = grid(concat!(
        "...1234..",
        ".........",
        ".56......",
        "1........",
        "2........",
        "3........",
        "4........"
    ));
    let mut random = Rng::with_seed(3);
    let shuffles = (0..40).map(|_| boards::shuffled(&puzzle, &mut random));
    assert!(solve_all(shuffles).all(|answer| answer.count() == 0));
    assert!(plain::is_valid(&puzzle));
}

#[test]
fn a_limit_of_zero_stops_at_the_first_solution() {
    assert_eq!(solve_alone(0, Grid::EMPTY).count(), 1);
}

#[test]
fn a_stream_is_not_read_far_ahead() {
    let mut read = 0;
    let endless = std::iter::repeat(grid(boards::GRID_01)).inspect(|_| read += 1);
    assert_eq!(solve_all(endless).take(10).count(), 10);
    assert!(read < 20_000, "{read} puzzles were read");
}

#[test]
fn a_message_names_every_conflict() {
    let message = |text| solve_alone(2, grid(text)).message(&grid(text));
    assert_eq!(
        message("1..11").unwrap(),
        "row 1 holds the digit 1 three times, at r1c1, r1c4 and r1c5; box 2 holds the digit 1 twice, at r1c4 and r1c5"
    );
    assert!(
        message("1.11...1")
            .unwrap()
            .starts_with("row 1 holds the digit 1 in 4 cells, at r1c1, r1c3, r1c4 and r1c8; ")
    );
    assert_eq!(
        message("12345678.........9").unwrap(),
        "the puzzle has no solution"
    );
    assert_eq!(
        message("1").unwrap(),
        "the puzzle has more than one solution"
    );
    assert_eq!(message(boards::GRID_01), None);
}
