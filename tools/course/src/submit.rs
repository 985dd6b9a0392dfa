//! `cargo course submit`.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use sudoku_course::build::Built;
use sudoku_course::check;
use sudoku_course::clean_copy::CleanCopy;
use sudoku_course::course::Course;
use sudoku_course::given::{Given, has_module, mended_by_hand};
use sudoku_course::manifest::NO_ADDED_CRATES;
use sudoku_course::style::{BOLD, WARNING, with_notice, wrapped};
use sudoku_course::zip::write_zip;
use sudoku_files::Files;
use sudoku_words::safe_text;

use crate::view;

pub fn submit(out: &mut impl Write, course: &Course, zip: &Path) -> Result<()> {
    let given = Given::load(&course.root)?;
    let mut files = Files::new();
    for part in &course.parts {
        files.extend(given.students_files(&course.root, part)?);
        if let Ok(own_tests) = fs::read(course.root.join(part.own_tests())) {
            files.insert(part.own_tests(), own_tests);
        }
    }
    write_zip(zip, &files, "Sudoku course submission")?;

    if let Some(name) = &course.name {
        writeln!(out, "{BOLD}{name}{BOLD:#}")?;
    }
    writeln!(out, "Wrote {}, with:", zip.display())?;
    for path in files.keys() {
        writeln!(out, "  {}", safe_text(path).trim_end())?;
    }
    for owned in course.parts.iter().flat_map(|part| &part.owned) {
        let is_in_any_case = files.keys().any(|path| path.eq_ignore_ascii_case(owned));
        if !is_in_any_case && !has_module(&files, owned) {
            writeln!(out, "{owned} is missing, so it is not in the zip.")?;
        }
    }
    // The zip is written whatever the tests say, and even if they cannot be run.
    match what_it_earns(course, &given, &files) {
        Ok(text) => write!(out, "{text}")?,
        Err(error) => writeln!(out, "\nIt could not be tested: {error:#}")?,
    }
    for part in &course.parts {
        let (name, added) = (
            &part.name,
            given.added_crates(&course.root, part).join(", "),
        );
        if !added.is_empty() {
            let text = safe_text(&format!("{name} adds {added}. {NO_ADDED_CRATES}"));
            writeln!(out, "\n{WARNING}Warning:{WARNING:#} {}", wrapped(&text))?;
        }
    }
    let mended = mended_by_hand(&course.root);
    if !mended.is_empty() {
        let note = "These given files came from a starter that was changed by hand. Unless your \
                    instructor changed them, the grader has others:";
        writeln!(out, "\n{}", wrapped(note))?;
        for path in mended {
            writeln!(out, "  {path}")?;
        }
    }
    if let Some(warning) = view::warning_of_edits(course)? {
        writeln!(out, "\n{warning}")?;
    }
    if let Some(words) = &course.hand_in {
        writeln!(out, "\n{}", wrapped(words))?;
    }
    Ok(())
}

fn what_it_earns(course: &Course, given: &Given, files: &Files) -> Result<String> {
    // The originals are gone from this folder, so the grader's build cannot be repeated here.
    let is_built = |path: &&str| path.ends_with(".rs") || path.ends_with(".toml");
    if let Some(edited) = given.edited(&course.root).into_iter().find(is_built) {
        return Ok(format!(
            "\nWhat it earns cannot be predicted until {edited} is restored.\n"
        ));
    }
    let here = check::build_with_notice(course, 0..course.parts.len(), false)?;
    let mut copy = CleanCopy::new(course, files, here.libraries)?;
    // The reference has no list of given files to make a copy from.
    let (root, there) = if given.paths().next().is_some() {
        let built = with_notice("Building the zip as the grader will...", || copy.build())?;
        (copy.root(), Some(built))
    } else {
        (&*course.root, None)
    };
    let there = there.as_ref().unwrap_or(&here.parts);

    let mut text = "\nOn the tests here, it earns:\n".to_owned();
    for (part, built) in course.parts.iter().zip(there) {
        let results = check::run_steps(root, part, built, &part.steps)?;
        text += &format!("  {}{}\n", view::summary(&results), view::due(part));
    }
    let broken = |built: &Built| built.tests.clone().err().or(built.broken_program.clone());
    let is_broken = |(here, there)| broken(here).and(broken(there)).is_some();
    if here.parts.iter().zip(there).any(is_broken) {
        text += "`cargo course check` shows why it does not compile, and what to do.\n";
    }
    let mut surprises: Vec<_> = (here.parts.iter().zip(there))
        .filter(|(here, _)| here.tests.is_ok())
        .filter_map(|(here, there)| broken(there).filter(|_| broken(here) != broken(there)))
        .collect();
    surprises.dedup();
    for broken in surprises {
        text += &format!(
            "\n{WARNING}Warning:{WARNING:#} this compiles in your folder, but not for the grader, \
             who has only\nthe zip and the given files. Mend it, and submit again.\n\n{}",
            safe_text(&broken.explanation)
        );
    }
    Ok(text)
}
