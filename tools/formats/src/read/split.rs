//! The second stage: cuts a line into the things that may be cells, whatever stands between them.

use super::board::{Fault, fault};
use super::cell::{Cell, Token, count, is_cell};

/// No board has more cells than this, so the rest of a longer line is not looked at.
pub const MAX_TOKENS: usize = 1000;
/// A row is not looked for inside a longer line of code.
const MAX_CODE: usize = 300;
const OPENERS: [char; 9] = ['[', '{', '(', '>', '=', '"', '\'', '`', '\\'];
const CLOSERS: [char; 9] = [']', '}', ')', '<', ';', '"', '\'', '`', '\\'];
const QUOTES: [char; 5] = ['"', '\'', '`', '“', '”'];

/// How a line keeps its cells apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Style {
    /// `53..7....` or `53. .7. ...`
    Packed,
    /// `5 3 . . 7 . . . .`
    #[default]
    Spaced,
    /// `53.|.7.|...` or `| 5 3   |   7   |       |`
    Barred,
    /// `5,3,,,7,,,,`, where a field may be empty.
    Fields,
}

#[derive(Debug, Default)]
pub struct Split<'a> {
    pub tokens: Vec<Token<'a>>,
    pub style: Style,
    /// The cells stand in code, after a name such as `row =`.
    pub follows_name: bool,
    /// The first packed group whose length is not a whole number of boxes.
    uneven: Option<&'a str>,
}

impl<'a> Split<'a> {
    pub fn new(fields: impl IntoIterator<Item = &'a str>, style: Style) -> Split<'a> {
        Split {
            tokens: fields.into_iter().take(MAX_TOKENS).map(token).collect(),
            style,
            ..Split::default()
        }
    }

    /// Nine good cells, and perhaps the comma that leads on to the next row.
    pub fn is_row(&self) -> bool {
        let first_blank = self.tokens.iter().position(|token| !token.is_filled());
        let is_nine = self.tokens.len() == 9 || self.tokens.len() == 10 && first_blank == Some(9);
        is_nine && self.uneven.is_none() && self.tokens.iter().all(Token::is_cell)
    }

    pub fn check_groups(&self) -> Result<(), Fault<'a>> {
        let cause = "these cells are not grouped in threes, so one may be out of place";
        self.uneven.map_or(Ok(()), |group| fault(group, cause))
    }
}

/// The commonest rows need none of the thought below: `003020600`, `. . 3 . 2 . 6 . .` and the like.
/// This gives their cells, the least of them, and their style.
#[inline]
pub fn plain_row(line: &str) -> Option<([u8; 9], Cell, Style)> {
    let bytes = line.as_bytes();
    let is_parted_by = |sign| bytes.iter().skip(1).step_by(2).all(|&byte| byte == sign);
    let every_other = || std::array::from_fn(|col| bytes[2 * col]);
    let (cells, style): ([u8; 9], _) = match bytes.len() {
        17 | 18 if is_parted_by(b' ') => (every_other(), Style::Spaced),
        17 if is_parted_by(b',') => (every_other(), Style::Fields),
        _ => (bytes.try_into().ok()?, Style::Packed),
    };
    // Dots and zeros sort before the digits.
    let least = cells.into_iter().min()?;
    let is_cell = |&c: &u8| matches!(c, b'1'..=b'9') || c == least && matches!(c, b'.' | b'0');
    let is_labels = &cells == b"123456789" || &cells == b"012345678";
    (cells.iter().all(is_cell) && !is_labels).then_some((cells, Cell::of_char(least.into()), style))
}

/// The cells of a line. If the whole is no row, a row is the one stretch of nine cells between
/// something that opens and something that closes: `A = [`, `<row>` or `"`, and `;`, `\` or `</`.
pub fn split(line: &str) -> Split<'_> {
    let (before, _) = line.split_once(['#', '/']).unwrap_or_default();
    let has_comment =
        before.ends_with(is_space) && (9..=12).contains(&before.matches(is_cell).count());
    let text = if has_comment { before } else { line };
    let whole = split_cells(text);
    if whole.is_row() || text.len() > MAX_CODE {
        return whole;
    }
    let semicolons_part_cells = text.matches(';').count() >= 8;
    let is_sign = |c| OPENERS.contains(&c) || CLOSERS.contains(&c);
    let pieces = text.split(|c| is_sign(c) && !(c == ';' && semicolons_part_cells));
    let mut rows = pieces.filter_map(|piece| wrapped_row(text, piece));
    let only_row = rows.next().filter(|_| rows.next().is_none());
    only_row.unwrap_or(whole)
}

