//! What the student reads.

use std::cmp::Reverse;

use sudoku_course::style::{BAD, BOLD, GOOD};
use sudoku_runner::Verdict;
use sudoku_why::{Edit, Kind};
use sudoku_words::{counted, listed, paragraphs, printable};

use crate::search::Found;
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
    let rest = match found.edits.is_empty() {
        true => nothing_helps(task, found),
        false => lines_to_mend(task, found, show),
    };
    paragraphs(&[&start, &rest])
}

fn nothing_helps(task: &Task, found: &Found) -> String {
    let goals: Vec<&str> = task.goals().map(|goal| goal.step.name.as_str()).collect();
    let what = names(&goals, "or");
    format!(
        "Tried {}, and found none that makes {what} pass without breaking another test.\n\n\
         Something may be missing, or more than one thing may be wrong.\n\
         For a nudge: cargo course hint {}",
        counted(found.tried as u64, "small change"),
        goals[0]
    )
}

fn lines_to_mend(task: &Task, found: &Found, show: bool) -> String {
    let lines = likeliest_lines(&found.edits);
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
        names(&found.effect.mended, "and")
    );
    for edit in &lines {
        let source = &task.sources[&edit.file];
        text += &format!("\n{BOLD}{}:{}{BOLD:#}\n", printable(&edit.file), edit.line);
        text += &match show {
            true => difference(source, &edit.apply(source)),
            false => format!(
                "    {}\n",
                printable(source.lines().nth(edit.line - 1).unwrap_or_default().trim())
            ),
        };
    }
    if !found.effect.remaining.is_empty() {
        text += &format!(
            "\nBut more remains: that change is not enough for {}.\n",
            names(&found.effect.remaining, "and")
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

fn names(steps: &[&str], conjunction: &str) -> String {
    listed(steps.iter().map(|step| format!("`{step}`")), conjunction)
}
