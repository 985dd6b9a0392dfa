//! A function of the student's, as it is printed.

use serde::Serialize;
use sudoku_why::Edit;
use sudoku_words::printable;

/// The characters that fit beside a board, on A4.
const WIDTH: usize = 76;

#[derive(Clone, Serialize)]
pub struct Listing {
    /// In its file.
    pub first_line: usize,
    pub lines: Vec<String>,
}

impl Listing {
    /// The function that an edit is in, as it was handed in.
    pub fn before(edit: &Edit, file: &str) -> Listing {
        Listing::of(file, edit.function_span.start, edit.function_span.end)
    }

    pub fn after(edit: &Edit, file: &str) -> Listing {
        let end = edit.function_span.end + edit.text.len() - edit.span.len();
        Listing::of(&edit.apply(file), edit.function_span.start, end)
    }

    fn of(file: &str, start: usize, end: usize) -> Listing {
        let before = file[..start].rsplit('\n').next().unwrap_or_default();
        let indent = &before[..before.len() - before.trim_start().len()];
        let lines = file[start..end].lines().map(|line| {
            let line = line.strip_prefix(indent).unwrap_or(line);
            printable(&line.replace('\t', "    ")).into_owned()
        });
        Listing {
            first_line: file[..start].matches('\n').count() + 1,
            lines: lines.collect(),
        }
    }

    /// At most, once long lines have wrapped. A character beyond ASCII may be twice as wide.
    pub fn rows(&self) -> usize {
        let width = |line: &String| line.chars().map(|c| c.len_utf8().min(2)).sum::<usize>();
        (self
            .lines
            .iter()
            .map(|line| width(line).div_ceil(WIDTH).max(1)))
        .sum()
    }
}
