//! What both sites' lists of the class say.

use crate::checksum::checksum;
use crate::site::Site;
use crate::site::names::Label;
use crate::spelling::{is_rounded, loose};
use crate::table::{Row, Table};

pub struct Export {
    pub site: Site,
    pub table: Table,
    /// The one that this part's marks go into.
    pub column: usize,
    /// The others that an import needs. They name the student, or date the row.
    pub needed_columns: Vec<usize>,
    /// The cell that says what the column is out of.
    pub possible: String,
    /// Canvas's row of those cells.
    pub points_row: Option<usize>,
    pub students: Vec<Enrolled>,
}

#[derive(Default)]
pub struct Enrolled {
    /// In the table.
    pub row: usize,
    /// The id that the download has.
    pub id: String,
    pub name: String,
    /// The ids that last all term, the best first.
    pub lasting_ids: Vec<String>,
    pub is_late: bool,
    /// They have uploaded files, and not submitted them.
    pub is_draft: bool,
    /// The site will not let their mark be changed.
    pub is_locked: bool,
    /// The made-up student of Canvas's Student View, from whom no work is due.
    pub is_test_student: bool,
    /// Their key. The roster fills it in.
    pub student: String,
}

impl Export {
    /// Of the other columns, so that emptying a mark's cell does not make it another export.
    pub fn checksum(&self) -> String {
        let cells = (self.table.rows.iter()).flat_map(|row| row.cells.iter().enumerate());
        let cells = cells
            .filter(|&(at, _)| at != self.column)
            .map(|(_, cell)| cell);
        checksum(cells.map(String::as_bytes))
    }

    /// Moodle numbers groups and participants alike, so there the name must fit too.
    pub fn owner_of(&self, label: &Label) -> Option<&Enrolled> {
        let student = self
            .students
            .iter()
            .find(|student| student.id == label.id)?;
        (self.site == Site::Canvas || loose(&label.name).contains(&loose(&student.name)))
            .then_some(student)
    }
}

pub fn filled(row: &Row, columns: impl IntoIterator<Item = usize>) -> Vec<String> {
    let cells = columns
        .into_iter()
        .map(|column| row.cell(column).to_owned());
    cells.filter(|cell| !cell.is_empty()).collect()
}

pub fn ids_in(row: &Row, columns: impl IntoIterator<Item = usize>) -> Vec<String> {
    let mut ids = filled(row, columns);
    ids.retain(|id| !is_rounded(id));
    ids
}
