//! What brackets and tags have in common.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Syntax {
    /// Brackets with keys in quotes.
    Json,
    /// Brackets, as programming languages write them.
    #[default]
    Code,
    Xml,
}

/// Each holds a slice of the document.
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    /// A list, an object or an element starts.
    Open(&'a str),
    Close(&'a str),
    /// The name of what comes next.
    Key(&'a str),
    Value(&'a str),
}
