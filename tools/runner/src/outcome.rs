//! How a test or a step ended.

use std::fmt;

use sudoku_words::{indented, paragraphs, safe_text};

const PRINTED_LINES_SHOWN: usize = 6;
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

/// How a test or a step ended. It displays as the message, the facts and the end of what was printed.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The test that decided it, if one did.
    pub test: Option<String>,
    /// What was asked and what came back, and then the board or the text, indented.
    pub message: String,
    /// What the probes measured about this failure.
    pub facts: Option<String>,
    /// What the student's code printed.
    pub printed: String,
    /// If not, `printed` is only how a flood began.
    pub(crate) printed_is_whole: bool,
    /// Whether a later test of the step may show this failure better.
    pub(crate) gives_way: bool,
    pub(crate) has_probes: bool,
}

impl Outcome {
    pub fn new(verdict: Verdict, message: &str) -> Outcome {
        Outcome {
            verdict,
            test: None,
            message: safe_text(message),
            facts: None,
            printed: String::new(),
            printed_is_whole: true,
            gives_way: false,
            has_probes: false,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let facts = self.facts.as_deref().unwrap_or_default();
        f.write_str(&paragraphs(&[&self.message, facts]))?;

        let lines: Vec<&str> = self.printed.trim_end().lines().collect();
        let last = &lines[lines.len().saturating_sub(PRINTED_LINES_SHOWN)..];
        if last.is_empty() {
            return Ok(());
        }
        let what = if !self.printed_is_whole {
            "Some of what"
        } else if last.len() < lines.len() {
            "The end of what"
        } else {
            "What"
        };
        let cut = |line: &&str| line.chars().take(PRINTED_CHARS_SHOWN).collect::<String>();
        let shown: Vec<String> = last.iter().map(cut).collect();
        let shown = indented(shown.join("\n"));
        write!(f, "\n\n{what} your code printed:\n\n{shown}")
    }
}

/// The last line of a failure.
pub fn where_to_read(handout: &str, title: &str, step: &str) -> String {
    format!(
        "Read {handout}, \"{title}\". If you are stuck: cargo course hint {step}, or cargo course why"
    )
}
