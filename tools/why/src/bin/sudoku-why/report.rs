//! What the student reads.

use std::cmp::Reverse;

use sudoku_course::style::{BAD, BOLD, GOOD};
use sudoku_runner::Verdict;
use sudoku_why::{Edit, Kind};
use sudoku_words::{counted, listed, paragraphs, printable};

use crate::search::{Effect, Found};
use crate::task::Task;

const MAX_LINES: usize = 3;
const AFTER_SHOWING: &str = "Your files are as they were. A change can pass the tests and still not \
                             be what you meant, so make it only if you see why it works.";

pub fn nothing_to_try(task: &Task) -> String {
    let Some(checked) = task.unfinished().next() else {
        let passing = match (task.only, task.name) {
            (Some(step), _) => format!("The step `{}`", step.name),
            (None, Some(_)) => format!("Every required step of {}", task.part.name),
            (None, None) => "Every required step".to_owned(),
        };
        return format!("{passing} passes, so there is no fault to look for.");
    };
    let step = &checked.step.name;
    match checked.outcome.verdict {
        Verdict::DoesNotCompile => format!(
            "Your code does not compile, so no change can be tried yet.\n\
             To see the error: cargo course check {step}"
        ),
        _ => format!(
            "The step `{step}` still reaches a todo!, so there is no fault to look for yet.\n\
             For a nudge: cargo course hint {step}"
        ),
    }
}

pub fn of_search(task: &Task, found: &Found, show: bool) -> String {
    let start = match task.is_earlier {
        true => format!(
            "A step of {} fails, and later parts build on it. So the search starts there.",
            task.part.name
        ),
        false => String::new(),
    };
    let rest = match found {
        Found::Nothing { tried } => nothing_helps(task, *tried),
        Found::Edits(edits, effect) => lines_to_mend(task, edits, effect, show),
    };
    paragraphs(&[&start, &rest])
}

fn nothing_helps(task: &Task, tried: usize) -> String {
    let step = task.goals().next().map_or("", |goal| &goal.step.name);
    format!(
        "Tried {}, and found none that makes `{step}` pass without breaking another test.\n\n\
         For a nudge: cargo course hint {step}",
        counted(tried as u64, "small change")
    )
}

fn lines_to_mend(task: &Task, edits: &[&Edit], effect: &Effect, show: bool) -> String {
    let lines = likeliest_lines(edits);
    let place = if lines.len() == 1 {
        "here"
    } else {
        "at any one of these lines"
    };
    let twice = if lines[0].kind == Kind::Twice {
        ", made twice,"
    } else {
        ""
    };
    let mut text = format!(
        "One small change {place}{twice} makes every test of {} pass:\n",
        names(&effect.mended)
    );
    for edit in &lines {
        let source = &task.sources[&edit.file];
        text += &format!("\n{BOLD}{}:{}{BOLD:#}\n", printable(&edit.file), edit.line);
        let is_a_new_line = edit.span.is_empty() && edit.text.starts_with(['\r', '\n']);
        if !show || is_a_new_line {
            let line = source.lines().nth(edit.line - 1).unwrap_or_default();
            text += &format!("    {}\n", printable(line.trim()));
        }
        if show {
            text += &difference(source, &edit.apply(source));
        } else if is_a_new_line {
            text += "    (The change is a new line after this one.)\n";
        }
    }
    if !effect.remaining.is_empty() {
        text += &format!(
            "\nBut more remains: with it, {} would still fail.\n",
            names(&effect.remaining)
        );
    }
    let name = task
        .name
        .map_or(String::new(), |name| match name.contains(' ') {
            true => format!(" {name:?}"),
            false => format!(" {name}"),
        });
    text + &match show {
        true => format!("\n{AFTER_SHOWING}"),
        false => {
            format!("\nTry to see it yourself. `cargo course why{name} --show` prints the change.")
        }
    }
}

/// The first edit of each line. A line where more edits help is more likely the faulty one.
fn likeliest_lines<'a>(edits: &[&'a Edit]) -> Vec<&'a Edit> {
    let mut lines: Vec<(&Edit, usize)> = Vec::new();
    for edit in edits {
        match lines
            .iter_mut()
            .find(|(it, _)| (&it.file, it.line) == (&edit.file, edit.line))
        {
            Some((_, count)) => *count += 1,
            None => lines.push((edit, 1)),
        }
    }
    lines.sort_by_key(|(_, count)| Reverse(*count));
    lines
        .into_iter()
        .map(|(edit, _)| edit)
        .take(MAX_LINES)
        .collect()
}

/// The lines that differ, before and after.
fn difference(old: &str, new: &str) -> String {
    let (old, new) = (Vec::from_iter(old.lines()), Vec::from_iter(new.lines()));
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old
        .iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let (old, new) = (&old[..old.len() - end], &new[..new.len() - end]);
    let written = old.iter().chain(new).filter(|line| !line.trim().is_empty());
    let margin = written
        .map(|line| line.len() - line.trim_start().len())
        .min();
    let mut text = String::new();
    for (lines, sign, style) in [(old, '-', BAD), (new, '+', GOOD)] {
        for line in lines {
            let line = printable(line.get(margin.unwrap_or(0)..).unwrap_or_default());
            text += &format!("  {style}{sign} {line}{style:#}\n");
        }
    }
    text
}

fn names(steps: &[&str]) -> String {
    listed(steps.iter().map(|step| format!("`{step}`")), "and")
}
