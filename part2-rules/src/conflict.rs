use std::fmt;

use part1_board::Digit;

/// Nine cells that must hold different digits. Each kind is numbered from 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box, in reading order: 0, 1 and 2 are along the top.
    Box(usize),
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unit::Row(index) => write!(f, "row {}", index + 1),
            Unit::Column(index) => write!(f, "column {}", index + 1),
            Unit::Box(index) => write!(f, "box {}", index + 1),
        }
    }
}

/// A digit that one unit holds more than once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Conflict {
    /// Where the digit is repeated.
    pub unit: Unit,
    /// The repeated digit.
    pub digit: Digit,
    /// The `(row, col)` of every cell of the unit that holds it, in reading order.
    pub cells: Vec<(usize, usize)>,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} holds the digit {} ", self.unit, self.digit)?;
        match self.cells.len() {
            2 => write!(f, "twice")?,
            3 => write!(f, "three times")?,
            count => write!(f, "in {count} cells")?,
        }
        for (index, (row, col)) in self.cells.iter().enumerate() {
            let before = match index {
                0 => ", at ",
                _ if index + 1 == self.cells.len() => " and ",
                _ => ", ",
            };
            write!(f, "{before}r{}c{}", row + 1, col + 1)?;
        }
        Ok(())
    }
}
