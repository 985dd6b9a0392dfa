//! Text for the tests and their messages.

use std::fmt::{self, Display};

use sudoku_grid::Grid;
use sudoku_words::printable;

use crate::{About, Call, ask};

/// A text without its colour codes.
pub fn plain(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // A code ends at its first letter.
        let after_code = piece.split_once(|c| matches!(c, '@'..='~'));
        plain += after_code.map_or("", |(_, rest)| rest);
    }
    plain
}

/// Text from a student's code, with its lines kept and nothing that a terminal would act on.
pub fn safe_text(text: &str) -> String {
    let text = plain(text).replace('\t', "    ");
    text.lines().map(|line| printable(line) + "\n").collect()
}

/// The pieces that are not empty, with a blank line between them.
pub(crate) fn paragraphs(pieces: &[&str]) -> String {
    let pieces = pieces.iter().map(|piece| piece.trim_end());
    let pieces: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    pieces.join("\n\n")
}

pub(crate) fn indented(text: impl Display) -> String {
    let indent = |line: &str| format!("    {line}").trim_end().to_owned();
    let lines: Vec<String> = text.to_string().lines().map(indent).collect();
    lines.join("\n")
}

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

/// Shows a text with line numbers, and with what would be invisible in it spelled out.
pub struct Numbered<'a>(pub &'a str);

impl Display for Numbered<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return write!(f, "(no text at all)");
        }
        for (number, line) in (1..).zip(self.0.split_terminator('\n')) {
            let line = line.replace('\r', "\\r").replace('\u{feff}', "\\u{feff}");
            writeln!(f, "{number:>2} | {}", printable(&line))?;
        }
        Ok(())
    }
}
