//! How a test or a step ended.

use std::fmt;

use crate::cause::{self, Finding};
use crate::text::{indented, paragraphs, safe_text};

const PRINTED_LINES_SHOWN: usize = 12;
const PRINTED_CHARS_SHOWN: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    NotStarted,
    DoesNotCompile,
    Wrong,
    TooSlow,
    StackOverflow,
    EndlessOutput,
    OverLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Passed => "passed",
            Verdict::NotStarted => "not started",
            Verdict::DoesNotCompile => "does not compile",
            Verdict::Wrong => "wrong",
            Verdict::TooSlow => "too slow",
            Verdict::StackOverflow => "overflowed the stack",
            Verdict::EndlessOutput => "prints without end",
            Verdict::OverLimit => "went over a limit",
        })
    }
}

/// How a test or a step ended. It displays as the message and the end of what was printed.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The test that decided it, if one did.
    pub test: Option<String>,
    /// The step whose code is at fault, if that is not the step that was tested.
    pub at_fault: Option<String>,
    /// The cause of a failure, if one was found.
    pub diagnosis: Option<String>,
    /// Something that a student should know although the step passes.
    pub remark: Option<String>,
    message: String,
    /// What holds whatever the cause is. A diagnosis takes its place.
    pub(super) advice: String,
    /// The lines that a panic depends on. A diagnosis that has lines of its own takes their place.
    pub(super) lines: String,
    /// What the student's code printed.
    pub(crate) printed: String,
    /// If not, `printed` is only how a flood began.
    pub(super) printed_is_whole: bool,
}

impl Outcome {
    pub fn new(verdict: Verdict, message: &str) -> Outcome {
        Outcome {
            verdict,
            test: None,
            at_fault: None,
            diagnosis: None,
            remark: None,
            advice: String::new(),
            lines: String::new(),
            message: safe_text(message),
            printed: String::new(),
            printed_is_whole: true,
        }
    }

    pub(super) fn add_cause(&mut self, step: &str, finding: Finding) {
        self.at_fault = finding.step.filter(|at_fault| at_fault != step);
        let blame = self.at_fault.as_ref().map_or(String::new(), |at_fault| {
            format!(
                "Mend the step `{at_fault}`{} first. ",
                cause::other_part(at_fault, step)
            )
        });
        let or = |found: String, own: &str| {
            if found.is_empty() {
                own.to_owned()
            } else {
                found
            }
        };
        let (cause, lines) = (
            or(finding.text, &self.advice),
            or(finding.lines, &self.lines),
        );
        let cause = paragraphs(&[&format!("{blame}{cause}"), &lines]);
        self.diagnosis = Some(safe_text(&cause)).filter(|it| !it.is_empty());
        if let Some(verdict) = finding.verdict.filter(|_| self.at_fault.is_none()) {
            self.verdict = verdict;
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<&str> = self.printed.trim_end().lines().collect();
        let last = &lines[lines.len().saturating_sub(PRINTED_LINES_SHOWN)..];
        let advice = paragraphs(&[&self.advice, &self.lines]);
        let cause = self.diagnosis.as_ref().unwrap_or(&advice);
        f.write_str(&match self.at_fault {
            Some(_) => paragraphs(&[cause, "This is how it shows here:", &self.message]),
            None => paragraphs(&[&self.message, cause]),
        })?;
        if !last.is_empty() {
            let what = if !self.printed_is_whole {
                "Some of what"
            } else if last.len() < lines.len() {
                "The end of what"
            } else {
                "What"
            };
            let cut = |line: &&str| line.chars().take(PRINTED_CHARS_SHOWN).collect::<String>();
            let shown: Vec<String> = last.iter().map(cut).collect();
            write!(
                f,
                "\n\n{what} your code printed:\n\n{}",
                indented(shown.join("\n"))
            )?;
        }
        Ok(())
    }
}
