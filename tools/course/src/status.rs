//! `cargo course`: every part, the points, and where to go next.

use std::io::Write;

use anyhow::Result;
use sudoku_course::check::{self, Checked};
use sudoku_course::course::Course;
use sudoku_course::style::{BOLD, wrapped};
use sudoku_runner::Verdict;

use crate::practice::{self, Practice};
use crate::{ending, fetch, view};

pub fn show(out: &mut impl Write, course: &Course) -> Result<()> {
    let practice = practice::all(course);
    let report = check::parts(course, 0..course.parts.len())?;
    let is_untouched = |checked: &Checked| checked.outcome.verdict == Verdict::NotStarted;
    if report.steps.iter().all(is_untouched) {
        let name = course.name.as_deref().unwrap_or("the Sudoku course");
        writeln!(out, "\n{BOLD}Welcome to {name}!{BOLD:#}")?;
        writeln!(
            out,
            "Your set-up works. You will build a solver in these small steps."
        )?;
    } else if let Some(name) = &course.name {
        writeln!(out, "\n{BOLD}{name}{BOLD:#}")?;
    }
    for of_a_part in view::by_part(&report.steps) {
        let due = view::due(of_a_part[0].part);
        writeln!(out, "\n{}{due}", view::heading(of_a_part))?;
        for checked in of_a_part {
            for exercise in practice.iter().filter(|it| it.before == checked.step.name) {
                writeln!(out, "{}", exercise.line(course))?;
            }
            writeln!(out, "{}", view::step_line(checked))?;
        }
    }
    writeln!(out, "\nIn all: {}", view::points(&report.steps))?;

    if report.next_step().is_none() {
        writeln!(out, "\n{}", ending::text(course, &report.libraries))?;
        let what = match report.steps.iter().all(Checked::passed) {
            true => "Everything",
            false => "Every required step",
        };
        let how = match course.hand_in {
            Some(_) => "",
            None => " Hand it in with: cargo course submit",
        };
        writeln!(out, "\n{what} passes.{how}")?;
    }
    if let Some(words) = &course.hand_in {
        writeln!(out, "\n{}", wrapped(words))?;
    }
    if let Some(next) = report.next_with_points() {
        show_next(out, course, next, &practice)?;
    }
    if let Some(warning) = view::warning_of_edits(course)? {
        writeln!(out, "\n{warning}")?;
    }
    if let Err(error) = fetch::the_rest(course) {
        eprintln!("warning: {error:#}");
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
    let lead = if next.is_optional {
        "If you like"
    } else {
        "Next"
    };
    writeln!(out, "\n{BOLD}{lead}: {}{BOLD:#}", step.title)?;
    let is_due = |it: &&Practice| it.before == step.name && !it.is_done(course);
    for Practice { name, .. } in practice.iter().filter(is_due) {
        writeln!(
            out,
            "  first   cargo course check {name} (practice, if you like)"
        )?;
    }
    writeln!(out, "  read    {}, \"{}\"", part.handout, step.title)?;
    writeln!(out, "  edit    {}", step.file)?;
    writeln!(out, "  check   cargo course check {}", step.name)?;
    writeln!(out, "  stuck?  cargo course hint {}", step.name)?;
    Ok(())
}
