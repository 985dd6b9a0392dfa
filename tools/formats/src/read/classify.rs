//! The third stage: what one line looks like, before its neighbours are known.

use super::cell::{Cell, Token, count, is_cell};
use super::field::{header_of_cells, in_separated, long_fields};
use super::split::{Split, Style, is_bar, is_listed, is_separator, is_space, plain_row, split};

/// What a spreadsheet's last rows start with, when they only add up the others.
const SUMMARIES: &str = "total totals totale totaal subtotal grand sum summe somme suma gesamt \
     average avg mean median count min max";
/// What a spreadsheet writes after `#` in a cell that it cannot work out.
const ERRORS: &str = "N/A DIV/0! REF! NAME? NULL! NUM! VALUE!";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Comment,
    /// A rule, the letters above the columns, or markup with nothing in it.
    Frame,
    /// A title or a note.
    Text,
    /// A row, perhaps a damaged one.
    Row(Look, Doubt),
    /// A whole puzzle, perhaps a damaged one.
    Puzzle,
}

/// How a row is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub style: Style,

    pub width: u16,
    /// The [`Cell::mark_bit`] of each empty cell.
    pub marks: u16,
}

/// What else a row may be. Its neighbours decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    None,
    /// A rule or a gap: it has only dashes, underscores, stars or empty fields.
    Spacer,
    /// The columns' labels: it counts from 1 to 9, or from 0 to 8.
    Labels,
    /// A number. If it is a row, it is damaged, or its empty cells are spaces.
    Number,
    /// A line of code: it has nine cells after a name.
    Code,
}

pub fn classify(line: &str) -> Kind {
    if let Some((_, least, style)) = plain_row(line) {
        return row(style, 9, least.mark_bit(), Doubt::None);
    } else if let Some(row) = row_with_spaces(line) {
        return row;
    }
    let text = line.trim_matches(is_space);
    // Most titles have too few cells and separators for any row, and need no splitting.
    let signs = text.matches(|c| is_cell(c) || is_separator(c) && c != ' ');
    let is_words = matches!(text.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]) && signs.count() < 4;
    let is_markup = || text.matches('<').count() < 2 && !text.contains(char::is_numeric);
    match text {
        "" if !line.contains("\t\t\t") => Kind::Blank,
        _ if is_words => Kind::Text,
        _ if comment(text).is_some() => Kind::Comment,
        _ if long_fields(text).next().is_some() => Kind::Puzzle,
        _ if text.starts_with(['<', '\\']) && is_markup() => Kind::Frame,
        _ => by_cells(text, &split(line)),
    }
}

fn row(style: Style, width: usize, marks: u16, doubt: Doubt) -> Kind {
    let width = width as u16;
    let look = Look {
        style,
        width,
        marks,
    };
    Kind::Row(look, doubt)
}

/// Fewer than nine digits, and spaces that may be empty cells. Bars show that they are.
pub fn row_with_spaces(line: &str) -> Option<Kind> {
    let is_written_out = line.bytes().any(|byte| byte == b'0' || byte == b'.');
    let bars = (!is_written_out).then(|| line.matches(is_bar).count())?;
    let (label, inside) = match bars {
        0 | 2 => ("", line),
        4 => line[..line.rfind(is_bar)?].split_once(is_bar)?,
        _ => return None,
    };
    let is_place = |c| matches!(c, '1'..='9' | ' ' | '\u{a0}') || is_bar(c);
    let digits = inside.bytes().filter(u8::is_ascii_digit).count();
    Some(match (bars, digits) {
        _ if digits >= 9 || !inside.chars().all(is_place) => return None,
        (0, 0) if !matches!(line.chars().count(), 9..=20) => return None,
        (0, _) => row(Style::Spaced, digits, 0, Doubt::Number),
        (_, 0) if label.trim().is_empty() => row(Style::Barred, 9, 0, Doubt::Spacer),
        _ => row(Style::Barred, 9, 0, Doubt::None),
    })
}

