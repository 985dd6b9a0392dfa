//! `cargo course hint`.

use anyhow::Result;
use sudoku_course::check::{self, Report};
use sudoku_course::course::Course;
use sudoku_course::style::BOLD;

use crate::page::{Page, Rank};
use crate::practice;

pub const LEVELS: [&str; 3] = ["A nudge", "The idea", "Pseudocode"];

/// `level` is from 1 to 3.
pub fn named(course: &Course, name: Option<&str>, level: usize) -> Result<Page> {
    let Some(name) = name else {
        return Ok(for_next(&check::until_unfinished(course, 0)?, level));
    };
    if let Some(it) = practice::named(course, name) {
        return Ok(page(&it.name, &it.title, &it.hints, level));
    }
    let step = match check::by_number(course, name)? {
        Some(report) => report.steps[0].step,
        None => {
            let unknown = || check::unknown_name(course, "step", name);
            course.step(name).ok_or_else(unknown)?.1
        }
    };
    Ok(page(&step.name, &step.title, &step.hints, level))
}

/// For whatever holds the student up.
pub fn for_next(report: &Report, level: usize) -> Page {
    let mut said = Page::default();
    match report.next_even_if_optional() {
        None => said.add(Rank::Verdict, "Everything passes, so you need no hint."),
        Some(next) => {
            let Some(headline) = &next.broken else {
                let step = next.step;
                return page(&step.name, &step.title, &step.hints, level);
            };
            let title = format!("{BOLD}First make it compile: {headline}{BOLD:#}");
            said.add(Rank::Verdict, title);
            said.add(Rank::Symptom, next.outcome.to_string());
        }
    }
    said
}

pub fn page(name: &str, title: &str, hints: &[String; 3], level: usize) -> Page {
    let mut page = Page::default();
    let title = format!("{BOLD}{} for \"{title}\"{BOLD:#}", LEVELS[level - 1]);
    page.add(Rank::Verdict, title);
    page.add(Rank::Symptom, &hints[level - 1]);
    if let Some(more) = LEVELS.get(level) {
        let command = format!("cargo course hint {name} --level {}", level + 1);
        page.add(Rank::Extra, format!("{more}: {command}"));
    }
    page
}
