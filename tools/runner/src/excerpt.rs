//! The lines of a student's code that a panic came through.

use std::backtrace::Backtrace;
use std::path::PathBuf;
use std::{env, fs};

/// The variable that tells a test where the student's files are. Without it, they are in the
/// folder above, since cargo runs a test in its package's folder.
pub const WORKSPACE: &str = "SUDOKU_WORKSPACE";

/// The line at `file:line`, indented and with its number.
pub fn line_at(place: &str) -> Option<String> {
    let (file, number) = place.rsplit_once(':')?;
    let root = env::var_os(WORKSPACE).map_or(PathBuf::from(".."), PathBuf::from);
    let text = fs::read_to_string(root.join(file)).ok()?;
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    Some(format!(
        "    {number} | {}",
        text.lines().nth(index)?.trim()
    ))
}

/// A paragraph about the student's line that led to `place`, if that is in the board's file. An
/// index panics inside `get` or `set`, while the number comes from the line that called them.
///
/// Without debug information, as at the grader, there is no such line.
pub fn caller_of(place: &str, trace: &Backtrace) -> Option<String> {
    place.contains("/src/board").then_some(())?;
    let trace = trace.to_string().replace('\\', "/");
    let paths = trace
        .lines()
        .filter_map(|line| line.trim().strip_prefix("at "));
    let here = env::current_dir().ok()?;
    let this_part = here.file_name()?.to_str()?;
    let mut students = paths.filter_map(|path| {
        let (folder, file) = path.rsplit_once("/src/")?;
        let part = match folder {
            "." => this_part,
            _ => folder.rsplit('/').next()?,
        };
        let line = file.rsplit_once(':')?.0;
        part.starts_with("part")
            .then(|| format!("{part}/src/{line}"))
    });
    let caller = students.find(|caller| caller != place)?;
    let line = line_at(&caller)?;
    Some(format!("That code was called from {caller}:\n\n{line}"))
}
