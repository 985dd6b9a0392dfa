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

/// Two texts side by side, each under its heading.
pub fn beside(left: (&str, impl Display), right: (&str, impl Display)) -> String {
    let left = format!("{}\n{}", left.0, left.1);
    let right = format!("{}\n{}", right.0, right.1);
    let width = left.lines().map(|line| line.chars().count()).max();
    let width = width.unwrap_or_default();
    let height = left.lines().count().max(right.lines().count());
    let (mut left, mut right) = (left.lines(), right.lines());
    let join = |_| {
        let [left, right] = [left.next(), right.next()].map(Option::unwrap_or_default);
        format!("{left:<width$}     {right}\n")
    };
    (0..height).map(join).collect()
}

/// The top left corner of a text. `...` stands where something was left out.
pub fn clipped(text: &str, max_lines: usize, max_width: usize) -> String {
    let clip = |line: &str| match line.char_indices().nth(max_width) {
        Some((end, _)) => format!("{} ...\n", &line[..end]),
        None => format!("{line}\n"),
    };
    let mut kept: String = text.lines().take(max_lines).map(clip).collect();
    if text.lines().count() > max_lines {
        kept += "...\n";
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shorter_of_two_texts_is_padded() {
        let both = beside(("A:", "éé\n"), ("B:", "1\n2\n"));
        assert_eq!(both, "A:     B:\néé     1\n       2\n");
    }

    #[test]
    fn clipping_shows_where_it_cut() {
        assert_eq!(clipped("ééé\nab\nc", 2, 2), "éé ...\nab\n...\n");
    }
}
