//! Marks one part of one submission.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use sudoku_course::course::Step;
use sudoku_course::files::Files;
use sudoku_testkit::Case;
use sudoku_testkit::runner::{Outcome, Verdict, run_step};

use super::checksum::{checksum, checksum_of_files};
use super::compile::{Compiled, Target, Workspace};
use super::feedback::{Basis, Mark, StepMark};
use super::kit::Kit;
use super::optional;
use crate::cases::hidden_cases;
use crate::sandbox::{Sandbox, Work};

/// What all students of a run are marked with.
pub struct Marker {
    pub kit: Kit,
    sandbox: Sandbox,
    scratch: PathBuf,
    seed: u64,
    hidden: Vec<Case>,
}

/// One student's turn. Their libraries are compiled once, for all their parts.
pub struct Turn<'a> {
    marker: &'a Marker,
    sources: &'a Files,
    workspace: Workspace<'a>,
    own_libraries: Vec<Compiled>,
}

impl Marker {
    pub fn new(kit: Kit, sandbox: Sandbox, scratch: &Path, seed: u64) -> Marker {
        Marker {
            kit,
            sandbox,
            scratch: scratch.to_owned(),
            seed,
            hidden: hidden_cases(seed),
        }
    }

    /// Everything that the mark for a part follows from.
    pub fn basis(&self, part: usize, sources: &Files) -> Result<Basis> {
        let parts = &self.kit.course.parts[..=part];
        let counts = |path: &str| {
            parts
                .iter()
                .any(|part| path.starts_with(&format!("{}/", part.package)))
        };
        let steps = &parts[part].steps;
        let tests = serde_json::to_vec(&(
            steps.iter().map(|step| &step.tests).collect::<Vec<_>>(),
            self.hidden.iter().map(Case::to_string).collect::<Vec<_>>(),
        ))?;
        let points = |step: &Step| {
            format!(
                "{} {}{}",
                step.name,
                if step.extra_credit { "+" } else { "" },
                step.points
            )
        };
        Ok(Basis {
            sources: checksum_of_files(sources.iter().filter(|(path, _)| counts(path))),
            tests: checksum([self.kit.settings.packages[part].checksum.as_bytes(), &tests]),
            points: steps.iter().map(points).collect::<Vec<_>>().join(", "),
            seed: self.seed,
            machine: format!(
                "{}, {}, {}",
                self.kit.settings.compiler,
                std::env::consts::OS,
                self.sandbox
            ),
        })
    }

    pub fn turn<'a>(&'a self, sources: &'a Files) -> Result<Turn<'a>> {
        let workspace = Workspace::new(&self.kit, &self.sandbox, &self.scratch, sources)?;
        Ok(Turn {
            marker: self,
            sources,
            workspace,
            own_libraries: Vec::new(),
        })
    }
}

