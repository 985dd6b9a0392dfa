//! Speaks up when the student's code runs for long. It may report no steps, so a thread keeps time.

use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::message::say;

const SECONDS: u64 = 3;

/// Dropping the sender ends the wait.
static WAIT: Mutex<Option<Sender<()>>> = Mutex::new(None);

/// Says what to try, after `prefix`, unless [`stop`] is called within a few seconds.
pub fn start(prefix: String) {
    let (wait, has_ended) = mpsc::channel();
    replace(Some(wait));
    thread::spawn(move || {
        if has_ended.recv_timeout(Duration::from_secs(SECONDS)) != Err(RecvTimeoutError::Timeout) {
            return;
        }
        say(format_args!(
            "{prefix}still searching after {SECONDS} seconds (Ctrl-C stops).\n\
             A plain solver can need that long for a hard puzzle. If this one is easy, run it again \
             with `--trace search.html` to see where the search goes, or try `cargo course check`."
        ));
    });
}

pub fn stop() {
    replace(None);
}

fn replace(wait: Option<Sender<()>>) {
    if let Ok(mut current) = WAIT.lock() {
        *current = wait;
    }
}
