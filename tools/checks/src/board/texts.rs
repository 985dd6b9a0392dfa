//! Boards as the texts of `.sdk` files, good and bad.

use sudoku_grid::{Cell, Grid};

use crate::cases::{Kind, boards};

/// A grid as nine rows.
pub fn rows_of(grid: &Grid) -> Vec<String> {
    let cells = grid.to_string();
    (0..9).map(|row| cells[row * 9..][..9].to_owned()).collect()
}

/// Lines as the text of a file.
pub fn text_of(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

pub fn sdk_text(grid: &Grid) -> String {
    text_of(&rows_of(grid))
}

/// A board's text as different editors and people save it, each with what is special about it.
pub fn as_editors_save(grid: &Grid) -> [(&'static str, String); 6] {
    let rows = rows_of(grid);
    let text = text_of(&rows);
    [
        ("no newline after its last row", rows.join("\n")),
        ("Windows line ends", rows.join("\r\n") + "\r\n"),
        ("a byte-order mark", format!("\u{feff}{text}")),
        ("comments", format!("# 123456789\n{text}# the end\n")),
        ("blank lines", format!("\n{}\n\n", rows.join("\n\n"))),
        (
            "spaces around its rows",
            format!(" {} \n", rows.join(" \n ")),
        ),
    ]
}

/// The nine rows of a good board: the last one, so that the grader's is used when there is one.
pub fn some_rows() -> Vec<String> {
    rows_of(&boards(&[Kind::Unfinished]).pop().unwrap_or_default())
}

pub fn with_row_count(count: usize) -> String {
    let rows: Vec<String> = some_rows().into_iter().cycle().take(count).collect();
    text_of(&rows)
}

pub fn with_row_length(row: usize, length: usize) -> String {
    let mut rows = some_rows();
    rows[row] = rows[row].chars().cycle().take(length).collect();
    text_of(&rows)
}

pub fn with_character(character: char, (row, col): Cell) -> String {
    let mut rows = some_rows();
    rows[row].replace_range(col..=col, &character.to_string());
    text_of(&rows)
}
