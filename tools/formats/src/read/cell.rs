//! How a cell is spelt.

/// What stands in a cell's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    /// 1 to 9.
    Digit(u8),
    /// An empty cell, written as this character.
    Mark(char),
    /// An empty cell, written as a word such as `null`.
    Null,
    /// An empty field, or a space.
    Blank,
    /// Several digits: pencil marks, or a bigger board's cell.
    Number,
    Other,
}

impl Cell {
    pub fn of_char(c: char) -> Cell {
        match c {
            '1'..='9' => Cell::Digit(c as u8 - b'0'),
            '１'..='９' => Cell::Digit((u32::from(c) - u32::from('０')) as u8),
            '0' | '０' => Cell::Mark('0'),
            '.' | '·' | '•' | '□' => Cell::Mark('.'),
            '–' | '—' | '−' => Cell::Mark('-'),
            '_' | '*' | 'x' | 'X' | '-' | '?' => Cell::Mark(c),
            _ => Cell::Other,
        }
    }

    /// A whole field as one cell, as programs print them too: `-1`, `null`, `5.0`.
    pub fn of(field: &str) -> Cell {
        let Some(first) = field.chars().next() else {
            return Cell::Blank;
        };
        let is_equal_to = |digit| field.parse() == Ok(f64::from(digit));
        match field {
            _ if field.len() == first.len_utf8() => Cell::of_char(first),
            "-1" | "null" | "NULL" | "None" | "nil" | "NaN" | "nan" | "NA" => Cell::Null,
            _ if field.bytes().all(|byte| byte.is_ascii_digit()) => Cell::Number,
            _ if first.to_digit(10).is_some_and(is_equal_to) => Cell::of_char(first),
            _ => Cell::Other,
        }
    }

    /// 1 to 9, or 0 for empty; `None` if it is not a cell.
    pub fn value(self) -> Option<u8> {
        match self {
            Cell::Digit(digit) => Some(digit),
            Cell::Mark(_) | Cell::Null | Cell::Blank => Some(0),
            Cell::Number | Cell::Other => None,
        }
    }

    /// A bit of its own for each way to write an empty cell out, and 0 for anything else.
    pub fn mark_bit(self) -> u16 {
        match self {
            Cell::Mark(mark) => 2 << ".0_*xX-?".chars().take_while(|&c| c != mark).count(),
            cell => u16::from(cell == Cell::Null),
        }
    }
}

pub fn is_cell(c: char) -> bool {
    Cell::of_char(c) != Cell::Other
}

/// A cell, and the slice of the file that spells it.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub cell: Cell,
    pub text: &'a str,
}

impl<'a> Token<'a> {
    pub fn new(text: &'a str) -> Token<'a> {
        Token::of(Cell::of(text), text)
    }

    pub fn of(cell: Cell, text: &'a str) -> Token<'a> {
        Token { cell, text }
    }

    pub fn is_cell(&self) -> bool {
        self.cell.value().is_some()
    }

    pub fn is_filled(&self) -> bool {
        self.cell != Cell::Blank
    }

    pub fn is_word(&self) -> bool {
        self.cell == Cell::Other && self.text.matches(char::is_alphabetic).count() > 1
    }

    /// Whether it is a mark that people also draw rules with.
    pub fn may_be_rule(&self) -> bool {
        matches!(self.cell, Cell::Mark('-' | '_' | '*'))
    }
}

pub fn count(tokens: &[Token], wanted: Cell) -> usize {
    tokens.iter().filter(|token| token.cell == wanted).count()
}
