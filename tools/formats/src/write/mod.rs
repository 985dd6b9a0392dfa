//! Results and puzzles in each output form.

mod format;
mod json;

use std::io::{self, Write};

pub use format::{Format, ParseFormatError};

use crate::record::Fields;
use crate::{Grid, Picture, Record};
use sudoku_words::printable;

/// Writes results or puzzles in one [`Format`]. It does no buffering of its own.
#[derive(Debug)]
pub struct Writer<W: Write> {
    out: W,
    format: Format,
    coloured: bool,
    /// How many records come before the next one.
    index: usize,
}

impl<W: Write> Writer<W> {
    /// A writer without colour, at the start of its output.
    pub fn new(out: W, format: Format) -> Self {
        Writer {
            out,
            format,
            coloured: false,
            index: 0,
        }
    }

    /// Turns ANSI colour on or off. Only [`Format::Pretty`] has any.
    #[must_use]
    pub fn coloured(mut self, coloured: bool) -> Self {
        self.coloured = coloured;
        self
    }

    /// Carries on as if `index` records had been written, so that chunks which are formatted
    /// apart join up to the bytes that one writer would give.
    #[doc(hidden)]
    #[must_use]
    pub fn starting_at(mut self, index: usize) -> Self {
        self.index = index;
        self
    }

    /// Writes a result. Without a solution, its status word stands in the solution's place.
    /// Only JSON includes the message.
    #[inline]
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        self.begin(record.name.as_deref())?;
        match (self.format, &record.solution) {
            (Format::Json, _) => json::write_line(&mut self.out, record),
            (Format::Pretty, _) => self.write_pretty(record),
            (_, Some(solution)) => self.write_grid(solution),
            (_, None) => writeln!(self.out, "{}", record.status),
        }
    }

    /// Writes an unsolved puzzle. In JSON, the fields but `name` and `puzzle` are null.
    pub fn write_puzzle(&mut self, name: Option<&str>, puzzle: &Grid) -> io::Result<()> {
        self.begin(name)?;
        if self.format == Format::Json {
            let fields = Fields {
                name,
                puzzle: Some(puzzle),
                ..Fields::default()
            };
            return json::write_line(&mut self.out, &fields);
        }
        self.write_grid(puzzle)
    }

    /// Flushes the output.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Writes what parts a record from the one before: a blank line, a title, or both.
    #[inline]
    fn begin(&mut self, name: Option<&str>) -> io::Result<()> {
        self.index += 1;
        if self.index > 1 && matches!(self.format, Format::Pretty | Format::Judge | Format::Sdk) {
            writeln!(self.out)?;
        }
        match (self.format, name) {
            (Format::Pretty, Some(name)) => writeln!(self.out, "{}", printable(name)),
            (Format::Euler, Some(name)) if is_euler_title(name) => writeln!(self.out, "{name}"),
            (Format::Euler, _) => writeln!(self.out, "Grid {:02}", self.index),
            _ => Ok(()),
        }
    }

    fn write_pretty(&mut self, record: &Record) -> io::Result<()> {
        if let Some(puzzle) = &record.puzzle {
            writeln!(self.out, "{}", Picture::new(puzzle))?;
        }
        let Some(solution) = &record.solution else {
            return writeln!(self.out, "{}", record.status);
        };
        let picture = Picture::new(solution)
            .filled_in_since(record.puzzle.as_ref().unwrap_or(solution))
            .coloured(self.coloured);
        write!(self.out, "Solution:\n{picture}")
    }

    #[inline]
    fn write_grid(&mut self, grid: &Grid) -> io::Result<()> {
        match self.format {
            Format::Line | Format::Json => {
                let mut line = [b'\n'; 82];
                line[..81].copy_from_slice(&grid.to_ascii(b'.'));
                self.out.write_all(&line)
            }
            Format::Sdk => self.write_rows(grid.to_ascii(b'.'), b""),
            Format::Euler => self.write_rows(grid.to_ascii(b'0'), b""),
            Format::Judge => self.write_rows(grid.to_ascii(b'0'), b" "),
            Format::Pretty => write!(self.out, "{}", Picture::new(grid)),
        }
    }

    fn write_rows(&mut self, cells: [u8; 81], after_each: &[u8]) -> io::Result<()> {
        let mut text = Vec::with_capacity(9 * 19);
        for row in cells.chunks(9) {
            for &cell in row {
                text.push(cell);
                text.extend_from_slice(after_each);
            }
            text.push(b'\n');
        }
        self.out.write_all(&text)
    }
}

/// Other programs that read this layout expect `Grid` and a number, so no other name is kept.
fn is_euler_title(name: &str) -> bool {
    name.strip_prefix("Grid ")
        .is_some_and(|number| !number.is_empty() && number.bytes().all(|b| b.is_ascii_digit()))
}
