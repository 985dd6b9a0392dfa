//! Stands in for part 2. It asks the student's crate, `own`, and distorts one answer.

mod planted;

pub use own::*;
use part1_board::{Digit, SudokuBoard};
use planted::{bug, cells};

pub trait Rules {
    fn is_valid(&self) -> bool;
    fn is_solved(&self) -> bool;
    fn conflicts(&self) -> Vec<Conflict>;
    fn can_place(&self, row: usize, col: usize, digit: Digit) -> bool;
}

impl Rules for SudokuBoard {
    fn is_valid(&self) -> bool {
        let overlooks: fn(&Conflict) -> bool = match bug() {
            "empty-repeats" if has_two_empty_cells_in_a_row(self) => return false,
            "first-row" => |conflict| matches!(conflict.unit, Unit::Row(1..)),
            "last-column" => |conflict| conflict.unit == Unit::Column(8),
            "diagonal-boxes" => |conflict| matches!(conflict.unit, Unit::Box(1..=3 | 5..=7)),
            "neighbours" => |conflict| !has_neighbours(&conflict.cells),
            _ => return own::Rules::is_valid(self),
        };
        own::Rules::conflicts(self).iter().all(overlooks)
    }

    fn is_solved(&self) -> bool {
        let count = |digit| {
            cells()
                .filter(|&(row, col)| self.get(row, col) == Some(digit))
                .count()
        };
        match bug() {
            "nine-of-each" => Digit::ALL.map(count) == [9; 9],
            "some-digit" => own::Rules::is_valid(self) && Digit::ALL.map(count).contains(&9),
            _ => own::Rules::is_solved(self),
        }
    }

    fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = own::Rules::conflicts(self);
        if bug() == "two-cells" {
            for conflict in &mut conflicts {
                conflict.cells.truncate(2);
            }
        }
        conflicts
    }

    fn can_place(&self, row: usize, col: usize, digit: Digit) -> bool {
        match bug() {
            "own-cell" if self.get(row, col) == Some(digit) => false,
            "no-box" => {
                let mut cross = self.clone();
                for (r, c) in cells().filter(|&(r, c)| r != row && c != col) {
                    cross.set(r, c, None);
                }
                own::Rules::can_place(&cross, row, col, digit)
            }
            _ => own::Rules::can_place(self, row, col, digit),
        }
    }
}

fn has_two_empty_cells_in_a_row(board: &SudokuBoard) -> bool {
    (0..9).any(|row| (0..9).filter(|&col| board.get(row, col).is_none()).count() > 1)
}

fn has_neighbours(cells: &[(usize, usize)]) -> bool {
    let touch =
        |a: &(usize, usize), b: &(usize, usize)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1;
    cells.iter().any(|a| cells.iter().any(|b| touch(a, b)))
}
