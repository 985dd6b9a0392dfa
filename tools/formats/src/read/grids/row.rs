//! What one line looks like, before its neighbours are known.

use std::sync::Arc;

use crate::read::cell::{Cell, Token};
use crate::read::line::Line;
use crate::read::split::{Split, Style, is_bar, is_space};
use crate::read::wrapping::is_only_markup;

pub enum Shape {
    Blank,
    /// Part of a frame.
    Rule,
    /// Letters above the columns, from this field on.
    Labels {
        first: usize,
    },
    /// A title, a count or a note.
    Text,
    /// A row, perhaps a damaged one.
    Row(Row),
}

#[derive(Debug)]
pub struct Row {
    pub(super) line: Arc<Line>,
    pub(super) split: Split,
    pub(super) doubt: Doubt,
}

/// What else a row may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    None,
    /// Only dashes, underscores, stars or empty fields.
    Spacer,
    /// `1 2 3 4 5 6 7 8 9`, or the same from 0.
    Labels,
}

impl Row {
    /// Whether, in a list, this is a puzzle that was cut short rather than the start of a grid.
    pub fn is_cut_puzzle(&self) -> bool {
        self.tokens().len() > 10
            && self.tokens().len() == self.line.text.trim().len()
            && self.split.style == Style::Packed
            && self.is_sure()
            && !is_fraction(self.line.text.trim())
    }

    pub(super) fn tokens(&self) -> &[Token] {
        &self.split.tokens
    }

    /// Whether it may as well be a number, a time or a line of code.
    pub(super) fn may_be_aside(&self) -> bool {
        let text = self.line.text.trim();
        let numbers = || {
            text.split(". ")
                .flat_map(|part| part.split(|c: char| !c.is_ascii_digit()))
        };
        let is_number = || numbers().all(|digits| !digits.is_empty()) && numbers().count() <= 3;
        let is_name = |token: &Token| matches!(token.cell, Cell::Other | Cell::Mark(b'x' | b'X'));
        let is_code = || {
            text.contains(char::is_alphabetic)
                && self.tokens().split(is_name).all(|cells| cells.len() < 5)
        };
        match self.tokens().len() {
            8.. if self.split.style == Style::Fields => false,
            9 if self.split.uneven.is_none() => is_fraction(text),
            8..=10 => is_number(),
            width => is_number() || (2..40).contains(&width) && is_code(),
        }
    }

    /// Whether both are whole rows, written in ways that one grid would not mix.
    pub(super) fn is_unlike(&self, other: &Row) -> bool {
        let is_whole = |row: &Row| row.is_sure() && row.tokens().len() >= 9;
        let styles = [self.split.style, other.split.style];
        let differ = styles[0] != styles[1] && !styles.contains(&Style::Drawn)
            || matches!((self.split.bars, other.split.bars), (0, 2..) | (2.., 0));
        differ && is_whole(self) && is_whole(other)
    }

    pub(super) fn is_sure(&self) -> bool {
        self.doubt == Doubt::None
    }

    /// Which of the line's characters are bars.
    pub(super) fn bar_columns(&self) -> impl Iterator<Item = usize> {
        let characters = self.line.text.chars().enumerate();
        characters.filter_map(|(column, c)| is_bar(c).then_some(column))
    }

    /// Whether, without a frame to end it, the last box is wider than the middle one.
    pub(super) fn overhangs(&self) -> bool {
        let boxes = self.line.text.trim_end_matches(is_space).split(is_bar);
        let widths: Vec<usize> = boxes.map(|text| text.chars().count()).collect();
        matches!(widths[..], [_, middle, last] if last > middle)
    }

    pub(super) fn first_filled(&self) -> usize {
        first_filled(&self.split)
    }
}

/// How many of the rows count up, one by one, in this column.
pub(super) fn numbered_rows(rows: &[&Row], col: usize) -> usize {
    let starts = rows.iter().enumerate().filter_map(|(index, row)| {
        let text = row.tokens().get(col)?.text(&row.line);
        text.trim_end_matches(".0")
            .trim_end_matches(['.', ':'])
            .parse::<usize>()
            .ok()?
            .checked_sub(index)
    });
    let starts: Vec<usize> = starts.collect();
    starts
        .iter()
        .map(|start| starts.iter().filter(|&other| other == start).count())
        .max()
        .unwrap_or(0)
}

