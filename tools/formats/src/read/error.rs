//! Why a puzzle could not be read.

use std::fmt;

/// Why a puzzle could not be read. It displays as one safe line: file, line, column and cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub(super) Box<(String, Option<String>)>);

impl ReadError {
    /// The offending line, made safe, and below it a caret under the column. It has no final
    /// newline.
    pub fn excerpt(&self) -> Option<String> {
        self.0.1.clone()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.0)
    }
}

impl std::error::Error for ReadError {}
