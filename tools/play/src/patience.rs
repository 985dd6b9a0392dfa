//! Speaks up when the student's code runs for long. It may report no steps, so a thread keeps time.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::message::say;
use crate::puzzle::Puzzle;

const SECONDS: u32 = 3;

/// Runs `search`, and says what to try if it has not returned after a few seconds.
pub fn while_waiting_for<T>(puzzle: &Puzzle, search: impl FnOnce() -> T) -> T {
    let message = puzzle.about(&format!(
        "still searching after {SECONDS} seconds (Ctrl-C stops).\n\
         A plain solver can need that long for a hard puzzle. If this one is easy, run it again \
         with `--trace search.html` to see where the search goes, or try `cargo course check`."
    ));
    let (_until_it_returns, returned) = mpsc::channel::<()>();
    thread::spawn(move || {
        for _ in 0..SECONDS {
            if returned.recv_timeout(Duration::from_secs(1)) != Err(RecvTimeoutError::Timeout) {
                return;
            }
            // Time spent waiting for a pager to read is not searching.
            drop(io::stdout().lock());
        }
        say(message);
    });
    search()
}
