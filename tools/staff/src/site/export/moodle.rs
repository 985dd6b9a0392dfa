//! Moodle's grading worksheet.
//!
//! Its headers are in the site's language. In any but English, a column is known by what it holds.

use anyhow::{Context, Result, bail, ensure};

use super::columns::{choose, named, number};
use super::list::{Enrolled, Export, filled, ids_in};
use crate::site::Site;
use crate::spelling::is_rounded;
use crate::table::{Row, Table};

const LAST_GRADED: &str = "Last modified (grade)";

pub fn read(table: Table, asked: Option<&str>) -> Result<Export> {
    let rows = || (table.rows.iter().enumerate()).filter(|(_, row)| !row.cell(0).is_empty());
    let holding = |from: usize, fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        let holds = |&column: &usize| rows().all(|(_, row)| fits(row.cell(column)));
        (from..table.header.len()).filter(holds).collect()
    };
    let email = named(&table, "Email address").or(holding(2, &is_email).first().copied());
    let is_english = named(&table, "Identifier") == Some(0);
    let is_worksheet = match is_english {
        true => named(&table, LAST_GRADED).is_some(),
        false => email.is_some() && table.header.len() >= 8,
    };
    ensure!(
        is_worksheet && rows().all(|(_, row)| participant(row).is_some()),
        "it is neither Canvas's gradebook export (with the columns Student, ID and Section) nor \
         Moodle's grading worksheet (with Identifier, Grade and {LAST_GRADED})"
    );
    let choices = Vec::from_iter((2..table.header.len()).filter(|&it| Some(it) != email));
    let column = choose(&table, &choices, asked, |it| {
        Some(it) == named(&table, "Grade")
    })?;

    let (_, first) = rows().next().context("it lists no students")?;
    let (name, maxima, dates) = if is_english {
        let maxima = Vec::from_iter(named(&table, "Maximum Grade"));
        let dates = Vec::from_iter(named(&table, LAST_GRADED));
        (named(&table, "Full name"), maxima, dates)
    } else {
        let mut maxima = holding(column + 1, &|cell| number(cell).is_some());
        maxima.retain(|&it| rows().all(|(_, row)| row.cell(it) == first.cell(it)));
        // One is the submission's, which the import ignores.
        let dates = holding(column + 1, &is_date).into_iter().take(2).collect();
        (Some(1), maxima, dates)
    };
    let [maximum] = maxima[..] else {
        bail!("no one column gives the maximum grade. Set the assignment's grade type to Point");
    };
    ensure!(!dates.is_empty(), "it has no column for {LAST_GRADED:?}");

    let ids = || email.into_iter().chain(named(&table, "ID number"));
    let key = |row: &Row| filled(row, ids()).into_iter().next().unwrap_or_default();
    if let Some((_, row)) = rows().find(|(_, row)| is_rounded(&key(row))) {
        let (line, id) = (row.line, key(row));
        bail!("line {line}: a spreadsheet has rounded the ID {id}. Use the file as Moodle gave it");
    }
    let cell = |row: &Row, header: &str| filled(row, named(&table, header)).concat();
    let students = rows().map(|(index, row)| Enrolled {
        row: index,
        id: participant(row).unwrap_or_default(),
        name: filled(row, name).concat(),
        lasting_ids: ids_in(row, ids()),
        is_late: cell(row, "Status").contains(" late"),
        is_draft: cell(row, "Status").starts_with("Draft"),
        is_locked: cell(row, "Grade can be changed") == "No",
        ..Enrolled::default()
    });
    Ok(Export {
        site: Site::Moodle,
        column,
        needed_columns: (name.into_iter().chain([0]).chain(ids()).chain(dates)).collect(),
        possible: first.cell(maximum).to_owned(),
        points_row: None,
        students: students.collect(),
        table,
    })
}

/// The number in `Participant 17`.
fn participant(row: &Row) -> Option<String> {
    let word = row.cell(0).trim_end_matches(|c: char| c.is_ascii_digit());
    Some(row.cell(0)[word.len()..].to_owned()).filter(|id| !id.is_empty() && !word.is_empty())
}

fn is_email(cell: &str) -> bool {
    cell.contains('@') && !cell.contains(' ')
}

/// In any language a date has a year and more, and never is `-`.
fn is_date(cell: &str) -> bool {
    let mut numbers = cell.split(|c: char| !c.is_ascii_digit());
    cell == "-" || (number(cell).is_none() && numbers.any(|it| it.len() == 4))
}
