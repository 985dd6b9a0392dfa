//! `adjustments.csv`: points that a person adds or takes away. The grader reads it, and never
//! changes it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use sudoku_course::course::Course;
use sudoku_course::files::write_whole;

use super::feedback::{Adjustment, EXTRA};
use super::store::read_if_there;

const FILE: &str = "adjustments.csv";
const HEADER: [&str; 4] = ["student", "part", "points", "reason"];

pub struct Row {
    pub line: u64,
    pub student: String,
    pub adjustment: Adjustment,
}

#[derive(Deserialize)]
struct Fields {
    student: String,
    part: String,
    points: String,
    #[serde(default)]
    reason: String,
}

impl Row {
    /// The name may be copied from `grades.csv`, with the quote that keeps it from being a formula.
    pub fn is_for(&self, student: &str) -> bool {
        self.student == student || self.student.strip_prefix('\'') == Some(student)
    }
}

/// Starts the file if there is none.
pub fn load(course: &Course, dir: &Path) -> Result<Vec<Row>> {
    let path = dir.join(FILE);
    let advice = "in a spreadsheet, save adjustments.csv as \"CSV UTF-8\"";
    match read_if_there(&path).context(advice)? {
        Some(text) => parse(course, &text).with_context(|| format!("cannot use {path:?}")),
        None => write_whole(&path, HEADER.join(",") + "\n").map(|()| Vec::new()),
    }
}

fn parse(course: &Course, text: &str) -> Result<Vec<Row>> {
    // The reader's line numbers are one too low after a CRLF.
    let text = text.replace("\r\n", "\n");
    // Spreadsheets use a semicolon where the comma is the decimal mark.
    let delimiter = text
        .bytes()
        .find(|byte| b",;\t".contains(byte))
        .unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let header: csv::StringRecord = reader.headers()?.iter().map(str::to_lowercase).collect();
    let has_columns = HEADER
        .iter()
        .all(|wanted| header.iter().any(|name| name == *wanted));
    ensure!(
        has_columns,
        "line 1 must name the columns {}",
        HEADER.join(",")
    );

    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record?;
        let line = record.position().map_or(0, csv::Position::line);
        if record.iter().any(|field| !field.is_empty()) {
            rows.push(row(course, line, &header, &record).with_context(|| format!("line {line}"))?);
        }
    }
    Ok(rows)
}

fn row(
    course: &Course,
    line: u64,
    header: &csv::StringRecord,
    record: &csv::StringRecord,
) -> Result<Row> {
    // An unquoted "-2,5" must not be read as -2 with the reason 5.
    let has_surplus = record
        .iter()
        .skip(header.len())
        .any(|field| !field.is_empty());
    ensure!(
        !has_surplus,
        "it has more fields than line 1; put quotes round a field with a comma in it"
    );
    let mut record = record.clone();
    (record.len()..header.len()).for_each(|_| record.push_field(""));
    let Fields {
        student,
        part,
        points,
        reason,
    } = record.deserialize(Some(header))?;
    let part = if part == EXTRA {
        part
    } else {
        course.parts[course.part_index(&part)?].name.clone()
    };
    let number = points
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|points: &f64| points.abs() <= 1e6);
    let points = number.with_context(|| format!("{points:?} is not a number of points"))?;
    Ok(Row {
        line,
        student,
        adjustment: Adjustment {
            part,
            points,
            reason,
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<(String, String, f64)>, String> {
        let rows = parse(&Course::find().unwrap(), text).map_err(|error| format!("{error:#}"))?;
        Ok(rows
            .into_iter()
            .map(|row| (row.student, row.adjustment.part, row.adjustment.points))
            .collect())
    }

    #[test]
    fn it_is_read_as_spreadsheets_save_it() {
        for text in [
            "student,part,points,reason\na,part1,-2.5,late\n",
            "\u{feff}Student;Part;Points;Reason\r\na;part1-board;-2,5;late, twice\r\n;;;\r\n",
            "reason,points,part,student\n,\"-2,5\", part1 ,a",
            "student\tpart\tpoints\treason\na\tpart1\t-2.5\n",
        ] {
            assert_eq!(
                read(text),
                Ok(vec![("a".to_owned(), "part1".to_owned(), -2.5)]),
                "{text:?}"
            );
        }
    }

    #[test]
    fn a_bad_row_is_an_error_with_its_line() {
        for (row, cause) in [
            ("a,part9,1,", "no part \"part9\""),
            ("a,part1,10%,", "not a number"),
            ("a,part1,NaN,", "not a number"),
            ("a,part1", "not a number"),
            ("a,part1,-2,5,late", "more fields"),
        ] {
            let error = read(&format!("student,part,points,reason\r\n{row}\r\n")).unwrap_err();
            assert!(
                error.starts_with("line 2") && error.contains(cause),
                "{error}"
            );
        }
        assert!(
            read("a,part1,1,no header\n")
                .unwrap_err()
                .contains("line 1")
        );
    }
}