/// The text of a comment line, without its sign.
pub fn comment(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("//").or(text.strip_prefix(['#', '%']))?;
    let (first, _) = rest.split_once([',', ';', '\t']).unwrap_or_default();
    let is_field = is_listed(first, ERRORS);
    // The sign may also stand in place of a first cell. Part 1 takes `#54...71.` for a comment,
    // and `%20240101` is a date.
    let words = || rest.split(is_separator).filter(|word| !word.is_empty());
    let is_cells = matches!(words().count(), 8 | 80) && words().all(|it| Token::new(it).is_cell());
    let is_eight = rest.len() == 8 && rest.chars().all(is_cell) && !rest.starts_with("202");
    let is_row = text.starts_with('%') && is_eight;
    (!is_field && !is_cells && !is_row).then(|| rest.trim_start_matches('#'))
}

/// Whether a line starts with a word such as `Total`.
pub fn is_summary(text: &str) -> bool {
    let first = text.split(is_separator).find(|word| !word.is_empty());
    first.is_some_and(|word| is_listed(word, SUMMARIES))
}

fn by_cells(text: &str, split: &Split) -> Kind {
    let tokens = &split.tokens;
    let marks = tokens.iter().fold(0, |all, t| all | t.cell.mark_bit());
    let has_bars = split.style != Style::Fields && text.matches(is_bar).count() > 1;
    let style = if has_bars { Style::Barred } else { split.style };
    // Nine cells with a few digits among them can only be a row, unless they may be a number.
    let digits = tokens.iter().filter(|it| matches!(it.cell, Cell::Digit(_)));
    let may_be_number = style == Style::Packed && marks.count_ones() > 1;
    if split.is_row() && !split.follows_name && !may_be_number && (1..8).contains(&digits.count()) {
        return row(style, tokens.len(), marks, Doubt::None);
    }
    let cells = without_label_and_note(tokens);
    let has_digit = |it: &Token| it.cell == Cell::Null || it.text.contains(char::is_numeric);
    let doubt = match tokens {
        _ if header_of_cells(split).is_some() || is_summary(text) => Err(Kind::Text),
        _ if !in_separated(split, 0).is_empty() => Err(Kind::Puzzle),
        _ if split.follows_name => Ok(Doubt::Code),
        _ if counts_up(tokens) => Ok(Doubt::Labels),
        _ if marks == 0 && are_letter_labels(tokens) => Err(Kind::Frame),
        _ if is_lettered_row(text) => return row(style, 16, marks, Doubt::None),
        _ if cells.iter().any(has_digit) => with_digits(text, split, cells).ok_or(Kind::Text),
        _ => without_digits(text, cells, cells.len() < tokens.len()),
    };
    doubt.map_or_else(|kind| kind, |doubt| row(style, tokens.len(), marks, doubt))
}

/// The tokens after a label such as `Row 5`, `r5` or `E`, and before any words that follow nine.
fn without_label_and_note<'s, 'a>(tokens: &'s [Token<'a>]) -> &'s [Token<'a>] {
    let first = tokens.iter().position(Token::is_filled).unwrap_or(0);
    let label = tokens.get(first).filter(|token| token.cell == Cell::Other);
    let stem = label.map_or("", |it| it.text.trim_end_matches(char::is_numeric).trim());
    let is_label = stem.chars().count() == 1 || stem.eq_ignore_ascii_case("row");
    let has_label = is_label && tokens.len() > first + 9;
    let cells = &tokens[if has_label { first + 1 } else { 0 }..];
    let note = cells.iter().position(Token::is_word).filter(|&at| at >= 9);
    &cells[..note.unwrap_or(cells.len())]
}

fn counts_up(tokens: &[Token]) -> bool {
    let cells = || tokens.iter().filter(|it| it.is_filled()).map(|it| it.cell);
    let are = |labels: &str| cells().eq(labels.chars().map(Cell::of_char));
    are("123456789") || are("012345678")
}

/// `A B C ...` or `c1 c2 c3 ...`, perhaps after a word in the corner.
fn are_letter_labels(tokens: &[Token]) -> bool {
    let joined: String = tokens.iter().map(|token| token.text).collect();
    let digits = joined.replace(char::is_alphabetic, "");
    let are_numbered = joined.len() >= 18 && digits.len() == 9 && digits.contains("12345678");
    are_numbered || joined.to_lowercase().contains("abcdefgh")
}

