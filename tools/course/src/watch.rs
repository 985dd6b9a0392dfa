//! `cargo course watch`.
//!
//! It compares the sources themselves, which are a few KiB. Unlike change notifications and
//! modification times, that works with every editor and on every kind of drive.

mod keys;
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
use crate::{hint, tool, view};
use keys::{Keys, Wish};
use screen::Screen;

/// The outcome of one check.
struct Shown {
    /// The verdict, and then the hints that `h` goes through.
    pages: Vec<Page>,
    summary: String,
    /// The step that `w` asks `why` about.
    failing: Option<String>,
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
        let exercise = |it: &Practice| (it.sources(course).ok(), None);
        parts.chain(practice.iter().map(exercise)).collect()
    };
    let (started_with, mut checked, mut first_changed) = (version(), sources(), 0);
    let (mut screen, keys) = (Screen::new(out), Keys::listen());
    loop {
        let shown = match usize::checked_sub(first_changed, course.parts.len()) {
            Some(index) => check_practice(course, &practice[index]),
            None => check_parts(course, first_changed),
        };
        let shown = shown.unwrap_or_else(as_page);
        let help = match (keys.are_taken(), &shown.failing) {
            (true, Some(_)) => "h gives a hint, w looks for the faulty line, and q quits",
            (true, None) => "Save to check again; h gives a hint, and q quits",
            (false, _) => "Save to check again; Ctrl-C stops",
        };
        let mut page = 0;
        screen.draw(&shown.pages[page], &shown.summary, help)?;
        (first_changed, checked) = loop {
            let wish = keys.wait(interval);
            // This program is now out of date, and Windows cannot replace it while it runs.
            if version() != started_with {
                return close(out, &keys);
            }
            let now = sources();
            if let Some(changed) = now.iter().zip(&checked).position(|(now, old)| now != old) {
                break (changed, now);
            }
            let wants_a_hint = wish == Some(Wish::Hint);
            if let (Some(Wish::Why), Some(step)) = (wish, &shown.failing) {
                screen.clear()?;
                let ran = tool::command(course, "why").and_then(|mut why| {
                    why.arg(step);
                    Ok(keys.wait_for(why)?)
                });
                if let Err(error) = ran {
                    eprintln!("error: {error:#}");
                }
                screen.footer(&shown.summary, help)?;
            } else if wants_a_hint || screen.is_resized() {
                page = (page + usize::from(wants_a_hint)) % shown.pages.len();
                screen.draw(&shown.pages[page], &shown.summary, help)?;
            }
        };
        screen.say_checking()?;
    }
}

fn close(out: &mut impl Write, keys: &Keys) -> Result<()> {
    writeln!(
        out,
        "The course was updated. Start `cargo course watch` again."
    )?;
    // A Unix terminal gets its usual mode back only when a key has been read.
    if keys.are_taken() && cfg!(unix) {
        writeln!(out, "Press q to quit.")?;
        keys.wait_for_quit();
    }
    Ok(())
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
        failing: report.next_step().map(|it| it.step.name.clone()),
    })
}

fn check_practice(course: &Course, practice: &Practice) -> Result<Shown> {
    let outcome = practice.check(course)?;
    let hint = |level| hint::page(&practice.name, &practice.title, &practice.hints, level);
    let mut pages = vec![practice.page(&outcome)];
    pages.extend((1..=hint::LEVELS.len()).map(hint));
    let summary = format!("{}: {}", practice.title, outcome.verdict);
    Ok(Shown {
        pages,
        summary,
        failing: None,
    })
}

fn as_page(error: anyhow::Error) -> Shown {
    let mut page = Page::default();
    page.add(Rank::Verdict, format!("error: {error:#}"));
    Shown {
        pages: vec![page],
        summary: "It could not be checked.".to_owned(),
        failing: None,
    }
}
