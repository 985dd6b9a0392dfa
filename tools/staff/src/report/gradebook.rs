//! `grades.csv`.

use anyhow::Result;
use sudoku_course::course::Course;
use sudoku_words::printable;

use super::phrases::{cell, remarks};
use crate::store::class::Class;
use crate::store::feedback::Feedback;
use crate::store::points::columns;
use crate::table::BYTE_ORDER_MARK;

pub fn render(course: &Course, class: &Class) -> Result<Vec<u8>> {
    let has_names = class.students.values().any(|it| it.identity.name.is_some());
    let mut table = csv::Writer::from_writer(Vec::new());
    let header = ["student"].into_iter().chain(columns(course));
    let header = header.chain(["total", "adjusted_by", "remarks"]);
    table.write_record(header.chain(has_names.then_some("name")))?;
    let mut write = |feedback: &Feedback, remarks: &str| {
        let points = columns(course).map(|column| feedback.points(column));
        let mut row = vec![as_text(&feedback.student)];
        row.extend(
            points
                .chain([feedback.total(), feedback.adjusted_by()])
                .map(cell),
        );
        row.push(as_text(remarks));
        row.extend(has_names.then(|| as_text(feedback.identity.name.as_deref().unwrap_or(""))));
        table.write_record(row)
    };
    for feedback in class.students.values() {
        write(feedback, &remarks(course, feedback))?;
    }
    for student in class.damaged.keys() {
        write(&Feedback::new(student), "the stored result cannot be read")?;
    }
    let table = table.into_inner()?;
    // Without the mark, Excel would misread the accents.
    let start = if table.is_ascii() {
        ""
    } else {
        BYTE_ORDER_MARK
    };
    Ok([start.as_bytes(), &table].concat())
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
