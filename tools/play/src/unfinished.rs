//! What to say when the student's code is not written yet, panics, or gives a wrong answer.

use std::fmt;

use anyhow::Result;
use sudoku_runner::Panic;

/// One of the three parts let the program down. It is no fault of the puzzle.
#[derive(Debug)]
pub struct PartFailed(pub String);

impl fmt::Display for PartFailed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for PartFailed {}

/// Runs `work`, and turns a panic in it into a [`PartFailed`] error with no backtrace.
pub fn guard<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    sudoku_runner::catch(work).unwrap_or_else(|panic| Err(PartFailed(explain(&panic)).into()))
}

fn explain(panic: &Panic) -> String {
    let Panic { place, message, .. } = panic;
    if panic.todo().is_none() {
        return format!("The code panicked at {place}: {message}");
    }
    let part = (1..=3).find(|number| place.contains(&format!("part{number}-")));
    let what = part.map_or("This".to_owned(), |number| format!("Part {number}"));
    format!(
        "\n{what} is not written yet, so this is as far as the program goes for now.\n\
         It stopped at the todo! in {place}. `cargo course` shows your next step."
    )
}