pub fn classify(line: &Arc<Line>, split: Split) -> Shape {
    let has_digit = split.cells().any(|cell| {
        matches!(
            cell,
            Cell::Digit(_) | Cell::Mark(b'0' | b'n') | Cell::Number
        )
    });
    let doubt = if is_only_markup(&line.text) && split.tokens.len() < 9 {
        return Shape::Rule;
    } else if starts_with_date(line.text.trim_matches(is_space)) {
        return Shape::Text;
    } else if counts_up(&split) {
        Doubt::Labels
    } else if are_letter_labels(line, &split) {
        return Shape::Labels {
            first: first_filled(&split),
        };
    } else if has_digit && looks_like_row(line, &split)
        || is_lettered_row(line)
        || has_unknown_mark(line)
    {
        Doubt::None
    } else if has_digit
        || line.text.contains(|c: char| c.is_ascii_digit())
            && !has_row_label(line, &split)
            && !split.follows_name
    {
        return Shape::Text;
    } else {
        match without_digits(line, &split) {
            Ok(doubt) => doubt,
            Err(shape) => return shape,
        }
    };
    Shape::Row(Row {
        line: Arc::clone(line),
        split,
        doubt,
    })
}

/// A number such as `0.0644`. A row would not write its empty cells in two ways.
fn is_fraction(text: &str) -> bool {
    text.contains('0') && text.contains('.') && text.parse::<f64>().is_ok()
}

fn first_filled(split: &Split) -> usize {
    split
        .cells()
        .take_while(|&cell| cell == Cell::Blank)
        .count()
}

fn counts_up(split: &Split) -> bool {
    let values = || split.cells().filter(|&cell| cell != Cell::Blank);
    let from_one = (1..=9).map(Cell::Digit);
    let from_zero = [Cell::Mark(b'0')]
        .into_iter()
        .chain((1..=8).map(Cell::Digit));
    values().eq(from_one) || values().eq(from_zero)
}

/// `A B C ...`, `ABC DEF GHI` or `c1 c2 c3 ...`, perhaps after a word in the corner.
fn are_letter_labels(line: &Line, split: &Split) -> bool {
    let filled = || {
        split
            .tokens
            .iter()
            .filter(|token| token.cell != Cell::Blank)
    };
    if filled()
        .rev()
        .take(3)
        .any(|token| token.cell != Cell::Other)
    {
        return false;
    }
    let letters: String = filled()
        .take(11)
        .map(|token| token.text(line).to_ascii_lowercase())
        .collect();
    let last_characters = filled()
        .rev()
        .take(9)
        .filter_map(|token| token.text(line).chars().last());
    let endings: String = last_characters.collect();
    ["abcdefghi", "abcdefghj"]
        .iter()
        .any(|labels| letters.ends_with(labels))
        || filled().count() <= 10 && (endings == "987654321" || endings == "876543210")
}

fn is_word(line: &Line, token: &Token) -> bool {
    token.cell == Cell::Other && token.text(line).matches(char::is_alphabetic).count() > 1
}

/// Whether the line starts like `Row 5`, `r5` or `E`, and goes on for nine cells.
fn has_row_label(line: &Line, split: &Split) -> bool {
    let Some(first) = split.tokens.get(first_filled(split)) else {
        return false;
    };
    let text = first.text(line);
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, ' ' | '_' | ':'));
    let is_label = stem.chars().count() == 1 || stem.eq_ignore_ascii_case("row");
    first.cell == Cell::Other && is_label && split.tokens.len() > 9
}

/// For a line with a digit. Short numbers and dates are titles, and words make a line text
/// unless they are a label, a note after the cells, or the one bad cell of a row.
fn looks_like_row(line: &Line, split: &Split) -> bool {
    let tokens = &split.tokens[usize::from(has_row_label(line, split))..];
    let is_filled_cell = |token: &&Token| !matches!(token.cell, Cell::Blank | Cell::Other);
    let cells = tokens.iter().filter(is_filled_cell).count();
    let others = tokens
        .iter()
        .filter(|token| token.cell == Cell::Other)
        .count();
    let first_word = tokens.iter().position(|token| is_word(line, token));
    let text = line.text.trim_matches(is_space);
    match (split.style, first_word) {
        _ if split.follows_name => true,
        (Style::Packed, None) if tokens.len() == 9 && others == 0 => true,
        // Such as `5 3 o o 7 o o o o`, with an unknown mark for the empty cells.
        (Style::Spaced | Style::Fields, None)
            if tokens.len() == 9 && cells + others == 9 && are_others_alike(line, tokens) =>
        {
            true
        }
        (Style::Fields | Style::Drawn, None) => cells >= others && !is_number_alone(tokens),
        (Style::Fields | Style::Drawn, Some(at)) => {
            cells > others + if at > first_filled(split) { 0 } else { 2 }
        }
        (Style::Packed, None) if tokens.len() < 6 && text.bytes().all(|b| b.is_ascii_digit()) => {
            false
        }
        (Style::Packed | Style::Spaced, None)
            if text.contains('=') && text.contains(char::is_alphabetic) && cells != 9 =>
        {
            false
        }
        (Style::Packed | Style::Spaced, None) => {
            let enough = if others > 0 || text.contains(':') {
                7
            } else {
                4
            };
            cells >= enough && cells > others || text.contains("..")
        }
        (Style::Packed, Some(at)) => {
            let has_one_bad_box = split.bars > 1 && cells == 6 && others == 1;
            ((9..=10).contains(&at) || has_one_bad_box) && split.uneven.is_none()
        }
        (Style::Spaced, Some(at)) => {
            at >= 8 && cells >= 8 || others == 1 && (at > 0 && cells >= 6 || cells == 8)
        }
    }
}

