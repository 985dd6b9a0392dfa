//! `cargo course watch`.
//!
//! It compares the sources themselves, which are a few KiB. Unlike change notifications and
//! modification times, that works with every editor and on every kind of drive.

mod screen;

use std::fs;
use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use sudoku_course::check;
use sudoku_course::course::Course;
use sudoku_course::given::{GIVEN_LIST, Given};
use sudoku_files::Files;

use crate::page::{Page, Rank};
use crate::practice::{self, Practice};
use crate::{hint, view};
use screen::Screen;

/// The outcome of one check.
struct Shown {
    /// The verdict, and then the hints that `h` goes through.
    pages: Vec<Page>,
    summary: String,
}

pub fn watch(out: &mut impl Write, course: &Course, interval: Duration) -> Result<()> {
    let given = Given::load(&course.root)?;
    let version = || fs::read(course.root.join(GIVEN_LIST)).ok();
    let practice = practice::all(course);
    // An editor may be halfway through saving, so a failed read is only another state.
    let sources = || -> Vec<(Option<Files>, Option<Vec<u8>>)> {
        let read = |path: &str| fs::read(course.root.join(path)).ok();
        let graded = |part| given.students_files(&course.root, part).ok();
        let parts = course
            .parts
            .iter()
            .map(|part| (graded(part), read(&part.own_tests())));
        parts
            .chain(practice.iter().map(|it| (None, read(&it.file))))
            .collect()
    };
    let (started_with, mut checked, mut first_changed) = (version(), sources(), 0);
    let mut screen = Screen::new(out);
    loop {
        let shown = match usize::checked_sub(first_changed, course.parts.len()) {
            Some(index) => check_practice(course, &practice[index]),
            None => check_parts(course, first_changed),
        };
        let shown = shown.unwrap_or_else(as_page);
        let mut page = 0;
        screen.draw(&shown.pages[page], &shown.summary)?;
        (first_changed, checked) = loop {
            let wants_a_hint = screen.wait(interval);
            // This program is now out of date, and Windows cannot replace it while it runs.
            if version() != started_with {
                return screen.close("The course was updated. Start `cargo course watch` again.");
            }
            let now = sources();
            if let Some(changed) = now.iter().zip(&checked).position(|(now, old)| now != old) {
                break (changed, now);
            }
            if wants_a_hint || screen.is_resized() {
                page = (page + usize::from(wants_a_hint)) % shown.pages.len();
                screen.draw(&shown.pages[page], &shown.summary)?;
            }
        };
        screen.say_checking()?;
    }
}

fn check_parts(course: &Course, first: usize) -> Result<Shown> {
    let report = check::until_unfinished(course, first)?;
    let hints = (1..=hint::LEVELS.len()).map(|level| hint::for_next(&report, level));
    let mut pages = vec![view::verdict(course, &report)?];
    pages.extend(hints);
    pages.dedup();
    let summary = view::by_part(&report.steps).last().map(view::summary);
    Ok(Shown {
        pages,
        summary: summary.unwrap_or_default(),
    })
}

fn check_practice(course: &Course, practice: &Practice) -> Result<Shown> {
    let outcome = practice.check(course)?;
    let hint = |level| hint::page(&practice.name, &practice.title, &practice.hints, level);
    let mut pages = vec![practice.page(&outcome)];
    pages.extend((1..=hint::LEVELS.len()).map(hint));
    let summary = format!("{}: {}", practice.title, outcome.verdict);
    Ok(Shown { pages, summary })
}

fn as_page(error: anyhow::Error) -> Shown {
    let mut page = Page::default();
    page.add(Rank::Verdict, format!("error: {error:#}"));
    Shown {
        pages: vec![page],
        summary: "It could not be checked.".to_owned(),
    }
}
