//! The moves that no right search reports.

use std::ops::Range;

use sudoku_grid::Grid;
use sudoku_moves::Move::{Place, Undo};
use sudoku_moves::{Fault, Move, Replay};

const REMEMBERED: usize = 100_000;

fn full() -> Grid {
    Grid::new([5; 81]).unwrap()
}

/// Replays on a board that is full of fives but for the first `empty` cells.
fn replayed(empty: usize, moves: &[Move]) -> Replay {
    let mut replay = Replay::of_cells(|row, col| (row > 0 || col >= empty).then_some(5));
    moves.iter().for_each(|&step| replay.step(step));
    replay
}

fn fault_in(moves: &[Move], solutions: &[Grid]) -> Option<Fault> {
    let mut replay = replayed(2, moves);
    replay.finish(solutions, 1);
    replay.fault().cloned()
}

#[test]
fn a_search_at_its_limit_may_stop_with_or_without_undoing() {
    let moves = [
        Place((0, 0), 5),
        Place((0, 1), 5),
        Undo((0, 1)),
        Undo((0, 0)),
    ];
    assert_eq!(fault_in(&moves, &[full()]), None);
    assert_eq!(fault_in(&moves[..2], &[full()]), None);
}

#[test]
fn each_fault_is_found_at_its_move_with_the_cells_that_show_it() {
    let (a, b) = ((0, 0), (0, 1));
    let (first, second) = (Place(a, 1), Place(b, 2));
    let table: [(&[Move], &str, &[_]); 9] = [
        (
            &[Place((9, 0), 1)],
            "step 1 is \"place 1 at r10c1\", but that cell is not on the board",
            &[],
        ),
        (
            &[Undo((0, 9))],
            "step 1 is \"undo r1c10\", but that cell is not on the board",
            &[],
        ),
        (
            &[first, Place((4, 5), 1), Undo((9, 9))],
            "step 2 is \"place 1 at r5c6\", but that cell holds a given",
            &[(4, 5)],
        ),
        (
            &[first, Place(a, 2)],
            "step 2 is \"place 2 at r1c1\", but the 1 that was placed there was never undone",
            &[a],
        ),
        (
            &[second],
            "the search ended after 1 step, but the placement at r1c2 was never undone",
            &[b],
        ),
        (
            &[Undo(b)],
            "step 1 is \"undo r1c2\", but no placement is there to undo",
            &[b],
        ),
        (
            &[first, second, Undo(a)],
            "step 3 is \"undo r1c1\", but the later placement at r1c2 was never undone",
            &[b],
        ),
        (
            &[first, second, Undo(b), Undo(a), second, first],
            "step 6 reaches the same position as step 2. That time it filled r1c1 before r1c2, \
             and this time after",
            &[a, b],
        ),
        (
            &[first, Undo(a), first],
            "step 3 reaches the same position as step 1. Both place 1 at r1c1",
            &[a],
        ),
    ];
    for (moves, sentence, cells) in table {
        let fault = fault_in(moves, &[]).expect(sentence);
        assert_eq!(fault.to_string(), sentence);
        assert_eq!(fault.cells(), cells);
    }
}

#[test]
fn a_result_must_be_a_full_position_that_the_moves_reached() {
    let mut unfinished = full();
    unfinished.set(0, 1, 0);
    for (result, has) in [(full(), "the digit 5"), (unfinished, "no digit")] {
        let fault = fault_in(&[Place((0, 0), 5), Place((0, 1), 4)], &[result]).unwrap();
        assert_eq!(
            fault.to_string(),
            format!(
                "the search returned a board that its 2 steps never built. That board has {has} \
                 at r1c2, where the steps left the digit 4"
            )
        );
    }
    assert_eq!(fault_in(&[], &[full()]).unwrap().cells(), []);
}

#[test]
fn the_replay_shows_the_current_position_and_counts_the_moves() {
    let moves = [Place((0, 0), 3), Place((0, 1), 6), Undo((0, 1))];
    let replay = replayed(2, &moves);
    assert_eq!(replay.position().cells()[..3], [3, 0, 5]);
    assert_eq!(
        (replay.stack(), replay.latest()),
        (&moves[..1], Some(moves[2]))
    );
    assert_eq!(replay.first_moves(), moves);
    let tally = replay.tally();
    assert_eq!(
        [tally.placements, tally.undos, tally.greatest_depth],
        [2, 1, 2]
    );
}

/// Tries every digit in the first six cells of row 1, and stops at the `count`th placement in one
/// of `columns`.
fn long_search(count: usize, columns: Range<usize>) -> Replay {
    fn try_everything(col: usize, moves: &mut Vec<Move>) {
        for digit in (1..=9).filter(|_| col < 6) {
            moves.push(Place((0, col), digit));
            try_everything(col + 1, moves);
            moves.push(Undo((0, col)));
        }
    }
    let mut moves = Vec::new();
    try_everything(0, &mut moves);
    let counts = |&at: &usize| matches!(moves[at], Place((_, col), _) if columns.contains(&col));
    let last = (0..moves.len()).filter(counts).nth(count - 1).unwrap();
    replayed(6, &moves[..=last])
}

#[test]
fn only_so_many_positions_are_remembered() {
    for (placements, is_caught) in [(REMEMBERED, true), (REMEMBERED + 1, false)] {
        let mut replay = long_search(placements, 0..6);
        let latest = replay.latest().unwrap();
        replay.step(Undo(latest.cell()));
        replay.step(latest);
        assert_eq!(replay.fault().is_some(), is_caught);
    }
}

#[test]
fn a_result_is_blamed_only_while_every_full_position_is_remembered() {
    for (full_positions, is_blamed) in [(REMEMBERED - 1, true), (REMEMBERED, false)] {
        let mut replay = long_search(full_positions, 5..6);
        replay.finish(&[full()], 1);
        assert_eq!(replay.fault().is_some(), is_blamed);
    }
}
