//! The planted bugs, as a student reads of them.

use std::fs;

use anyhow::{Context, Result};
use sudoku_course::course::{Course, Part};
use sudoku_course::fields::Fields;

/// For each part, the list of its bugs and the stand-in that holds their code.
pub const BUGS: &str = "tools/hunt/bugs";

pub struct Bug {
    /// What the part's stand-in knows it by.
    pub id: String,
    /// The steps whose code it is planted in, or asks.
    pub steps: Vec<String>,
    /// Shown once it is caught.
    pub name: String,
    /// Shown while it is not.
    pub nudge: String,
}

pub fn of(course: &Course, part: &Part) -> Result<Vec<Bug>> {
    let path = format!("{BUGS}/{}.toml", part.name);
    let failed = || format!("cannot read {path}");
    let bug = |fields: &mut Fields| {
        Ok(Bug {
            id: fields.take("id")?,
            steps: fields.take("steps")?,
            name: fields.take("name")?,
            nudge: fields.take("nudge")?,
        })
    };
    let text = fs::read_to_string(course.root.join(&path)).with_context(failed)?;
    Fields::read(&text, |file| file.tables("bug", bug)).with_context(failed)
}
