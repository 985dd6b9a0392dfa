//! A grid drawn for people.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::Grid;

const BAND_RULE: &str = "-------+-------+-------";
const FILLED_IN: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = AnsiColor::Red.on_default().bold();

/// Prints a grid on eleven lines, each with its newline. The first column is a margin for a
/// bracket, and marked cells that are side by side share one pair.
///
/// ```
/// use sudoku_grid::{Grid, Picture};
///
/// let mut grid = Grid::EMPTY;
/// grid.set(0, 6, 2);
/// let picture = Picture::new(&grid).marked([(0, 6)]).to_string();
/// assert!(picture.starts_with(" . . . | . . . |[2]. .\n"));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture {
    grid: Grid,
    puzzle: Grid,
    marked: [[bool; 9]; 9],
    coloured: bool,
}

impl Picture {
    /// A picture without marks or colour.
    pub fn new(grid: &Grid) -> Picture {
        Picture {
            grid: *grid,
            puzzle: *grid,
            marked: [[false; 9]; 9],
            coloured: false,
        }
    }

    /// Puts brackets round these cells, each a row and a column counted from 0.
    ///
    /// # Panics
    /// If a cell is outside the grid.
    pub fn marked(mut self, cells: impl IntoIterator<Item = (usize, usize)>) -> Picture {
        for (row, col) in cells {
            self.marked[row][col] = true;
        }
        self
    }

    /// Gives the digits that `puzzle` lacks a colour of their own, if colour is on.
    pub fn filled_in_since(mut self, puzzle: &Grid) -> Picture {
        self.puzzle = *puzzle;
        self
    }

    /// Turns ANSI colour on or off.
    pub fn coloured(mut self, coloured: bool) -> Picture {
        self.coloured = coloured;
        self
    }

    fn style(&self, row: usize, col: usize) -> Style {
        if self.coloured && self.marked[row][col] {
            MARKED
        } else if self.coloured && self.puzzle.get(row, col) == 0 && self.grid.get(row, col) != 0 {
            FILLED_IN
        } else {
            Style::new()
        }
    }

    fn write_row(&self, f: &mut fmt::Formatter<'_>, row: usize) -> fmt::Result {
        let mut in_brackets = false;
        for col in 0..9 {
            if col == 3 || col == 6 {
                f.write_str(if in_brackets { "]|" } else { " |" })?;
                in_brackets = false;
            }
            let marked = self.marked[row][col];
            f.write_char(match (in_brackets, marked) {
                (false, true) => '[',
                (true, false) => ']',
                _ => ' ',
            })?;
            in_brackets = marked;

            let style = self.style(row, col);
            match self.grid.get(row, col) {
                0 => write!(f, "{style}.{style:#}")?,
                digit => write!(f, "{style}{digit}{style:#}")?,
            }
        }
        f.write_str(if in_brackets { "]\n" } else { "\n" })
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..9 {
            if row == 3 || row == 6 {
                writeln!(f, "{BAND_RULE}")?;
            }
            self.write_row(f, row)?;
        }
        Ok(())
    }
}
