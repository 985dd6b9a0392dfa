use std::env;

use fastrand::Rng;
use sudoku_formats::Input;
use sudoku_lab::{Explanation, Grid, Level, Technique, backtracker_placements, rate, solve_all};

use crate::boards::{self, GRID_01, GRID_01_SOLVED, grid};
use crate::plain;

/// Checks that the technique is the hardest that the puzzle needs, however it is shuffled, and
/// that its first use reads as `sentence`.
#[track_caller]
fn assert_needs(technique: Technique, level: Level, puzzle: &str, sentence: &str) {
    let puzzle = grid(puzzle);
    let mut random = Rng::with_seed(4);
    for puzzle in [puzzle]
        .into_iter()
        .chain((0..8).map(|_| boards::shuffled(&puzzle, &mut random)))
    {
        let rating = rate(&puzzle);
        assert_eq!(
            (rating.hardest, rating.level),
            (Some(technique), level),
            "{puzzle}"
        );
        assert_sound(
            &puzzle,
            &Explanation::new(&puzzle),
            &plain::solutions(&puzzle, 1)[0],
        );
    }
    let explanation = Explanation::new(&puzzle);
    let first_use = explanation
        .steps()
        .iter()
        .find(|step| step.technique == technique);
    assert_eq!(first_use.unwrap().to_string(), sentence);
}

#[track_caller]
fn assert_sound(puzzle: &Grid, explanation: &Explanation, solution: &Grid) {
    let is_true = |&(row, col, digit): &(usize, usize, u8)| solution.get(row, col) == digit;
    for step in explanation.steps() {
        assert!(step.placement.iter().all(is_true), "{puzzle}: {step}");
        assert!(!step.ruled_out.iter().any(is_true), "{puzzle}: {step}");
        assert_ne!(
            step.placement.is_some(),
            !step.ruled_out.is_empty(),
            "{puzzle}: {step}"
        );
    }
}

#[test]
fn a_board_needs_a_naked_single() {
    assert_needs(
        Technique::NakedSingle,
        Level::Easy,
        "..9.......1.2.5.69643..............2......5.....542..1.51..9..883.6.4........71..",
        "r2c1 is 7: no other digit fits there (row 2 has 1, 2, 5, 6 and 9; box 1 has 3 and 4; column 1 has 8).",
    );
}

#[test]
fn a_board_needs_a_hidden_single() {
    assert_needs(
        Technique::HiddenSingle,
        Level::Easy,
        "...3....16............268..3.....1....4.82.....891.4......78.46...1..7.2.29......",
        "r2c6 is 1: box 2 has no other place for 1 (the 1s at r1c9, r6c5 and r8c4 block its other empty cells).",
    );
}

#[test]
fn a_board_needs_locked_candidates() {
    assert_needs(
        Technique::LockedCandidates,
        Level::Medium,
        "..76..2...2...8....18....4..73..4..........1...69.1.3..3187...6..2.......9...3.7.",
        "In box 2, the digit 1 fits only in r1c5 and r2c5. One of those is also the 1 of column 5, so r8c5 cannot be 1.",
    );
}

#[test]
fn a_board_needs_a_naked_pair() {
    assert_needs(
        Technique::NakedPair,
        Level::Medium,
        "..261....36.....74..9.....5....49.8....1....7....6.....9...8.5.2.3...8...4.5...62",
        "In column 6, the cells r2c6 and r5c6 can hold only 2 and 5. They use up those digits, so r1c6 cannot be 5; r6c6 cannot be 2.",
    );
}

#[test]
fn a_board_needs_a_hidden_pair() {
    assert_needs(
        Technique::HiddenPair,
        Level::Medium,
        ".3.7...6.8...1...32..........9....7....17.......498..2........4..45..2.15...2...9",
        "In column 3, the digits 2 and 8 fit only in r5c3 and r7c3. They use up those cells, so r5c3 cannot be 3 or 5; r7c3 cannot be 3, 6 or 7. This builds on step 13.",
    );
}

#[test]
fn a_board_needs_a_naked_triple() {
    assert_needs(
        Technique::NakedTriple,
        Level::Hard,
        ".4....5....95..68...241.7........2.....68..5...6...9.3.9........3..5.....27.39...",
        "In row 7, the cells r7c5, r7c8 and r7c9 can hold only 2, 6 and 7. They use up those digits, so r7c4 cannot be 2 or 7; r7c6 cannot be 6 or 7. This builds on step 27.",
    );
}

#[test]
fn a_board_needs_a_hidden_triple() {
    assert_needs(
        Technique::HiddenTriple,
        Level::Hard,
        "6..47......1....9......6.....4..8...8..91..76......3...5..3.92.7.........4.8.2...",
        "In box 4, the digits 1, 6 and 7 fit only in r4c2, r6c2 and r6c3. They use up those cells, so r4c2 cannot be 2, 3 or 9; r6c2 cannot be 2 or 9; r6c3 cannot be 2, 5 or 9.",
    );
}

#[test]
fn a_board_needs_a_naked_quad() {
    assert_needs(
        Technique::NakedQuad,
        Level::Hard,
        "8...67............4..9..7.8.....1....3.2.6...6.58....9.6....31.7.2...85.......6.2",
        "In box 6, the cells r4c7, r5c7, r5c9 and r6c7 can hold only 1, 2, 4 and 5. They use up those digits, so r4c8 and r6c8 cannot be 2 or 4; r4c9 cannot be 5; r5c8 cannot be 4.",
    );
}

