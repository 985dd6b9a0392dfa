//! Cuts a line into the things that may be cells, whatever separates them.

use super::cell::{Cell, Token, is_cell};
use super::line::Line;

/// No board is wider than this, so the rest of a longer line is not looked at.
pub(super) const MAX_TOKENS: usize = 1000;

/// How a line keeps its cells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    /// `53..7....` or `53. .7. ...`
    Packed,
    /// `5 3 . | . 7 . | . . .`
    Spaced,
    /// `5,3,,,7,,,,`, where a field may be empty.
    Fields,
    /// `| 5 3   |   7   |       |` or `| 5 | 3 |   |`, where a space is an empty cell.
    Drawn,
}

#[derive(Debug)]
pub(super) struct Split {
    pub tokens: Vec<Token>,
    pub style: Style,
    pub bars: usize,
    /// The first packed group whose length is not a whole number of boxes.
    pub uneven: Option<Token>,
    /// The cells stand in code, after a name such as `row =`.
    pub follows_name: bool,
}

impl Split {
    fn new(tokens: Vec<Token>, style: Style, bars: usize) -> Split {
        Split {
            tokens,
            style,
            bars,
            uneven: None,
            follows_name: false,
        }
    }

    /// Every character as a cell, even a space.
    pub fn by_place(line: &Line, text: &str) -> Split {
        let tokens = characters(text).map(|c| field(line, c));
        Split::new(tokens.collect(), Style::Packed, 0)
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.tokens.iter().map(|token| token.cell)
    }
}

/// `text` must be a slice of `line`.
pub(super) fn split(line: &Line, text: &str) -> Split {
    // The commonest row needs none of the thought below.
    if text.len() == 9 && text.chars().all(is_cell) && text.is_ascii() {
        let token = |(at, c)| Token::new(line, &text[at..=at], Cell::of_char(c));
        return Split::new(text.char_indices().map(token).collect(), Style::Packed, 0);
    }
    let text = without_brackets(text);
    let bars = text.chars().filter(|&c| is_bar(c)).count();
    let words = || split_words(line, text, bars);
    if let Some(tokens) = split_fields(line, text).filter(|fields| !holds_groups(fields, words)) {
        Split::new(tokens, Style::Fields, bars)
    } else if let Some(tokens) = split_drawn(line, text, bars) {
        Split::new(tokens, Style::Drawn, bars)
    } else {
        words()
    }
}

/// `[5, 3, 0],` as `5, 3, 0`: a row printed by a program, or an item in YAML.
fn without_brackets(text: &str) -> &str {
    let item = text.trim().strip_prefix("- ");
    let item = item.map(|item| item.trim_matches(is_padding));
    if let Some(row) = item.filter(|row| row.len() == 9 && row.chars().all(is_cell)) {
        return row;
    }
    let inside = text
        .trim()
        .trim_start_matches("- ")
        .trim_end_matches([',', ';'])
        .strip_prefix(['[', '{', '(']);
    inside
        .and_then(|rest| rest.strip_suffix([']', '}', ')']))
        .unwrap_or(text)
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '‖' | '｜' | '\u{2500}'..='\u{259f}')
}

/// Spaces of every width, and the end-of-file mark of DOS.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

fn is_padding(c: char) -> bool {
    is_space(c) || matches!(c, '"' | '\'' | '`' | '“' | '”')
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(
        c,
        ',' | ';' | ':' | '=' | '/' | '[' | ']' | '(' | ')' | '{' | '}'
    ) || is_padding(c)
        || is_bar(c)
}

fn field(line: &Line, text: &str) -> Token {
    let text = text.trim_matches(is_padding);
    Token::new(line, text, Cell::of_field(text))
}

/// The commonest of comma, semicolon and tab, and how often it occurs.
pub(super) fn delimiter(text: &str) -> (char, usize) {
    let count = |byte: u8| {
        (
            char::from(byte),
            text.bytes().filter(|&b| b == byte).count(),
        )
    };
    let counts = [b'\t', b';', b','].map(count);
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .unwrap_or((',', 0))
}

fn split_fields(line: &Line, text: &str) -> Option<Vec<Token>> {
    let (delimiter, count) = match text.matches('&').count() {
        count @ 8.. => ('&', count),
        _ => delimiter(text),
    };
    let fields = text.split(delimiter).take(MAX_TOKENS);
    (count >= 3).then(|| fields.map(|text| field(line, text)).collect())
}

/// Whether the delimiters part boxes or rows, not cells: `530,070,000` or a tab as indent.
/// Among single cells, an empty field keeps its place, so `1,,2 3,4` is not four cells.
fn holds_groups(fields: &[Token], words: impl Fn() -> Split) -> bool {
    let are_cells = fields.len() >= 9 && fields.iter().all(|token| token.cell.value().is_some());
    if are_cells || fields.len() >= 81 {
        return false;
    }
    let is_filled = |token: &&Token| token.cell != Cell::Blank;
    let filled = fields.iter().filter(is_filled).count();
    let from_first = fields.iter().skip_while(|token| !is_filled(token));
    let has_no_hole = from_first.take_while(is_filled).count() == filled;
    let cells = words().tokens.len();
    cells > filled + 1 && (has_no_hole || filled <= 4 && cells >= 7)
}

