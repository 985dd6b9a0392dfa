//! How the results of a check look on the screen.

use anyhow::Result;
use sudoku_course::check::{Checked, Report, next_step};
use sudoku_course::course::Course;
use sudoku_course::given::Given;
use sudoku_course::style::{BAD, BOLD, DIM, GOOD, WARNING};
use sudoku_runner::Verdict;
use sudoku_words::safe_text;

use crate::page::{Page, Rank};

const WARNINGS_SHOWN: usize = 3;

/// The steps that were checked, and the first failure in full.
pub fn verdict(course: &Course, report: &Report) -> Result<Page> {
    let mut page = Page::default();
    let mut parts = by_part(&report.steps).peekable();
    while let Some(of_a_part) = parts.next() {
        let lines: Vec<String> = of_a_part.iter().map(step_line).collect();
        let list = format!("{}\n{}", heading(of_a_part), lines.join("\n"));
        // The last part is the one that the student is working on.
        page.add(parts.peek().map_or(Rank::Aside, |_| Rank::Extra), list);
    }
    if !report.own_tests.is_empty() {
        page.add(
            Rank::Aside,
            safe_text(&report.own_tests.join("\n")).trim_end(),
        );
    }
    match report.next_step() {
        Some(failed) => failure(&mut page, failed, &report.warnings),
        None => success(&mut page, report),
    }
    if let Some(warning) = warning_of_edits(course)? {
        page.add(Rank::Detail, warning);
    }
    Ok(page)
}

fn failure(page: &mut Page, failed: &Checked, warnings: &[String]) {
    let outcome = &failed.outcome;
    let name = outcome.test.as_deref().unwrap_or(&failed.part.package);
    let title = format!("{BOLD}{name}: {}{BOLD:#}", outcome.verdict);
    page.add(Rank::Verdict, title);
    let diagnosis = outcome.facts.as_deref().map(str::trim);
    for (index, paragraph) in outcome.to_string().split("\n\n").enumerate() {
        let text = paragraph.trim();
        let rank = match diagnosis {
            Some(it) if it.contains(text) && paragraph.starts_with(' ') => Rank::Picture,
            Some(it) if it.contains(text) || text.contains(it) => Rank::Diagnosis,
            _ if index == 0 => Rank::Symptom,
            _ => Rank::Detail,
        };
        page.add(rank, paragraph);
    }
    if failed.broken.is_none() {
        let (part, step) = (failed.part, failed.step);
        // A step that is not begun leaves things unused, which is no clue.
        let is_clue = |warning: &&String| {
            outcome.verdict != Verdict::NotStarted
                && warning.replace('\\', "/").contains(&step.file)
        };
        let clues = warnings.iter().filter(is_clue).take(WARNINGS_SHOWN);
        for (index, warning) in clues.enumerate() {
            let lead = [
                "The compiler warns about this file, and a warning often shows the bug:\n",
                "",
            ][index.min(1)];
            page.add(
                Rank::Detail,
                format!("{lead}{}", without_help(&safe_text(warning))),
            );
        }
        page.add(Rank::Extra, part.where_to_read(step));
    }
}

/// The compiler's help would silence the warning, and keep the bug.
fn without_help(warning: &str) -> String {
    let warning = warning
        .split("help: use `let _ =")
        .next()
        .unwrap_or(warning);
    let lines = warning
        .lines()
        .filter(|line| !line.trim_start().starts_with("= note: `#["));
    let silencers = ["help: if this is intentional", "help: remove this `mut`"];
    let cut = |line| {
        silencers.iter().fold(line, |line: &str, help| {
            line.split(help).next().unwrap_or(line)
        })
    };
    let lines: Vec<&str> = lines.map(cut).map(str::trim_end).collect();
    lines
        .join("\n")
        .trim_end_matches([' ', '|', '\n'])
        .to_owned()
}

fn success(page: &mut Page, report: &Report) {
    for warning in report.warnings.iter().take(WARNINGS_SHOWN) {
        page.add(Rank::Detail, safe_text(warning).trim_end());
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
        page.add(Rank::Diagnosis, text);
    }
    let what = match report.steps.len() {
        1 => "That step passes",
        _ => "Every required step here passes",
    };
    let text = format!("{GOOD}{what}.{GOOD:#} `cargo course` shows what is next.");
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
    let edited = given.edited(&course.root);
    Ok((!edited.is_empty()).then(|| {
        format!(
            "{WARNING}Warning:{WARNING:#} these given files were edited or deleted:\n  {}\n\
             The grader uses the originals. `cargo course update STARTER` brings them back.",
            edited.join("\n  ")
        )
    }))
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_warning_keeps_its_place_but_not_the_way_to_silence_it() {
        let place = "warning: unused variable: `n`\n30 | let n = n + 1;\n   |     ^";
        let help = "help: if this is intentional, prefix it with an underscore: `_n`";
        let warning =
            format!("{place} {help}\n   |\n   = note: `#[warn(unused_variables)]` on by default\n");
        assert_eq!(super::without_help(&warning), place);
    }
}
