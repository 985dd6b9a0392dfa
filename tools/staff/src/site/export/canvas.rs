//! Canvas's gradebook export.

use anyhow::{Context, Result, bail};
use sudoku_course::course::Part;

use super::columns::{choose, named, number, title_and_id};
use super::list::{Enrolled, Export, filled, ids_in};
use crate::site::Site;
use crate::spelling::{is_number, is_rounded, loose};
use crate::table::{Row, Table};

/// `id` and `section` are the places of those two columns.
pub fn read(
    table: Table,
    [id, section]: [usize; 2],
    part: &Part,
    asked: Option<&str>,
) -> Result<Export> {
    if let Some(row) = table.rows.iter().find(|row| is_rounded(row.cell(id))) {
        let (line, id) = (row.line, row.cell(id));
        bail!("line {line}: a spreadsheet has rounded the ID {id}. Use the file as Canvas gave it");
    }
    let points_row = (table.rows.iter())
        .position(|row| row.cell(0).contains("Points Possible"))
        .context("it lacks the row \"Points Possible\". Use the file as Canvas gave it")?;
    let points = |column: usize| table.rows[points_row].cell(column);
    let choices: Vec<usize> = (section + 1..table.header.len())
        .filter(|&column| title_and_id(&table.header[column]).is_some())
        .filter(|&column| !points(column).contains("read only"))
        .collect();
    let is_for_part = |column: usize| {
        let (title, _) = title_and_id(&table.header[column]).unwrap_or_default();
        let required = part.points(false);
        let has_its_points = number(points(column)).is_none_or(|points| {
            [required, required + part.points(true)]
                .map(f64::from)
                .contains(&points)
        });
        names(title, part) && (has_its_points || loose(title).contains("sudoku"))
    };
    let column = choose(&table, &choices, asked, is_for_part)?;
    let other_ids =
        || (id + 1..section).filter(|&column| table.header[column].trim().ends_with("ID"));
    // A real student of that name would have an id from the school.
    let is_test_student = |row: &Row| {
        ["Student, Test", "Test Student"].contains(&filled(row, 0..id).join(", ").as_str())
            && filled(row, named(&table, "SIS User ID")).is_empty()
    };
    let rows = table.rows.iter().enumerate();
    let students = (rows.filter(|(_, row)| is_number(row.cell(id)))).map(|(index, row)| Enrolled {
        row: index,
        id: row.cell(id).to_owned(),
        name: filled(row, 0..id).join(", "),
        lasting_ids: ids_in(row, [id].into_iter().chain(other_ids())),
        is_test_student: is_test_student(row),
        ..Enrolled::default()
    });
    Ok(Export {
        site: Site::Canvas,
        column,
        needed_columns: (0..=section).collect(),
        possible: points(column).to_owned(),
        points_row: Some(points_row),
        students: students.collect(),
        table,
    })
}

/// As `Part 1`, `Sudoku week 1` and `The board` name part 1.
fn names(title: &str, part: &Part) -> bool {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let title = loose(title);
    let after_name = title.split_once(&loose(&part.name)).map(|(_, after)| after);
    after_name.is_some_and(|after| !after.starts_with(char::is_numeric))
        || title.contains(&loose(&part.title))
        || (title.contains("sudoku")
            && !title.contains("part")
            && digits(&title) == digits(&part.name))
}
