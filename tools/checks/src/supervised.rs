//! The two lives of a test. Started by `cargo test`, it starts itself again under the runner.
//! Started by the runner, it runs its body and reports back.

use std::process::Command;
use std::{env, fs, panic, thread};

use sudoku_runner::{self as runner, Failure, Verdict};

/// With this set, a test runs in place and without limits, so that a debugger can follow it.
const NO_LIMITS: &str = "SUDOKU_NO_LIMITS";

/// Runs a test's body in a process of its own, within the runner's limits.
pub fn supervised(body: fn()) {
    runner::serve(body);
    if env::var_os(NO_LIMITS).is_none() {
        start_again_under_the_runner();
    } else if let Err(payload) = panic::catch_unwind(body) {
        if let Some(failure) = payload.downcast_ref::<Failure>() {
            println!("{failure}");
        }
        panic::resume_unwind(payload);
    }
}

fn start_again_under_the_runner() {
    let this_thread = thread::current();
    let test = this_thread.name().expect("a test's thread has its name");
    let (step, test) = test
        .split_once("::")
        .expect("a test is in its step's module");
    let executable = env::current_exe().expect("a test can find its own executable");
    let outcome = runner::run_step(
        &|_| Command::new(&executable),
        step,
        &[test.to_owned()],
        &[],
    )
    .unwrap_or_else(|error| panic!("the test could not be run: {error:#}"));
    if outcome.verdict == Verdict::Passed {
        print!("{}", outcome.printed);
        return;
    }
    println!("{outcome}");
    if let Some(line) = where_to_read(step) {
        println!("\n{line}");
    }
    // The message says it all; `panic!` would add a line number in this file and a backtrace.
    panic::resume_unwind(Box::new(()));
}

/// It skims the course file, since a student would have to wait for a TOML parser to compile.
fn where_to_read(step: &str) -> Option<String> {
    let course = fs::read_to_string("../tools/course/course.toml").ok()?;
    let (before, after) = course.split_once(&format!("\nname = \"{step}\""))?;
    let handout = before.rsplit_once("\nhandout = \"")?.1.split('"').next()?;
    let title = after.split_once("\ntitle = \"")?.1.split('"').next()?;
    Some(runner::where_to_read(handout, title, step))
}
