//! `cargo course`: every part, the points, and where to go next.

use std::io::Write;

use anyhow::Result;
use sudoku_course::check::{self, Checked};
use sudoku_course::course::Course;
use sudoku_course::style::BOLD;
use sudoku_runner::Verdict;

use crate::practice::{self, Practice};
use crate::{ending, view};

pub fn show(out: &mut impl Write, course: &Course) -> Result<()> {
    let practice = practice::all(course);
    let report = check::everything(course)?;
    let is_untouched = |checked: &Checked| checked.outcome.verdict == Verdict::NotStarted;
    if report.steps.iter().all(is_untouched) {
        writeln!(out, "\n{BOLD}Welcome to the Sudoku course!{BOLD:#}")?;
        writeln!(
            out,
            "Your set-up works. You will build a solver in these small steps."
        )?;
    }
    for of_a_part in view::by_part(&report.steps) {
        writeln!(out, "\n{}", view::heading(of_a_part))?;
        for checked in of_a_part {
            for exercise in practice.iter().filter(|it| it.before == checked.step.name) {
                writeln!(out, "{}", exercise.line(course))?;
            }
            writeln!(out, "{}", view::step_line(checked))?;
        }
    }
    writeln!(out, "\nIn all: {}", view::points(&report.steps))?;

    let next = report.next_even_if_optional();
    if report.next_step().is_none() {
        writeln!(out, "\n{}", ending::text(course, &report.libraries))?;
        let what = match next {
            None => "Everything",
            Some(_) => "Every required step",
        };
        writeln!(out, "\n{what} passes. Hand it in with: cargo course submit")?;
    }
    if let Some(next) = next {
        show_next(out, course, next, &practice)?;
    }
    if let Some(warning) = view::warning_of_edits(course)? {
        writeln!(out, "\n{warning}")?;
    }
    Ok(())
}

fn show_next(
    out: &mut impl Write,
    course: &Course,
    next: &Checked,
    practice: &[Practice],
) -> Result<()> {
    if let Some(headline) = &next.broken {
        writeln!(out, "\n{BOLD}Next: Make it compile{BOLD:#}")?;
        writeln!(out, "  mend    {headline}")?;
        writeln!(out, "  why?    cargo course check {}", next.part.name)?;
        return Ok(());
    }
    let (part, step) = (next.part, next.step);
    writeln!(out, "\n{BOLD}Next: {}{BOLD:#}", step.title)?;
    let is_due = |it: &&Practice| it.before == step.name && !it.is_done(course);
    for Practice { name, .. } in practice.iter().filter(is_due) {
        writeln!(
            out,
            "  first   cargo course check {name} (practice, if you like)"
        )?;
    }
    writeln!(out, "  read    {}, \"{}\"", part.handout, step.title)?;
    writeln!(out, "  edit    {}", step.file)?;
    // The step at fault may pass its own tests, and this one is known to show the fault.
    writeln!(out, "  check   cargo course check {}", next.step.name)?;
    writeln!(out, "  stuck?  cargo course hint {}", step.name)?;
    Ok(())
}
