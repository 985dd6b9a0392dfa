//! How a test's body ends, when it does not pass.

use std::fmt::{self, Display};
use std::panic;

use sudoku_words::{indented, paragraphs};

/// What was asked and what came back, with the board or the text that shows it.
#[must_use]
pub struct Failure {
    pub(crate) message: String,
    pub(crate) facts: String,
    pub(crate) probe: Option<Box<dyn FnOnce() -> String + Send>>,
}

impl Failure {
    pub fn new(symptom: impl Display, shown: impl Display) -> Failure {
        Failure {
            message: paragraphs(&[&symptom.to_string(), &indented(shown)]),
            facts: String::new(),
            probe: None,
        }
    }

    /// Adds what is already known about this failure.
    pub fn with_facts(self, facts: String) -> Failure {
        Failure { facts, ..self }
    }

    /// `probe` measures a sentence or two more. It runs only if they will be shown.
    pub fn with_probe(mut self, probe: impl FnOnce() -> String + Send + 'static) -> Failure {
        self.probe = Some(Box::new(probe));
        self
    }

    /// Ends the test. Unlike `panic!`, this does not run the panic hook.
    pub fn raise(self) -> ! {
        panic::resume_unwind(Box::new(self))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&paragraphs(&[&self.message, &self.facts]))
    }
}

/// Why the machine let a test down.
pub(crate) struct GaveUp(pub String);

/// Ends the test without a verdict, because the machine let it down.
pub fn give_up(reason: String) -> ! {
    panic::resume_unwind(Box::new(GaveUp(reason)))
}
