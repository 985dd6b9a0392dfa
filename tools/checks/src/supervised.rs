//! The two lives of a test. Started by the runner, it runs its body and reports back. Started by
//! `cargo test`, it starts itself again under the runner.
//!
//! Cargo runs tests side by side and in no useful order, and one fault fails many of them. So only
//! the failure that comes first in the course is explained.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::{env, panic, thread};

use anyhow::{Result, anyhow};
use sudoku_runner::{
    Failure, Outcome, TEST_LIMITS, Tests, Verdict, deciding, serve, where_to_read,
};

use crate::steps::{Step, steps};

/// With this set, a test runs in place and without limits, so that a debugger can follow it.
const NO_LIMITS: &str = "SUDOKU_NO_LIMITS";

const THESE_TESTS: Tests<'static> = Tests {
    launcher: &|_| this_executable(),
    input: &[],
    limits: TEST_LIMITS,
};

/// The steps of which cargo is running any test, with only those tests.
static CHOSEN: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let (mut steps, chosen) = (steps().unwrap_or_default(), chosen_tests());
    for step in &mut steps {
        step.tests.retain(|test| chosen.contains(test));
    }
    steps.retain(|step| !step.tests.is_empty());
    steps
});

/// Runs a test's body in a process of its own, within the runner's limits.
pub fn supervised(body: fn()) {
    serve(body);
    if env::var_os(NO_LIMITS).is_some() {
        return run_in_place(body);
    }
    let this_thread = thread::current();
    let test = this_thread.name().expect("a test's thread has its name");
    let outcome = outcome_of(test).unwrap_or_else(|error| panic!("{error:#}"));
    if outcome.verdict == Verdict::Passed {
        return print!("{}", outcome.printed);
    }
    show_if_first(test, outcome);
    // `panic!` would add a line number in this file, and a backtrace.
    panic::resume_unwind(Box::new(()));
}

fn run_in_place(body: fn()) {
    if let Err(payload) = panic::catch_unwind(body) {
        if let Some(failure) = payload.downcast_ref::<Failure>() {
            println!("{failure}");
        }
        panic::resume_unwind(payload);
    }
}

fn show_if_first(test: &str, outcome: Outcome) {
    let explained = || THESE_TESTS.explain(outcome.clone()).unwrap_or(outcome);
    let has_it = |step: &&Step| step.tests.iter().any(|listed| listed == test);
    let Some(step) = CHOSEN.iter().find(has_it) else {
        return println!("{}", explained());
    };
    let failure_of = |step: &Step| {
        deciding(step.tests.iter().map(|it| outcome_of(it)))
            .ok()?
            .test
    };
    if CHOSEN
        .iter()
        .find_map(failure_of)
        .is_some_and(|first| first != test)
    {
        return;
    }
    let Step {
        name,
        title,
        handout,
        package,
        ..
    } = step;
    if CHOSEN.len() > 1 {
        println!("Start here: `{name}` is the first step that fails. No other failure is shown.");
        println!("To run one step alone: cargo test -p {package} {name}::\n");
    }
    println!("{}\n\n{}", explained(), where_to_read(handout, title, name));
}

/// Each test is run once, however many others ask how it went.
fn outcome_of(test: &str) -> Result<Outcome> {
    type Slot = Arc<OnceLock<Result<Outcome>>>;
    static SLOTS: Mutex<BTreeMap<String, Slot>> = Mutex::new(BTreeMap::new());
    let mut slots = SLOTS.lock().expect("nothing panics with this lock");
    let slot = Arc::clone(slots.entry(test.to_owned()).or_default());
    drop(slots);
    let outcome = slot.get_or_init(|| THESE_TESTS.run(test));
    outcome
        .as_ref()
        .cloned()
        .map_err(|error| anyhow!("{error:#}"))
}

/// The test harness is asked which tests its arguments choose.
fn chosen_tests() -> Vec<String> {
    let listed = |more: &[&str]| {
        let list = this_executable()
            .args(more)
            .args(env::args_os().skip(1))
            .output();
        let list = list.map(|list| list.stdout).unwrap_or_default();
        let list = String::from_utf8_lossy(&list);
        let tests = list.lines().filter_map(|line| line.strip_suffix(": test"));
        tests.map(str::to_owned).collect::<Vec<_>>()
    };
    let mut tests = listed(&["--list"]);
    if !env::args_os().any(|arg| arg == "--ignored" || arg == "--include-ignored") {
        let ignored = listed(&["--list", "--ignored"]);
        tests.retain(|test| !ignored.contains(test));
    }
    tests
}

fn this_executable() -> Command {
    Command::new(env::current_exe().expect("a test can find its own executable"))
}
