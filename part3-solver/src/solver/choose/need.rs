//! The things that a solution must do, and the placements that would do them.

use part1_board::Digit;
use part2_rules::Unit;

use super::candidates::Candidates;
use crate::solver::Placement;

/// Something that every solution does with exactly one placement.
#[derive(Clone, Copy)]
pub enum Need {
    /// This cell needs a digit.
    Cell { row: usize, col: usize },
    /// This unit needs a place for this digit.
    Digit { unit: Unit, digit: Digit },
}

impl Need {
    /// The 81 cells, then the nine digits of each of the 27 units.
    pub fn all() -> Vec<Need> {
        let mut needs = Vec::new();
        for row in 0..9 {
            needs.extend((0..9).map(|col| Need::Cell { row, col }));
        }
        for index in 0..9 {
            for unit in [Unit::Box(index), Unit::Row(index), Unit::Column(index)] {
                needs.extend(Digit::ALL.map(|digit| Need::Digit { unit, digit }));
            }
        }
        needs
    }

    pub fn is_met(self, candidates: &Candidates) -> bool {
        match self {
            Need::Cell { row, col } => candidates.is_filled(row, col),
            Need::Digit { unit, digit } => !candidates.lacking_in(unit).contains(digit),
        }
    }

    /// The placements that would meet this need without breaking a rule.
    pub fn ways(self, candidates: &Candidates) -> Vec<Placement> {
        let fits = |&(row, col, digit): &Placement| candidates.of_cell(row, col).contains(digit);
        (0..9).map(|i| self.placement(i)).filter(fits).collect()
    }

    /// The length of `ways`, without the cost of building a `Vec`.
    pub fn count_ways(self, candidates: &Candidates) -> usize {
        let fits = |&(row, col, digit): &Placement| candidates.of_cell(row, col).contains(digit);
        match self {
            Need::Cell { row, col } => candidates.of_cell(row, col).len(),
            Need::Digit { .. } => (0..9).map(|i| self.placement(i)).filter(fits).count(),
        }
    }

    /// One of the nine placements that would meet this need on an empty board.
    fn placement(self, i: usize) -> Placement {
        match self {
            Need::Cell { row, col } => (row, col, Digit::ALL[i]),
            Need::Digit { unit, digit } => match unit {
                Unit::Row(row) => (row, i, digit),
                Unit::Column(col) => (i, col, digit),
                Unit::Box(index) => (index / 3 * 3 + i / 3, index % 3 * 3 + i % 3, digit),
            },
        }
    }
}
