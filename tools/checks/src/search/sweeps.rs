//! `search`, on many boards.

use sudoku_grid::{Grid, UnitKind, all_cells};

use super::code::SearchCode;
use super::run::Run;
use crate::built::{board_of, pairs, with};
use crate::cases::{Case, Kind, cases};
use crate::charge::charged_once;

/// The plainest solver needs less than a tenth of this on any required board.
const PLAIN_PLACEMENTS: u64 = 200_000;
/// A solver that chooses well needs less than a tenth of this on any extra-credit board, and so
/// does any solver on a board that is invalid from the start.
const FEW_PLACEMENTS: u64 = 20_000;
/// More than any stored board has solutions.
const HIGH_LIMIT: usize = 1000;

impl SearchCode {
    pub fn must_return_solved_boards_as_they_are(self) {
        self.check_answers(&[Kind::Solved], 1);
    }

    pub fn must_return_nothing_for_invalid_boards(self) {
        let stored = [
            Kind::FullButInvalid,
            Kind::RowConflict,
            Kind::ColumnConflict,
            Kind::BoxConflict,
        ];
        self.check_answers(&stored, 1);
        // A search that starts on one of these does not end, so it cannot be right by luck.
        for pair in UnitKind::ALL.into_iter().flat_map(pairs) {
            let case = Case::new(Kind::ManyConflicts, board_of(&pair));
            Run::of(self, &case, 1, FEW_PLACEMENTS).check_answer();
        }
    }

    pub fn must_return_nothing_for_a_limit_of_zero(self) {
        self.check_answers(&[Kind::Solved, Kind::Forced], 0);
    }

    pub fn must_fill_any_one_empty_cell(self) {
        let mut case = cases(&[Kind::Solved]).pop().expect("a kind has cases");
        for cell in all_cells() {
            case.board = with(case.solutions[0], 0, &[cell]);
            self.run(&case, 1).check_answer();
        }
    }

    pub fn must_solve_puzzles_without_wrong_turns(self) {
        self.check_answers(&[Kind::Forced], 1);
    }

    pub fn must_solve_puzzles_with_wrong_turns(self) {
        self.check_answers(&[Kind::Puzzle], 1);
    }

    pub fn must_return_nothing_for_hopeless_puzzles(self) {
        self.check_answers(&[Kind::NoSolution], 1);
    }

    /// Returning too many has its price in a later step.
    pub fn must_find_one_of_several_solutions(self) {
        for case in cases(&[Kind::Several]) {
            let mut run = self.run(&case, 1);
            run.solutions.truncate(1);
            run.check_answer();
        }
    }

    pub fn must_report_the_way_to_each_solution(self) {
        for case in cases(&[Kind::Solved, Kind::Forced]) {
            let run = self.run(&case, 1);
            run.check_moves();
            run.check_answer();
        }
    }

    /// A wrong answer after a wrong turn has its price in an earlier step.
    pub fn must_report_each_wrong_turn_and_its_undo(self) {
        self.check_moves(&[Kind::Puzzle, Kind::NoSolution], 1);
    }

    pub fn must_find_every_solution_once(self) {
        self.check_answers(&[Kind::Several, Kind::Solved], HIGH_LIMIT);
    }

    pub fn must_stop_at_each_limit(self) {
        for case in cases(&[Kind::Several]) {
            for limit in [1, 2, case.solutions.len() - 1, case.solutions.len()] {
                self.run(&case, limit).check_answer();
            }
        }
    }

    pub fn must_find_no_second_solution_of_proper_puzzles(self) {
        self.check_answers(&[Kind::Puzzle], 2);
    }

    pub fn must_find_three_solutions_of_the_empty_board(self) {
        let case = Case::new(Kind::Several, Grid::EMPTY);
        self.run(&case, 3).check_solutions(3);
    }

    pub fn must_go_on_reporting_after_a_solution(self) {
        charged_once(&|| self.check_moves(&[Kind::Several], HIGH_LIMIT), &|| {
            self.must_report_the_way_to_each_solution();
            self.must_report_each_wrong_turn_and_its_undo();
        });
    }

    pub fn must_be_quick_on_hard_puzzles(self) {
        self.check_few_placements(&[Kind::Hard, Kind::DeadCorner]);
    }

    pub fn must_be_quick_on_hopeless_sparse_boards(self) {
        self.check_few_placements(&[Kind::SparseNoSolution, Kind::DeadCorner, Kind::Puzzle]);
    }

    fn run(self, case: &Case, limit: usize) -> Run<'_> {
        Run::of(self, case, limit, PLAIN_PLACEMENTS)
    }

    fn check_answers(self, kinds: &[Kind], limit: usize) {
        for case in cases(kinds) {
            self.run(&case, limit).check_answer();
        }
    }

    fn check_moves(self, kinds: &[Kind], limit: usize) {
        for case in cases(kinds) {
            self.run(&case, limit).check_moves();
        }
    }

    /// A search may report fewer placements than it makes. The boards with a dead corner then keep
    /// it beyond the time limit.
    fn check_few_placements(self, kinds: &[Kind]) {
        for case in cases(kinds) {
            let run = Run::of(self, &case, 1, FEW_PLACEMENTS);
            run.check_answer();
            run.check_moves();
        }
    }
}