/// The row in `piece`, if the rest of the `line` is code or markup around it.
fn wrapped_row<'a>(line: &'a str, piece: &'a str) -> Option<Split<'a>> {
    let (before, rest) = line.split_at(offset_in(line, piece));
    let after = &rest[piece.len()..];
    let is_opened = before.is_empty() || before.ends_with(OPENERS);
    let is_closed = after.starts_with(CLOSERS) || after.is_empty() && !before.ends_with(['=', '>']);
    // A number outside is an index or a size only if it stands in code.
    let is_code = |text: &str| {
        let digits = text.matches(char::is_numeric).count();
        digits == 0 || digits < 7 && text.contains(|c: char| c.is_alphabetic() || c == ')')
    };
    // Beside an empty field, a quote belongs to that field.
    let cuts_a_field = before.ends_with(QUOTES) != after.starts_with(QUOTES) && piece.contains(',');
    let is_wrapped = is_opened && is_closed && is_code(before) && is_code(after);
    if !is_wrapped || cuts_a_field || piece == line || names_another_unit(before) {
        return None;
    }
    let mut row = split_string(piece);
    row.follows_name = before.contains(char::is_alphabetic);
    // A date such as `2026-1-15` would write its empty cells in two ways.
    let is_date = row.style == Style::Packed && piece.contains('0') && piece.contains(['-', '.']);
    (row.is_row() && !is_date).then_some(row)
}

/// Nine cells that are called a box or a column are no row.
pub fn names_another_unit(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| is_listed(word, "box block square region col column"))
}

/// Whether `word` is one of the words of `list`, in either case.
pub fn is_listed(word: &str, list: &str) -> bool {
    let mut known = list.split_ascii_whitespace();
    word.len() > 1 && known.any(|known| known.eq_ignore_ascii_case(word))
}

/// The cells of a string. Both its ends are marked, so its spaces can be counted as empty cells.
pub fn split_string(text: &str) -> Split<'_> {
    if text.len() == 9 && text.chars().all(|c| matches!(c, '1'..='9' | ' ')) {
        return Split::new(characters(text), Style::Packed);
    }
    split_cells(text)
}

fn split_cells(text: &str) -> Split<'_> {
    let text = without_edges(text);
    let fields = between_delimiters(text).or_else(|| between_bars(text));
    fields.unwrap_or_else(|| words(text))
}

/// A row without what languages put at its ends: YAML's dash, LaTeX's full stop, MiniZinc's bars.
fn without_edges(text: &str) -> &str {
    let (row, inside) = (text.trim(), text.trim_matches([' ', '|']));
    match row.strip_prefix("- ") {
        Some(item) if item.len() == 9 || item.starts_with(OPENERS) => item,
        _ if row.ends_with("|.") && row.matches('|').count() > 8 => &row[..row.len() - 1],
        _ if inside.contains(',') && !inside.contains('|') => inside,
        _ => text,
    }
}

/// The commonest of comma, semicolon, tab and LaTeX's `&`.
pub fn delimiter(text: &str) -> char {
    let times = |&sign: &u8| text.bytes().filter(|&byte| byte == sign).count();
    char::from((*b"&\t;,").into_iter().max_by_key(times).unwrap_or(b','))
}

/// The fields of a line, if they are cells. In `530,070,000`, and with a tab as an indent, they
/// are not. Among single cells an empty field keeps its place, so `1,,2 3,4` is not four cells.
fn between_delimiters(text: &str) -> Option<Split<'_>> {
    let delimiter = delimiter(text);
    text.matches(delimiter).nth(2)?;
    let fields = Split::new(text.split(delimiter), Style::Fields);
    let tokens = &fields.tokens;
    if tokens.len() >= 81 || tokens.len() >= 9 && tokens.iter().all(Token::is_cell) {
        return Some(fields);
    }
    let filled = tokens.len() - count(tokens, Cell::Blank);
    let stretches = tokens.split(|token| !token.is_filled());
    let has_hole = stretches.filter(|cells| !cells.is_empty()).count() > 1;
    let cells = words(text).tokens.len();
    let holds_groups = cells > filled + 1 && (!has_hole || filled <= 4 && cells >= 7);
    (!holds_groups).then_some(fields)
}

