//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anyhow::Context;

pub const CANNOT_WRITE: &str = "cannot write the results";

/// Whether results go to a terminal.
pub fn is_terminal() -> bool {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    *IS_TERMINAL
}

/// Whether results may be in colour: only on a terminal, and never under `NO_COLOR`.
pub fn has_colour() -> bool {
    static HAS_COLOUR: LazyLock<bool> =
        LazyLock::new(|| is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    *HAS_COLOUR
}

/// Writes results to standard output.
pub fn print(results: &[u8]) -> anyhow::Result<()> {
    let written = if has_colour() {
        // An older Windows console needs the colours translated.
        anstream::stdout().write_all(results)
    } else {
        io::stdout().write_all(results)
    };
    written
        .and_then(|()| io::stdout().flush())
        .context(CANNOT_WRITE)
}

/// Whether the error only says that nobody reads the results any more.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes a message to standard error. If that fails, there is nowhere left to say so.
pub fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
