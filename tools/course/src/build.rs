//! Builds the parts' tests with cargo.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::broken::Broken;
use crate::cargo::{Diagnostic, Message, cargo_in, explain_errors, json_lines};
use crate::course::{Course, Part};
use crate::fresh::Stamp;
use crate::given::Given;
use crate::rustc::{self, Kind, Rustc};
use crate::state_dir;

/// The compiled library of each crate name.
pub type Libraries = BTreeMap<String, PathBuf>;

pub struct Build {
    /// The parts that were asked for, in order.
    pub parts: Vec<Built>,
    pub libraries: Libraries,
}

pub struct Built {
    /// The executable of the graded tests.
    pub tests: Result<PathBuf, Broken>,
    /// Set if only `main.rs` does not compile.
    pub broken_program: Option<Broken>,
    /// The compiler's, about the student's files.
    pub warnings: Vec<String>,
    /// The executable of the student's own tests, if they were wanted.
    pub own_tests: Option<Result<PathBuf, Broken>>,
    /// Holds the tests, if cargo did not build them.
    _folder: Option<TempDir>,
}

impl Built {
    pub fn new(tests: Result<PathBuf, Broken>, broken_program: Option<Broken>) -> Built {
        Built {
            tests,
            broken_program,
            warnings: Vec::new(),
            own_tests: None,
            _folder: None,
        }
    }
}

/// Builds what `cargo test -p` would, so that the two share their work.
pub fn build(course: &Course, parts: Range<usize>, with_own_tests: bool) -> Result<Build> {
    let stamps = course.parts[..parts.end].iter();
    let stamps = stamps.map(|part| Stamp::before_a_build(&course.root, part));
    let stamps = stamps.collect::<Result<Vec<_>>>()?;

    let mut cargo = cargo_in(&course.root);
    cargo.args(["build", "--keep-going", "--quiet"]);
    cargo.args(["--message-format=json", "--test=steps"]);
    cargo.args(with_own_tests.then_some("--test=yours"));
    for part in &course.parts[parts.clone()] {
        cargo.args(["--package", &part.package]);
    }
    let output = cargo.output().context("cannot run cargo")?;
    let messages: Vec<Message> = json_lines(&String::from_utf8_lossy(&output.stdout));
    for stamp in stamps {
        stamp.after_the_build(&messages)?;
    }

    let said = Said {
        course,
        libraries: messages.iter().filter_map(Message::library).collect(),
        messages,
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    };
    Ok(Build {
        parts: parts.map(|part| said.built(part)).collect::<Result<_>>()?,
        libraries: said.libraries,
    })
}

/// All that one run of cargo reported.
struct Said<'a> {
    course: &'a Course,
    messages: Vec<Message>,
    libraries: Libraries,
    stderr: String,
}

impl Said<'_> {
    fn built(&self, index: usize) -> Result<Built> {
        let part = &self.course.parts[index];
        let mut so_far = self.course.parts[..=index].iter();
        let mut built = if let Some(tests) = self.executable(part, "steps") {
            Built::new(Ok(tests), None)
        } else if let Some(broken) = so_far.find_map(|part| self.broken(part, &part.crate_name())) {
            Built::new(Err(broken), None)
        } else if let Some(broken) = self.broken(part, &part.package) {
            self.without_the_program(part, broken)?
        } else if let Some(broken) = self.broken(part, "steps") {
            Built::new(Err(broken), None)
        } else {
            let errors = explain_errors(self.messages.iter().flat_map(|line| &line.diagnostic));
            let errors = errors.map_or(String::new(), |errors| errors + "\n");
            bail!("cargo could not build the tests:\n{errors}{}", self.stderr)
        };
        built.warnings = self.warnings(part)?;
        let own_tests = self.executable(part, "yours").map(Ok);
        built.own_tests = own_tests.or_else(|| self.broken(part, "yours").map(Err));
        Ok(built)
    }

    /// Cargo builds no test of a package whose program is broken, but the grader does.
    fn without_the_program(&self, part: &Part, broken: Broken) -> Result<Built> {
        let folder = tempfile::tempdir_in(state_dir()?).context("cannot make a folder")?;
        let source = format!("{}/tests/steps.rs", part.package);
        let tests = folder.path().join(rustc::executable("steps"));
        let rustc = Rustc::new(&self.course.root, part, &self.libraries);
        let said = rustc::run(rustc.command(source.as_ref(), Kind::Tests, "steps", &tests)?)?;
        let errors = Broken::of(self.course, &said.iter().collect::<Vec<_>>());
        Ok(Built {
            _folder: Some(folder),
            ..Built::new(errors.map_or(Ok(tests), Err), Some(broken))
        })
    }

    fn warnings(&self, part: &Part) -> Result<Vec<String>> {
        let given = Given::load(&self.course.root)?;
        let is_students = |said: &&Diagnostic| {
            said.is_warning() && said.file().is_some_and(|it| given.is_students(part, it))
        };
        let all = self.messages.iter().flat_map(|line| &line.diagnostic);
        let warnings = all.filter(is_students).map(Diagnostic::rendered);
        Ok(warnings.map(str::to_owned).collect())
    }

    fn about(&self, part: &Part, target: &str) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(move |message| {
            message.is_of(part) && message.target.as_ref().is_some_and(|it| it.name == target)
        })
    }

    fn executable(&self, part: &Part, target: &str) -> Option<PathBuf> {
        self.about(part, target)
            .find_map(|message| message.executable.clone())
    }

    fn broken(&self, part: &Part, target: &str) -> Option<Broken> {
        let is_in_target = |owned: &&String| match owned.ends_with("/main.rs") {
            true => target == part.package,
            false => target == part.crate_name(),
        };
        let mut owned = part.owned.iter().filter(is_in_target);
        if let Some(deleted) = owned.find_map(|file| Broken::if_deleted(self.course, file)) {
            return Some(deleted);
        }
        let diagnostics = self.about(part, target).flat_map(|line| &line.diagnostic);
        Broken::of(self.course, &diagnostics.collect::<Vec<&Diagnostic>>())
    }
}
