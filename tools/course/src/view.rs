//! How the results of a check look on the screen.

use std::mem;

use anyhow::Result;
use sudoku_course::check::{Checked, Report, next_step};
use sudoku_course::course::{Course, Part};
use sudoku_course::given::Given;
use sudoku_course::style::{BAD, BOLD, DIM, GOOD, WARNING};
use sudoku_runner::Verdict;
use sudoku_words::safe_text;

use crate::page::{Page, Rank};
use crate::warnings::bearing_on;

const WARNINGS_SHOWN: usize = 3;
const EDITS_SHOWN: usize = 5;

/// The steps that were checked, and the first failure in full.
pub fn verdict(course: &Course, report: &Report) -> Result<Page> {
    let mut page = Page::default();
    let headings: Vec<String> = by_part(&report.steps).map(heading).collect();
    page.add(Rank::Advice, headings.join("\n"));
    // The last part is the one that the student is working on.
    let steps = by_part(&report.steps).last().unwrap_or_default();
    let steps: Vec<String> = steps.iter().map(step_line).collect();
    page.add(Rank::Extra, steps.join("\n"));
    if !report.own_tests.is_empty() {
        page.add(
            Rank::Aside,
            safe_text(&report.own_tests.join("\n")).trim_end(),
        );
    }
    match report.next_step() {
        Some(failed) => failure(&mut page, course, failed, report),
        None => success(&mut page, report),
    }
    if let Some(warning) = warning_of_edits(course)? {
        page.add(Rank::Detail, warning);
    }
    Ok(page)
}

fn failure(page: &mut Page, course: &Course, failed: &Checked, report: &Report) {
    let outcome = &failed.outcome;
    let name = outcome.test.as_deref().unwrap_or(&failed.part.package);
    let title = format!("{BOLD}{name}: {}{BOLD:#}", outcome.verdict);
    page.add(Rank::Verdict, title);
    let facts = outcome.facts.as_deref().unwrap_or_default();
    for (index, paragraph) in outcome.to_string().split("\n\n").enumerate() {
        let is_a_fact = facts.contains(paragraph) && !paragraph.starts_with(' ');
        match index == 0 || is_a_fact {
            true => page.add(Rank::Symptom, paragraph),
            false => page.add(Rank::Detail, paragraph),
        }
    }
    if failed.broken.is_some() {
        return;
    }
    let mut lead = "The compiler warns about this code, and a warning often shows the bug:\n";
    for warning in bearing_on(course, failed, &report.warnings)
        .iter()
        .take(WARNINGS_SHOWN)
    {
        page.add(Rank::Aside, format!("{}{warning}", mem::take(&mut lead)));
    }
    page.add(Rank::Advice, failed.part.where_to_read(failed.step));
    if let Some(earlier) = &report.earlier_failure {
        let name = &earlier.step.name;
        let text = format!("An earlier step fails too. Start there: cargo course check {name}");
        page.add(Rank::Verdict, text);
    }
}

fn success(page: &mut Page, report: &Report) {
    for warning in report.warnings.iter().take(WARNINGS_SHOWN) {
        page.add(Rank::Detail, safe_text(warning.rendered()).trim_end());
    }
    let count = match report.warnings.len() {
        0 => None,
        1 => Some("1 warning".to_owned()),
        count @ ..=WARNINGS_SHOWN => Some(format!("{count} warnings")),
        count => Some(format!("{count} warnings (`cargo check` shows them all)")),
    };
    if let Some(count) = count {
        let advice = "Warnings cost no points, but they often show a bug.";
        let text = format!("The compiler has {count} about your files. {advice}");
        page.add(Rank::Symptom, text);
    }
    let what = match report.steps.len() {
        1 => "That step passes",
        _ => "Every required step here passes",
    };
    let text = match report.earlier_failure.as_ref().map(|it| &it.step.name) {
        Some(name) => format!(
            "{BAD}The earlier step `{name}` now fails,{BAD:#} although this one passes. \
             See why with: cargo course check {name}"
        ),
        None => format!("{GOOD}{what}.{GOOD:#} `cargo course` shows what is next."),
    };
    page.add(Rank::Verdict, text);
}

/// One part in a line.
pub fn summary(of_a_part: &[Checked]) -> String {
    let state = match next_step(of_a_part) {
        None => String::new(),
        Some(next) => match &next.broken {
            Some(headline) => format!("; it does not compile ({headline})"),
            None => format!("; next: {}", next.step.name),
        },
    };
    format!("{}: {}{state}", of_a_part[0].part.name, points(of_a_part))
}

pub fn by_part<'a>(results: &'a [Checked<'a>]) -> impl Iterator<Item = &'a [Checked<'a>]> {
    results.chunk_by(|a, b| a.part.name == b.part.name)
}

pub fn warning_of_edits(course: &Course) -> Result<Option<String>> {
    let given = Given::load(&course.root)?;
    let mut edited = given.edited(&course.root);
    let more = match edited.len().saturating_sub(EDITS_SHOWN) {
        0 => String::new(),
        count => format!(", and {count} more"),
    };
    edited.truncate(EDITS_SHOWN);
    Ok((!edited.is_empty()).then(|| {
        format!(
            "{WARNING}Warning:{WARNING:#} these given files were edited or deleted:\n  {}{more}\n\
             The grader uses the originals. `cargo course restore` brings them back.",
            edited.join("\n  ")
        )
    }))
}

/// It goes after a line about the part.
pub fn due(part: &Part) -> String {
    let due = part.due.as_ref();
    due.map_or(String::new(), |due| format!(" (due: {due})"))
}

pub fn heading(of_a_part: &[Checked]) -> String {
    let part = of_a_part[0].part;
    let heading = format!("{BOLD}{}: {}{BOLD:#}", part.name, part.title);
    match of_a_part.len() == part.steps.len() {
        true => format!("{heading}, {}", points(of_a_part)),
        false => heading,
    }
}

pub fn step_line(checked: &Checked) -> String {
    let Checked { step, outcome, .. } = checked;
    let verdict = outcome.verdict;
    let (style, mark, state) = match (verdict, &checked.broken) {
        (Verdict::Passed, ..) => (GOOD, '✓', verdict.to_string()),
        _ if checked.is_optional && step.points == 0 => (DIM, '·', "optional".to_owned()),
        _ if checked.is_optional => (DIM, '·', "extra credit".to_owned()),
        (Verdict::NotStarted, ..) => (DIM, '·', verdict.to_string()),
        (_, Some(headline)) => (BAD, '✗', format!("{verdict}: {headline}")),
        _ => (BAD, '✗', verdict.to_string()),
    };
    let (name, points) = (&step.name, step.points);
    format!("  {style}{mark}{style:#} {name:<18}{points:>2}  {style}{state}{style:#}")
}

pub fn points(results: &[Checked]) -> String {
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
