//! The two streams: results go to standard output, messages to standard error.

use std::fmt::Display;
use std::io::Write;

use anyhow::{Context, Result};

pub const CANNOT_WRITE: &str = "cannot write the results";

/// Prints a result and a newline. Colour codes are dropped unless a terminal wants them.
pub fn print_line(result: impl Display) -> Result<()> {
    writeln!(anstream::stdout(), "{result}").context(CANNOT_WRITE)
}

/// Prints a message. If even that fails, there is nowhere left to say so.
pub fn say(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
