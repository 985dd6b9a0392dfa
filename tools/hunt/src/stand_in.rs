//! Builds a student's tests against a stand-in for their part, and runs them.
//!
//! The stand-in holds all the bugs, and an environment variable picks one. It gets its right
//! answers from the student's own code, so it has none to give away.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sudoku_course::build::Libraries;
use sudoku_course::course::{Course, Part};
use sudoku_course::diagnostic::explain_errors;
use sudoku_course::rustc::{self, Kind, Rustc, executable};
use sudoku_course::{limited, state_dir};
use sudoku_files::{read_tree, write_all};
use sudoku_runner::{Ending, Finished, Limits, TEST_LIMITS};
use tempfile::TempDir;

use crate::bugs::{BUGS, Bug};
use crate::hooks::HOOKS;

const BUG_VARIABLE: &str = "SUDOKU_PLANTED_BUG";

pub struct Tests<'a> {
    course: &'a Course,
    part: &'a Part,
    folder: TempDir,
}

impl<'a> Tests<'a> {
    pub fn build(course: &'a Course, part: &'a Part, mut libraries: Libraries) -> Result<Self> {
        let folder = tempfile::tempdir_in(state_dir()?).context("cannot make a folder")?;
        let tests = Tests {
            course,
            part,
            folder,
        };
        let stand_in = tests.build_stand_in(&libraries)?;
        libraries.insert(part.crate_name(), stand_in);

        let rustc = Rustc::new(&course.root, part, &libraries);
        let source = part.own_tests();
        let command = rustc.command(source.as_ref(), Kind::Tests, "yours", &tests.file("yours"))?;
        compile(command, &source)?;
        let source = format!("{}/src/main.rs", part.package);
        if part.owns(&source) {
            let out = tests.file("program");
            let command = rustc.command(source.as_ref(), Kind::Program, "program", &out)?;
            compile(command, &source)?;
        }
        Ok(tests)
    }

    pub fn names(&self) -> Result<Vec<String>> {
        let listed = self.run(&["--list", "--format=terse"], "", TEST_LIMITS.time)?;
        ensure!(is_success(listed.ending), "cannot list your tests");
        let lines = listed.stdout.lines();
        let names = lines.filter_map(|line| line.strip_suffix(": test"));
        Ok(names.map(str::to_owned).collect())
    }

    /// How a test ended, unless it passed.
    pub fn failure(&self, test: &str, bug: Option<&Bug>, time: Duration) -> Result<Option<Ending>> {
        let bug = bug.map_or("", |bug| &bug.id);
        let ending = self
            .run(&[test, "--exact", "--nocapture"], bug, time)?
            .ending;
        Ok((!is_success(ending)).then_some(ending))
    }

    fn run(&self, arguments: &[&str], bug: &str, time: Duration) -> Result<Finished> {
        let package = self.course.root.join(&self.part.package);
        let program = self.file("program");
        let variables = [
            (BUG_VARIABLE, bug.as_ref()),
            ("CARGO_MANIFEST_DIR", package.as_os_str()),
            (
                &format!("CARGO_BIN_EXE_{}", self.part.package),
                program.as_os_str(),
            ),
        ];
        let limits = Limits {
            time,
            ..TEST_LIMITS
        };
        limited::run_with(
            &variables,
            &self.file("yours"),
            arguments,
            &package,
            &limits,
        )
    }

    fn build_stand_in(&self, libraries: &Libraries) -> Result<PathBuf> {
        let (root, part) = (&self.course.root, self.part);
        let bugs = root.join(BUGS).join(format!("{}.rs", part.name));
        ensure!(bugs.is_file(), "there is no {bugs:?}");
        let out = self.folder.path().join("libstand_in.rlib");
        let rustc = Rustc::new(root, part, libraries);
        let command = if part.name == "part1" {
            rustc.command(&self.hooked_copy(&bugs)?, Kind::Library, "stand_in", &out)?
        } else {
            let own = libraries.get(&part.crate_name());
            let own = own.context("cargo did not build the part")?;
            let mut command = rustc.command(&bugs, Kind::Library, "stand_in", &out)?;
            command.args(rustc::externs("own", own));
            command
        };
        compile(command, "your code with the bugs planted in it")?;
        Ok(out)
    }

    /// Copies the part's source, with `bugs` as its module `hunt`. Returns the copy's `lib.rs`.
    fn hooked_copy(&self, bugs: &Path) -> Result<PathBuf> {
        let src = format!("{}/src", self.part.package);
        let mut files = read_tree(&self.course.root, &src, |_| true)?;
        for hook in &HOOKS {
            let mut is_found = false;
            for contents in files.values_mut() {
                if let Some(hooked) = str::from_utf8(contents).ok().and_then(|it| hook.put_in(it)) {
                    (*contents, is_found) = (hooked.into_bytes(), true);
                }
            }
            ensure!(
                is_found,
                "cannot plant a bug in SudokuBoard's `fn {}`; write its `impl` as the starter did",
                hook.function
            );
        }
        let lib = format!("{src}/lib.rs");
        let module = format!("\n#[path = {:?}]\nmod hunt;\n", bugs.to_string_lossy());
        files.entry(lib.clone()).or_default().extend(module.bytes());
        write_all(self.folder.path(), &files)?;
        Ok(self.folder.path().join(lib))
    }

    fn file(&self, program: &str) -> PathBuf {
        self.folder.path().join(executable(program))
    }
}

fn compile(mut command: Command, what: &str) -> Result<()> {
    // Every hunt compiles afresh, and the solver, which needs the speed, is already built.
    command.arg("-Copt-level=0");
    match explain_errors(&rustc::run(command)?) {
        Some(errors) => bail!("{what} does not compile.\n\n{errors}"),
        None => Ok(()),
    }
}

fn is_success(ending: Ending) -> bool {
    matches!(ending, Ending::Exited(status) if status.success())
}
