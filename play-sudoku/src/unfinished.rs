//! What to say when the student's code is not written yet, panics, or gives a wrong answer.

use std::fmt;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Mutex;

use anyhow::Result;

/// What a `todo!` puts before its message.
const TODO: &str = "not yet implemented";

/// Only the panic hook sees where a panic happened, so it leaves the explanation here.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// One of the three parts let the program down. It is no fault of the puzzle.
#[derive(Debug)]
pub struct PartFailed(pub String);

impl PartFailed {
    pub fn wrong_solution() -> PartFailed {
        PartFailed::of_search(
            "returned a board that does not solve the puzzle: it has an empty cell, changes a \
             given, or is_solved() rejects it",
        )
    }

    pub fn lost_solution() -> PartFailed {
        PartFailed::of_search("built a solution in its steps, but did not return it")
    }

    fn of_search(symptom: &str) -> PartFailed {
        PartFailed(format!(
            "search() {symptom}.\n`cargo course check` shows what is wrong."
        ))
    }
}

impl fmt::Display for PartFailed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for PartFailed {}

/// Runs `work`, and turns a panic in it into a [`PartFailed`] error with no backtrace.
pub fn guard<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = explain(panic);
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    result.unwrap_or_else(|_| {
        let explanation = LAST_PANIC.lock().map(|last| last.clone());
        Err(PartFailed(explanation.unwrap_or_default()).into())
    })
}

fn explain(panic: &PanicHookInfo<'_>) -> String {
    let payload = panic.payload();
    let message = (payload.downcast_ref::<&str>().copied())
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no message");
    let (file, line) = panic
        .location()
        .map_or(("", 0), |at| (at.file(), at.line()));
    if !message.starts_with(TODO) {
        return format!("The code panicked at {file}:{line}: {message}");
    }
    let part = (1..=3).find(|number| file.contains(&format!("part{number}-")));
    let what = part.map_or("This".to_owned(), |number| format!("Part {number}"));
    format!(
        "\n{what} is not written yet, so this is as far as the program goes for now.\n\
         It stopped at the todo! in {file}:{line}. `cargo course` shows your next step."
    )
}
