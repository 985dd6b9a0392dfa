//! Other people's text, made safe to show.

use std::borrow::Cow;

/// `text` as one harmless line for a terminal: a tab becomes a space, and other control
/// characters and those that reorder or break a line become escapes such as `\u{1b}`.
///
/// ```
/// assert_eq!(sudoku_words::printable("a\x1b[2Jb\n"), r"a\u{1b}[2Jb\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_harmful) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => safe.push(' '),
            c if is_harmful(c) => safe.extend(c.escape_default()),
            c => safe.push(c),
        }
    }
    Cow::Owned(safe)
}

/// Whether [`printable`] replaces this character.
pub fn is_harmful(c: char) -> bool {
    let reorders_or_breaks = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    c.is_control() || reorders_or_breaks
}

/// A text without its colour codes.
pub fn without_colour(text: &str) -> String {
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
    let text = without_colour(text).replace('\t', "    ");
    text.lines().map(|line| printable(line) + "\n").collect()
}
