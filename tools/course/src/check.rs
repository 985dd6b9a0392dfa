//! Runs the graded steps. No verdict is stored: the tests are the state.

use std::mem;
use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use sudoku_runner::{Outcome, Verdict, run_step};

use crate::broken::Broken;
use crate::build::{Build, Built, Libraries, build};
use crate::course::{Course, Part, Step};
use crate::diagnostic::Diagnostic;
use crate::style::with_notice;
use crate::{originals, own_tests, parallel};

#[derive(Default)]
pub struct Report<'a> {
    pub steps: Vec<Checked<'a>>,
    /// If one step was asked for, the first before it that is begun and fails.
    pub earlier_failure: Option<Checked<'a>>,
    pub libraries: Libraries,
    /// The compiler's, about the student's files.
    pub warnings: Vec<Diagnostic>,
    /// News of the student's own tests, a line for each part.
    pub own_tests: Vec<String>,
}

pub struct Checked<'a> {
    pub part: &'a Part,
    pub step: &'a Step,
    pub outcome: Outcome,
    /// Why it does not compile, in a few words.
    pub broken: Option<String>,
    /// A step that was asked for by name is not.
    pub is_optional: bool,
}

impl<'a> Checked<'a> {
    pub fn passed(&self) -> bool {
        self.outcome.verdict == Verdict::Passed
    }
}

/// The first step that has to pass and does not.
pub fn next_step<'a, 'b>(results: &'b [Checked<'a>]) -> Option<&'b Checked<'a>> {
    results
        .iter()
        .find(|checked| !checked.passed() && !checked.is_optional)
}

impl<'a> Report<'a> {
    pub fn next_step(&self) -> Option<&Checked<'a>> {
        next_step(&self.steps)
    }

    /// When every required step passes, extra credit is next.
    pub fn next_with_points(&self) -> Option<&Checked<'a>> {
        let has_points_left = |checked: &&Checked| !checked.passed() && checked.step.points > 0;
        self.next_step()
            .or_else(|| self.steps.iter().find(has_points_left))
    }

    /// Checks the first so many steps of this part too.
    fn add(&mut self, course: &'a Course, index: usize, count: usize) -> Result<()> {
        let part = &course.parts[index];
        // Until the student has written a test, they wait for none.
        let has_own_tests = originals::is_begun(&course.root, &part.own_tests());
        let build = build_with_notice(course, index..index + 1, has_own_tests)?;
        let built = &build.parts[0];
        let (steps, own_tests) = thread::scope(|scope| {
            let own_tests = scope.spawn(|| own_tests::news(course, part, built));
            let steps = run_steps(&course.root, part, built, &part.steps[..count]);
            (steps, own_tests.join())
        });
        self.steps.extend(steps?);
        self.own_tests.extend(own_tests.ok().flatten());
        self.warnings.extend(built.warnings.iter().cloned());
        self.libraries.extend(build.libraries);
        Ok(())
    }

    /// Keeps one of the steps, and of those before it only a failure.
    fn narrow_to(&mut self, step: &Step) {
        let place = self.steps.iter().position(|it| it.step.name == step.name);
        let mut from_there = self.steps.split_off(place.unwrap_or_default());
        from_there.truncate(1);
        from_there[0].is_optional = false;
        self.earlier_failure = first_failure(mem::replace(&mut self.steps, from_there));
    }
}

fn first_failure(steps: Vec<Checked<'_>>) -> Option<Checked<'_>> {
    let fails = |it: &Checked| !matches!(it.outcome.verdict, Verdict::Passed | Verdict::NotStarted);
    steps.into_iter().find(|it| fails(it) && !it.is_optional)
}

/// Every graded step of these parts, built in one go.
pub fn parts(course: &Course, parts: Range<usize>) -> Result<Report<'_>> {
    let build = build_with_notice(course, parts.clone(), false)?;
    let mut steps = Vec::new();
    for (part, built) in course.parts[parts].iter().zip(&build.parts) {
        steps.extend(run_steps(&course.root, part, built, &part.steps)?);
    }
    Ok(Report {
        steps,
        libraries: build.libraries,
        ..Report::default()
    })
}

