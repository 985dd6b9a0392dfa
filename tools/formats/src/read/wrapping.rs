//! The code or markup around a row, in whatever language.

use super::cell::Cell;
use super::line::{Line, offset_in};
use super::split::{Split, Style, split};

const OPENERS: [char; 9] = ['[', '{', '(', '>', '=', '"', '\'', '`', '\\'];
const CLOSERS: [char; 9] = [']', '}', ')', '<', ';', '"', '\'', '`', '\\'];
const MAX_LINE: usize = 300;

/// The cells of a line. If the whole is no row, a row is the one stretch of nine cells between
/// something that opens and something that closes: `A = [`, `<row>` or `"`, and `;`, `\` or `</`.
pub(super) fn unwrapped(line: &Line, text: &str) -> Split {
    let whole = split(line, text);
    if is_row(&whole) || text.len() > MAX_LINE {
        return whole;
    }
    let semicolons_part_cells = text.matches(';').count() >= 8;
    let is_cut = |c| match c {
        ';' => !semicolons_part_cells,
        _ => OPENERS.contains(&c) || CLOSERS.contains(&c),
    };
    let mut rows = text
        .split(is_cut)
        .filter_map(|piece| row_in(line, text, piece));
    rows.next()
        .filter(|_| rows.next().is_none())
        .unwrap_or(whole)
}

fn row_in(line: &Line, text: &str, piece: &str) -> Option<Split> {
    let (before, rest) = text.split_at(offset_in(text, piece));
    let after = &rest[piece.len()..];
    // Dots say "to be continued" in MATLAB, and end a row in LaTeX.
    let cells = match piece.trim_end() {
        row if row.ends_with("|.") => &row[..row.len() - 1],
        row => row
            .strip_suffix(" ...")
            .or(row.strip_suffix("|..."))
            .unwrap_or(piece),
    };
    // Bars that stand only at the ends are wrapping too.
    let inside = cells.trim().strip_prefix('|').unwrap_or(cells);
    let inside = inside.trim_end().strip_suffix('|').unwrap_or(inside);
    let cells = if inside.contains('|') { cells } else { inside };
    let is_enclosed = (before.is_empty() || before.ends_with(OPENERS))
        && (after.starts_with(CLOSERS) || after.is_empty() && !before.ends_with(['=', '>']));
    if !is_enclosed || !(8..text.len()).contains(&cells.len()) || names_another_unit(before) {
        return None;
    }
    let start = offset_in(text, cells);
    let mut row = split_enclosed(line, cells, start > 0 && start + cells.len() < text.len());
    // A number outside is an index or a size only if it stands in code.
    let is_code = |text: &str| match text.matches(|c: char| c.is_ascii_digit()).count() {
        0 => true,
        digits => digits < 7 && text.contains(|c: char| c.is_alphabetic() || c == ')'),
    };
    // Beside an empty field, a quote belongs to that field.
    let is_quote = |c| matches!(c, '"' | '\'' | '`');
    let cuts_a_field = row.style == Style::Fields
        && (before.ends_with(is_quote) && cells.trim_start().starts_with([',', ';'])
            || after.starts_with(is_quote) && !before.ends_with(is_quote));
    // A date such as `2026-1-15` would write its empty cells in two ways.
    let is_date = row.style == Style::Packed && cells.contains('0') && cells.contains(['-', '.']);
    row.follows_name = before.contains(char::is_alphabetic);
    (is_row(&row) && is_code(before) && is_code(after) && !cuts_a_field && !is_date).then_some(row)
}

/// Where both ends of a row are marked, spaces can be counted as its empty cells.
pub(super) fn split_enclosed(line: &Line, text: &str, has_ends: bool) -> Split {
    let is_place = |byte| matches!(byte, b'1'..=b'9' | b' ');
    match has_ends && text.len() == 9 && text.contains(' ') && text.bytes().all(is_place) {
        true => Split::by_place(line, text),
        false => split(line, text),
    }
}

/// Nine cells, and perhaps the comma that leads on to the next row.
fn is_row(split: &Split) -> bool {
    let has_comma = split.tokens.len() == 10 && split.tokens[9].cell == Cell::Blank;
    let has_comma = has_comma && split.cells().take(9).all(|cell| cell != Cell::Blank);
    (split.tokens.len() == 9 || has_comma)
        && split.uneven.is_none()
        && split.cells().all(|cell| cell.value().is_some())
}

/// Nine cells that are called a box or a column are no row.
pub(super) fn names_another_unit(text: &str) -> bool {
    let units = ["box", "block", "square", "region", "col", "column"];
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| units.iter().any(|unit| word.eq_ignore_ascii_case(unit)))
}

/// Whether a line is markup with nothing in it, such as `\hline` or `</row>`.
pub(super) fn is_only_markup(text: &str) -> bool {
    let text = text.trim();
    let is_tag = text.starts_with('<') && text.ends_with('>') && text.matches('<').count() == 1;
    (is_tag || text.starts_with('\\')) && !text.contains(|c: char| c.is_ascii_digit())
}
