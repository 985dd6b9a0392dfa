//! Which step pays when `is_valid` refuses a valid board.
//!
//! One function serves three steps, so such a board could cost all three. A step is let off only
//! if boards that set one kind of unit apart show that the fault lies with another kind.

use sudoku_grid::{Cell, Grid, Repeat, UnitKind, all_cells, are_peers};

use super::code::RulesCode;
use crate::built::{board_of, lone_pairs, only, with};
use crate::cases::{Kind, boards};

impl RulesCode {
    pub(super) fn is_to_blame(self, step: UnitKind) -> bool {
        let solved = boards(&[Kind::Solved]);
        if solved.iter().all(|board| self.accepts(board)) {
            let kinds = self.kinds_that_mind_empty_cells(solved[0]);
            // All three have the same fault, which costs one step.
            let is_shared = kinds.len() == UnitKind::ALL.len();
            kinds.is_empty()
                || if is_shared {
                    step == UnitKind::Row
                } else {
                    kinds.contains(&step)
                }
        } else {
            // With solved boards refused, the later steps cannot show their own work.
            self.kind_that_minds_digits()
                .is_none_or(|kind| kind <= step)
        }
    }

    /// Those in whose units two empty cells are refused, provided that one is not.
    fn kinds_that_mind_empty_cells(self, solved: Grid) -> Vec<UnitKind> {
        let refuses_without = |cells: &[Cell]| !self.accepts(&with(solved, 0, cells));
        if all_cells().any(|cell| refuses_without(&[cell])) {
            return Vec::new();
        }
        let minds = |&kind: &UnitKind| {
            lone_pairs(kind)
                .iter()
                .any(|pair| refuses_without(&pair.cells))
        };
        UnitKind::ALL.into_iter().filter(minds).collect()
    }

    fn kind_that_minds_digits(self) -> Option<UnitKind> {
        let refuses = |board: Grid| !self.accepts(&board);
        if all_cells().any(|cell| refuses(only(5, &[cell]))) {
            return None;
        }
        let first_kind_with = |is_wrong: &dyn Fn(&Repeat) -> bool| {
            UnitKind::ALL
                .into_iter()
                .find(|&kind| lone_pairs(kind).iter().any(is_wrong))
        };
        let with_different_digits =
            |pair: &Repeat| with(board_of(pair), pair.digit % 9 + 1, &pair.cells[..1]);
        first_kind_with(&|pair| refuses(with_different_digits(pair)))
            // A unit that lacks some of its own cells may have others in their place.
            .or_else(|| first_kind_with(&|pair| !refuses(board_of(pair))))
            .or_else(|| self.only_minds_nearby_cells().then_some(UnitKind::Box))
    }

    /// Whether all the false repeats are within reach of a box that is too large, or that runs on
    /// into the next one.
    fn only_minds_nearby_cells(self) -> bool {
        let strangers = all_cells().flat_map(|a| all_cells().map(move |b| [a, b]));
        let strangers = strangers.filter(|&[a, b]| a < b && !are_peers(a, b));
        let refused: Vec<_> = strangers
            .filter(|cells| !self.accepts(&only(5, cells)))
            .collect();
        let spread = |way: fn(&[Cell; 2]) -> usize| refused.iter().map(way).max();
        let heights = spread(|[a, b]| a.0.abs_diff(b.0));
        let widths = spread(|[a, b]| a.1.abs_diff(b.1));
        matches!(heights.min(widths), Some(2..=3))
    }
}
