//! `grades.csv`.

use anyhow::Result;
use sudoku_course::course::Course;
use sudoku_formats::printable;

use super::{cells, columns, remarks};
use crate::grade::feedback::Feedback;

pub fn render(course: &Course, class: &[Feedback]) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["student"].into_iter().chain(columns(course)).chain([
        "total",
        "adjusted_by",
        "remarks",
    ]))?;
    for feedback in class {
        let mut row = vec![as_text(&feedback.student)];
        row.extend(cells(course, feedback));
        row.push(as_text(&remarks(course, feedback)));
        table.write_record(row)?;
    }
    Ok(table.into_inner()?)
}

/// A spreadsheet would run a cell that starts like a formula, unless a quote comes first. One that
/// splits at semicolons would see a new cell start after each.
fn as_text(text: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    printable(text)
        .split(';')
        .map(guard)
        .collect::<Vec<_>>()
        .join(";")
}
