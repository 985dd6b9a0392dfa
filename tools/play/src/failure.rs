//! How the program ends early: the student's code is unfinished, panics or gives a wrong answer,
//! the user stops it, or the output cannot be written.

use std::io::{self, ErrorKind};
use std::{fmt, panic, process};

use crate::message::say;

const PART_FAILED: u8 = 3;

/// An error that has an exit code of its own. It is no fault of the puzzle.
#[derive(Debug)]
pub enum Stop {
    PartFailed(String),
    Interrupted(String),
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Stop::PartFailed(message) | Stop::Interrupted(message)) = self;
        f.write_str(message)
    }
}

impl std::error::Error for Stop {}

/// Says what went wrong, and returns the exit code. A closed pipe is no error, so it leaves the
/// code as it was `so_far`.
pub fn report(error: &anyhow::Error, so_far: u8) -> u8 {
    let cause = error.downcast_ref::<io::Error>();
    if cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
        return so_far;
    }
    say(format_args!("{error:#}"));
    match error.downcast_ref() {
        Some(Stop::PartFailed(_)) => PART_FAILED,
        Some(Stop::Interrupted(_)) => 130,
        None => 2,
    }
}

/// From now on, a panic ends the program with an explanation in place of a backtrace.
pub fn exit_on_panic() {
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|at| (at.file(), at.line()));
        let (file, line) = place.unwrap_or_default();
        let text = panic.to_string();
        let message = text.split_once('\n').map_or("", |(_, message)| message);
        let place = format!("{}:{line}", file.replace('\\', "/"));
        say(format_args!("\n{}", explain_panic(&place, message)));
        process::exit(PART_FAILED.into());
    }));
}

pub fn explain_panic(place: &str, message: &str) -> String {
    if !message.starts_with("not yet implemented") {
        return format!("The code panicked at {place}: {message}");
    }
    let part = (1..=3).find(|number| place.contains(&format!("part{number}-")));
    let what = part.map_or("This".to_owned(), |number| format!("Part {number}"));
    let later = match part {
        Some(2) => "Solving comes later, with part 3. ",
        _ => "",
    };
    format!(
        "{later}{what} is not finished yet, so this is as far as the program goes for now.\n\
         It stopped at the todo! in {place}. `cargo course` shows your next step."
    )
}
