//! The course file: parts, steps, points, hints, and the paths that a student owns.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use sudoku_words::printable;

use crate::fields::Fields;

/// Where the course file is, from the workspace's root.
pub const COURSE_FILE: &str = "tools/course/course.toml";
pub const PRACTICE_FILE: &str = "tools/course/practice.toml";
const FORMAT: u32 = 1;

#[derive(Debug)]
pub struct Course {
    /// The workspace's root.
    pub root: PathBuf,
    /// What the instructor calls it. Like `hand_in` and `due`, this is one line of plain text.
    pub name: Option<String>,
    /// How to hand the work in.
    pub hand_in: Option<String>,
    pub parts: Vec<Part>,
}

#[derive(Debug)]
pub struct Part {
    /// The short name, such as `part1`.
    pub name: String,
    /// The package, and its folder.
    pub package: String,
    pub title: String,
    pub handout: String,
    pub due: Option<String>,
    /// The student's files, from the workspace's root. Each brings its child modules with it.
    pub owned: Vec<String>,
    pub steps: Vec<Step>,
    /// For `cargo staff quiz`. A starter's course file has none.
    pub quiz: Vec<Quiz>,
}

/// A small new requirement to put to a student.
#[derive(Debug)]
pub struct Quiz {
    pub change: String,
    /// What a good answer contains.
    pub answer: String,
}

#[derive(Debug)]
pub struct Step {
    /// Its name on the command line, and its module in `tests/steps.rs`.
    pub name: String,
    /// Its heading in the handout.
    pub title: String,
    pub file: String,
    /// Earned when all its tests pass.
    pub points: u32,
    pub extra_credit: bool,
    /// The tests of its module, simplest first.
    pub tests: Vec<String>,
    /// A nudge, the idea, and pseudocode.
    pub hints: [String; 3],
    /// The functions and structs that the starter leaves to this step, and what it says in each.
    pub todo: BTreeMap<String, String>,
}

impl Course {
    /// The course whose workspace holds the current folder.
    pub fn find() -> Result<Course> {
        let here = env::current_dir().context("cannot tell which folder this is")?;
        let root = here
            .ancestors()
            .find(|folder| folder.join(COURSE_FILE).is_file());
        Course::load(root.context("run this inside the course's folder")?)
    }

    pub fn load(root: &Path) -> Result<Course> {
        let path = root.join(COURSE_FILE);
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path:?}"))?;
        Course::parse(root, &text).with_context(|| format!("{path:?} is not a course file"))
    }

    pub fn parse(root: &Path, text: &str) -> Result<Course> {
        let course = Fields::read(text, |file| {
            let format: u32 = file.take("format")?;
            ensure!(
                format == FORMAT,
                "it has format {format}, and this program reads {FORMAT}"
            );
            Ok(Course {
                root: root.to_owned(),
                name: plain_text(file, "name")?,
                hand_in: plain_text(file, "hand_in")?,
                parts: file.tables("part", Part::read)?,
            })
        })?;
        let mut names = HashSet::new();
        for part in &course.parts {
            ensure!(
                names.insert(&part.name),
                "the name {:?} is used twice",
                part.name
            );
            for step in &part.steps {
                ensure!(
                    names.insert(&step.name),
                    "the name {:?} is used twice",
                    step.name
                );
                ensure!(
                    !step.tests.is_empty(),
                    "the step {:?} has no tests",
                    step.name
                );
            }
        }
        Ok(course)
    }

    /// The position of the part with this name or package name.
    pub fn part_index(&self, name: &str) -> Result<usize> {
        match self
            .parts
            .iter()
            .position(|part| part.name == name || part.package == name)
        {
            Some(index) => Ok(index),
            None => {
                let names: Vec<&str> = self.parts.iter().map(|part| part.name.as_str()).collect();
                bail!(
                    "there is no part {name:?}; the parts are {}",
                    names.join(", ")
                )
            }
        }
    }

    pub fn steps(&self) -> impl Iterator<Item = (&Part, &Step)> {
        self.parts
            .iter()
            .flat_map(|part| part.steps.iter().map(move |step| (part, step)))
    }

    /// The step with this name, or with this heading in its handout.
    pub fn step(&self, name: &str) -> Option<(&Part, &Step)> {
        let by_title = || {
            self.steps()
                .find(|(_, step)| step.title.eq_ignore_ascii_case(name))
        };
        self.steps()
            .find(|(_, step)| step.name == name)
            .or_else(by_title)
    }
}

/// Text that goes into a page, a table and a terminal alike.
fn plain_text(fields: &mut Fields, key: &str) -> Result<Option<String>> {
    let text: String = fields.take_optional(key)?.unwrap_or_default();
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok((!line.is_empty()).then(|| printable(&line).into_owned()))
}

impl Quiz {
    fn read(fields: &mut Fields) -> Result<Quiz> {
        Ok(Quiz {
            change: fields.take("change")?,
            answer: fields.take("answer")?,
        })
    }
}

impl Step {
    /// Whether a student can finish its part without it.
    pub fn is_optional(&self) -> bool {
        self.extra_credit || self.points == 0
    }

    fn read(fields: &mut Fields) -> Result<Step> {
        Ok(Step {
            name: fields.take("name")?,
            title: fields.take("title")?,
            file: fields.take("file")?,
            points: fields.take("points")?,
            extra_credit: fields.take_optional("extra_credit")?.unwrap_or(false),
            tests: fields.take("tests")?,
            hints: fields.take("hints")?,
            todo: fields.take_optional("todo")?.unwrap_or_default(),
        })
    }
}

impl Part {
    fn read(fields: &mut Fields) -> Result<Part> {
        Ok(Part {
            name: fields.take("name")?,
            package: fields.take("package")?,
            title: fields.take("title")?,
            handout: fields.take("handout")?,
            due: plain_text(fields, "due")?,
            owned: fields.take("owned")?,
            steps: fields.tables("step", Step::read)?,
            quiz: fields.optional_tables("quiz", Quiz::read)?,
        })
    }

    /// The name of its library.
    pub fn crate_name(&self) -> String {
        self.package.replace('-', "_")
    }

    /// Whether a path from the root is one of the student's files, or a child module of one.
    pub fn owns(&self, path: &str) -> bool {
        self.owned.iter().any(|owned| {
            let below = path.strip_prefix(owned.trim_end_matches(".rs"));
            path == owned || below.is_some_and(|below| below.starts_with('/'))
        })
    }

    pub fn has_program(&self) -> bool {
        self.owns(&format!("{}/src/main.rs", self.package))
    }

    /// The file of the student's own tests.
    pub fn own_tests(&self) -> String {
        format!("{}/tests/yours.rs", self.package)
    }

    /// Whether a path from the root is in the part's folder.
    pub fn contains(&self, path: &str) -> bool {
        path.starts_with(&format!("{}/", self.package))
    }

    /// Whether a path is the student's but earns nothing: their own tests, or practice.
    pub fn is_ungraded(&self, path: &str) -> bool {
        path == self.own_tests() || path.starts_with(&format!("{}/practice/", self.package))
    }

    /// The points of the required steps, or of the extra-credit ones.
    pub fn points(&self, extra_credit: bool) -> u32 {
        let steps = self
            .steps
            .iter()
            .filter(|step| step.extra_credit == extra_credit);
        steps.map(|step| step.points).sum()
    }

    pub fn where_to_read(&self, step: &Step) -> String {
        sudoku_runner::where_to_read(&self.handout, &step.title, &step.name)
    }
}
