//! Marks one part of one submission.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use sudoku_checks::Case;
use sudoku_course::course::{Course, Part, Step};
use sudoku_course::rustc::Kind;
use sudoku_files::Files;
use sudoku_hidden::hidden_cases;
use sudoku_runner::{Outcome, Verdict, WORKSPACE, run_step};

use super::compile::{Compiled, Workspace};
use super::kit::{Kit, reference_sources};
use super::optional;
use crate::checksum::{checksum, checksum_of_files};
use crate::sandbox::{Sandbox, Work};
use crate::store::feedback::{Basis, Mark, StepMark};

/// What all students of a run are marked with.
pub struct Marker {
    pub kit: Kit,
    sandbox: Sandbox,
    scratch: PathBuf,
    seed: u64,
    hidden: Vec<Case>,
    /// For each part, a checksum of its tests and the hidden cases.
    tests: Vec<String>,
    /// Runs every compiler and test, so that only so many run at once.
    jobs: ThreadPool,
    /// By part and checksum, so that the same sources are marked once.
    marks: Mutex<HashMap<(usize, String), Slot>>,
}

type Slot = Arc<Mutex<Option<Mark>>>;

/// One student's turn. Their libraries are compiled once, for all their parts.
pub struct Turn<'a> {
    marker: &'a Marker,
    sources: &'a Files,
    workspace: OnceLock<Workspace<'a>>,
    own_libraries: Vec<Compiled>,
}

impl Marker {
    pub fn new(
        kit: Kit,
        sandbox: Sandbox,
        scratch: &Path,
        seed: u64,
        jobs: usize,
    ) -> Result<Marker> {
        let hidden = hidden_cases(seed);
        let cases: Vec<String> = hidden.iter().map(Case::to_string).collect();
        let mut tests = Vec::new();
        for (part, code) in kit.course.parts.iter().zip(&kit.settings.checksums) {
            let names: Vec<_> = part.steps.iter().map(|step| &step.tests).collect();
            tests.push(checksum([
                code.as_bytes(),
                &serde_json::to_vec(&(names, &cases))?,
            ]));
        }
        Ok(Marker {
            kit,
            sandbox,
            scratch: scratch.to_owned(),
            seed,
            hidden,
            tests,
            jobs: ThreadPoolBuilder::new().num_threads(jobs).build()?,
            marks: Mutex::default(),
        })
    }

    /// Everything that the mark for a part follows from.
    pub fn basis(&self, part: usize, sources: &Files) -> Basis {
        let parts = &self.kit.course.parts[..=part];
        let steps = &parts[part].steps;
        let points = |step: &Step| {
            format!(
                "{} {}{}",
                step.name,
                if step.extra_credit { "+" } else { "" },
                step.points
            )
        };
        Basis {
            sources: checksum_of_parts(parts, sources),
            tests: self.tests[part].clone(),
            points: steps.iter().map(points).collect::<Vec<_>>().join(", "),
            seed: self.seed,
            machine: format!(
                "{}, {}, {}",
                self.kit.settings.compiler,
                std::env::consts::OS,
                self.sandbox
            ),
        }
    }

    /// If the reference does not get full marks here and now, no student's mark would mean anything.
    pub fn try_on_reference(&self, reference: &Course, parts: &[usize]) -> Result<()> {
        let sources = reference_sources(reference)?;
        let failed = "the reference fails on this machine, so nobody was marked";
        let mut turn = self.turn(&sources);
        for &part in parts {
            let mark = turn.mark(part).context(failed)?;
            if let Some(step) = mark.steps.iter().find(|step| !step.passed()) {
                bail!("{failed}. Step {}: {}", step.name, step.message);
            }
        }
        Ok(())
    }

    pub fn turn<'a>(&'a self, sources: &'a Files) -> Turn<'a> {
        Turn {
            marker: self,
            sources,
            workspace: OnceLock::new(),
            own_libraries: Vec::new(),
        }
    }
}

impl<'a> Turn<'a> {
    pub fn mark(&mut self, part: usize) -> Result<Mark> {
        let basis = self.marker.basis(part, self.sources);
        let slot = {
            let mut marks = self
                .marker
                .marks
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            Arc::clone(marks.entry((part, basis.sources.clone())).or_default())
        };
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        match &*slot {
            Some(mark) => Ok(mark.clone()),
            None => Ok(slot.insert(self.better_mark(part, &basis)?).clone()),
        }
    }

