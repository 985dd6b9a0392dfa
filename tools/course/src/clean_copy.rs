//! Builds a submission as the grader will: with the given files, and nothing else of this machine.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudoku_files::{Files, without_dots, write_all};
use tempfile::TempDir;

use crate::broken::Broken;
use crate::build::{Built, Libraries};
use crate::course::{Course, Part};
use crate::given::Given;
use crate::rustc::{self, Kind, Rustc, Target};
use crate::state_dir;

/// Where the compiler lists the files and the variables that it read.
const INPUTS: &str = "inputs.d";

pub struct CleanCopy<'a> {
    course: &'a Course,
    folder: TempDir,
    files: Files,
    libraries: Libraries,
}

impl<'a> CleanCopy<'a> {
    /// `libraries` has the dependencies. Its parts are replaced as they are built.
    pub fn new(course: &'a Course, submitted: &Files, libraries: Libraries) -> Result<Self> {
        let mut files = submitted.clone();
        for path in Given::load(&course.root)?.paths() {
            if let Ok(contents) = fs::read(course.root.join(path)) {
                files.insert(path.to_owned(), contents);
            }
        }
        let folder = tempfile::tempdir_in(state_dir()?).context("cannot make a clean copy")?;
        write_all(folder.path(), &files)?;
        Ok(CleanCopy {
            course,
            folder,
            files,
            libraries,
        })
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// Every part, in order.
    pub fn build(&mut self) -> Result<Vec<Built>> {
        let mut parts = Vec::new();
        let mut broken = None;
        for part in &self.course.parts {
            if broken.is_none() {
                match self.compile(part, Kind::Library)? {
                    Ok(library) => drop(self.libraries.insert(part.crate_name(), library)),
                    Err(errors) => broken = Some(errors),
                }
            }
            let mut broken_program = None;
            if broken.is_none() && part.has_program() {
                broken_program = self.compile(part, Kind::Program)?.err();
            }
            let tests = match broken.clone() {
                Some(errors) => Err(errors),
                None => self.compile(part, Kind::Tests)?,
            };
            parts.push(Built {
                tests,
                broken_program,
                warnings: Vec::new(),
                own_tests: None,
            });
        }
        Ok(parts)
    }

    fn compile(&self, part: &Part, kind: Kind) -> Result<Result<PathBuf, Broken>> {
        let Target { source, name, file } = Target::of(part, kind);
        if !self.root().join(&source).exists() {
            return Ok(Err(not_for_the_grader(&source)));
        }
        let out = self.root().join(&part.package).join(file);
        let rustc = Rustc::new(self.root(), part, &self.libraries);
        let mut command = rustc.command(source.as_ref(), kind, &name, &out)?;
        command.arg(format!("--emit=link,dep-info={INPUTS}"));
        let diagnostics = rustc::run(command)?;
        if let Some(broken) = Broken::of(self.course, &diagnostics.iter().collect::<Vec<_>>()) {
            return Ok(Err(broken));
        }
        let inputs = fs::read_to_string(self.root().join(INPUTS));
        let inputs = inputs.context("the compiler did not list its inputs")?;
        let foreign = foreign_input(&inputs, self.root(), &self.files);
        Ok(match foreign.filter(|_| kind != Kind::Tests) {
            Some(input) => Err(not_for_the_grader(&input)),
            None => Ok(out),
        })
    }
}

fn not_for_the_grader(input: &str) -> Broken {
    Broken {
        headline: format!("the grader will not have {input}"),
        explanation: format!(
            "Your code needs {input}, which the grader will not have. It has only the given files \
             and those in the zip."
        ),
    }
}

/// The first file or variable that the compiler found only because it ran on this machine.
fn foreign_input(inputs: &str, root: &Path, files: &Files) -> Option<String> {
    inputs.lines().find_map(|line| {
        if let Some(variable) = line.strip_prefix("# env-dep:") {
            let (name, _) = variable.split_once('=')?;
            let is_cargos = name.starts_with("CARGO") && !MACHINES_OWN.contains(&name);
            return (!is_cargos).then(|| format!("the environment variable {name}"));
        }
        let written = line.strip_suffix(':')?.replace("\\ ", " ");
        let path = Path::new(&written);
        let path = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
        let path = without_dots(&path.replace('\\', "/"));
        // The grader ignores case, as Windows and macOS do.
        let is_it = |file: &String| file.to_lowercase() == path.to_lowercase();
        (!files.keys().any(is_it)).then_some(path)
    })
}

/// Variables that cargo reads, as opposed to those that it sets.
const MACHINES_OWN: [&str; 2] = ["CARGO_HOME", "CARGO_TARGET_DIR"];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_must_be_in_the_copy() {
        let files = ["a/src/Helpers.rs", "docs/part 1.md"];
        let files = Files::from(files.map(|path| (path.to_owned(), Vec::new())));
        for (line, foreign) in [
            (r"a\src\Helpers.rs:", None),
            (r"a/src/../../docs/part\ 1.md:", None),
            ("/copy/a/./src/Helpers.rs:", None),
            ("# env-dep:CARGO_BIN_NAME=a", None),
            ("# env-dep:UNSET", None),
            ("a/src/helpers.rs:", None),
            ("a/src/other.rs:", Some("a/src/other.rs")),
            ("a/../../../notes:", Some("../../notes")),
            ("/home/notes:", Some("/home/notes")),
            ("# env-dep:USER=me", Some("the environment variable USER")),
        ] {
            let found = foreign_input(line, Path::new("/copy"), &files);
            assert_eq!(found.as_deref(), foreign, "{line}");
        }
    }
}
