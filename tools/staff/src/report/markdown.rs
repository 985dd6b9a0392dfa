//! `feedback.md`: what the student reads.

use std::fmt::Write;

use anyhow::Result;
use sudoku_formats::printable;
use sudoku_testkit::runner::{Verdict, safe_text};

use super::ON_REFERENCE;
use crate::grade::feedback::{Basis, Feedback, Graded, Mark};

pub fn render(feedback: &Feedback) -> Result<String> {
    let mut page = format!("# Feedback for {}\n", escaped(&feedback.student));
    if let Some(total) = feedback.total() {
        writeln!(page, "\nPoints so far: **{total}**")?;
    }
    if !feedback.adjustments.is_empty() {
        writeln!(page, "\nThat includes:\n")?;
    }
    for adjustment in &feedback.adjustments {
        writeln!(
            page,
            "- {:+} in {}: {}",
            adjustment.points,
            adjustment.part,
            escaped(&adjustment.reason)
        )?;
    }
    let mut notes_above: &[String] = &[];
    for (part, graded) in &feedback.parts {
        writeln!(page, "\n## {part}")?;
        if let Some(problem) = &graded.problem {
            writeln!(
                page,
                "\nNot graded yet. This is no zero: a grader has to look at it.\n\n{}",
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
        if let Some(mark) = graded.current_mark() {
            write_mark(&mut page, graded, mark)?;
        }
    }
    Ok(page)
}

fn write_mark(page: &mut String, graded: &Graded, mark: &Mark) -> Result<()> {
    if mark.on_reference {
        writeln!(page, "\nThis part was {ON_REFERENCE}.")?;
    }
    writeln!(page, "\n| step | points | result |\n|---|---|---|")?;
    for step in &mark.steps {
        let extra = if step.extra_credit {
            " (extra credit)"
        } else {
            ""
        };
        let result = match step.verdict {
            Verdict::Wrong if step.extra_credit => "not earned".to_owned(),
            verdict => verdict.to_string(),
        };
        writeln!(
            page,
            "| `{}`{extra} | {} of {} | {result} |",
            step.name, step.earned, step.possible
        )?;
    }
    let mut message_above = "";
    for step in mark.steps.iter().filter(|step| !step.passed()) {
        // One compile error fails every step in the same words.
        if step.message != message_above {
            let what = step
                .test
                .as_ref()
                .map_or(String::new(), |test| format!(" in `{test}`"));
            let kind = if step.extra_credit {
                "Extra credit not earned"
            } else {
                "Points lost"
            };
            writeln!(page, "\n### {kind}{what}\n\n{}", fenced(&step.message))?;
        }
        message_above = &step.message;
    }
    let Basis {
        sources,
        tests,
        points,
        seed,
        machine,
    } = &mark.basis;
    let record = format!(
        "sources  {sources}\ntests    {tests}\npoints   {points}\nseed     {seed}\nmachine  {machine}\n{}",
        printable(&graded.reproduce)
    );
    Ok(writeln!(
        page,
        "\nWhat this mark rests on, and how staff can reproduce it:\n\n{}",
        fenced(&record)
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
