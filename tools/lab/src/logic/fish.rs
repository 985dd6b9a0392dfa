//! X-Wing and Swordfish: some rows that need a digit from just as many columns, or the reverse.

use sudoku_words::listed;

use super::deduction::{Deduction, Effect, Marks};
use super::notes::{DIGITS, Notes};
use super::small_set::SmallSet;
use super::technique::Technique;
use crate::cells::{Cells, Unit};

const LINES: SmallSet = SmallSet::range(0, 8);

/// Rows or columns.
#[derive(Clone, Copy)]
struct Direction {
    line: fn(usize) -> Unit,
    name: &'static str,
}

const ROWS: Direction = Direction {
    line: Unit::Row,
    name: "rows",
};
const COLUMNS: Direction = Direction {
    line: Unit::Column,
    name: "columns",
};

impl Direction {
    fn cells(self, lines: SmallSet) -> Cells {
        lines.iter().map(self.line).collect()
    }

    /// The lines that pass through any of the cells.
    fn through(self, cells: Cells) -> SmallSet {
        LINES.filter(|line| !(cells & (self.line)(line)).is_empty())
    }

    fn describe(self, lines: SmallSet) -> String {
        format!(
            "{} {}",
            self.name,
            listed(lines.iter().map(|line| line + 1), "and")
        )
    }
}

/// A digit whose places in `size` lines lie in `size` crossing lines.
pub fn find(notes: &Notes, size: usize, technique: Technique) -> Option<Deduction> {
    let attempt = |digit: usize, along: Direction, across: Direction, lines: SmallSet| {
        let places = notes.places(digit) & along.cells(lines);
        let crossing = across.through(places);
        if crossing.len() != size {
            return None;
        }
        let only_digit = SmallSet::only(digit);
        Some(Deduction {
            technique,
            effect: Effect::RuleOut(
                Marks::new(only_digit, across.cells(crossing) - places).among(notes)?,
            ),
            pattern: places,
            relies_on: Marks::new(only_digit, along.cells(lines) - places),
            reason: Box::new(move |_| {
                let (lines, crossing) = (along.describe(lines), across.describe(crossing));
                format!(
                    "In {lines}, the digit {digit} fits only in {places}. Those {} each need their own {digit}, which uses up the {digit}s of {crossing}",
                    along.name
                )
            }),
        })
    };
    DIGITS.iter().find_map(|digit| {
        [(ROWS, COLUMNS), (COLUMNS, ROWS)]
            .into_iter()
            .find_map(|(along, across)| {
                let lacking = along.through(notes.places(digit));
                lacking
                    .subsets(size)
                    .find_map(|lines| attempt(digit, along, across, lines))
            })
    })
}
