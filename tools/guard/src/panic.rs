//! Catches a panic, and keeps its place and its message instead of printing them.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// What a `todo!` puts before its message.
const TODO: &str = "not yet implemented";

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// Only the panic hook sees where a panic happened.
    static PLACE: RefCell<String> = const { RefCell::new(String::new()) };
}

pub struct Panic {
    /// `file:line`, with `/` between folders on every system.
    pub place: String,
    pub message: String,
    pub payload: Box<dyn Any + Send>,
}

impl Panic {
    /// What the `todo!` says, if the panic is one.
    pub fn todo(&self) -> Option<&str> {
        let task = self.message.strip_prefix(TODO)?;
        Some(task.trim_start_matches([':', ' ']))
    }

    /// The panic that another program reported on its standard error.
    pub fn reported_in(stderr: &str) -> Option<Panic> {
        let mut lines = stderr.split_once(" panicked at ")?.1.lines();
        let file_and_line = lines.next()?.rsplitn(3, ':').last()?;
        Some(Panic {
            place: file_and_line.replace('\\', "/"),
            message: lines.next()?.trim().to_owned(),
            payload: Box::new(()),
        })
    }
}

/// Runs `work`. A panic in it prints nothing, while those of other threads print as usual.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    install_hook();
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(panic_from)
}

fn install_hook() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(at) if IS_CATCHING.get() => {
                PLACE.set(format!("{}:{}", at.file().replace('\\', "/"), at.line()));
            }
            _ => usual_hook(panic),
        }));
    });
}

fn panic_from(payload: Box<dyn Any + Send>) -> Panic {
    let message = (payload.downcast_ref::<&str>().copied())
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no message");
    Panic {
        place: PLACE.take(),
        message: message.to_owned(),
        payload,
    }
}
