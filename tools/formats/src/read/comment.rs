//! Comments, and lines that only look like them.

use super::cell::is_cell;
use super::split::is_separator;

const SPREADSHEET_ERRORS: [&str; 7] = [
    "#N/A", "#DIV/0!", "#REF!", "#NAME?", "#NULL!", "#NUM!", "#VALUE!",
];

/// The text of a comment line, without its sign.
pub(super) fn comment(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("//").or(text.strip_prefix(['#', '%']))?;
    let is_data = SPREADSHEET_ERRORS
        .iter()
        .any(|error| text.starts_with(error));
    (!is_data && !lacks_first_cell(rest) && !is_framed_in_hashes(text))
        .then(|| rest.trim_start_matches('#'))
}

/// Whether the sign before `rest` stands in place of a row's or a puzzle's first cell.
fn lacks_first_cell(rest: &str) -> bool {
    let first_word = rest
        .split(is_separator)
        .find(|word| !word.is_empty())
        .unwrap_or("");
    let is_set_apart = rest.starts_with(' ') && first_word.len() > 2;
    let is_date = rest.len() == 8 && rest.starts_with("202") && rest.parse::<u32>().is_ok();
    let is_puzzle = first_word.len() == 80 && first_word.chars().all(is_cell);
    let is_cells = rest.chars().all(|c| is_cell(c) || is_separator(c))
        && matches!(rest.matches(is_cell).count(), 8 | 80);
    (is_puzzle || is_cells)
        && !is_set_apart
        && !is_date
        && rest.contains(|c: char| c.is_ascii_digit() || c == '.')
}

fn is_framed_in_hashes(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().take(14).collect();
    words.len() == 13 && words.iter().step_by(4).all(|&word| word == "#")
}

/// A row without the comment that follows its cells.
pub(super) fn without_comment(text: &str) -> &str {
    if !text.contains(['#', '/']) || is_framed_in_hashes(text) {
        return text;
    }
    let start = [" #", "\t#", " //"]
        .iter()
        .filter_map(|sign| text.find(sign))
        .min();
    let has_cells = |&end: &usize| text[..end].matches(is_cell).count() >= 9;
    start.filter(has_cells).map_or(text, |end| &text[..end])
}
