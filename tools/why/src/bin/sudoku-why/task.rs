//! What there is to mend: the part to edit, and how its steps fare without an edit.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use sudoku_course::build::Libraries;
use sudoku_course::check::{self, Checked};
use sudoku_course::course::{Course, Part, Step};
use sudoku_course::given::Given;
use sudoku_runner::Verdict;
use sudoku_why::Code;

use crate::progress::Progress;

pub struct Task<'a> {
    pub course: &'a Course,
    pub part: &'a Part,
    pub steps: Vec<Checked<'a>>,
    pub libraries: Libraries,
    /// The text of the student's files in this part.
    pub sources: BTreeMap<String, String>,
    /// What was named on the command line.
    pub name: Option<&'a str>,
    /// The step that was named, if it is in this part.
    pub only: Option<&'a Step>,
    /// Whether this part comes before the one that was asked about.
    pub is_earlier: bool,
}

impl<'a> Task<'a> {
    /// Later parts call the earlier ones, so it takes the first part with something to mend.
    pub fn find(course: &'a Course, name: Option<&'a str>) -> Result<Task<'a>> {
        let (last, step) = match name {
            Some(name) => named(course, name)?,
            None => (
                course
                    .parts
                    .len()
                    .checked_sub(1)
                    .context("the course has no parts")?,
                None,
            ),
        };
        let mut index = 0;
        loop {
            let part = &course.parts[index];
            let progress = Progress;
            progress.say(&format!("Running the tests of {}...", part.name));
            let build = check::build_with_notice(course, index..index + 1, false)?;
            // The optional steps at the end take the longest, and matter only if they are named.
            let matters =
                |it: &Step| !it.is_optional() || step.is_some_and(|step| step.name == it.name);
            let count = part
                .steps
                .iter()
                .rposition(matters)
                .map_or(0, |last| last + 1);
            let task = Task {
                course,
                part,
                steps: check::run_steps(&course.root, part, &build.parts[0], &part.steps[..count])?,
                libraries: build.libraries,
                sources: sources(course, part)?,
                name,
                only: step.filter(|_| index == last),
                is_earlier: name.is_some() && index < last,
            };
            let is_this_weeks = name.is_none() && task.unfinished().next().is_some();
            if index == last || is_this_weeks || task.goals().next().is_some() {
                return Ok(task);
            }
            index += 1;
        }
    }

    /// The steps that were asked about, and do not pass.
    pub fn unfinished(&self) -> impl Iterator<Item = &Checked<'a>> {
        self.steps.iter().filter(|checked| match self.only {
            Some(only) => only.name == checked.step.name && !checked.passed(),
            None => !checked.step.is_optional() && !checked.passed(),
        })
    }

    /// Those of them that an edit might mend.
    pub fn goals(&self) -> impl Iterator<Item = &Checked<'a>> {
        self.unfinished().filter(|checked| has_failed(checked))
    }

    pub fn code(&self) -> Code {
        let mut code = Code::default();
        for (path, text) in &self.sources {
            // The library compiles, so this is a broken program or a file that nothing uses.
            if let Err(error) = code.add(path, text) {
                eprintln!("warning: no change is tried in {error}");
            }
        }
        code
    }
}

/// Whether a step has run, and gone wrong.
pub fn has_failed(checked: &Checked) -> bool {
    !matches!(
        checked.outcome.verdict,
        Verdict::Passed | Verdict::NotStarted | Verdict::DoesNotCompile
    )
}

/// The position of the part that a name stands for or is in, and the step if it is one.
fn named<'a>(course: &'a Course, name: &str) -> Result<(usize, Option<&'a Step>)> {
    if let Ok(index) = course.part_index(name) {
        return Ok((index, None));
    }
    let numbered = check::by_number(course, name)?;
    let numbered = numbered.and_then(|report| report.steps.first().map(|it| (it.part, it.step)));
    let found = numbered.or_else(|| course.step(name));
    let (part, step) = found.ok_or_else(|| check::unknown_name(course, "part or step", name))?;
    Ok((course.part_index(&part.name)?, Some(step)))
}

fn sources(course: &Course, part: &Part) -> Result<BTreeMap<String, String>> {
    let files = Given::load(&course.root)?.students_files(&course.root, part)?;
    let rust = files.into_iter().filter(|(path, _)| path.ends_with(".rs"));
    Ok(rust
        .filter_map(|(path, bytes)| Some((path, String::from_utf8(bytes).ok()?)))
        .collect())
}
