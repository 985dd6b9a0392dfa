//! A whole puzzle in one line or one string: a field of 81 characters, or 81 separated cells.

use std::ops::RangeInclusive;

use super::board::{self, Board, fault};
use super::cell::{Cell, Token, count, is_cell};
use super::choose::Found;
use super::split::{MAX_TOKENS, Split, is_separator};
use crate::Grid;

/// A run of cells this long is a puzzle, whole or not, and no row of any board.
pub const LONG: usize = 26;
/// Separated cells are a puzzle from this many on; fewer may be grids side by side.
const MANY: usize = 50;
pub const NEARLY_81: RangeInclusive<usize> = 70..=92;
const ROUNDED: &str = "a spreadsheet has rounded this puzzle to a number; use the file from \
     before it was saved there";

/// The fields of `text` that look like puzzles, whole or damaged.
pub fn long_fields(text: &str) -> impl Iterator<Item = &str> {
    let is_end = |c| is_separator(c) || matches!(c, '#' | '<' | '>' | '&');
    let fields = text.split(move |c| !matches!(c, '0'..='9' | '.') && is_end(c));
    fields.filter(|field| match field.len() {
        LONG.. => clean(field).is_some() || looks_like_puzzle(field),
        length => length > 4 && (is_four_by_four(field) || is_rounded(field)),
    })
}

/// The boards in the long fields of `text`. Beside a puzzle, a number far from 81 cells is an id;
/// beside a mere solution, it is what is left of the puzzle.
pub fn in_long_fields(text: &str) -> Vec<Found<'_>> {
    let mut found = Vec::from_iter(long_fields(text).map(|at| Found::new(at, read(at))));
    let is_id = |field: &str| !NEARLY_81.contains(&field.len()) && !field.contains("..");
    let is_puzzle = |one: &Found| matches!(one.givens(), Some(..81));
    if found.iter().any(is_puzzle) {
        found.retain(|one| one.board.is_ok() || !is_id(one.at));
    }
    found
}

fn looks_like_puzzle(field: &str) -> bool {
    let length = field.chars().count();
    let cells = field.matches(|c| is_cell(c) || c == '+').count();
    let digits = field.matches(char::is_numeric).count();
    let is_rule = digits == 0 && (length < 70 || field.contains(['-', '_', '*']));
    // Boards with letters, for empty cells or for digits above 9.
    let has_board_length = NEARLY_81.contains(&length) || length == 256 || length == 625;
    length >= LONG && !is_rule && (10 * cells >= 9 * length || has_board_length && digits >= 17)
}

/// No row repeats a digit, which tells it from an id or a time.
fn is_four_by_four(field: &str) -> bool {
    let is_row = |row: &[u8]| (1..4).all(|at| row[at] < b'1' || !row[..at].contains(&row[at]));
    let is_sixteen = field.len() == 16 && field.chars().all(|c| ".01234".contains(c));
    is_sixteen && field.contains(['2', '3', '4']) && field.as_bytes().chunks(4).all(is_row)
}

/// A field such as `2.00105E+80`.
fn is_rounded(field: &str) -> bool {
    let is_huge = |number: f64| (1e60..1e81).contains(&number);
    field.contains('+') && field.parse().is_ok_and(is_huge)
}

fn clean(field: &str) -> Option<Grid> {
    Grid::from_ascii(field.as_bytes().try_into().ok()?)
}

/// The board in a field whose every character is a cell.
pub fn read<'a>(field: &'a str) -> Board<'a> {
    if let Some(grid) = clean(field) {
        return Ok(grid);
    } else if is_rounded(field) {
        return fault(field, ROUNDED);
    } else if field.is_empty() || field == "null" {
        return fault(field, "this record has no puzzle");
    }
    // HoDoKu's `+7` is a digit that the player placed, and so no given, unless the pluses stand
    // just where they would part the boxes, rows or bands.
    let parts = field.split('+').count();
    let is_frame = field.split('+').all(|part| part.len() * parts == 81);
    let cell = |text: &'a str| match text.as_bytes() {
        [b'+', b'1'..=b'9'] => Token::of(Cell::Mark('.'), text),
        _ => Token::new(text),
    };
    let texts = field.split_inclusive(|c| c != '+' || is_frame);
    of_cells(&Vec::from_iter(texts.take(MAX_TOKENS).map(cell)))
}

fn of_cells<'a>(tokens: &[Token<'a>]) -> Board<'a> {
    let cause = "this line has far more than 81 cells; put each puzzle on a line of its own";
    match tokens.len() {
        MAX_TOKENS.. => fault(tokens[0].text, cause),
        _ => board::of_cells(tokens),
    }
}

/// The board of a line with something between its 81 cells, or the two if its solution is there
/// too. Its first `ids` fields, and any words at its ends, are not cells.
pub fn in_separated<'a>(split: &Split<'a>, ids: usize) -> Vec<Found<'a>> {
    let mut tokens = &split.tokens[ids.min(split.tokens.len())..];
    let is_word = |token: &Token| token.cell == Cell::Other && token.text.len() > 1;
    let filled = tokens.iter().rposition(|t| t.is_filled() && !is_word(t));
    let filled = filled.map_or(0, |last| last + 1);
    // Empty fields at the end are cells only if others are.
    let has_blanks = count(&tokens[..filled], Cell::Blank) > 0;
    let is_margin = |token| is_word(token) || !token.is_filled() && !has_blanks;
    while tokens.len() > 81 && is_word(&tokens[0]) {
        tokens = &tokens[1..];
    }
    while tokens.len() > 81 && tokens.last().is_some_and(is_margin) {
        tokens = &tokens[..tokens.len() - 1];
    }
    let is_rule = tokens.iter().all(|t| t.may_be_rule() || !t.is_cell());
    let is_wide_row = filled == 0 || filled <= LONG && (tokens.len() != 81 || !has_blanks);
    let is_prose = 4 * count(tokens, Cell::Other) > tokens.len();
    if tokens.len() < MANY || is_rule || is_wide_row || is_prose {
        return Vec::new();
    }
    let read = |cells: &[_]| of_cells(cells).and_then(|grid| split.check_groups().map(|()| grid));
    let size = if tokens.len() == 162 { 81 } else { usize::MAX };
    let found = |cells: &[Token<'a>]| Found::new(cells[0].text, read(cells));
    tokens.chunks(size).map(found).collect()
}

/// If this is a header above 81 columns of cells, how many columns of ids come before those.
pub fn header_of_cells(split: &Split) -> Option<usize> {
    let ids = split.tokens.len().checked_sub(81).filter(|&ids| ids <= 3)?;
    let is_label = |c: char| !c.is_numeric();
    let number = |name: &Token| name.text.replace(is_label, "").parse().ok();
    let numbers: Option<Vec<u32>> = split.tokens[ids..].iter().map(number).collect();
    numbers?.is_sorted_by(|a, b| a < b).then_some(ids)
}