fn are_others_alike(line: &Line, tokens: &[Token]) -> bool {
    let others = tokens.iter().filter(|token| token.cell == Cell::Other);
    let texts = others.map(|token| token.text(line));
    texts.clone().min() == texts.max()
}

/// A count or a year in the first column of a spreadsheet.
fn is_number_alone(tokens: &[Token]) -> bool {
    tokens[0].cell == Cell::Number && tokens[1..].iter().all(|token| token.cell == Cell::Blank)
}

/// `2024-1-31`, `31.01.2024` or `1/31/24`. Only its zero tells `3.12.2019` from a row.
fn starts_with_date(text: &str) -> bool {
    let date = text
        .split([' ', ',', ';', '\t', 'T'])
        .next()
        .unwrap_or(text);
    if !(6..=10).contains(&date.len()) || date.len() == 9 && !date.contains(['0', '/']) {
        return false;
    }
    let numbers = |sign| date.split(sign).map(|part| part.parse().ok()).collect();
    let is_date = |sign| {
        let numbers: Option<Vec<u32>> = numbers(sign);
        match numbers.as_deref() {
            Some([1900..=2199, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..=2199]) => true,
            Some([1..=31, 1..=31, 0..=99]) => sign == '/',
            _ => false,
        }
    };
    ['-', '.', '/'].into_iter().any(is_date)
}

/// A row of a 16x16 board, whose digits run on into letters.
fn is_lettered_row(line: &Line) -> bool {
    let symbols = || {
        line.text
            .chars()
            .filter(|&c| !is_space(c) && !matches!(c, '|' | ','))
    };
    symbols().all(|c| matches!(c, '0'..='9' | 'A'..='P' | 'a'..='g' | '.' | '-' | '_' | '*'))
        && symbols().count() == 16
        && symbols().any(|c| c.is_ascii_alphabetic())
        && symbols().filter(|c| matches!(c, '0'..='9' | '.')).count() >= 4
}

/// Nine cells, with something like `o` for the empty ones.
fn has_unknown_mark(line: &Line) -> bool {
    let text = line.text.trim();
    let marks = || text.chars().filter(|c| !c.is_ascii_digit());
    text.chars().take(10).count() == 9
        && (2..9).contains(&marks().count())
        && marks().min() == marks().max()
        && !text.contains([' ', ',', ';', '\t'])
}

/// A line without a digit: an empty row, or a line that only looks like one.
fn without_digits(line: &Line, split: &Split) -> Result<Doubt, Shape> {
    let is_labelled = has_row_label(line, split);
    let tokens = &split.tokens[usize::from(is_labelled)..];
    let note = tokens.iter().position(|token| is_word(line, token));
    let tokens = &tokens[..note
        .filter(|&at| at >= 9 && split.style == Style::Fields)
        .unwrap_or(tokens.len())];
    let count = |wanted: fn(Cell) -> bool| tokens.iter().filter(|token| wanted(token.cell)).count();
    let (blanks, others) = (
        count(|cell| cell == Cell::Blank),
        count(|cell| cell == Cell::Other),
    );
    let rule_marks = count(Cell::may_be_rule);
    let dots = tokens.len() - blanks - others - rule_marks;
    let has_joints = line.text.contains(['+', '=', '─', '━', '═']) && !split.follows_name;
    let is_row_long = if blanks > 0 {
        tokens.len() >= 9
    } else {
        tokens.len() == 9
    };
    let is_assignment = others == 1 && line.text.trim_end().ends_with(" =");

    if is_assignment || tokens.iter().any(|token| is_word(line, token)) {
        Err(Shape::Text)
    } else if has_joints && !(dots == 9 && rule_marks == 0) || dots > 13 {
        Err(Shape::Rule)
    } else if is_row_long && others == 0 {
        let is_sure = is_labelled || rule_marks == 0 && dots > 0;
        Ok(if is_sure { Doubt::None } else { Doubt::Spacer })
    } else if (rule_marks == 0 && dots >= 4 || dots >= 8 && rule_marks <= 4) && dots > others
        || is_row_long && others == 1 && blanks == 0
    {
        Ok(Doubt::None)
    } else if blanks == tokens.len() && split.bars == 0 {
        Err(Shape::Blank)
    } else if others == 1 && blanks + 1 == tokens.len() && line.text.contains(char::is_alphabetic) {
        Err(Shape::Text)
    } else {
        Err(Shape::Rule)
    }
}
