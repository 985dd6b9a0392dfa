//! Colours, wrapping, and a word during a long wait.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// How long a wait may last in silence.
const PATIENCE: Duration = Duration::from_secs(3);

/// The terminal's rows and columns, if standard output is one.
pub fn terminal_size() -> Option<(usize, usize)> {
    let (rows, columns) = console::Term::stdout().size_checked()?;
    Some((rows.into(), columns.into()))
}

/// Breaks sentences at spaces, to fit a terminal.
pub fn wrapped(text: &str) -> String {
    let columns = terminal_size().map_or(usize::MAX, |(_, columns)| columns);
    wrapped_to(text, columns)
}

/// Boards and code are indented or numbered, and stay whole.
pub fn wrapped_to(text: &str, columns: usize) -> String {
    let wrap = |line: &str| {
        let is_code = line.trim_start_matches(char::is_numeric).starts_with(" |");
        match line.starts_with(' ') || is_code || line.len() <= columns {
            true => line.to_owned(),
            false => textwrap::fill(line, columns),
        }
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

pub fn with_notice<T>(notice: &str, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout)
                && io::stderr().is_terminal()
            {
                eprintln!("{notice}");
            }
        });
        work()
    })
}
