//! Cuts lists and objects into pieces, as JSON, Python, Java, C and NumPy write them.

use super::piece::Piece;
use crate::read::cell::Token;
use crate::read::split::is_space;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// Takes the next piece off `rest`. A comment that is not closed yet stays there.
pub fn next<'a>(rest: &mut &'a str) -> Option<Piece<'a>> {
    loop {
        *rest = rest.trim_start_matches(is_filler);
        *rest = match rest.split_at_checked(2).unwrap_or_default() {
            ("/*", comment) => comment.split_once("*/")?.1,
            // The `[]` of `new int[] {` is no list.
            ("[]", after) if after.trim_start().starts_with(['[', '{']) => after,
            _ if is_line_comment(rest) => rest.split_once('\n')?.1,
            _ => break,
        };
    }
    let (text, first) = (*rest, rest.chars().next()?);
    let piece;
    (piece, *rest) = match scalar(text) {
        _ if OPENERS.contains(&first) => (Piece::Open(&text[..1]), &text[1..]),
        _ if CLOSERS.contains(&first) => (Piece::Close(&text[..1]), &text[1..]),
        (key, after) if after.trim_start().starts_with([':', '=']) => (Piece::Key(key), after),
        (value, after) => (Piece::Value(value), after),
    };
    Some(piece)
}

/// Three dots are MATLAB's "to be continued". A `#` with the rest of a row after it is a bad cell.
fn is_line_comment(rest: &str) -> bool {
    let Some(comment) = rest.strip_prefix('#') else {
        return rest.starts_with("//") || rest.starts_with("...\n");
    };
    let is_sign = |c: &char| c.is_alphabetic() || "[]{}\n".contains(*c);
    let next_sign = comment.chars().take(100).find(is_sign);
    !comment.starts_with(',') && !matches!(next_sign, Some(']' | '}'))
}

fn is_filler(c: char) -> bool {
    matches!(c, ',' | ':' | '=' | ';' | '|' | '\\') || is_space(c)
}

/// Where a bracket in this line opens data: it is followed by nothing, another bracket, a string,
/// a key or a list of cells. `Grid [1]` and `(easy)` are titles.
pub fn first_opener(line: &str) -> Option<usize> {
    let opens_data = |&(at, opener): &(usize, &str)| {
        let after = line[at + 1..].trim_start();
        let (word, rest) = scalar(after);
        let is_item = rest.starts_with(',') || rest.starts_with(' ') && line.contains(';');
        let is_end = after.is_empty() || after.starts_with('#') || after.starts_with("//");
        match opener {
            "(" => after.starts_with('(') || is_end && line[..at].trim_end().ends_with('='),
            "{" if rest.starts_with(':') => true,
            _ if is_item && Token::new(word).is_cell() => true,
            _ => is_end || after.starts_with(['[', '{', '(', '"', '\'']),
        }
    };
    Some(line.match_indices(OPENERS).take(8).find(opens_data)?.0)
}

/// A string's contents or a bare word, and what follows it. A string ends with its line.
fn scalar(text: &str) -> (&str, &str) {
    let Some(quote @ ('"' | '\'')) = text.chars().next() else {
        let is_end = |c| is_filler(c) || OPENERS.contains(&c) || CLOSERS.contains(&c) || c == '"';
        return text.split_at(text.find(is_end).unwrap_or(text.len()));
    };
    let mut is_escaped = false;
    let is_end = |c| {
        let is_end = c == quote && !is_escaped || c == '\n';
        is_escaped = c == '\\' && !is_escaped;
        is_end
    };
    text[1..].split_once(is_end).unwrap_or((&text[1..], ""))
}

/// A string's contents without JSON's escapes.
pub fn unescaped(text: &str) -> String {
    serde_json::from_str(&format!("\"{text}\"")).unwrap_or_else(|_| text.to_owned())
}
