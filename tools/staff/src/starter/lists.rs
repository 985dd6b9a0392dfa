//! Cuts the course file and the list of practice down to the parts that are handed out.

use anyhow::{Context, Result};
use sudoku_course::course::{COURSE_FILE, Course, PRACTICE_FILE};
use sudoku_files::Files;
use toml_edit::{Item, Table};

use super::manifest::edit;
use super::sources::read;

/// It also loses the quiz, whose answers are for markers.
pub fn cut_course_file(files: &mut Files, parts: usize) -> Result<()> {
    edit(files, COURSE_FILE, |course| {
        let tables = course
            .get_mut("part")
            .and_then(Item::as_array_of_tables_mut);
        let tables = tables.context("write each part as a [[part]] table")?;
        while tables.len() > parts {
            tables.remove(parts);
        }
        tables.iter_mut().for_each(|part| drop(part.remove("quiz")));
        Ok(())
    })
}

/// The exercises for the steps of the first `parts` parts, and their list.
pub fn practice(course: &Course, parts: usize) -> Result<Files> {
    if !course.root.join(PRACTICE_FILE).exists() {
        return Ok(Files::new());
    }
    let text = |table: &Table, key: &str| Some(table.get(key)?.as_str()?.to_owned());
    let is_handed_out = |exercise: &Table| {
        let mut steps = course.parts[..parts].iter().flat_map(|part| &part.steps);
        steps.any(|step| Some(&step.name) == text(exercise, "before").as_ref())
    };
    let (mut files, mut paths) = (read(&course.root, &[PRACTICE_FILE.into()])?, Vec::new());
    edit(&mut files, PRACTICE_FILE, |list| {
        if let Some(Item::ArrayOfTables(exercises)) = list.get_mut("practice") {
            exercises.retain(is_handed_out);
            paths.extend(exercises.iter().filter_map(|it| text(it, "file")));
        }
        Ok(())
    })?;
    paths.retain(|path| course.parts.iter().any(|part| part.is_ungraded(path)));
    files.extend(read(&course.root, &paths)?);
    Ok(files)
}
