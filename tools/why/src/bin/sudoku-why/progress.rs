//! One line on a terminal that says what is going on.

use std::io::{self, IsTerminal, Write};

/// Wider than any of the texts, so that each covers the one before.
const WIDTH: usize = 39;

/// Dropping it clears the line.
pub struct Progress;

impl Progress {
    pub fn say(&self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr().lock(), "\r{text:WIDTH$}\r");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.say("");
    }
}
