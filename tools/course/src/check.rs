//! Builds a part's tests, and runs its steps. Nothing is stored: the tests are the state.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sudoku_course::cargo::{Message, cargo_in, explain_errors, json_lines};
use sudoku_course::course::{Course, Part, Step};
use sudoku_testkit::runner::{Outcome, Verdict, run_step};

/// How long a wait may last in silence.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Checked<'a> {
    pub part: &'a Part,
    pub step: &'a Step,
    pub outcome: Outcome,
    /// Extra credit is optional, unless it was asked for by name.
    pub is_optional: bool,
}

impl Checked<'_> {
    pub fn passed(&self) -> bool {
        self.outcome.verdict == Verdict::Passed
    }
}

/// The first step that has to pass and does not.
pub fn next_step<'a>(results: &'a [Checked<'a>]) -> Option<&'a Checked<'a>> {
    results
        .iter()
        .find(|checked| !checked.passed() && !checked.is_optional)
}

pub fn everything(course: &Course) -> Result<Vec<Checked<'_>>> {
    let mut results = Vec::new();
    for part in &course.parts {
        results.extend(whole_part(course, part)?);
    }
    Ok(results)
}

/// The parts from this one on, up to the first that is not finished.
pub fn until_unfinished(course: &Course, first_part: usize) -> Result<Vec<Checked<'_>>> {
    let mut results = Vec::new();
    for part in &course.parts[first_part..] {
        results.extend(whole_part(course, part)?);
        if next_step(&results).is_some() {
            break;
        }
    }
    Ok(results)
}

pub fn named<'a>(course: &'a Course, name: Option<&str>) -> Result<Vec<Checked<'a>>> {
    let Some(name) = name else {
        return until_unfinished(course, 0);
    };
    if let Ok(index) = course.part_index(name) {
        return whole_part(course, &course.parts[index]);
    }
    let (part, step) = course
        .step(name)
        .ok_or_else(|| unknown_name(course, "part or step", name))?;
    let mut results = check(course, part, &[step])?;
    results[0].is_optional = false;
    Ok(results)
}

pub fn unknown_name(course: &Course, what: &str, name: &str) -> anyhow::Error {
    let mut message = format!("there is no {what} called {name:?}. The steps are:");
    for part in &course.parts {
        let steps: Vec<&str> = part.steps.iter().map(|step| step.name.as_str()).collect();
        message += &format!("\n  {}: {}", part.name, steps.join(", "));
    }
    anyhow!(message)
}

fn whole_part<'a>(course: &Course, part: &'a Part) -> Result<Vec<Checked<'a>>> {
    check(course, part, &part.steps.iter().collect::<Vec<_>>())
}

fn check<'a>(course: &Course, part: &'a Part, steps: &[&'a Step]) -> Result<Vec<Checked<'a>>> {
    let building = "Building the tests. Only the first time takes long...";
    let outcomes = match with_notice(building, || build(course, part))? {
        Build::Failed(errors) => vec![Outcome::new(Verdict::DoesNotCompile, &errors); steps.len()],
        Build::Tests(executable) => {
            let launcher = |_: &_| {
                let mut command = Command::new(&executable);
                command.current_dir(course.root.join(&part.package));
                command
            };
            let running = "A test is taking long. It will be stopped in a few seconds...";
            with_notice(running, || {
                thread::scope(|scope| {
                    let start = |step: &'a Step| {
                        scope.spawn(move || run_step(&launcher, &step.name, &step.tests, &[]))
                    };
                    let running: Vec<_> = steps.iter().copied().map(start).collect();
                    let finish = |step: thread::ScopedJoinHandle<_>| {
                        step.join().unwrap_or_else(|_| bail!("the runner panicked"))
                    };
                    running.into_iter().map(finish).collect::<Result<_>>()
                })
            })?
        }
    };
    let checked = |(&step, outcome): (&&'a Step, Outcome)| Checked {
        part,
        step,
        outcome,
        is_optional: step.extra_credit,
    };
    Ok(steps.iter().zip(outcomes).map(checked).collect())
}

enum Build {
    Tests(PathBuf),
    Failed(String),
}

/// Builds just what `cargo test -p` would, so that the two share their work.
fn build(course: &Course, part: &Part) -> Result<Build> {
    let output = cargo_in(&course.root)
        .args([
            "test",
            "--no-run",
            "--quiet",
            "--message-format=json",
            "--test=steps",
            "--package",
            &part.package,
        ])
        .output()
        .context("cannot run cargo")?;
    let messages: Vec<Message> = json_lines(&String::from_utf8_lossy(&output.stdout));
    if let Some(errors) = explain_errors(
        messages
            .iter()
            .filter_map(|message| message.diagnostic.as_ref()),
    ) {
        return Ok(Build::Failed(errors));
    }
    let is_steps = |message: &Message| {
        message
            .target
            .as_ref()
            .is_some_and(|target| target.name == "steps")
    };
    match messages
        .into_iter()
        .filter(is_steps)
        .find_map(|message| message.executable)
    {
        Some(executable) if output.status.success() => Ok(Build::Tests(executable)),
        _ => bail!(
            "cargo could not build the tests:\n{}",
            String::from_utf8_lossy(&output.stderr)
        ),
    }
}

fn with_notice<T>(notice: &str, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout)
                && io::stderr().is_terminal()
            {
                eprintln!("{notice}");
            }
        });
        work()
    })
}