/// The cells of a row with a bar after each, if some are left blank.
fn between_bars(text: &str) -> Option<Split<'_>> {
    text.matches(is_bar).nth(6)?;
    let mut pieces: Vec<&str> = text.split(is_bar).take(MAX_TOKENS).collect();
    // Outside a frame stand labels or nothing. Eight bars are no frame, so cells stand there.
    if pieces.len() > 9 {
        pieces.pop_if(|last| last.trim().is_empty());
        pieces.drain(..usize::from(pieces[0].trim().is_empty()));
    }
    // There is no cell inside a double bar.
    let has_double_bars = pieces.len() > 10;
    pieces.retain(|piece| !(has_double_bars && piece.is_empty()));
    let split = Split::new(pieces, Style::Spaced);
    let has_group = split.tokens.iter().any(|t| t.text.chars().count() > 2);
    let has_blank = count(&split.tokens, Cell::Blank) > 0;
    (has_blank && !has_group).then_some(split)
}

fn words(text: &str) -> Split<'_> {
    // A plus is part of a frame, except in `5.0e+00`, and in a player's `+7`, which is no given.
    let mut signs = text.match_indices('+').map(|(at, _)| text.split_at(at));
    let has_sign =
        signs.any(|(a, b)| a.ends_with(['e', ' ']) && b[1..].starts_with(char::is_numeric));
    let words = text.split(|c| is_separator(c) || c == '+' && !has_sign);
    let words = Split::new(words.filter(|word| !word.is_empty()), Style::Spaced);
    if words.tokens.iter().all(|word| word.text.len() == 1) || !are_packed(&words.tokens) {
        return words;
    }
    let mut split = Split::default();
    for word in words.tokens {
        let length = word.text.chars().count();
        let is_numbering = split.tokens.is_empty() && length == 2 && word.is_cell();
        if length == 1 || is_numbering || !is_mostly_cells(word.text) {
            split.tokens.push(word);
            continue;
        }
        split.style = Style::Packed;
        split.uneven = split.uneven.or((length % 3 != 0).then_some(word.text));
        let cells = characters(word.text).take(MAX_TOKENS.saturating_sub(split.tokens.len()));
        split.tokens.extend(cells.map(Token::new));
    }
    split
}

/// Whether a word of several characters is several cells. Among eight words or more it is one
/// cell, perhaps with pencil marks, unless nearly all are as long as a box or a row.
fn are_packed(words: &[Token]) -> bool {
    let cells = || words.iter().filter(|word| is_mostly_cells(word.text));
    let total = cells().count();
    let nearly_all = |length| cells().filter(|t| t.text.chars().count() == length).count() + 2;
    let are_groups = || nearly_all(9) >= total || total > 20 && nearly_all(3) >= total;
    total < 8 || !cells().all(Token::is_cell) && are_groups()
}

/// Nine characters with an unknown mark for the empty cells, such as `o`, count too.
fn is_mostly_cells(word: &str) -> bool {
    let others = || word.chars().filter(|&c| !is_cell(c));
    let (length, strays) = (word.chars().count(), others().count());
    2 * strays < length || length == 9 && strays < 9 && others().min() == others().max()
}

fn token(field: &str) -> Token<'_> {
    Token::new(field.trim_matches(|c| is_space(c) || QUOTES.contains(&c)))
}

/// Each character as a slice, so that its place in the line is known.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Where `part`, which must be a slice of `whole`, starts in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '‖' | '｜' | '\u{2500}'..='\u{259f}')
}

/// Spaces of every width, and the end-of-file mark of DOS.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub fn is_separator(c: char) -> bool {
    match c {
        ',' | ';' | ':' | '=' | '/' | '[' | ']' | '(' | ')' | '{' | '}' => true,
        _ => is_space(c) || is_bar(c) || QUOTES.contains(&c),
    }
}