#[test]
fn a_board_needs_a_hidden_quad() {
    assert_needs(
        Technique::HiddenQuad,
        Level::Hard,
        "97....3....842......39.61.8......79.......2.6...84........14..........592.53.....",
        "In box 4, the digits 3, 4, 5 and 8 fit only in r4c1, r4c2, r5c1 and r5c2. They use up those cells, so r4c1, r4c2 and r5c1 cannot be 1; r5c2 cannot be 1 or 9.",
    );
}

#[test]
fn a_board_needs_an_x_wing() {
    assert_needs(
        Technique::XWing,
        Level::Hard,
        ".65....7..1..6.2..2..4..1....1..58...3.7.......2..1.....9.37.1.......92..54.....7",
        "In columns 6 and 7, the digit 6 fits only in r5c6, r5c7, r9c6 and r9c7. Those columns each need their own 6, which uses up the 6s of rows 5 and 9, so r5c1, r5c3, r5c8, r9c1, r9c4 and r9c8 cannot be 6. This builds on step 11.",
    );
}

#[test]
fn a_board_needs_a_swordfish() {
    assert_needs(
        Technique::Swordfish,
        Level::Hard,
        "....6....4....85.6.7...38..........5541...3....2....1...6.2..8.25.3.4......1....9",
        "In rows 3, 5 and 8, the digit 9 fits only in r3c3, r3c8, r5c5, r5c8, r8c3 and r8c5. Those rows each need their own 9, which uses up the 9s of columns 3, 5 and 8, so r1c3, r1c8, r2c3 and r2c8 cannot be 9. This builds on step 12.",
    );
}

#[test]
fn a_board_needs_an_xy_wing() {
    assert_needs(
        Technique::XyWing,
        Level::Hard,
        "...2...5..8..9.......6.53...27..3..4....4.9......5.17.39......254......6.........",
        "r5c3 is 1 or 3. If it is 1, then r9c3 (1 or 6) is 6. If it is 3, then r6c2 (3 or 6) is 6. Either way, that 6 blocks any cell that shares a row, column or box with each of r9c3 and r6c2, so r6c3 and r9c2 cannot be 6.",
    );
}

#[test]
fn a_board_needs_guess_and_test() {
    assert_needs(
        Technique::GuessAndTest,
        Level::Expert,
        "6..3..9....1.....5.2...1..6...6...7.46..8.....8.9....23....97......5....9...7..28",
        "r1c2 is 4: only 4 and 5 fit there, and trying 5 leads to a dead end however you go on.",
    );
}

/// With `SUDOKU_LAB_PUZZLES=FILE`, this checks that file instead of a sample.
#[test]
fn no_technique_removes_a_true_digit() {
    let puzzles = match env::var_os("SUDOKU_LAB_PUZZLES") {
        Some(path) => Input::file(path)
            .open()
            .map(|entry| entry.grid.unwrap())
            .collect(),
        None => boards::of_every_kind(5, 800),
    };
    for (puzzle, solutions) in puzzles.iter().zip(solve_all(puzzles.clone())) {
        let explanation = Explanation::new(puzzle);
        match solutions.first() {
            Some(solution) => assert_sound(puzzle, &explanation, solution),
            None => assert!(explanation.steps().is_empty()),
        }
        assert_eq!(
            solutions.count() == 1,
            Some(explanation.end()) == solutions.first(),
            "{puzzle}"
        );
    }
}

#[test]
fn a_symmetry_does_not_change_a_rating() {
    let mut random = Rng::with_seed(6);
    for puzzle in boards::proper(6, 1000) {
        assert_eq!(
            rate(&boards::shuffled(&puzzle, &mut random)),
            rate(&puzzle),
            "{puzzle}"
        );
    }
}

#[test]
fn the_handouts_example_is_easy_and_its_solution_needs_nothing() {
    assert_eq!(rate(&grid(GRID_01)).level, Level::Easy);
    assert_eq!(rate(&grid(GRID_01_SOLVED)).hardest, None);
}

#[test]
fn the_next_placement_comes_with_only_the_steps_it_needs() {
    let explanation = Explanation::new(&grid(boards::EXPERT));
    let board = explanation.steps()[4].board;
    let techniques =
        |steps: &[sudoku_lab::Step]| steps.iter().map(|step| step.technique).collect::<Vec<_>>();
    let explanation = Explanation::new(&board);
    assert_eq!(
        techniques(&explanation.steps()[..3]),
        [
            Technique::LockedCandidates,
            Technique::HiddenPair,
            Technique::HiddenSingle
        ]
    );

    let next = explanation.next_placement();
    assert_eq!(
        techniques(&next),
        [Technique::HiddenPair, Technique::HiddenSingle]
    );
    assert_eq!(next[1].placement, Some((7, 1, 7)));
    assert!(next[1].to_string().ends_with("This builds on step 1."));
}

#[test]
fn placements_are_counted_as_the_handouts_backtracker_makes_them() {
    for mut puzzle in [
        grid(GRID_01),
        grid(GRID_01_SOLVED),
        grid(boards::EXPERT),
        Grid::EMPTY,
    ] {
        let (original, mut expected) = (puzzle, 0);
        assert!(plain::backtrack(&mut puzzle, &mut expected));
        assert_eq!(backtracker_placements(&original, expected), Some(expected));
        if expected > 0 {
            assert_eq!(backtracker_placements(&original, expected - 1), None);
        }
    }
}