fn split_drawn(line: &Line, text: &str, bars: usize) -> Option<Vec<Token>> {
    if bars != 2 && bars != 4 && !(8..=20).contains(&bars) {
        return None;
    }
    let pieces: Vec<&str> = text.split(is_bar).collect();
    let [left, inside @ .., right] = &pieces[..] else {
        return None;
    };
    let (mut tokens, margins) = match bars {
        2 => (cells_by_position(line, &pieces)?, None),
        4 if inside.iter().any(|text| width(text) != width(inside[0])) => return None,
        4 => (cells_by_position(line, inside)?, Some((left, right))),
        _ => {
            let fields = inside.iter().map(|piece| field(line, piece));
            (fields.collect(), Some((left, right)))
        }
    };
    // Outside a frame stand labels; eight bars are no frame, so cells stand there.
    let outside = |piece| Some(field(line, piece)).filter(|t| bars == 8 || t.cell != Cell::Blank);
    let (left, right) = margins.map_or((None, None), |(left, right)| {
        (outside(left), outside(right))
    });
    if bars > 4 && tokens.len() + left.iter().chain(&right).count() > 10 {
        let mut is_double_bar = inside.iter().map(|piece| piece.is_empty());
        tokens.retain(|_| is_double_bar.next() == Some(false));
    }
    let tokens: Vec<Token> = left.into_iter().chain(tokens).chain(right).collect();
    let has_blank = tokens.iter().any(|token| token.cell == Cell::Blank);
    let has_group = tokens
        .iter()
        .any(|token| token.text(line).chars().count() > 2);
    (has_blank && !has_group).then_some(tokens)
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// The cells of three boxes, with nothing but spaces between the cells' places. The middle box
/// gives the measure, because without a frame the outer ones may lack their outer spaces.
fn cells_by_position(line: &Line, boxes: &[&str]) -> Option<Vec<Token>> {
    let measure = width(boxes[1]);
    let step = match measure {
        3 => 1,
        5..=7 => 2,
        9 => 3,
        11..=13 => 4,
        _ => return None,
    };
    if width(boxes[2]) > measure {
        return None;
    }
    let padding = measure - 2 * step - 1;
    let with_margin = |margin: usize| {
        let lacks = measure.checked_sub(width(boxes[0]))?;
        let firsts = [margin.checked_sub(lacks)?, margin, margin];
        let mut tokens = Vec::with_capacity(9);
        for (text, first) in boxes.iter().zip(firsts) {
            let places = [first, first + step, first + 2 * step];
            for (place, c) in characters(text).enumerate() {
                if places.contains(&place) {
                    tokens.push(field(line, c));
                } else if !c.starts_with(is_space) {
                    return None;
                }
            }
        }
        // Editors trim the spaces at the end of a line.
        tokens.resize(9, field(line, &boxes[2][boxes[2].len()..]));
        Some(tokens)
    };
    with_margin(padding / 2).or_else(|| with_margin(padding.div_ceil(2)))
}

/// Each character as a slice, so that its place in the line is known.
fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

fn split_words(line: &Line, text: &str, bars: usize) -> Split {
    // A plus is part of a frame, except in `5.0e+00`, and in a player's `+7`, which is no given.
    let is_placed = |(at, _)| text[at + 2..].starts_with(|c| matches!(c, '1'..='9'));
    let has_placed = text.match_indices(" +").any(is_placed);
    let mut last = ' ';
    let is_end =
        |c| std::mem::replace(&mut last, c) != 'e' && c == '+' && !has_placed || is_separator(c);
    let words = text.split(is_end).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(MAX_TOKENS).collect();
    let is_packed = are_packed(&words);
    let mut split = Split::new(Vec::with_capacity(9), Style::Spaced, bars);
    for (index, word) in words.iter().enumerate() {
        let length = word.chars().count();
        let is_numbering = index == 0
            && matches!(word.as_bytes(), [b'1'..=b'9', b'.'])
            && words.get(1).is_some_and(|next| next.len() > 2);
        if !is_packed || length == 1 || is_numbering || !is_mostly_cells(word) {
            split.tokens.push(field(line, word));
            continue;
        }
        split.style = Style::Packed;
        if length % 3 != 0 {
            split
                .uneven
                .get_or_insert(Token::new(line, word, Cell::Other));
        }
        let room = MAX_TOKENS.saturating_sub(split.tokens.len());
        split
            .tokens
            .extend(characters(word).take(room).map(|c| field(line, c)));
    }
    split
}

/// Whether a word of several characters is several cells. Among eight words or more it is one
/// cell, perhaps with pencil marks, unless nearly all are as long as a box or a row.
fn are_packed(words: &[&str]) -> bool {
    let cell_words = || words.iter().filter(|word| is_mostly_cells(word));
    let with_length = |length| {
        cell_words()
            .filter(|word| word.chars().count() == length)
            .count()
    };
    let count = cell_words().count();
    let are_all_cells = || cell_words().all(|word| Cell::of_field(word).value().is_some());
    count < 8
        || (with_length(9) + 2 >= count || count > 20 && with_length(3) + 2 >= count)
            && !are_all_cells()
}

fn is_mostly_cells(word: &str) -> bool {
    2 * word.chars().filter(|&c| is_cell(c)).count() > word.chars().count()
}
