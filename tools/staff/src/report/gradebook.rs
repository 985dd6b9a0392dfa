//! `grades.csv`.

use anyhow::Result;
use sudoku_formats::printable;
use sudoku_testkit::course::Course;

use super::{cells, columns, remarks};
use crate::grade::feedback::{Feedback, rounded};

pub fn render(course: &Course, class: &[Feedback]) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["student"].into_iter().chain(columns(course)).chain([
        "total",
        "adjusted_by",
        "remarks",
    ]))?;
    for feedback in class {
        let adjusted_by = feedback
            .adjustments
            .iter()
            .map(|adjustment| adjustment.points)
            .reduce(|a, b| a + b);
        let mut row = vec![as_text(&feedback.student)];
        row.extend(cells(course, feedback));
        row.extend([
            adjusted_by
                .map(|points| rounded(points).to_string())
                .unwrap_or_default(),
            remarks(feedback),
        ]);
        table.write_record(row)?;
    }
    Ok(table.into_inner()?)
}

/// A spreadsheet would run a cell that starts like a formula, unless a quote comes first. One that
/// splits at semicolons would see a new cell start after each.
fn as_text(name: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    printable(name)
        .split(';')
        .map(guard)
        .collect::<Vec<_>>()
        .join(";")
}
