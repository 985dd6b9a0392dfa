//! Catches a panic, and keeps its place and its message instead of printing them.

use std::any::Any;
use std::backtrace::Backtrace;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// What a `todo!` puts before its message.
const TODO: &str = "not yet implemented";

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static WANTS_TRACE: Cell<bool> = const { Cell::new(false) };
    static TRACE: RefCell<Option<Backtrace>> = const { RefCell::new(None) };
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

/// Like [`catch`], and also gives the calls that led to the panic.
pub fn catch_with_trace(work: impl FnOnce()) -> Result<(), (Panic, Option<Backtrace>)> {
    WANTS_TRACE.set(true);
    let result = catch(work);
    WANTS_TRACE.set(false);
    result.map_err(|panic| (panic, TRACE.take()))
}

fn install_hook() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(at) if IS_CATCHING.get() => {
                TRACE.set(WANTS_TRACE.get().then(Backtrace::force_capture));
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
