//! How results look on the screen.

use std::io::Write;

use anyhow::Result;
use sudoku_course::check::{Checked, next_step};
use sudoku_course::course::Course;
use sudoku_course::given::Given;
use sudoku_course::style::{BAD, BOLD, DIM, GOOD, WARNING, wrapped};
use sudoku_testkit::runner::Verdict;

/// Every part, the points, and where to go next.
pub fn progress(out: &mut impl Write, course: &Course, results: &[Checked]) -> Result<()> {
    if results
        .iter()
        .all(|checked| checked.outcome.verdict == Verdict::NotStarted)
    {
        writeln!(out, "\n{BOLD}Welcome to the Sudoku course!{BOLD:#}")?;
        writeln!(
            out,
            "Your set-up works. You will build a solver in these small steps."
        )?;
    }
    steps(out, results)?;
    writeln!(out, "\nIn all: {}", points(results))?;
    match next_step(results).or_else(|| results.iter().find(|checked| !checked.passed())) {
        None => writeln!(
            out,
            "\nEverything passes. Hand it in with: cargo course submit"
        )?,
        Some(next) => {
            if next.is_optional {
                writeln!(
                    out,
                    "\nEvery required step passes. Hand it in with: cargo course submit"
                )?;
            }
            let (part, step) = (next.part, next.step);
            writeln!(out, "\n{BOLD}Next: {}{BOLD:#}", step.title)?;
            writeln!(out, "  read    {}, \"{}\"", part.handout, step.title)?;
            writeln!(out, "  edit    {}", step.file)?;
            writeln!(out, "  check   cargo course check {}", step.name)?;
            writeln!(out, "  stuck?  cargo course hint {}", step.name)?;
        }
    }
    warn_of_edits(out, course)
}

/// The steps that were checked, and the first failure in full.
pub fn first_failure(out: &mut impl Write, course: &Course, results: &[Checked]) -> Result<()> {
    steps(out, results)?;
    if let Some(Checked {
        part,
        step,
        outcome,
        ..
    }) = next_step(results)
    {
        let name = outcome.test.as_deref().unwrap_or(&part.package);
        writeln!(out, "\n{BOLD}{name}: {}{BOLD:#}\n", outcome.verdict)?;
        if outcome.verdict == Verdict::DoesNotCompile {
            writeln!(out, "{outcome}")?;
        } else {
            let message = format!("{outcome}\n\n{}", part.where_to_read(step));
            writeln!(out, "{}", wrapped(&message))?;
        }
    } else {
        let what = if results.len() == 1 {
            "That step passes"
        } else {
            "Every required step here passes"
        };
        writeln!(
            out,
            "\n{GOOD}{what}.{GOOD:#} `cargo course` shows what is next."
        )?;
    }
    warn_of_edits(out, course)
}

/// One part in a line.
pub fn summary(of_a_part: &[Checked]) -> String {
    let state = match next_step(of_a_part) {
        None => String::new(),
        Some(Checked {
            broken: Some(headline),
            ..
        }) => format!("; it does not compile ({headline})"),
        Some(next) => format!("; next: {}", next.step.name),
    };
    format!("{}: {}{state}", of_a_part[0].part.name, points(of_a_part))
}

pub fn by_part<'a>(results: &'a [Checked<'a>]) -> impl Iterator<Item = &'a [Checked<'a>]> {
    results.chunk_by(|a, b| a.part.name == b.part.name)
}

pub fn warn_of_edits(out: &mut impl Write, course: &Course) -> Result<()> {
    let given = Given::load(&course.root)?;
    let edited = given.edited(&course.root);
    if !edited.is_empty() {
        writeln!(
            out,
            "\n{WARNING}Warning:{WARNING:#} these given files were edited or deleted:"
        )?;
        for path in edited {
            writeln!(out, "  {path}")?;
        }
        writeln!(
            out,
            "The grader uses the originals. `cargo course update STARTER` brings them back."
        )?;
    }
    Ok(())
}

fn steps(out: &mut impl Write, results: &[Checked]) -> Result<()> {
    for of_a_part in by_part(results) {
        let part = of_a_part[0].part;
        write!(out, "\n{BOLD}{}: {}{BOLD:#}", part.name, part.title)?;
        if of_a_part.len() == part.steps.len() {
            write!(out, ", {}", points(of_a_part))?;
        }
        writeln!(out)?;
        for Checked {
            step,
            outcome,
            is_optional,
            ..
        } in of_a_part
        {
            let (style, mark, state) = match outcome.verdict {
                Verdict::Passed => (GOOD, '✓', "passed".to_owned()),
                _ if *is_optional => (DIM, '·', "extra credit".to_owned()),
                Verdict::NotStarted => (DIM, '·', outcome.verdict.to_string()),
                _ => (BAD, '✗', outcome.verdict.to_string()),
            };
            writeln!(
                out,
                "  {style}{mark}{style:#} {:<18}{:>2}  {style}{state}{style:#}",
                step.name, step.points
            )?;
        }
    }
    Ok(())
}

fn points(results: &[Checked]) -> String {
    let sum = |counts: fn(&Checked) -> bool| -> u32 {
        results
            .iter()
            .filter(|checked| counts(checked))
            .map(|checked| checked.step.points)
            .sum()
    };
    let earned = sum(|checked| checked.passed() && !checked.step.extra_credit);
    let possible = sum(|checked| !checked.step.extra_credit);
    match sum(|checked| checked.passed() && checked.step.extra_credit) {
        0 => format!("{earned} of {possible} points"),
        extra => format!("{earned} of {possible} points, and {extra} extra"),
    }
}