/// The parts from this one on, up to the first that is not finished. Later ones are not even built.
pub fn until_unfinished(course: &Course, first_part: usize) -> Result<Report<'_>> {
    let mut report = Report::default();
    for index in first_part..course.parts.len() {
        report.add(course, index, course.parts[index].steps.len())?;
        if report.next_step().is_some() {
            break;
        }
    }
    Ok(report)
}

pub fn named<'a>(course: &'a Course, name: Option<&str>) -> Result<Report<'a>> {
    let Some(name) = name else {
        return until_unfinished(course, 0);
    };
    let mut report = Report::default();
    if let Ok(index) = course.part_index(name) {
        report.add(course, index, course.parts[index].steps.len())?;
        return Ok(report);
    }
    if let Some(report) = by_number(course, name)? {
        return Ok(report);
    }
    let (part, step) = course
        .step(name)
        .ok_or_else(|| unknown_name(course, "part or step", name))?;
    let index = course.part_index(&part.name)?;
    let before = part.steps.iter().take_while(|it| it.name != step.name);
    report.add(course, index, before.count() + 1)?;
    report.narrow_to(step);
    // A fault in an earlier part can make right code fail here, so that comes first.
    if index > 0 && report.steps[0].broken.is_none() {
        let in_earlier_parts = first_failure(parts(course, 0..index)?.steps);
        report.earlier_failure = in_earlier_parts.or(report.earlier_failure);
    }
    Ok(report)
}

/// If the name is a number, that step of this week's part, which is the first unfinished one.
pub fn by_number<'a>(course: &'a Course, name: &str) -> Result<Option<Report<'a>>> {
    let Ok(number) = name.parse::<usize>() else {
        return Ok(None);
    };
    let mut report = until_unfinished(course, 0)?;
    let part = report.steps.last().context("the course has no steps")?.part;
    let Some(step) = part.steps.get(number.wrapping_sub(1)) else {
        let count = part.steps.len();
        bail!("you are in {}, whose steps are 1 to {count}", part.name);
    };
    report.narrow_to(step);
    Ok(Some(report))
}

pub fn unknown_name(course: &Course, what: &str, name: &str) -> anyhow::Error {
    let mut message = format!("there is no {what} called {name:?}. The steps are:");
    for part in &course.parts {
        let steps: Vec<&str> = part.steps.iter().map(|step| step.name.as_str()).collect();
        message += &format!("\n  {}: {}", part.name, steps.join(", "));
    }
    anyhow!(message)
}

pub fn build_with_notice(
    course: &Course,
    parts: Range<usize>,
    with_own_tests: bool,
) -> Result<Build> {
    let notice = "Building the tests. Only the first time takes long...";
    with_notice(notice, || build(course, parts, with_own_tests))
}

/// Runs some of a part's steps side by side, in the workspace at `root`.
pub fn run_steps<'a>(
    root: &Path,
    part: &'a Part,
    built: &Built,
    steps: &'a [Step],
) -> Result<Vec<Checked<'a>>> {
    let check = |step: &'a Step| {
        let (outcome, broken) = match tests_for(step, built) {
            Ok(tests) => {
                let launcher = |_: &_| {
                    let mut command = Command::new(tests);
                    command.current_dir(root.join(&part.package));
                    command
                };
                (run_step(&launcher, &step.name, &step.tests, &[])?, None)
            }
            Err(broken) => (
                Outcome::new(Verdict::DoesNotCompile, &broken.explanation),
                Some(broken.headline.clone()),
            ),
        };
        Ok(Checked {
            part,
            step,
            outcome,
            broken,
            is_optional: step.is_optional(),
        })
    };
    let notice = "A test is taking long. It will be stopped in a few seconds...";
    with_notice(notice, || {
        parallel::map_on(steps.len(), steps.iter().collect(), check)
    })
}

/// A broken `main.rs` costs its own step, not the library's.
fn tests_for<'a>(step: &Step, built: &'a Built) -> Result<&'a Path, &'a Broken> {
    match &built.broken_program {
        Some(broken) if step.file.ends_with("/main.rs") => Err(broken),
        _ => built.tests.as_deref(),
    }
}
