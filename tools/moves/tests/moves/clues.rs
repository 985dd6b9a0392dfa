//! What `Replay::clue` says of whole searches.

use sudoku_grid::{Grid, are_peers, fitting_digits};
use sudoku_moves::{FaultKind, Move, Replay};

use crate::solver::{Mistake, STYLES, Style, run};

fn data(name: &str) -> Grid {
    let text = std::fs::read_to_string(format!("../../data/{name}.sdk")).unwrap();
    text.split_whitespace().collect::<String>().parse().unwrap()
}

/// Boards on which a plain solver takes wrong turns.
fn puzzles() -> [Grid; 3] {
    [
        "37........8.3.6.7.....253.1.3.94...774......3.......6565.8.....89..345.6....59.48",
        "...54.9.8..96231.....8.1..6..13.9.7.9...7.2.3.73..481..9.....4.....326....4.....1",
        &data("data1").to_string(),
    ]
    .map(|text| text.parse().unwrap())
}

#[test]
fn a_right_solver_has_no_fault_and_leaves_no_clue() {
    for style in STYLES {
        for (puzzle, has_a_solution) in [(data("no-solution"), false), (puzzles()[0], true)] {
            let (is_solved, replay) = run(puzzle, style, Mistake::None);
            assert_eq!(is_solved, has_a_solution);
            assert_eq!((replay.fault(), replay.clue()), (None, None), "{style:?}");
        }
    }
}

#[test]
fn a_digit_that_is_never_tried_is_the_one_that_also_fitted() {
    for style in [Style::ByRows, Style::ByColumns, Style::FromTheLastCell] {
        for digit in [1, 9] {
            let clue = run(puzzles()[0], style, Mistake::Skips(digit)).1.clue();
            let FaultKind::GaveUpOnACell { untried, .. } = clue.unwrap().kind else {
                panic!("{style:?} gave up on no cell");
            };
            assert_eq!(untried, [digit]);
        }
    }
}

#[test]
fn a_search_that_tries_no_second_digit_gives_up_on_a_cell() {
    let (_, replay) = run(puzzles()[0], Style::ByRows, Mistake::NoSecondDigit);
    let clue = replay.clue().unwrap();
    let FaultKind::GaveUpOnACell {
        cell,
        tried,
        untried,
    } = &clue.kind
    else {
        panic!("{clue}");
    };
    assert_eq!(tried.len(), 1);
    let fitting = fitting_digits(&clue.position, *cell);
    assert_eq!([&tried[..], untried].concat(), fitting);
}

#[test]
fn if_an_undo_leaves_its_digit_the_marked_cell_is_one_that_the_digit_affects() {
    use Style::*;
    let mut marked = 0;
    for style in [ByRows, ListsFirst, ByColumns, FromTheLastCell] {
        for puzzle in puzzles() {
            let (_, replay) = run(puzzle, style, Mistake::LeavesDigits);
            let clue = replay.clue().unwrap();
            let moves = &replay.first_moves()[..clue.step_number as usize];
            let was_undone = |cell| moves.contains(&Move::Undo(cell));
            let FaultKind::GaveUpOnACell { cell, untried, .. } = &clue.kind else {
                assert!(clue.cells().into_iter().all(was_undone), "{clue}");
                continue;
            };
            let is_in_the_way = |step: &Move| {
                untried.contains(&step.digit())
                    && are_peers(step.cell(), *cell)
                    && was_undone(step.cell())
            };
            assert!(moves.iter().any(is_in_the_way), "{style:?}: {clue}");
            marked += 1;
        }
    }
    assert!(marked >= 6, "{marked}");
}

#[test]
fn going_deeper_from_a_clash_marks_both_cells() {
    let (_, replay) = run(data("data1"), Style::ByRows, Mistake::NeverChecks);
    let clue = replay.clue().unwrap();
    assert_eq!(
        clue.to_string(),
        "step 1 places 1 at r1c2 although r1c4 holds that digit too, and the search goes deeper \
         from there"
    );
    assert_eq!((clue.cells(), replay.fault()), (vec![(0, 1), (0, 3)], None));
}

#[test]
fn a_give_up_names_its_cell_only_if_a_digit_was_tried_there() {
    let mut replay = Replay::new(&data("data1"));
    replay.place(0, 1, 7);
    replay.undo(0, 1);
    assert_eq!(replay.clue(), None, "the search has not ended yet");
    replay.finish(&[], 1);
    assert_eq!(
        replay.clue().unwrap().to_string(),
        "after step 2, the search gave up on r1c2. It had tried 7 there, but 6 and 9 also fitted"
    );

    let mut replay = Replay::new(&data("data1"));
    for digit in [6, 7, 9] {
        replay.place(0, 1, digit);
        replay.undo(0, 1);
    }
    replay.finish(&[], 1);
    let clue = replay.clue().unwrap();
    assert_eq!((clue.cells(), clue.kind), (vec![], FaultKind::TurnedBack));
}

#[test]
fn a_solution_that_was_built_but_not_returned_is_noticed() {
    let mut puzzle = data("complete");
    puzzle.set(0, 0, 0);
    let mut replay = Replay::new(&puzzle);
    replay.place(0, 0, data("complete").get(0, 0));
    replay.finish(&[], 1);
    assert_eq!(
        replay.clue().unwrap().to_string(),
        "step 1 completes a solution, which the search did not return"
    );
}

#[test]
fn a_search_that_reports_no_moves_leaves_no_clue() {
    let mut replay = Replay::new(&data("data1"));
    replay.finish(&[], 1);
    assert_eq!(replay.clue(), None);
}
