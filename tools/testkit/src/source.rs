//! The student's own lines, for a message to quote. The grader's sandbox hides them, and a message
//! then goes without.

use std::fs;

use crate::text::indented;

pub const BOARD: &str = "part1-board/src/board.rs";
pub const MAIN: &str = "part1-board/src/main.rs";
pub const RULES: &str = "part2-rules/src/rules.rs";
pub const SOLVER: &str = "part3-solver/src/solver.rs";

/// More lines than this would point nowhere.
const MAX_QUOTED: usize = 6;

/// The line that `file:line` names.
pub fn line_at(place: &str) -> Option<String> {
    let (file, number) = place.rsplit_once(':')?;
    let number: usize = number.parse().ok()?;
    let line = code_of(file).into_iter().find(|line| line.0 == number)?;
    Some(quoted(&[line]))
}

/// The lines that hold one of these words, if they are few.
pub fn lines_with(file: &str, words: &[&str]) -> Option<String> {
    let lines = find(file, words);
    (1..=MAX_QUOTED)
        .contains(&lines.len())
        .then(|| quoted(&lines))
}

/// How many lines hold this word.
pub fn count(file: &str, word: &str) -> usize {
    find(file, &[word]).len()
}

fn find(file: &str, words: &[&str]) -> Vec<(usize, String)> {
    let is_declaration = |line: &str| {
        ["use ", "fn ", "pub fn "]
            .iter()
            .any(|start| line.starts_with(start))
            || line.ends_with(": usize,")
    };
    let mut lines = code_of(file);
    lines.retain(|(_, line)| !is_declaration(line) && words.iter().any(|word| line.contains(word)));
    lines
}

/// Each line that is no comment, with its number. A test runs in its part's folder.
fn code_of(file: &str) -> Vec<(usize, String)> {
    let text = fs::read_to_string(format!("../{file}")).unwrap_or_default();
    let lines = (1..).zip(text.lines().map(|line| line.trim().to_owned()));
    lines.filter(|(_, line)| !line.starts_with("//")).collect()
}

fn quoted(lines: &[(usize, String)]) -> String {
    let numbered = |(number, line): &(usize, String)| format!("{number:>3} | {line:.100}\n");
    indented(lines.iter().map(numbered).collect::<String>())
}
