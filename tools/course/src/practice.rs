//! Practice: ungraded exercises, each one file with its own tests.

use std::fs;
use std::io::ErrorKind;

use anyhow::{Context, Result, ensure};
use sudoku_course::course::{Course, PRACTICE_FILE};
use sudoku_course::diagnostic::explain_errors;
use sudoku_course::fields::Fields;
use sudoku_course::plain_tests::{self, Tested};
use sudoku_course::rustc::{self, Kind};
use sudoku_course::style::{BOLD, DIM, GOOD};
use sudoku_course::{originals, state_dir};
use sudoku_files::{Files, fingerprint, read_tree, write_whole};
use sudoku_runner::{Outcome, Verdict};

use crate::page::{Page, Rank};

pub struct Practice {
    pub name: String,
    /// Its heading in the handout.
    pub title: String,
    pub handout: String,
    /// The graded step that needs it.
    pub before: String,
    pub file: String,
    pub hints: [String; 3],
}

/// The course's exercises, in order. A fault in their list must not hold up the graded steps.
pub fn all(course: &Course) -> Vec<Practice> {
    load(course).unwrap_or_else(|error| {
        eprintln!("warning: {error:#}");
        Vec::new()
    })
}

/// A course need have no practice.
fn load(course: &Course) -> Result<Vec<Practice>> {
    let text = match fs::read_to_string(course.root.join(PRACTICE_FILE)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {PRACTICE_FILE}"))?,
    };
    let read = |fields: &mut Fields| {
        let part = &course.parts[course.part_index(&fields.take::<String>("part")?)?];
        let (name, before): (String, String) = (fields.take("name")?, fields.take("before")?);
        ensure!(!is_graded(course, &name), "the name {name:?} is used twice");
        let is_known = part.steps.iter().any(|step| step.name == before);
        ensure!(is_known, "{} has no step {before:?}", part.name);
        Ok(Practice {
            name,
            before,
            title: fields.take("title")?,
            handout: part.handout.clone(),
            file: fields.take("file")?,
            hints: fields.take("hints")?,
        })
    };
    Fields::read(&text, |file| file.optional_tables("practice", read))
        .with_context(|| format!("cannot use {PRACTICE_FILE}"))
}

/// The exercise with this name, or with this heading in its handout.
pub fn named(course: &Course, name: &str) -> Option<Practice> {
    if is_graded(course, name) {
        return None;
    }
    let is_it = |it: &Practice| it.name == name || it.title.eq_ignore_ascii_case(name);
    all(course).into_iter().find(is_it)
}

fn is_graded(course: &Course, name: &str) -> bool {
    course.step(name).is_some() || course.part_index(name).is_ok()
}

impl Practice {
    pub fn line(&self, course: &Course) -> String {
        let (style, mark, state) = if self.is_done(course) {
            (GOOD, '✓', "practice, passed")
        } else if originals::is_begun(&course.root, &self.file) {
            (DIM, '·', "practice, not finished")
        } else {
            (DIM, '·', "practice")
        };
        let name = &self.name;
        format!("  {style}{mark}{style:#} {name:<20}  {style}{state}{style:#}")
    }

    /// Compiles nothing that is untouched, or that has been checked as it is.
    pub fn is_done(&self, course: &Course) -> bool {
        originals::is_begun(&course.root, &self.file) && self.passes(course).unwrap_or(false)
    }

    fn passes(&self, course: &Course) -> Result<bool> {
        let noted = fs::read_to_string(self.note()?).unwrap_or_default();
        match noted.strip_prefix(&self.contents(course)?) {
            Some(verdict) => Ok(verdict == Verdict::Passed.to_string()),
            None => Ok(self.check(course)?.verdict == Verdict::Passed),
        }
    }

    pub fn check(&self, course: &Course) -> Result<Outcome> {
        let contents = self.contents(course)?;
        let folder = tempfile::tempdir_in(state_dir()?).context("cannot make a folder")?;
        let tests = folder.path().join(rustc::executable("practice"));
        let source = self.file.as_ref();
        let compile = rustc::alone(&course.root, source, Kind::Tests, "practice", &tests);
        let outcome = match explain_errors(&rustc::run(compile)?) {
            Some(errors) => Outcome::new(Verdict::DoesNotCompile, &errors),
            None => match plain_tests::run(&tests, folder.path())? {
                Tested::Passed(0) => Outcome::new(Verdict::Wrong, "Its tests have been removed."),
                Tested::Passed(_) => Outcome::new(Verdict::Passed, ""),
                Tested::Failed(outcome) => outcome,
            },
        };
        write_whole(&self.note()?, format!("{contents}{}", outcome.verdict))?;
        Ok(outcome)
    }

    pub fn page(&self, outcome: &Outcome) -> Page {
        let (mut page, Practice { name, title, .. }) = (Page::default(), self);
        if outcome.verdict == Verdict::Passed {
            let text =
                format!("{GOOD}\"{title}\" passes.{GOOD:#} `cargo course` shows what is next.");
            page.add(Rank::Verdict, text);
            return page;
        }
        let verdict = format!("{BOLD}{}: {}{BOLD:#}", self.file, outcome.verdict);
        page.add(Rank::Verdict, verdict);
        page.add(Rank::Symptom, outcome.to_string().trim());
        let advice = format!(
            "This is practice, and skipping it costs nothing. Read {}, \"{title}\", or ask for a \
             nudge: cargo course hint {name}",
            self.handout
        );
        page.add(Rank::Extra, advice);
        page
    }

    /// Its file, and those beside it that it names as modules.
    pub fn sources(&self, course: &Course) -> Result<Files> {
        let source = fs::read(course.root.join(&self.file));
        let source = source.with_context(|| format!("cannot read {}", self.file))?;
        let source = String::from_utf8_lossy(&source);
        let folder = self.file.rsplit_once('/').unwrap_or_default().0;
        read_tree(&course.root, folder, |path| {
            let module = path[folder.len() + 1..].split(['/', '.']).next();
            path == self.file || source.contains(&format!("mod {};", module.unwrap_or_default()))
        })
    }

    fn contents(&self, course: &Course) -> Result<String> {
        Ok(fingerprint(&self.sources(course)?) + " ")
    }

    /// Holds the contents that were last checked, and the verdict.
    fn note(&self) -> Result<std::path::PathBuf> {
        Ok(state_dir()?.join(format!("{}.practice", self.name)))
    }
}
