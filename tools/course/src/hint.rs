//! `cargo course hint`.

use anyhow::Result;
use sudoku_course::check::{self, Report};
use sudoku_course::course::{Course, Step};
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
    Ok(for_step(step, level))
}

/// For whatever holds the student up.
pub fn for_next(report: &Report, level: usize) -> Page {
    let mut said = Page::default();
    match report.next_with_points() {
        None => said.add(Rank::Verdict, "You have every point, so you need no hint."),
        Some(next) => {
            let Some(headline) = &next.broken else {
                return for_step(next.step, level);
            };
            let title = format!("{BOLD}First make it compile: {headline}{BOLD:#}");
            said.add(Rank::Verdict, title);
            said.add(Rank::Symptom, next.outcome.to_string());
        }
    }
    said
}

fn for_step(step: &Step, level: usize) -> Page {
    let Step {
        name, title, hints, ..
    } = step;
    let mut page = page(name, title, hints, level);
    if level == LEVELS.len() {
        let why = format!("If your code fails, this looks for the line: cargo course why {name}");
        page.add(Rank::Advice, why);
    }
    page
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
