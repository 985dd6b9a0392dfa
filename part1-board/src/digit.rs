use std::fmt;

/// A digit from 1 to 9.
///
/// The field is private, so the only way to make a `Digit` is through a function that checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The nine digits, from 1 up.
    pub const ALL: [Digit; 9] = [
        Digit(1),
        Digit(2),
        Digit(3),
        Digit(4),
        Digit(5),
        Digit(6),
        Digit(7),
        Digit(8),
        Digit(9),
    ];

    /// The digit with this value, or `None` if the value is not from 1 to 9.
    pub fn new(value: u8) -> Option<Digit> {
        match value {
            1..=9 => Some(Digit(value)),
            _ => None,
        }
    }

    /// The digit's value, from 1 to 9.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The digit written as `c`, or `None` if `c` is not from `'1'` to `'9'`.
    pub fn from_char(c: char) -> Option<Digit> {
        match c {
            '1'..='9' => Some(Digit(c as u8 - b'0')),
            _ => None,
        }
    }

    /// The digit as a character, from `'1'` to `'9'`.
    pub fn to_char(self) -> char {
        char::from(b'0' + self.0)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
