//! Goes at the end of every switched file, as a module. It says which edit is on, notes the
//! functions that are reached, and ends a call that runs away.

use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub const EDIT: &str = "SUDOKU_EDIT";
pub const FUEL: &str = "SUDOKU_FUEL";
pub const NOTES: &str = "SUDOKU_NOTES";
pub const OUT_OF_FUEL: &str = "out of fuel";
/// It ends an endless recursion before the stack does, since a crash is slow on some systems.
const MAX_DEPTH: usize = 2000;

static CHOSEN: LazyLock<usize> = LazyLock::new(|| setting(EDIT).unwrap_or(0));
static FULL_TANK: LazyLock<usize> = LazyLock::new(|| setting(FUEL).unwrap_or(usize::MAX));
static TANK: AtomicUsize = AtomicUsize::new(0);
static DEPTH: AtomicUsize = AtomicUsize::new(0);

/// A call that has not returned yet.
pub struct Call {
    pub edit: usize,
}

/// `chosen` is the function's own copy of the edit's number, plus 1. It is 0 until the first call.
pub fn call(function: usize, chosen: &AtomicUsize) -> Call {
    let mut edit = chosen.load(Relaxed);
    if edit == 0 {
        edit = *CHOSEN + 1;
        chosen.store(edit, Relaxed);
        note(&function.to_string());
    }
    match DEPTH.fetch_add(1, Relaxed) {
        0 => TANK.store(*FULL_TANK, Relaxed),
        MAX_DEPTH => std::process::exit(101),
        _ => turn(),
    }
    Call { edit: edit - 1 }
}

impl Drop for Call {
    fn drop(&mut self) {
        DEPTH.fetch_sub(1, Relaxed);
    }
}

pub fn turn() {
    if TANK.fetch_sub(1, Relaxed) == 0 {
        note(OUT_OF_FUEL);
        std::process::exit(101);
    }
}

fn setting(name: &str) -> Option<usize> {
    std::env::var(name).ok()?.parse().ok()
}

fn note(line: &str) {
    if let Some(path) = std::env::var_os(NOTES) {
        let mut options = std::fs::File::options();
        let file = options.create(true).append(true).open(path);
        let written = file.and_then(|mut file| file.write_all(format!("{line}\n").as_bytes()));
        written.expect("the notes can be written");
    }
}
