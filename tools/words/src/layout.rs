//! The paragraphs of a message.

use std::fmt::Display;

use crate::printable::printable;

/// The pieces that are not empty, with a blank line between them.
pub fn paragraphs(pieces: &[&str]) -> String {
    let pieces = pieces.iter().map(|piece| piece.trim_end());
    let pieces: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    pieces.join("\n\n")
}

/// A text with four spaces before each line.
pub fn indented(text: impl Display) -> String {
    let indent = |line: &str| format!("    {line}").trim_end().to_owned();
    let lines: Vec<String> = text.to_string().lines().map(indent).collect();
    lines.join("\n")
}

/// A text with line numbers, and with what would be invisible in it spelled out.
pub fn numbered(text: &str) -> String {
    if text.is_empty() {
        return "(no text at all)\n".to_owned();
    }
    let show = |(number, line): (usize, &str)| {
        let line = line.replace('\u{feff}', "\\u{feff}");
        format!("{number:>2} | {}\n", printable(&line))
    };
    (1..).zip(text.split_terminator('\n')).map(show).collect()
}
