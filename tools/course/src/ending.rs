//! The end of the course: how many placements the student's own solver makes.

use std::fs;

use anyhow::{Context, Result, bail};
use sudoku_course::build::Libraries;
use sudoku_course::course::{Course, Part};
use sudoku_course::diagnostic::explain_errors;
use sudoku_course::rustc::{self, Kind, Rustc};
use sudoku_course::style::{BOLD, with_notice};
use sudoku_course::{limited, parallel, state_dir};
use sudoku_files::{fingerprint, read_tree, write_whole};
use sudoku_runner::TEST_LIMITS;
use sudoku_words::grouped;

const SOLVER: &str = "part3-solver";
/// It needs the parts, on which this crate must not depend, so it is compiled when it is wanted.
const COUNTER: &str = include_str!("../count_placements.rs");
/// The sample boards, and the placements that the reference takes on each.
const BOARDS: [(&str, u64); 4] = [
    ("data1.sdk", 45),
    ("medium.sdk", 53),
    ("hard.sdk", 56),
    ("very-hard.sdk", 72),
];

pub fn text(course: &Course, libraries: &Libraries) -> String {
    let Ok(solver) = course.part_index(SOLVER) else {
        return "When you get the next week's starter, take it with: cargo course update NEW-STARTER"
            .to_owned();
    };
    let count = || noted(course, &course.parts[solver], libraries);
    let table = match with_notice("Counting your placements...", count) {
        Ok(table) => table,
        Err(error) => format!("Its placements could not be counted: {error:#}\n"),
    };
    format!(
        "{BOLD}You have written a Sudoku solver.{BOLD:#} These are the placements that it makes:\n\n\
         {table}\nNext, build a game on it: docs/week4.md. More projects are in docs/projects.md."
    )
}

/// Counts once for each state of the sources.
fn noted(course: &Course, solver: &Part, libraries: &Libraries) -> Result<String> {
    let read = |part: &String| read_tree(&course.root, &format!("{part}/src"), |_| true);
    let sources = course.parts.iter().map(|part| read(&part.package));
    let key = fingerprint(&(sources.collect::<Result<Vec<_>>>()?, COUNTER, BOARDS));
    let note = state_dir()?.join("placements");
    if let Some(table) = fs::read_to_string(&note)
        .unwrap_or_default()
        .strip_prefix(&key)
    {
        return Ok(table.to_owned());
    }
    let table = table(course, solver, libraries)?;
    write_whole(&note, key + &table)?;
    Ok(table)
}

fn table(course: &Course, solver: &Part, libraries: &Libraries) -> Result<String> {
    let folder = tempfile::tempdir_in(state_dir()?).context("cannot make a folder")?;
    let source = folder.path().join("count.rs");
    let counter = folder.path().join(rustc::executable("count"));
    write_whole(&source, COUNTER)?;
    let rustc = Rustc::new(&course.root, solver, libraries);
    let said = rustc::run(rustc.command(&source, Kind::Program, "count", &counter)?)?;
    if let Some(errors) = explain_errors(&said) {
        bail!(errors);
    }

    let count = |board: &str| -> Result<String> {
        let ran = limited::run(&counter, &[board], &course.root.join("data"), &TEST_LIMITS)?;
        let last_line = ran.stdout.lines().next_back().unwrap_or_default();
        let number = |prefix| last_line.strip_prefix(prefix)?.parse().ok().map(grouped);
        let stopped = || number("stopped at ").map(|count| format!("over {count}"));
        Ok((number("solved in ").or_else(stopped)).unwrap_or("not solved".to_owned()))
    };
    let row =
        |board: &str, yours: &str, extra: &str| format!("  {board:<15}{yours:>15}{extra:>24}\n");
    let counts = parallel::map(BOARDS.to_vec(), |(board, _)| count(board))?;
    let mut table = row("board", "your solver", "the reference");
    for ((board, extra), yours) in BOARDS.into_iter().zip(counts) {
        table += &row(board, &yours, &grouped(extra));
    }
    if table.contains(" over ") {
        table += "\n  \"over\" means that the counting was stopped there, to spare you the wait.\n";
    }
    Ok(table)
}
