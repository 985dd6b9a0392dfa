//! `cargo course hunt`: runs a student's own tests against planted bugs.

mod bugs;
mod hooks;
mod stand_in;

use std::env;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use sudoku_course::check::{self, Checked, Report};
use sudoku_course::course::{Course, Part};
use sudoku_course::limited;
use sudoku_course::style::{BAD, BOLD, DIM, GOOD, with_notice, wrapped};
use sudoku_runner::{Ending, Limit};

use bugs::Bug;
use stand_in::Tests;

/// What a test may take on right code. It is short, since each test runs once for each bug.
const TIME: Duration = Duration::from_secs(2);
/// For later runs, so that a test that only just finished in time does not seem to catch a bug.
const MORE_TIME: Duration = Duration::from_secs(3);

struct Findings<'a> {
    /// The tests that fail with no bug planted, and how.
    unsound: Vec<(String, Ending)>,
    /// Each bug, and a test that catches it.
    bugs: Vec<(&'a Bug, Option<String>)>,
}

fn main() -> ExitCode {
    limited::main(|| {
        let part = env::args().nth(1);
        hunt(&mut anstream::stdout(), &Course::find()?, part.as_deref())?;
        Ok(ExitCode::SUCCESS)
    })
}

/// Hunts in the named part, or else in the latest finished one.
fn hunt(out: &mut impl Write, course: &Course, part: Option<&str>) -> Result<()> {
    let (part, report) = finished_part(course, part)?;
    let passes = |step: &String| {
        let is_it = |checked: &Checked| checked.step.name == *step && checked.passed();
        report.steps.iter().any(is_it)
    };
    let mut bugs = bugs::of(course, part)?;
    bugs.retain(|bug| bug.steps.iter().all(passes));
    writeln!(out, "\nHunting with {}", part.own_tests())?;
    let findings = with_notice("Running your tests once for each bug...", || {
        find(&bugs, &Tests::build(course, part, report.libraries)?)
    })?;
    show(out, part, &findings)
}

fn finished_part<'a>(course: &'a Course, name: Option<&str>) -> Result<(&'a Part, Report<'a>)> {
    let mut index = match name {
        Some(name) => course.part_index(name)?,
        None => course.parts.len().saturating_sub(1),
    };
    loop {
        let part = &course.parts[index];
        let report = check::parts(course, index..index + 1)?;
        match report.next_step() {
            None => return Ok((part, report)),
            Some(_) if name.is_none() && index > 0 => index -= 1,
            Some(next) => bail!(
                "the hunt plants its bugs in your own code, so {} must pass its required steps \
                 first.\nSee what is missing with: cargo course check {}",
                part.name,
                next.step.name
            ),
        }
    }
}

/// Tests run one at a time, so that two cannot spoil a file for each other and seem to catch a bug.
fn find<'a>(planted: &'a [Bug], tests: &Tests) -> Result<Findings<'a>> {
    let (mut sound, mut unsound) = (Vec::new(), Vec::new());
    for test in tests.names()? {
        match tests.failure(&test, None, TIME)? {
            None => sound.push(test),
            Some(ending) => unsound.push((test, ending)),
        }
    }

    'afresh: loop {
        let mut bugs = Vec::new();
        for bug in planted {
            let catcher = first_to_fail(tests, &sound, bug)?;
            // It may have failed by chance, or over a file that its last run left.
            if let Some(test) = &catcher
                && let Some(ending) = tests.failure(test, None, MORE_TIME)?
            {
                sound.retain(|other| other != test);
                unsound.push((test.clone(), ending));
                continue 'afresh;
            }
            bugs.push((bug, catcher));
        }
        return Ok(Findings { unsound, bugs });
    }
}

fn first_to_fail(tests: &Tests, names: &[String], bug: &Bug) -> Result<Option<String>> {
    for name in names {
        if tests.failure(name, Some(bug), MORE_TIME)?.is_some() {
            return Ok(Some(name.clone()));
        }
    }
    Ok(None)
}

fn show(out: &mut impl Write, part: &Part, findings: &Findings) -> Result<()> {
    if !findings.unsound.is_empty() {
        let heading = "These tests fail with no bug planted, so they count for nothing:";
        writeln!(out, "\n{heading}")?;
        for (test, ending) in &findings.unsound {
            let why = match ending {
                Ending::Exited(_) => String::new(),
                Ending::Stopped(Limit::Time | Limit::Sleep) => {
                    format!(" (stopped after {} seconds)", TIME.as_secs())
                }
                Ending::Stopped(limit) => format!(" (stopped: it used too much {limit})"),
            };
            writeln!(out, "  {BAD}✗{BAD:#} {test}{why}")?;
        }
        let advice = "Either the test is at fault, or it has found a real bug in your code.";
        writeln!(out, "{}", wrapped(advice))?;
        let package = &part.package;
        writeln!(
            out,
            "Run one with: cargo test -p {package} --test yours NAME"
        )?;
    }

    let bugs = findings.bugs.iter();
    let caught: Vec<_> = bugs
        .filter_map(|(bug, test)| Some((&bug.name, test.as_ref()?)))
        .collect();
    let (count, all) = (caught.len(), findings.bugs.len());
    writeln!(
        out,
        "\n{BOLD}Your tests catch {count} of {all} planted bugs.{BOLD:#}"
    )?;
    for (name, test) in caught {
        writeln!(out, "  {GOOD}✓{GOOD:#} {name}")?;
        writeln!(out, "      {DIM}caught by {test}{DIM:#}")?;
    }
    let last_word = match findings.bugs.iter().find(|(_, test)| test.is_none()) {
        Some((bug, _)) => format!("One that got away: {}", bug.nudge),
        None => "None got away. Well hunted!".to_owned(),
    };
    Ok(writeln!(out, "\n{}", wrapped(&last_word))?)
}
