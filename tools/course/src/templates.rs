//! The student's ungraded files: practice, and their own tests.
//!
//! Each starts as a copy of a given template. So they reach a workspace through any updater, which
//! need only copy given files, and no update can overwrite the work in them.

use std::fs;

use anyhow::Result;
use sudoku_files::{Files, read_tree, with_lf, write_whole};

use crate::course::Course;

/// Laid out like the workspace. The reference has none.
pub const TEMPLATES: &str = "tools/course/templates";

/// By the path of the student's copy.
pub fn all(course: &Course) -> Result<Files> {
    read_tree(&course.root.join(TEMPLATES), "", |path| {
        path.ends_with(".rs")
    })
}

pub fn create_missing(course: &Course) -> Result<()> {
    for (path, contents) in all(course)? {
        let copy = course.root.join(&path);
        if copy.symlink_metadata().is_err() {
            write_whole(&copy, contents)?;
        }
    }
    Ok(())
}

/// Whether the file is there, and is no longer its template.
pub fn is_begun(course: &Course, path: &str) -> bool {
    let read = |path: &str| fs::read(course.root.join(path)).map(|it| with_lf(&it)).ok();
    read(path).is_some_and(|copy| Some(copy) != read(&format!("{TEMPLATES}/{path}")))
}
