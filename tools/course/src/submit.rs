//! `cargo course submit`.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use sudoku_course::course::Course;
use sudoku_course::files::{Files, write_zip};
use sudoku_course::given::{Given, has_module};

use crate::{check, view};

pub fn submit(out: &mut impl Write, course: &Course, zip: &Path) -> Result<()> {
    let given = Given::load(&course.root)?;
    let mut files = Files::new();
    for part in &course.parts {
        files.extend(given.students_files(&course.root, part)?);
    }
    write_zip(zip, &files, "Sudoku course submission")?;

    writeln!(out, "Wrote {}, with:", zip.display())?;
    for path in files.keys() {
        writeln!(out, "  {path}")?;
    }
    for owned in course.parts.iter().flat_map(|part| &part.owned) {
        if !has_module(&files, owned) {
            writeln!(
                out,
                "{owned} is missing or is a link, so it is not in the zip."
            )?;
        }
    }
    // The zip is written whatever the tests say, and even if they cannot be run.
    match check::everything(course) {
        Ok(results) => {
            writeln!(out, "\nOn the tests here, it earns:")?;
            for part in view::by_part(&results) {
                writeln!(out, "  {}", view::summary(part))?;
            }
        }
        Err(error) => writeln!(out, "\nIt could not be tested: {error:#}")?,
    }
    view::warn_of_edits(out, course)
}
