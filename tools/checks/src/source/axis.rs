//! Whether a name stands for a row or for a column.

use sudoku_grid::UnitKind;

/// Words that leave a name such as `start_row` a row.
const FILLERS: [&str; 11] = [
    "start", "first", "next", "other", "box", "index", "idx", "i", "end", "last", "new",
];

pub fn of_name(name: &str) -> Option<UnitKind> {
    let pieces = name.trim_end_matches(char::is_numeric).split('_');
    match pieces
        .filter(|piece| !FILLERS.contains(piece))
        .collect::<Vec<_>>()[..]
    {
        ["row" | "r" | "top"] => Some(UnitKind::Row),
        ["col" | "column" | "c" | "left"] => Some(UnitKind::Column),
        _ => None,
    }
}

/// The one axis of all the names in a piece of code.
pub fn of(words: &[&str]) -> Option<UnitKind> {
    let mut axes = words.iter().filter_map(|word| of_name(word));
    let first = axes.next()?;
    axes.all(|other| other == first).then_some(first)
}

pub fn differ(a: &[&str], b: &[&str]) -> bool {
    of(a).zip(of(b)).is_some_and(|(a, b)| a != b)
}
