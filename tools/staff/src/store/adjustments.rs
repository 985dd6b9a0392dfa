//! `adjustments*.csv`: what markers make of a mark. The grader reads these, and never changes them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sudoku_course::course::Course;
use sudoku_files::write_whole;

use super::feedback::{Adjustment, Kind};
use super::points::EXTRA;
use crate::table::{self, Table};

const HEADER: [&str; 4] = ["student", "part", "points", "reason"];

pub struct Row {
    /// Its file and line.
    pub place: String,
    pub student: String,
    pub adjustment: Adjustment,
}

/// Starts `adjustments.csv` if there is none.
pub fn load(course: &Course, dir: &Path) -> Result<Vec<Row>> {
    let first = dir.join("adjustments.csv");
    if !first.exists() {
        write_whole(&first, HEADER.join(",") + "\n")?;
    }
    let mut paths: Vec<_> = fs::read_dir(dir)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<_>>()?;
    paths.sort();
    let mut rows = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let lower = name.to_lowercase();
        if lower.starts_with("adjustments") && lower.ends_with(".csv") {
            let read = Table::read(&path).and_then(|table| parse(course, &name, &table));
            rows.extend(read.with_context(|| format!("cannot use {path:?}"))?);
        }
    }
    Ok(rows)
}

fn parse(course: &Course, file: &str, table: &Table) -> Result<Vec<Row>> {
    let mut columns = [0; 4];
    for (column, wanted) in columns.iter_mut().zip(HEADER) {
        let is_wanted = |name: &String| name.trim().eq_ignore_ascii_case(wanted);
        *column = (table.header.iter().position(is_wanted))
            .with_context(|| format!("line 1 must name the columns {}", HEADER.join(",")))?;
    }
    let is_filled = |row: &&table::Row| row.cells.iter().any(|cell| !cell.trim().is_empty());
    let read = |it: &table::Row| {
        ensure_whole(course, table, columns, it)
            .and_then(|()| {
                row(
                    course,
                    format!("{file}, line {}", it.line),
                    columns.map(|column| it.cell(column)),
                )
            })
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

fn row(course: &Course, place: String, [student, part, points, reason]: [&str; 4]) -> Result<Row> {
    let part = match part.to_lowercase() {
        part if part == EXTRA => part,
        part => course.parts[course.part_index(&part)?].name.clone(),
    };
    let (kind, points) = change(points)?;
    ensure!(
        kind != Kind::Comment || !reason.is_empty(),
        "it has neither points nor a reason"
    );
    ensure!(
        part != EXTRA || !matches!(kind, Kind::SameAs(_)),
        "extra credit is shared with its part, so name the part"
    );
    let (student, reason) = (student.to_owned(), reason.to_owned());
    Ok(Row {
        place,
        student,
        adjustment: Adjustment {
            part,
            kind,
            points,
            reason,
        },
    })
}

/// Words and not signs, since a spreadsheet takes `=25` for a formula.
fn change(cell: &str) -> Result<(Kind, f64)> {
    let after = |words: &str| {
        let (start, rest) = cell.split_at_checked(words.len())?;
        start.eq_ignore_ascii_case(words).then_some(rest.trim())
    };
    let number = |text: &str| {
        let number = text.trim().replace(',', ".").replace('−', "-").parse().ok();
        number.filter(|points: &f64| points.abs() <= 1e6).with_context(|| {
            format!("{cell:?} is not a number of points, nor like `set 25`, `-10%`, `excused` or `same as NAME`")
        })
    };
    Ok(if cell.is_empty() {
        (Kind::Comment, 0.0)
    } else if ["excused", "excuse", "ex"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
    {
        (Kind::Excuse, 0.0)
    } else if let Some(partner) = after("same as ") {
        (Kind::SameAs(partner.to_owned()), 0.0)
    } else if let Some(points) = after("set ") {
        (Kind::Set, number(points)?)
    } else if let Some(percent) = cell.strip_suffix('%') {
        match number(percent)? {
            percent @ -100.0..0.0 => (Kind::Percent, percent),
            _ => bail!("{cell:?} is not clear: write -10% to take a tenth off"),
        }
    } else {
        (Kind::Add, number(cell)?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<(String, String, f64)>, String> {
        let rows = Table::parse(text).and_then(|table| parse(&Course::find().unwrap(), "", &table));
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
    fn a_row_can_do_more_than_add() {
        for (cell, expected) in [
            ("+2", (Kind::Add, 2.0)),
            ("Set 12,5", (Kind::Set, 12.5)),
            ("-10,00 %", (Kind::Percent, -10.0)),
            ("EX", (Kind::Excuse, 0.0)),
            ("same as Doe, Jo", (Kind::SameAs("Doe, Jo".to_owned()), 0.0)),
            ("", (Kind::Comment, 0.0)),
        ] {
            assert_eq!(change(cell).unwrap(), expected);
        }
    }

    #[test]
    fn a_bad_row_is_an_error_with_its_line() {
        for (row, cause) in [
            ("a,part9,1,", "no part \"part9\""),
            ("a,part1,10%,", "write -10%"),
            ("a,part1,set,", "not a number"),
            ("a,extra,same as b,", "name the part"),
            ("a,part1,NaN,", "not a number"),
            ("a,part1", "neither"),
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
