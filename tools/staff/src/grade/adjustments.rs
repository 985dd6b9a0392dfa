//! `adjustments.csv`: points that a person adds or takes away. The grader reads it, and never
//! changes it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudoku_course::course::Course;
use sudoku_course::files::write_whole;

use super::feedback::{Adjustment, EXTRA};
use crate::table::{self, Table};

const FILE: &str = "adjustments.csv";
const HEADER: [&str; 4] = ["student", "part", "points", "reason"];

pub struct Row {
    pub line: usize,
    pub student: String,
    pub adjustment: Adjustment,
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
    if !path.exists() {
        write_whole(&path, HEADER.join(",") + "\n")?;
    }
    let rows = Table::read(&path).and_then(|table| parse(course, &table));
    rows.with_context(|| format!("cannot use {path:?}"))
}

fn parse(course: &Course, table: &Table) -> Result<Vec<Row>> {
    let mut columns = [0; 4];
    for (column, wanted) in columns.iter_mut().zip(HEADER) {
        let is_wanted = |name: &String| name.trim().eq_ignore_ascii_case(wanted);
        *column = (table.header.iter().position(is_wanted))
            .with_context(|| format!("line 1 must name the columns {}", HEADER.join(",")))?;
    }
    let is_filled = |row: &&table::Row| row.cells.iter().any(|cell| !cell.trim().is_empty());
    let read = |it: &table::Row| {
        ensure_whole(course, table, columns, it)
            .and_then(|()| row(course, it.line, columns.map(|column| it.cell(column))))
            .with_context(|| format!("line {}", it.line))
    };
    table.rows.iter().filter(is_filled).map(read).collect()
}

/// A comma or a quote that is out of place moves text into the wrong cell.
fn ensure_whole(
    course: &Course,
    table: &Table,
    columns: [usize; 4],
    row: &table::Row,
) -> Result<()> {
    let [student, _, points, reason] = columns;
    ensure!(
        (table.header.len()..row.cells.len()).all(|column| row.cell(column).is_empty()),
        "it has more fields than line 1; put quotes round a field with a comma in it"
    );
    let (whole, next) = (row.cell(points), row.cell(points + 1));
    let is_fraction = next.trim_end_matches('%').parse::<u64>().is_ok();
    let may_be_cut = whole.ends_with(|c: char| c.is_ascii_digit()) && !whole.contains(['.', ',']);
    ensure!(
        !(table.delimiter == b',' && may_be_cut && is_fraction && student != points + 1),
        "{whole},{next} is read as two fields; write {whole}.{next}"
    );
    let is_part = |cell: &str| cell == EXTRA || course.part_index(cell).is_ok();
    let is_row = |line: &str| {
        let cells: Vec<&str> = line.split(char::from(table.delimiter)).collect();
        cells.len() >= HEADER.len() && is_part(cells[columns[1].min(cells.len() - 1)].trim())
    };
    ensure!(
        !row.cell(reason).lines().skip(1).any(is_row),
        "a quote is not closed, so the reason runs on into the next rows"
    );
    Ok(())
}

fn row(course: &Course, line: usize, cells: [&str; 4]) -> Result<Row> {
    let [student, part, points, reason] = cells.map(str::to_owned);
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
        let rows = Table::parse(text).and_then(|table| parse(&Course::find().unwrap(), &table));
        let rows = rows.map_err(|error| format!("{error:#}"))?;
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
            ("a,part1,-1,5", "write -1.5"),
            ("a,part1,-1,5,", "write -1.5"),
            ("a,part1,-1,\"late\nb,part1,-2,untidy", "never closed"),
            ("a,part1,-1,\"late\nb,part1,-2,untidy\"", "not closed"),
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
