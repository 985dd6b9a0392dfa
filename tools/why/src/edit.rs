//! One small edit: a span of a file, and its new text.

use std::ops::Range;

/// The plainest kinds come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Operator,
    Literal,
    Opposite,
    Swap,
    Name,
    Drop,
    Arithmetic,
    Move,
    Insertion,
    Value,
    /// The same change in two places close together, such as the ends of two nested loops.
    Twice,
}

/// It may not compile, and it may change nothing that the function does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What turns it on. No other edit of the same [`Code`](crate::Code) has this number.
    pub number: usize,
    pub kind: Kind,
    pub file: String,
    pub function: String,
    /// The bytes of the whole function, from its attributes to its closing brace.
    pub function_span: Range<usize>,
    /// The line that it is about, from 1.
    pub line: usize,
    /// The bytes that it replaces.
    pub span: Range<usize>,
    pub text: String,
    pub(crate) function_number: usize,
    /// `text`, with the marks of its loops.
    pub(crate) marked_text: String,
}

impl Edit {
    /// The text of its file, with the edit made.
    pub fn apply(&self, file: &str) -> String {
        let mut edited = file.to_owned();
        edited.replace_range(self.span.clone(), &self.text);
        edited
    }
}
