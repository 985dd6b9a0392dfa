//! `search`, on many boards.

use part2_rules::Rules;
use sudoku_checks::*;

use super::board_from;
use super::run::Run;

/// A solver that chooses well needs less than a tenth of this on any extra-credit board.
const CLEVER_PLACEMENTS: u64 = 20_000;

/// The `limit` that `search` is given.
pub struct Limit(pub usize);

pub fn check_answers(kinds: &[Kind], Limit(limit): Limit) {
    for case in cases(kinds) {
        Run::of(&case, limit).check_answer();
    }
}

pub fn check_invalid_boards() {
    use Kind::*;
    check_answers(
        &[FullButInvalid, RowConflict, ColumnConflict, BoxConflict],
        Limit(1),
    );
    for pair in UnitKind::ALL.map(|unit| pairs(unit).pop().unwrap()) {
        Run::of(&Case::new(ManyConflicts, pair.board), 1).check_answer();
    }
}

pub fn check_each_cell_empty() {
    let mut case = cases(&[Kind::Solved]).pop().unwrap();
    for cell in all_cells() {
        case.board = with(case.solutions[0], 0, &[cell]);
        Run::of(&case, 1).check_answer();
    }
}

pub fn check_moves(kinds: &[Kind]) {
    for case in cases(kinds) {
        let run = Run::of(&case, 1);
        run.check_moves();
        // Going astray after a wrong turn has its price in the step before.
        if matches!(case.kind, Kind::Solved | Kind::Forced) {
            run.check_answer();
        }
    }
}

/// Returning too many has its price in the step `several`.
pub fn check_first_solution(kinds: &[Kind]) {
    for case in cases(kinds) {
        let mut run = Run::of(&case, 1);
        run.solutions.truncate(1);
        run.check_answer();
    }
}

pub fn check_limits() {
    for case in cases(&[Kind::Several]) {
        for limit in [1, 2, case.solutions.len() - 1, case.solutions.len()] {
            Run::of(&case, limit).check_answer();
        }
    }
}

/// Its solutions are too many to store, so the student's own part 2 judges these.
pub fn check_empty_board() {
    let case = Case::new(Kind::Several, Grid::EMPTY);
    let run = Run::of(&case, 3);
    run.check_count(3);
    for solution in &run.solutions {
        if !Rules::is_solved(&board_from(solution)) {
            let symptom = "returned a board that is_solved() rejects.";
            run.fail(symptom, Picture::new(solution), "");
        }
    }
}

pub fn check_moves_after_a_solution() {
    let with_a_high_limit = || {
        for case in cases(&[Kind::Several]) {
            Run::of(&case, 1000).check_moves();
        }
    };
    charged_once(&with_a_high_limit, &|| {
        check_moves(&[Kind::Forced, Kind::Puzzle, Kind::NoSolution])
    });
}

pub fn check_few_placements(kinds: &[Kind]) {
    for case in cases(kinds) {
        let advice = match case.kind {
            Kind::SparseNoSolution => {
                "Every cell has candidates here, but some unit lacks a digit that fits in none of \
                 its cells. Count each digit's places in each unit too."
            }
            _ => "Fill the empty cell that has the fewest candidates first.",
        };
        let run = Run::within(&case, 1, CLEVER_PLACEMENTS, advice);
        run.check_answer();
        run.check_moves();
    }
}