/// A row of a 16x16 board, whose digits run on into letters.
fn is_lettered_row(text: &str) -> bool {
    let symbols = text.replace([' ', '\t', '|', ','], "");
    let is_symbol = |c| is_cell(c) || matches!(c, 'A'..='G' | 'a'..='g');
    let cells = symbols.matches(is_cell).count();
    symbols.len() == 16 && symbols.chars().all(is_symbol) && (4..16).contains(&cells)
}

/// How many numbers `text` is, if it is at most three with one sign between each: `2026-1-15`.
fn numbers(text: &str) -> Option<usize> {
    let text = text.replace(". ", ".");
    let parts = Vec::from_iter(text.splitn(4, ['.', '-', '/', ':', ' ']));
    let is_number = |part: &&str| !part.is_empty() && part.chars().all(|c| c.is_ascii_digit());
    (parts.len() <= 3 && parts.iter().all(is_number)).then_some(parts.len())
}

/// A line is a row if it is mostly cells. A word makes it text, unless it is a row's one bad cell.
fn with_digits(text: &str, split: &Split, cells: &[Token]) -> Option<Doubt> {
    let first_word = text.split([' ', ',', ';', '\t', 'T']).next().unwrap_or("");
    // A row would not write its empty cells in two ways, as `3.12.2019` and `0.0312507` do.
    let is_mixed = first_word.contains('0') && first_word.contains(['.', '-', '/']);
    let is_whole = split.is_row() && (!is_mixed || first_word.len() > 10);
    let has_year = ["19", "20", "/"].iter().any(|it| first_word.contains(it));
    let is_date = numbers(first_word) == Some(3) && has_year;
    if !is_whole && (is_date || numbers(text).is_some()) {
        return (!is_date && !split.is_row()).then_some(Doubt::Number);
    }
    let strays = || cells.iter().filter(|token| token.cell == Cell::Other);
    let (others, blanks) = (strays().count(), count(cells, Cell::Blank));
    let filled = cells.len() - others - blanks;
    let first = cells.iter().find(|token| token.is_filled());
    let is_titled = first.is_some_and(Token::is_word);
    // Such as `5 3 o o 7 o o o o`, with an unknown mark for the empty cells.
    let are_alike = strays().map(|t| t.text).min() == strays().map(|t| t.text).max();
    let is_count = filled == 1 && cells[0].cell == Cell::Number || filled == 3 && cells.len() < 6;
    let is_row = match (split.style, blanks) {
        (style, 0) if cells.len() == 9 && are_alike => style == Style::Spaced || !is_titled,
        (Style::Fields, _) | (_, 1..) => filled >= others + 3 * usize::from(is_titled) && !is_count,
        _ if strays().any(Token::is_word) || text.contains('=') => false,
        _ if others > 0 || text.contains(':') => filled >= 7 && filled > 2 * others,
        _ => filled >= 4,
    };
    is_row.then_some(Doubt::None)
}

/// A line without a digit is an empty row, or else the kind of line that only looks like one.
fn without_digits(text: &str, cells: &[Token], has_label: bool) -> Result<Doubt, Kind> {
    let (blanks, others) = (count(cells, Cell::Blank), count(cells, Cell::Other));
    let rules = cells.iter().filter(|token| token.may_be_rule()).count();
    let dots = cells.len() - blanks - others - rules;
    let is_row_long = cells.len() == 9 || blanks > 0 && cells.len() > 9;
    let has_joints = text.contains(['+', '=', '─', '━', '═']) && (dots, rules) != (9, 0);
    let has_name = text.contains(|c: char| c.is_alphabetic() && !is_cell(c));
    let is_row = !has_joints && dots <= 13 && !cells.iter().any(Token::is_word);
    let is_empty_row = is_row && is_row_long && others == 0;
    let is_nearly_one = is_row && dots > others && (rules == 0 && dots >= 4 || dots >= 8);
    match rules > 0 || dots == 0 {
        true if is_empty_row && !has_label => Ok(Doubt::Spacer),
        _ if is_empty_row || is_nearly_one => Ok(Doubt::None),
        _ if has_name => Err(Kind::Text),
        _ if blanks == cells.len() && !text.contains(is_bar) => Err(Kind::Blank),
        _ => Err(Kind::Frame),
    }
}
