//! Finds a gradebook's columns.

use anyhow::{Result, bail, ensure};
use sudoku_words::printable;

use crate::spelling::is_number;
use crate::table::Table;

pub fn named(table: &Table, name: &str) -> Option<usize> {
    (table.header.iter()).position(|header| header.trim().eq_ignore_ascii_case(name))
}

/// With either decimal mark.
pub fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok()
}

/// Canvas heads an assignment's column `Title (id)`.
pub fn title_and_id(header: &str) -> Option<(&str, &str)> {
    let (title, id) = header.trim().strip_suffix(')')?.rsplit_once('(')?;
    is_number(id).then_some((title.trim(), id))
}

/// The one of the choices that was asked for, or else the only likely one.
pub fn choose(
    table: &Table,
    choices: &[usize],
    asked: Option<&str>,
    is_likely: impl Fn(usize) -> bool,
) -> Result<usize> {
    let fits = |column: &&usize| {
        let header = table.header[**column].trim();
        let (title, id) = title_and_id(header).unwrap_or((header, header));
        asked.map_or_else(
            || is_likely(**column),
            |asked| {
                [header, title, id]
                    .iter()
                    .any(|it| it.to_lowercase() == asked.trim().to_lowercase())
            },
        )
    };
    if let [&column] = choices.iter().filter(fits).collect::<Vec<_>>()[..] {
        return Ok(column);
    }
    ensure!(
        !choices.is_empty(),
        "it has no assignment's column; publish the assignment, and export again"
    );
    let option = |&column: &usize| {
        format!(
            "\n  --column \"{}\"",
            printable(table.header[column].trim())
        )
    };
    let options: String = choices.iter().map(option).collect();
    bail!("it is not clear which column the marks go into. Add one of these:{options}")
}
