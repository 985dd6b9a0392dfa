//! Builds the parts' tests with cargo.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use crate::broken::Broken;
use crate::cargo::{Message, cargo_as_graded, messages_of, why_not};
use crate::course::{Course, Part};
use crate::diagnostic::Diagnostic;
use crate::fresh::Stamp;
use crate::given::Given;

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
    pub warnings: Vec<Diagnostic>,
    /// The executable of the student's own tests, if they were wanted.
    pub own_tests: Option<Result<PathBuf, Broken>>,
}

/// Builds what `cargo test -p` would, so that the two share their work.
pub fn build(course: &Course, parts: Range<usize>, with_own_tests: bool) -> Result<Build> {
    let stamps = course.parts[..parts.end].iter();
    let stamps = stamps.map(|part| Stamp::before_a_build(&course.root, part));
    let stamps = stamps.collect::<Result<Vec<_>>>()?;

    let mut cargo = cargo_as_graded(&course.root);
    cargo.args(["build", "--keep-going", "--test=steps"]);
    cargo.args(with_own_tests.then_some("--test=yours"));
    for part in &course.parts[parts.clone()] {
        cargo.args(["--package", &part.package]);
    }
    let (messages, stderr) = messages_of(cargo)?;
    for stamp in stamps {
        stamp.after_the_build(&messages)?;
    }

    let said = Said {
        course,
        libraries: messages.iter().filter_map(Message::library).collect(),
        messages,
        stderr,
        given: Given::load(&course.root)?,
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
    given: Given,
}

impl Said<'_> {
    fn built(&self, index: usize) -> Result<Built> {
        let part = &self.course.parts[index];
        let mut so_far = self.course.parts[..=index].iter();
        let broken = so_far.find_map(|part| {
            let added = self.given.added_crates(&self.course.root, part);
            Broken::if_crates_were_added(&added).or_else(|| self.broken(part, &part.crate_name()))
        });
        let Some(tests) = broken.map(Err).or_else(|| self.tests(part, "steps")) else {
            let cause = why_not(&self.messages, &self.stderr);
            bail!("cargo could not build the tests:\n{cause}")
        };
        // An earlier build of the program may still lie there, and must not be tested in its place.
        let broken_program = self.broken(part, &part.package);
        let has_program = self.executable(part, &part.package).is_some();
        ensure!(
            tests.is_err() || !part.has_program() || has_program || broken_program.is_some(),
            "cargo could not build the program:\n{}",
            self.stderr
        );
        Ok(Built {
            tests,
            broken_program,
            warnings: self.warnings(part),
            own_tests: self.tests(part, "yours"),
        })
    }

    fn tests(&self, part: &Part, target: &str) -> Option<Result<PathBuf, Broken>> {
        let built = self.executable(part, target).map(Ok);
        built.or_else(|| self.broken(part, target).map(Err))
    }

    fn warnings(&self, part: &Part) -> Vec<Diagnostic> {
        let is_students = |said: &&Diagnostic| {
            said.is_warning()
                && said
                    .file()
                    .is_some_and(|it| self.given.is_students(part, it))
        };
        let all = self.messages.iter().flat_map(|line| &line.diagnostic);
        all.filter(is_students).cloned().collect()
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
