//! Units and repeats, as a person reads them: counted from 1.

use sudoku_grid::{Cell, Repeat, UnitKind};
use sudoku_words::{UNIT_WORDS, cell_name, listed};

/// `row`, `column` or `box`.
pub fn unit_word(kind: UnitKind) -> &'static str {
    UNIT_WORDS[kind as usize]
}

/// `box 9`, `rows 1 and 2`
pub fn units_named(kind: UnitKind, indexes: &[usize]) -> String {
    let plural = match (indexes.len(), kind) {
        (1, _) => "",
        (_, UnitKind::Box) => "es",
        _ => "s",
    };
    let numbers = listed(indexes.iter().map(|index| index + 1), "and");
    format!("{}{plural} {numbers}", unit_word(kind))
}

/// `r1c1 and r2c4`
pub fn cells_named(cells: &[Cell]) -> String {
    listed(cells.iter().map(|&cell| cell_name(cell)), "and")
}

/// `box 9 holds the digit 2 twice`
pub fn repeat_named(repeat: &Repeat) -> String {
    const COUNTS: [&str; 7] = ["three", "four", "five", "six", "seven", "eight", "nine"];
    let times = match repeat.cells.len() {
        ..=2 => "twice".to_owned(),
        count => format!("{} times", COUNTS[count - 3]),
    };
    let unit = units_named(repeat.unit, &[repeat.index]);
    format!("{unit} holds the digit {} {times}", repeat.digit)
}
