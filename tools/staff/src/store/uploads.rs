//! The folder `upload/`, which never holds a mark that the class no longer has.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudoku_course::course::{Course, Part};
use sudoku_files::write_whole;

use super::Store;
use super::class::Class;
use super::points::columns;

/// One part's files for the site.
pub struct UploadFiles {
    pub grades: PathBuf,
    pub feedback: PathBuf,
    pub changed_feedback: PathBuf,
    /// Lists the marks that the class had when the others were written.
    marks: PathBuf,
}

impl UploadFiles {
    pub fn of(store: &Store, part: &Part) -> UploadFiles {
        let path = |name: String| store.dir.join("upload").join(name);
        let part = &part.name;
        UploadFiles {
            grades: path(format!("{part}-grades.csv")),
            feedback: path(format!("{part}-feedback.zip")),
            changed_feedback: path(format!("{part}-feedback-changed.zip")),
            marks: path(format!(".{part}-marks.json")),
        }
    }

    pub fn note_marks(&self, course: &Course, class: &Class) -> Result<()> {
        write_whole(&self.marks, serde_json::to_vec(&marks(course, class))?)
    }

    /// A page of feedback shows every part, so a change to any mark outdates it.
    pub fn are_outdated(&self, course: &Course, class: &Class) -> bool {
        let then = fs::read(&self.marks).unwrap_or_default();
        let then = serde_json::from_slice::<Marks>(&then);
        (self.grades.exists() || self.feedback.exists())
            && !then.is_ok_and(|then| then.is_subset(&marks(course, class)))
    }

    pub fn remove(&self) -> Result<()> {
        let files = [&self.grades, &self.changed_feedback, &self.feedback];
        files
            .into_iter()
            .try_for_each(|file| remove_if_there(file))?;
        remove_if_there(&self.marks)
    }
}

/// Each is a student, a column and its points. No points means excused.
type Marks = BTreeSet<(String, String, Option<String>)>;

fn marks(course: &Course, class: &Class) -> Marks {
    let mut marks = Marks::new();
    for (student, feedback) in &class.students {
        for column in columns(course) {
            let points = feedback.points(column).map(|points| points.to_string());
            if points.is_some() || feedback.is_excused(column) {
                marks.insert((student.clone(), column.to_owned(), points));
            }
        }
    }
    marks
}

fn remove_if_there(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot remove {path:?}")),
    }
}
