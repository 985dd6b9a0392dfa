//! The board: its cells, and how it is loaded and printed. The handout is `docs/part1.md`.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, bail};

use crate::{Digit, sdk_rows};

/// A board takes about 90 bytes, so a file larger than this is something else.
const MAX_FILE_BYTES: u64 = 64 * 1024;

/// Nine rows of nine cells. It may break the rules of Sudoku: part 2 checks those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SudokuBoard {
    cells: [[Option<Digit>; 9]; 9],
}

impl SudokuBoard {
    /// A board whose 81 cells are all empty.
    pub fn empty() -> Self {
        SudokuBoard {
            cells: [[None; 9]; 9],
        }
    }

    /// The digit in a cell, or `None` if the cell is empty.
    ///
    /// # Panics
    ///
    /// If `row` or `col` is 9 or more.
    pub fn get(&self, row: usize, col: usize) -> Option<Digit> {
        self.cells[row][col]
    }

    /// Puts a digit in a cell, or empties the cell if `digit` is `None`.
    ///
    /// # Panics
    ///
    /// If `row` or `col` is 9 or more.
    pub fn set(&mut self, row: usize, col: usize, digit: Option<Digit>) {
        self.cells[row][col] = digit;
    }

    /// Loads a board from a `.sdk` file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or its text is not a board. The error names the path.
    pub fn from_file(path: impl AsRef<Path>) -> anyhow::Result<Self> {
        let path = path.as_ref();
        let text = read_small_file(path).with_context(|| format!("cannot read {path:?}"))?;
        text.parse()
            .with_context(|| format!("{path:?} is not a board"))
    }
}

impl FromStr for SudokuBoard {
    type Err = anyhow::Error;

    /// Reads nine rows of nine characters: `1` to `9`, or `.` for an empty cell.
    ///
    /// The error for a bad row says `line N`, and quotes the bad character if there is one.
    fn from_str(text: &str) -> anyhow::Result<Self> {
        let mut rows = Vec::new();
        for (line, row) in sdk_rows(text) {
            rows.push(parse_row(row).with_context(|| format!("line {line}"))?);
        }
        match rows.try_into() {
            Ok(cells) => Ok(SudokuBoard { cells }),
            Err(rows) => bail!("a board has 9 rows, but this has {}", rows.len()),
        }
    }
}

impl fmt::Display for SudokuBoard {
    /// Draws the board for a person to read, one row on a line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "┌───────┬───────┬───────┐")?;
        for row in 0..9 {
            if row == 3 || row == 6 {
                writeln!(f, "├───────┼───────┼───────┤")?;
            }
            for col in 0..9 {
                if col % 3 == 0 {
                    write!(f, "│ ")?;
                }
                match self.get(row, col) {
                    Some(digit) => write!(f, "{digit} ")?,
                    None => write!(f, ". ")?,
                }
            }
            writeln!(f, "│")?;
        }
        write!(f, "└───────┴───────┴───────┘")
    }
}

fn parse_row(row: &str) -> anyhow::Result<[Option<Digit>; 9]> {
    let mut cells = Vec::new();
    for c in row.chars() {
        cells.push(parse_cell(c)?);
    }
    // A Vec turns into an array only if it has the array's length.
    match cells.try_into() {
        Ok(nine_cells) => Ok(nine_cells),
        Err(cells) => bail!("a row has 9 cells, but this has {}", cells.len()),
    }
}

fn parse_cell(c: char) -> anyhow::Result<Option<Digit>> {
    match c {
        '1'..='9' => Ok(Digit::from_char(c)),
        '.' | '0' => Ok(None),
        _ => bail!("{c:?} is not a cell: write 1 to 9, or '.' for empty"),
    }
}

/// Like `std::fs::read_to_string`, but a huge or endless file cannot fill the memory.
fn read_small_file(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let file = File::open(path)?;
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        bail!("it is larger than 64 KiB");
    }
    String::from_utf8(bytes).context("it is not UTF-8 text")
}
