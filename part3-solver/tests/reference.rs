//! Tests of the reference and the given code. The starter leaves them out.

use std::ops::Range;

use part1_board::{Digit, SudokuBoard};
use part3_solver::{Fault, Replay, SolveError, Step, search, solve};
use pretty_assertions::assert_eq;
use sudoku_checks::{Grid, Kind, Shuffle, all_cells, cases};

sudoku_checks::board_conversions!();

/// The solutions, sorted, and the number of placements. Panics if the steps make no sense.
fn checked_search(grid: &Grid, limit: usize) -> (Vec<Grid>, u32) {
    let board = board_from(grid);
    let (mut replay, mut placements) = (Replay::new(&board), 0);
    let solutions = search(&board, limit, &mut |step| {
        replay.step(step);
        placements += u32::from(matches!(step, Step::Place { .. }));
        assert!(placements < 3000, "too many placements for {grid}");
    });
    replay.finish(&solutions, limit);
    assert_eq!(replay.fault(), None, "{grid}");
    let mut solutions: Vec<Grid> = solutions.iter().map(grid_from).collect();
    solutions.sort();
    (solutions, placements)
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

mod replaying {
    use super::{assert_eq, *};

    fn place(row: usize, col: usize, value: u8) -> Step {
        Step::Place {
            row,
            col,
            digit: Digit::new(value).unwrap(),
        }
    }

    fn undo(row: usize, col: usize) -> Step {
        Step::Undo { row, col }
    }

    fn full() -> Grid {
        Grid::new([5; 81]).unwrap()
    }

    /// Replays on a board that is full of fives but for r1c1 and r1c2.
    fn fault_in(steps: &[Step], solutions: &[Grid]) -> Option<Fault> {
        let mut puzzle = full();
        puzzle.set(0, 0, 0);
        puzzle.set(0, 1, 0);
        let mut replay = Replay::new(&board_from(&puzzle));
        steps.iter().for_each(|&step| replay.step(step));
        replay.finish(&solutions.iter().map(board_from).collect::<Vec<_>>(), 1);
        replay.fault()
    }

    #[test]
    fn a_search_at_its_limit_may_stop_with_or_without_undoing() {
        let steps = [place(0, 0, 5), place(0, 1, 5), undo(0, 1), undo(0, 0)];
        assert_eq!(fault_in(&steps, &[full()]), None);
        assert_eq!(fault_in(&steps[..2], &[full()]), None);
    }

    #[test]
    fn each_fault_is_found_at_its_step_and_explained() {
        let (first, second) = (place(0, 0, 1), place(0, 1, 2));
        let table: [(&[Step], _, _, _); 8] = [
            (
                &[place(9, 0, 1)],
                "step 1 names r10c1, which is not on the board",
                None,
                "from 0 to 8",
            ),
            (
                &[undo(0, 9)],
                "step 1 names r1c10, which is not on the board",
                None,
                "from 0 to 8",
            ),
            (
                &[first, place(4, 5, 1), undo(9, 9)],
                "step 2 changes r5c6, which is a given",
                Some((4, 5)),
                "Only an empty cell",
            ),
            (
                &[first, place(0, 0, 2)],
                "step 2 fills r1c1, but the placement there was never undone",
                Some((0, 0)),
                "Step::Undo",
            ),
            (
                &[second],
                "the search ended after 1 step, but the placement at r1c2 was never undone",
                Some((0, 1)),
                "Step::Undo",
            ),
            (
                &[undo(0, 1)],
                "step 1 undoes r1c2, which is empty",
                Some((0, 1)),
                "one Step::Undo for each",
            ),
            (
                &[first, second, undo(0, 0)],
                "step 3 is an undo out of order: the later placement at r1c2 is still there",
                Some((0, 1)),
                "Step::Undo",
            ),
            (
                &[first, second, undo(0, 1), undo(0, 0), second, first],
                "step 6 reaches the same position as step 2",
                None,
                "return",
            ),
        ];
        for (steps, sentence, cell, advice) in table {
            let fault = fault_in(steps, &[]).expect(sentence);
            assert_eq!((fault.to_string().as_str(), fault.cell()), (sentence, cell));
            assert!(fault.advice().contains(advice), "{}", fault.advice());
        }
    }

    #[test]
    fn a_result_must_be_a_full_position_that_the_steps_reached() {
        let mut unfinished = full();
        unfinished.set(0, 1, 0);
        for result in [full(), unfinished] {
            let fault = fault_in(&[place(0, 0, 5), place(0, 1, 4)], &[result]).unwrap();
            assert_eq!(
                fault.to_string(),
                "the search returned a board that its 2 steps never built"
            );
        }
    }

    #[test]
    fn the_replay_shows_the_current_position() {
        let mut replay = Replay::new(&SudokuBoard::empty());
        for step in [place(1, 2, 3), place(4, 5, 6), undo(4, 5)] {
            replay.step(step);
        }
        let filled: Vec<_> = all_cells()
            .filter_map(|(row, col)| Some((row, col, replay.get(row, col)?.get())))
            .collect();
        assert_eq!(filled, [(1, 2, 3)]);
        assert!(std::panic::catch_unwind(|| replay.get(0, 9)).is_err());
    }

    const REMEMBERED: usize = 100_000;

    /// Tries every digit in the first six cells of row 1, and stops at the `count`th placement in
    /// one of `columns`. Returns the replay and that placement.
    fn long_search(count: usize, columns: Range<usize>) -> (Replay, Step) {
        fn try_everything(col: usize, steps: &mut Vec<Step>) {
            for value in (1..=9).filter(|_| col < 6) {
                steps.push(place(0, col, value));
                try_everything(col + 1, steps);
                steps.push(undo(0, col));
            }
        }
        let mut steps = Vec::new();
        try_everything(0, &mut steps);
        let counts =
            |&at: &usize| matches!(steps[at], Step::Place { col, .. } if columns.contains(&col));
        let last = (0..steps.len()).filter(counts).nth(count - 1).unwrap();

        let mut puzzle = full();
        (0..6).for_each(|col| puzzle.set(0, col, 0));
        let mut replay = Replay::new(&board_from(&puzzle));
        steps[..=last].iter().for_each(|&step| replay.step(step));
        (replay, steps[last])
    }

    #[test]
    fn only_so_many_positions_are_remembered() {
        // The puzzle itself is the first position.
        for (placements, is_caught) in [(REMEMBERED - 1, true), (REMEMBERED, false)] {
            let (mut replay, latest) = long_search(placements, 0..6);
            let (Step::Place { row, col, .. } | Step::Undo { row, col }) = latest;
            replay.step(undo(row, col));
            replay.step(latest);
            assert_eq!(replay.fault().is_some(), is_caught);
        }
    }

    #[test]
    fn a_result_is_blamed_only_while_every_full_position_is_remembered() {
        for (full_positions, is_blamed) in [(REMEMBERED - 1, true), (REMEMBERED, false)] {
            let (mut replay, _) = long_search(full_positions, 5..6);
            replay.finish(&[board_from(&full())], 1);
            assert_eq!(replay.fault().is_some(), is_blamed);
        }
    }

    #[test]
    fn a_step_reads_as_a_phrase_that_counts_from_one() {
        assert_eq!(place(0, 8, 4).to_string(), "place 4 at r1c9");
        assert_eq!(undo(2, 0).to_string(), "undo r3c1");
    }
}
