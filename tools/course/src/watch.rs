//! `cargo course watch`.
//!
//! It compares the sources themselves, which are a few KiB. Unlike change notifications and
//! modification times, that works with every editor and on every kind of drive.

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use sudoku_course::check;
use sudoku_course::course::Course;
use sudoku_course::files::Files;
use sudoku_course::given::{GIVEN_LIST, Given};
use sudoku_course::style::BOLD;

use crate::view;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

pub fn watch(out: &mut impl Write, course: &Course, interval: Duration) -> Result<()> {
    let given = Given::load(&course.root)?;
    // An editor may be halfway through saving, so a failed read is only another state.
    let sources = || -> Vec<Option<Files>> {
        course
            .parts
            .iter()
            .map(|part| given.students_files(&course.root, part).ok())
            .collect()
    };
    let version = || std::fs::read(course.root.join(GIVEN_LIST)).ok();
    let (started_with, mut checked) = (version(), sources());
    let mut first_changed = 0;
    loop {
        let results = check::until_unfinished(course, first_changed).map(|report| report.steps);
        if io::stdout().is_terminal() {
            write!(out, "{CLEAR_SCREEN}")?;
        }
        match results {
            Ok(results) => {
                view::first_failure(out, course, &results)?;
                // In a short window, the list of steps has scrolled away by now.
                if let Some(last) = view::by_part(&results).last() {
                    writeln!(out, "\n{BOLD}{}{BOLD:#}", view::summary(last))?;
                }
            }
            Err(error) => writeln!(out, "error: {error:#}")?,
        }
        writeln!(
            out,
            "Watching your files. Save to check again; Ctrl-C stops."
        )?;

        (first_changed, checked) = loop {
            thread::sleep(interval);
            // This program is now out of date, and Windows cannot replace it while it runs.
            if version() != started_with {
                return Ok(writeln!(
                    out,
                    "The course was updated. Start `cargo course watch` again."
                )?);
            }
            let now = sources();
            if let Some(part) = now
                .iter()
                .zip(&checked)
                .position(|(now, before)| now != before)
            {
                break (part, now);
            }
        };
        writeln!(out, "Checking...")?;
    }
}
