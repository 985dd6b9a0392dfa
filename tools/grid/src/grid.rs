//! The 81 cells of a puzzle or a solution.

use std::fmt;
use std::str::FromStr;

#[cfg(feature = "serde")]
use serde_core::{Deserialize, Deserializer, Serialize, Serializer, de};

/// 81 cells in reading order, each 1 to 9, or 0 for empty. It knows nothing of the rules.
///
/// As text, and in serde, it is 81 characters with `.` for empty.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid without a given.
    pub const EMPTY: Grid = Grid([0; 81]);

    /// The grid with these cells, unless one is above 9.
    #[inline]
    pub fn new(cells: [u8; 81]) -> Option<Grid> {
        // A maximum has no early exit, so it compiles to a few vector instructions.
        let highest = cells.iter().fold(0, |highest, &cell| cell.max(highest));
        (highest <= 9).then_some(Grid(cells))
    }

    /// The grid that has `digit_in(row, col)` in each cell.
    ///
    /// # Panics
    /// If one of those is above 9.
    pub fn from_fn(digit_in: impl Fn(usize, usize) -> u8) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in 0..81 {
            grid.set(cell / 9, cell % 9, digit_in(cell / 9, cell % 9));
        }
        grid
    }

    /// The cells in reading order.
    #[inline]
    pub fn cells(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in a cell, or 0. Rows and columns count from 0.
    ///
    /// # Panics
    /// Outside the grid.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> u8 {
        self.0[index(row, col)]
    }

    /// Puts a digit in a cell; 0 empties it.
    ///
    /// # Panics
    /// Outside the grid, or if `digit` is above 9.
    #[inline]
    pub fn set(&mut self, row: usize, col: usize, digit: u8) {
        assert!(digit <= 9, "a cell holds 0 to 9, not {digit}");
        self.0[index(row, col)] = digit;
    }

    /// How many cells hold a digit.
    #[inline]
    pub fn givens(&self) -> usize {
        self.0.iter().filter(|&&cell| cell != 0).count()
    }

    /// Reads 81 of `1`-`9`, `.` and `0`.
    #[doc(hidden)]
    #[inline]
    pub fn from_ascii(text: &[u8; 81]) -> Option<Grid> {
        let mut cells = [0; 81];
        for (cell, &byte) in cells.iter_mut().zip(text) {
            *cell = if byte == b'.' {
                0
            } else {
                byte.wrapping_sub(b'0')
            };
        }
        Grid::new(cells)
    }

    /// One character for each cell.
    #[doc(hidden)]
    #[inline]
    pub fn to_ascii(self, empty: u8) -> [u8; 81] {
        let mut text = self.0;
        for cell in &mut text {
            *cell = if *cell == 0 { empty } else { b'0' + *cell };
        }
        text
    }
}

#[inline]
fn index(row: usize, col: usize) -> usize {
    assert!(row < 9 && col < 9, "({row}, {col}) is outside the grid");
    row * 9 + col
}

impl Default for Grid {
    fn default() -> Self {
        Grid::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.to_ascii(b'.')).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// Why a string is not 81 of `1`-`9`, `.` and `0`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many characters.
    Length(usize),
    /// It holds a character that is not a cell.
    Character {
        /// Which character, counting from 1.
        position: usize,
        /// The character.
        found: char,
    },
}

impl fmt::Display for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(length) => write!(f, "a grid has 81 cells, not {length}"),
            Self::Character { position, found } => {
                write!(f, "character {position} is {found:?}, not 1-9, '.' or 0")
            }
        }
    }
}

impl std::error::Error for ParseGridError {}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let grid = text.as_bytes().try_into().ok().and_then(Grid::from_ascii);
        grid.ok_or_else(|| {
            match (1..)
                .zip(text.chars())
                .find(|(_, c)| !matches!(c, '0'..='9' | '.'))
            {
                Some((position, found)) => ParseGridError::Character { position, found },
                None => ParseGridError::Length(text.len()),
            }
        })
    }
}

#[cfg(feature = "serde")]
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