impl Turn<'_> {
    /// The better of two marks: on the student's own earlier parts, and on the model answer's.
    pub fn mark(&mut self, part: usize) -> Result<Mark> {
        let kit = &self.marker.kit;
        let own = match self.own_libraries(part)? {
            Ok(libraries) => Some(self.run_steps(part, &libraries)?),
            Err(errors) if part == 0 => Some(self.without_a_build(part, &errors)?),
            Err(_) => None,
        };
        let basis = self.marker.basis(part, self.sources)?;
        let mark = |steps, on_reference| Mark {
            basis: basis.clone(),
            on_reference,
            steps,
        };
        let own = own.map(|steps| mark(steps, false));
        if let Some(own) = own
            .clone()
            .filter(|own| part == 0 || own.could_not_be_better() || self.is_untouched(part))
        {
            return Ok(own);
        }

        let mut libraries: Vec<PathBuf> = kit.course.parts[..part]
            .iter()
            .map(|part| kit.reference(&part.package))
            .collect();
        let steps = match self
            .workspace
            .compile(part, Target::Library, &libraries, None)?
        {
            Ok(library) => {
                libraries.push(library);
                self.run_steps(part, &libraries)?
            }
            Err(errors) => self.without_a_build(part, &errors)?,
        };
        let on_reference = mark(steps, true);
        // If the error is in this part itself, the earlier parts are not what is broken.
        let own = match (own, self.own_libraries.get(part)) {
            (None, Some(Err(errors))) => Some(mark(self.without_a_build(part, errors)?, false)),
            (own, _) => own,
        };
        Ok(own
            .filter(|own| own.total() >= on_reference.total())
            .unwrap_or(on_reference))
    }

    fn is_untouched(&self, part: usize) -> bool {
        let kit = &self.marker.kit;
        kit.course.parts[part]
            .owned
            .iter()
            .all(|path| self.sources.get(path) == kit.starter.get(path))
    }

    /// The student's libraries up to this part's, or the first one's errors.
    fn own_libraries(&mut self, part: usize) -> Result<Result<Vec<PathBuf>, String>> {
        loop {
            let so_far: Result<Vec<PathBuf>, String> =
                self.own_libraries.iter().take(part + 1).cloned().collect();
            match so_far {
                Ok(libraries) if libraries.len() <= part => {
                    let next = self.workspace.compile(
                        libraries.len(),
                        Target::Library,
                        &libraries,
                        None,
                    )?;
                    self.own_libraries.push(next);
                }
                _ => return Ok(so_far),
            }
        }
    }

    fn run_steps(&self, part: usize, libraries: &[PathBuf]) -> Result<Vec<StepMark>> {
        let Marker {
            kit,
            sandbox,
            hidden,
            ..
        } = self.marker;
        let program = match self.workspace.has_program(part) {
            true => self
                .workspace
                .compile(part, Target::Program, libraries, None)?,
            false => Ok(PathBuf::new()),
        };
        let program_path = program.as_deref().unwrap_or(Path::new(""));
        let tests =
            match self
                .workspace
                .compile(part, Target::Tests, libraries, Some(program_path))?
            {
                Ok(tests) => tests,
                Err(errors) => return self.without_a_build(part, &errors),
            };
        let readable: Vec<&Path> = Some(program_path)
            .into_iter()
            .filter(|path| path.is_file())
            .collect();
        let launcher = |scratch: &Path| sandbox.command(Work::Test, &tests, scratch, &readable);
        let mark_step = |step: &Step| {
            let outcome = match &program {
                // A broken `main.rs` costs its own step, not the library's.
                Err(errors) if step.file.ends_with("/main.rs") => {
                    Outcome::new(Verdict::DoesNotCompile, errors)
                }
                _ => run_step(&launcher, &step.name, &step.tests, hidden)?,
            };
            Ok(StepMark::new(&kit.course.parts[part], step, &outcome))
        };
        kit.course.parts[part].steps.iter().map(mark_step).collect()
    }

    fn without_a_build(&self, index: usize, errors: &str) -> Result<Vec<StepMark>> {
        self.ensure_no_new_step_is_to_blame(index, errors)?;
        let part = &self.marker.kit.course.parts[index];
        let outcome = Outcome::new(Verdict::DoesNotCompile, errors);
        let steps = part.steps.iter();
        Ok(steps
            .map(|step| StepMark::new(part, step, &outcome))
            .collect())
    }

    fn ensure_no_new_step_is_to_blame(&self, index: usize, errors: &str) -> Result<()> {
        let kit = &self.marker.kit;
        let (message, place) = errors.split_once("--> ").unwrap_or_default();
        let is_in_a_given_file = kit.given.contains(place.split(':').next().unwrap_or(place));
        if !is_in_a_given_file && !message.contains("not all trait items") {
            return Ok(());
        }
        let is_named = |(_, name): &(_, &String)| optional::words(errors).any(|word| word == *name);
        if let Some((step, name)) = optional::functions(&kit.course.parts[index]).find(is_named) {
            bail!(
                "the function {name} of the optional step {} does not fit, and stops the whole part:\n{errors}",
                step.name
            );
        }
        let mut starter = self.marker.turn(&kit.starter)?;
        let tests = match starter.own_libraries(index)? {
            Ok(libraries) => (starter.workspace).compile(
                index,
                Target::Tests,
                &libraries,
                Some(Path::new("")),
            )?,
            Err(errors) => Err(errors),
        };
        ensure!(
            tests.is_ok(),
            "the starter does not compile either. Give each new function a `todo` in the course file:\n{errors}"
        );
        Ok(())
    }
}
