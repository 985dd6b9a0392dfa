//! Text for the tests and their messages.

use sudoku_grid::Grid;

use crate::{About, Call, ask};

/// The grid that an example draws, noted for its failure to show. Only digits and dots count, and
/// the rows that are not drawn are empty.
///
/// # Panics
/// If there are more than 81 cells.
pub fn grid_in(picture: &str) -> Grid {
    let cells = picture.replace(|c| !matches!(c, '1'..='9' | '.'), "");
    let grid = format!("{cells:.<81}")
        .parse()
        .expect("a board has 81 cells");
    ask(Call::Example, "The example", About::Board(&grid));
    grid
}

/// A grid as the nine rows of a `.sdk` file.
pub fn sdk_lines(grid: &Grid) -> Vec<String> {
    let cells = grid.to_string();
    (0..9).map(|row| cells[row * 9..][..9].to_owned()).collect()
}

/// A grid as the text of a `.sdk` file.
pub fn sdk_text(grid: &Grid) -> String {
    text_of(&sdk_lines(grid))
}

/// Lines as the text of a file.
pub fn text_of(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// A board's text as different editors and people save it, each with what is special about it.
pub fn as_editors_save(grid: &Grid) -> [(&'static str, String); 6] {
    let rows = sdk_lines(grid);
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

/// The numbers that follow the word "line" in a message.
pub fn lines_named(message: &str) -> Vec<usize> {
    let number = |after: &str| {
        let digits: String = after.chars().take_while(char::is_ascii_digit).collect();
        digits.parse().ok()
    };
    let message = message.to_lowercase();
    message.split("line ").skip(1).filter_map(number).collect()
}
