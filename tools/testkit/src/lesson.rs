//! How a test fails: what was asked, what came back, and what to look for.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{Seek, Write};
use std::panic;
use std::sync::OnceLock;

use sudoku_formats::printable;

/// Where [`ask`] keeps the latest question, for the runner to read if this process dies.
static QUESTION_FILE: OnceLock<File> = OnceLock::new();

/// The message of a test that failed by its own judgement, not by a panic in the student's code.
pub(crate) struct Lesson(pub String);

/// Notes the call that the test is about to make, and the board or text that it is about.
/// If the call panics or never returns, the failure shows them.
pub fn ask(call: impl Display, about: impl Display) {
    if let Some(mut file) = QUESTION_FILE.get() {
        let question = format!("{call}\n{}\0", indented(about));
        // Without the note a failure is harder to read, but it is still the right verdict.
        let _ = file
            .rewind()
            .and_then(|()| file.write_all(question.as_bytes()));
    }
}

/// Fails the test with a symptom, the board or text that shows it, and advice.
pub fn fail(symptom: impl Display, shown: impl Display, advice: impl Display) -> ! {
    let parts = [symptom.to_string(), indented(shown), advice.to_string()];
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    // Unlike `panic!`, this does not run the panic hook.
    panic::resume_unwind(Box::new(Lesson(parts.join("\n\n"))))
}

pub(crate) fn keep_questions_in(file: File) {
    QUESTION_FILE.get_or_init(|| file);
}

pub(crate) fn indented(text: impl Display) -> String {
    let indent = |line: &str| format!("    {line}").trim_end().to_owned();
    let lines: Vec<String> = text.to_string().lines().map(indent).collect();
    lines.join("\n")
}

/// Shows a text with line numbers, and with what would be invisible in it spelled out.
pub struct Numbered<'a>(pub &'a str);

impl Display for Numbered<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return write!(f, "(no text at all)");
        }
        for (number, line) in (1..).zip(self.0.split_terminator('\n')) {
            let line = line.replace('\r', "\\r").replace('\u{feff}', "\\u{feff}");
            writeln!(f, "{number:>2} | {}", printable(&line))?;
        }
        Ok(())
    }
}
