//! Puzzles written as nine rows.
//!
//! `row` says what one line looks like. `run` collects rows until something ends them. `divide`
//! cuts a run at the gaps that part its grids, `arrange` picks each grid's nine rows, `table`
//! picks their nine columns, and `diagnose` says what is wrong when one of these fails.

mod arrange;
mod diagnose;
mod divide;
mod row;
mod run;
mod table;

use std::sync::Arc;

use row::Row;
pub(super) use row::{Shape, classify};
pub(super) use run::Run;

use super::comment::without_comment;
use super::line::Line;
use super::wrapping::unwrapped;
use super::{Entries, Entry};

/// The grids among lines of code.
pub(super) fn in_lines(lines: impl Iterator<Item = Arc<Line>>) -> Vec<Entry> {
    let (mut run, mut out) = (Run::default(), Entries::new());
    for line in lines {
        match classify(&line, unwrapped(&line, without_comment(&line.text))) {
            Shape::Row(row) => run.row(row, None, &mut out),
            Shape::Rule | Shape::Labels { .. } => run.rule(),
            Shape::Blank => run.blank_line(&mut out),
            Shape::Text => run.text(&line, &mut out),
        }
    }
    run.close(&mut out);
    out.into()
}

/// A row of a run, with what stands between it and the row above.
#[derive(Debug)]
struct Item {
    row: Row,
    gap: Gap,
    /// Which field held the first of the column labels in the gap.
    first_label: Option<usize>,
    name: Option<String>,
}

/// How many lines of each kind stand between two rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    blanks: u8,
    rules: u8,
    has_comment: bool,
}

impl Gap {
    fn is_open(self) -> bool {
        self != Gap::default()
    }
}