    /// The better of two marks: on the student's own earlier parts, and on the reference's.
    fn better_mark(&mut self, part: usize, basis: &Basis) -> Result<Mark> {
        let kit = &self.marker.kit;
        let own = match self.own_libraries(part)? {
            Ok(libraries) => Some(self.run_steps(part, &libraries, None)?),
            Err(errors) if part == 0 => Some(self.without_a_build(part, &errors)?),
            Err(_) => None,
        };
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
            .map(|part| kit.reference(part))
            .collect();
        let steps = match self.compile(part, Kind::Library, &libraries, None)? {
            Ok(library) => {
                libraries.push(library);
                let hung = own.as_ref().filter(|own| own.steps.iter().all(is_too_slow));
                let hung = match hung.is_some() && self.has_right_parts_before(part)? {
                    true => hung.map(|own| &own.steps[..]),
                    false => None,
                };
                self.run_steps(part, &libraries, hung)?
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

    fn has_right_parts_before(&mut self, part: usize) -> Result<bool> {
        for earlier in 0..part {
            let mark = self.mark(earlier)?;
            if mark.on_reference || !mark.steps.iter().all(StepMark::passed) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn workspace(&self) -> Result<&Workspace<'a>> {
        if let Some(workspace) = self.workspace.get() {
            return Ok(workspace);
        }
        let Marker {
            kit,
            sandbox,
            scratch,
            ..
        } = self.marker;
        let workspace = Workspace::new(kit, sandbox, scratch, self.sources)?;
        Ok(self.workspace.get_or_init(|| workspace))
    }

    fn compile(
        &self,
        part: usize,
        target: Kind,
        parts: &[PathBuf],
        program: Option<&Path>,
    ) -> Result<Compiled> {
        let workspace = self.workspace()?;
        (self.marker.jobs).install(|| workspace.compile(part, target, parts, program))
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
                    let next = self.compile(libraries.len(), Kind::Library, &libraries, None)?;
                    self.own_libraries.push(next);
                }
                _ => return Ok(so_far),
            }
        }
    }

    /// `hung` is given if every step ran out of time on earlier parts that are right. If the first and
    /// simplest step does so here too, the fault is this part's own, and the rest are not waited for.
    fn run_steps(
        &self,
        part: usize,
        libraries: &[PathBuf],
        hung: Option<&[StepMark]>,
    ) -> Result<Vec<StepMark>> {
        let Marker {
            kit,
            sandbox,
            hidden,
            jobs,
            ..
        } = self.marker;
        let program = match kit.course.parts[part].has_program() {
            true => self.compile(part, Kind::Program, libraries, None)?,
            false => Ok(PathBuf::new()),
        };
        let program_path = program.as_deref().unwrap_or(Path::new(""));
        let tests = match self.compile(part, Kind::Tests, libraries, Some(program_path))? {
            Ok(tests) => tests,
            Err(errors) => return self.without_a_build(part, &errors),
        };
        // A message quotes the student's lines. The compiler could read that folder too.
        let sources = self.workspace()?.root();
        let program_file = Some(program_path).filter(|path| path.is_file());
        let readable: Vec<&Path> = program_file.into_iter().chain([&*sources]).collect();
        let launcher = |scratch: &Path| {
            let mut command = sandbox.command(Work::Test, &tests, scratch, &readable);
            command.env(WORKSPACE, &sources);
            command
        };
        let hidden: Vec<String> = hidden.iter().map(Case::to_string).collect();
        let mark_step = |step: &Step| {
            let outcome = match &program {
                // A broken `main.rs` costs its own step, not the library's.
                Err(errors) if step.file.ends_with("/main.rs") => {
                    Outcome::new(Verdict::DoesNotCompile, errors)
                }
                _ => run_step(&launcher, &step.name, &step.tests, &hidden)?,
            };
            Ok(StepMark::new(&kit.course.parts[part], step, &outcome))
        };
        let steps = &kit.course.parts[part].steps;
        jobs.install(|| match hung.zip(steps.first()) {
            Some((hung, first)) if is_too_slow(&mark_step(first)?) => Ok(hung.to_vec()),
            _ => steps.par_iter().with_max_len(1).map(mark_step).collect(),
        })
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
        let words = || errors.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_named = |(_, name): &(_, &String)| words().any(|word| word == *name);
        if let Some((step, name)) = optional::functions(&kit.course.parts[index]).find(is_named) {
            bail!(
                "the function {name} of the optional step {} does not fit, and stops the whole part:\n{errors}",
                step.name
            );
        }
        let mut starter = self.marker.turn(&kit.starter);
        let tests = match starter.own_libraries(index)? {
            Ok(libraries) => {
                starter.compile(index, Kind::Tests, &libraries, Some(Path::new("")))?
            }
            Err(errors) => Err(errors),
        };
        ensure!(
            tests.is_ok(),
            "the starter does not compile either. Give each new function a `todo` in the course file:\n{errors}"
        );
        Ok(())
    }
}

pub fn checksum_of_parts(parts: &[Part], sources: &Files) -> String {
    let counts = |path: &str| (parts.iter()).any(|it| it.contains(path));
    checksum_of_files(sources.iter().filter(|(path, _)| counts(path)))
}

/// The places in the course of the one part that is named, or of all.
pub fn parts_to_grade(course: &Course, only: Option<&str>) -> Result<Vec<usize>> {
    Ok(match only {
        Some(name) => vec![course.part_index(name)?],
        None => (0..course.parts.len()).collect(),
    })
}

fn is_too_slow(step: &StepMark) -> bool {
    step.verdict == Verdict::TooSlow
}
