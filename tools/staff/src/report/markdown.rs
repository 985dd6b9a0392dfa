//! `feedback.md`: what the student reads.

use std::fmt::Write;

use anyhow::Result;
use sudoku_words::printable;
use sudoku_words::safe_text;

use super::phrases::{ON_REFERENCE, record};
use crate::store::Store;
use crate::store::feedback::{Feedback, Mark};

pub fn render(store: &Store, feedback: &Feedback) -> Result<String> {
    let mut page = format!("# Feedback for {}\n", escaped(&feedback.who()));
    if let Some(total) = feedback.total() {
        writeln!(page, "\nPoints so far: **{total}**")?;
    }
    if !feedback.adjustments.is_empty() {
        writeln!(page, "\nThat includes:\n")?;
    }
    for adjustment in &feedback.adjustments {
        writeln!(
            page,
            "- {}: {}",
            escaped(&adjustment.to_string()),
            escaped(&adjustment.reason)
        )?;
    }
    let mut notes_above: &[String] = &[];
    for (part, graded) in &feedback.parts {
        writeln!(page, "\n## {part}")?;
        if feedback.is_absent(part) {
            writeln!(page, "\nNothing was handed in.")?;
        } else if graded.is_late {
            writeln!(page, "\nIt was handed in late.")?;
        }
        if let Some(problem) = &graded.problem {
            let what = match graded.mark {
                Some(_) => {
                    "Your newest hand-in is not graded yet, so the mark is for the one before"
                }
                None => "Not graded yet. This is no zero",
            };
            writeln!(
                page,
                "\n{what}: a grader has to look at it.\n\n{}",
                fenced(problem)
            )?;
        }
        if !graded.notes.is_empty() && graded.notes != notes_above {
            let notes: Vec<_> = graded.notes.iter().map(|note| printable(note)).collect();
            writeln!(
                page,
                "\nAbout the files that you handed in:\n\n{}",
                fenced(&notes.join("\n"))
            )?;
        }
        notes_above = &graded.notes;
        if let Some((mark, record)) = graded.mark.as_ref().zip(record(store, feedback, part)) {
            write_mark(&mut page, mark, &record)?;
        }
    }
    Ok(page)
}

fn write_mark(page: &mut String, mark: &Mark, record: &str) -> Result<()> {
    if let Some(why) = mark.why_empty() {
        return Ok(writeln!(page, "\n{}", fenced(why))?);
    }
    if mark.on_reference {
        writeln!(page, "\nThis part was {ON_REFERENCE}.")?;
    }
    writeln!(page, "\n| step | points | result |\n|---|---|---|")?;
    for step in &mark.steps {
        let extra = step
            .kind()
            .map_or(String::new(), |kind| format!(" ({kind})"));
        let result = step.result();
        writeln!(
            page,
            "| `{}`{extra} | {} of {} | {result} |",
            step.name, step.earned, step.possible
        )?;
    }
    for step in mark.failures() {
        let what = (step.test.as_ref()).map_or(String::new(), |test| format!(" in `{test}`"));
        let kind = step.kind().map_or("Points lost", |_| "Not earned");
        writeln!(page, "\n### {kind}{what}\n\n{}", fenced(&step.message))?;
    }
    Ok(writeln!(
        page,
        "\nWhat this mark rests on, and how staff can reproduce it:\n\n{}",
        fenced(record)
    )?)
}

fn escaped(text: &str) -> String {
    let escape = |c: char| {
        if "\\`*_[]<>&|~!$#:".contains(c) {
            format!("\\{c}")
        } else {
            c.to_string()
        }
    };
    printable(text).chars().map(escape).collect()
}

/// A code block whose fence is longer than any in the text.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}text\n{}{fence}", safe_text(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_students_text_cannot_become_markup() {
        assert_eq!(escaped("<b>*x*[a](b)"), r"\<b\>\*x\*\[a\](b)");
        assert_eq!(fenced("a\n````\n# b"), "`````text\na\n````\n# b\n`````");
    }
}
