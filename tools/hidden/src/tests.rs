use sudoku_grid::Cell;

use super::*;

/// Whether a case has the right answers, and is what its kind promises.
fn check(case: &Case) {
    let (board, conflicts) = (&case.board, repeats(&case.board));
    let only = |unit| matches!(conflicts.as_slice(), [only] if only.unit == unit);
    let solutions = |wanted: fn(usize) -> bool| {
        conflicts.is_empty() && fair_solution_count(board).is_some_and(wanted)
    };
    let is_of_its_kind = match case.kind {
        Kind::Unfinished => conflicts.is_empty() && board.givens() < 81,
        Kind::Solved => conflicts.is_empty() && board.givens() == 81,
        Kind::RowConflict => only(UnitKind::Row),
        Kind::ColumnConflict => only(UnitKind::Column),
        Kind::BoxConflict => only(UnitKind::Box),
        Kind::ManyConflicts => !conflicts.is_empty() && board.givens() < 81,
        Kind::FullButInvalid => !conflicts.is_empty() && board.givens() == 81,
        Kind::Forced => solutions(|count| count == 1) && oracle::needs_no_guess(board),
        Kind::Puzzle => solutions(|count| count == 1) && !oracle::needs_no_guess(board),
        Kind::NoSolution => solutions(|count| count == 0),
        Kind::Several => solutions(|count| count > 2),
        Kind::DeadCorner => return assert!(conflicts.is_empty() && dead_corner(board).len() == 3),
        Kind::Hard | Kind::SparseNoSolution => return assert!(conflicts.is_empty(), "{case:?}"),
    };
    assert!(is_of_its_kind, "{case:?}");
    assert_eq!(*case, answered(case.kind, *board));
}

/// The empty cells with two candidates, if they have the same two and share a box.
fn dead_corner(board: &Grid) -> Vec<Cell> {
    let has_two = |&(row, col): &Cell| {
        board.get(row, col) == 0 && fitting_digits(board, (row, col)).len() <= 2
    };
    let cells: Vec<Cell> = all_cells().filter(has_two).collect();
    let likeness = |cell| (UnitKind::Box.of(cell), fitting_digits(board, cell));
    assert!(
        cells
            .iter()
            .all(|&cell| likeness(cell) == likeness(cells[0])),
        "{board}"
    );
    cells
}

/// In any order of the cells, one of nine separate corners then has 24 cells before it.
#[test]
fn each_box_is_the_dead_corner_of_a_visible_board() {
    let corners = VISIBLE_CASES
        .iter()
        .filter(|case| case.kind == Kind::DeadCorner);
    let boxes = corners.map(|case| UnitKind::Box.of(dead_corner(&case.board)[0]));
    assert_eq!(boxes.collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn the_visible_table_has_the_right_answers_and_is_fair_to_plain_solvers() {
    VISIBLE_CASES.iter().for_each(check);
}

#[test]
fn hidden_cases_are_what_their_kinds_promise_at_any_seed() {
    // The last seed's first scattering of 22 digits breaks no rule.
    for seed in (1..=12).chain([381_232_759]) {
        hidden_cases(seed).iter().for_each(check);
    }
}

#[test]
fn every_visible_kind_has_fresh_hidden_boards() {
    let hidden = hidden_cases(1);
    let is_fresh = |case: &Case| {
        VISIBLE_CASES
            .iter()
            .all(|visible| visible.board != case.board)
    };
    for visible in VISIBLE_CASES.iter() {
        assert!(
            hidden
                .iter()
                .any(|case| case.kind == visible.kind && is_fresh(case)),
            "{:?}",
            visible.kind
        );
    }
}

#[test]
fn the_seed_alone_decides_the_cases() {
    assert_eq!(hidden_cases(7), hidden_cases(7));
    assert_ne!(hidden_cases(7), hidden_cases(8));
}
