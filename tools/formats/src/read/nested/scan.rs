//! Cuts the lines of a document into brackets, keys and values.

use crate::read::cell::Cell;
use crate::read::split::is_space;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// Each is a slice of its line.
pub(super) enum Piece<'a> {
    Opener(&'a str),
    Closer(&'a str),
    Key(&'a str),
    Value(&'a str),
}

#[derive(Default)]
pub(super) struct Scanner {
    in_block_comment: bool,
}

impl Scanner {
    /// The pieces of the next line.
    pub fn pieces<'a>(&mut self, mut rest: &'a str) -> impl Iterator<Item = Piece<'a>> {
        std::iter::from_fn(move || {
            rest = self.skip_filler(rest);
            let first = rest.chars().next()?;
            let is_opener = OPENERS.contains(&first);
            let is_bracket = is_opener || CLOSERS.contains(&first);
            let text;
            (text, rest) = if is_bracket {
                rest.split_at(1)
            } else {
                scalar(rest)
            };
            Some(if is_opener {
                Piece::Opener(text)
            } else if is_bracket {
                Piece::Closer(text)
            } else if rest.trim_start().starts_with([':', '=']) {
                Piece::Key(text)
            } else {
                Piece::Value(text)
            })
        })
    }

    /// Skips spaces, punctuation and comments.
    fn skip_filler<'a>(&mut self, mut rest: &'a str) -> &'a str {
        loop {
            if self.in_block_comment {
                let Some((_, after)) = rest.split_once("*/") else {
                    return "";
                };
                (rest, self.in_block_comment) = (after, false);
            }
            rest = rest.trim_start_matches(is_filler);
            match rest.strip_prefix("/*") {
                Some(comment) => (rest, self.in_block_comment) = (comment, true),
                // MATLAB's "to be continued".
                None if is_line_comment(rest) || rest.trim_end() == "..." => return "",
                None => return rest,
            }
        }
    }
}

/// Where a bracket in this line opens data rather than an aside.
pub(super) fn first_opener(text: &str) -> Option<usize> {
    let mut openers = text.match_indices(OPENERS).take(8).map(|(at, _)| at);
    openers.find(|&at| opens_data(text, at))
}

/// A `#` that is followed by the rest of its row is a stray character in that row.
fn is_line_comment(rest: &str) -> bool {
    let Some(comment) = rest.strip_prefix('#') else {
        return rest.starts_with("//");
    };
    let ends_row = comment
        .chars()
        .take(100)
        .find(|&c| c.is_alphabetic() || "[]{}".contains(c));
    !comment.starts_with(',') && !matches!(ends_row, Some(']' | '}'))
}

fn is_filler(c: char) -> bool {
    matches!(c, ',' | ':' | '=' | ';' | '|' | '\\') || is_space(c)
}

/// Whether the bracket at `at` is followed by nothing, another bracket, a string, a key or a list
/// of cells. `Grid [1]` and `(easy)` are titles.
fn opens_data(text: &str, at: usize) -> bool {
    let after = text[at + 1..].trim_start();
    let (word, rest) = scalar(after);
    if text[at..].starts_with('(') {
        return after.starts_with('(') || after.is_empty() && text[..at].trim_end().ends_with('=');
    }
    let is_key = text[at..].starts_with('{') && rest.starts_with(':');
    let is_cell = |word: &str| !word.is_empty() && Cell::of_field(word).value().is_some();
    let is_item = Cell::of_field(word).value().is_some() && rest.starts_with(',')
        || is_cell(word) && is_cell(scalar(rest.trim_start()).0) && text.contains(';');
    let is_end = after.is_empty() || after.starts_with('#') || after.starts_with("//");
    is_end || after.starts_with(['[', '{', '(', '"', '\'']) || is_key || is_item
}

/// A string's contents or a bare word, and what follows it. A string ends with its line.
fn scalar(text: &str) -> (&str, &str) {
    let Some(quote @ ('"' | '\'')) = text.chars().next() else {
        let is_end = |c| is_filler(c) || OPENERS.contains(&c) || CLOSERS.contains(&c) || c == '"';
        return text.split_at(text.find(is_end).unwrap_or(text.len()));
    };
    let mut is_escaped = false;
    let is_end = |c| {
        let is_end = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        is_end
    };
    let contents = &text[1..];
    contents
        .split_once(is_end)
        .unwrap_or((contents, &contents[contents.len()..]))
}
