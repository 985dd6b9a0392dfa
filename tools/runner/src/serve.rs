//! A test's side of the runner: it runs its body, and reports back.

use std::backtrace::Backtrace;
use std::fs::File;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::{env, process, thread};

use sudoku_words::paragraphs;

use crate::child::end_with_parent;
use crate::failure::{Failure, GaveUp};
use crate::panic::{Panic, catch, catch_with_trace};
use crate::protocol::{Job, Report, STARTED, SUPERVISED};
use crate::{excerpt, question};

/// The same on every system, and thousands of times what 81 nested calls need.
const STACK_BYTES: usize = 16 << 20;

static INPUT: OnceLock<Vec<String>> = OnceLock::new();

/// The lines that the runner gave this test, such as the grader's hidden boards.
pub fn added_input() -> &'static [String] {
    INPUT.get().map_or(&[], Vec::as_slice)
}

/// If the runner started this process, runs a test's body, reports, and ends the process.
/// Otherwise it does nothing.
pub fn serve(body: fn()) {
    let Some(questions) = env::var_os(SUPERVISED) else {
        return;
    };
    let job = Job::read(io::stdin().lock()).expect("the runner sends a job");
    INPUT.get_or_init(|| job.input);
    let questions = File::options().write(true).open(questions);
    question::keep_in(questions.expect("the runner made this file"));
    end_with_parent();

    // Unlike `println!`, this is not held back while the test harness captures what is printed.
    let _ = writeln!(io::stdout(), "{STARTED}");
    let task = move || match catch_with_trace(body) {
        Ok(()) => Report::Passed,
        Err((panic, trace)) => report_of(panic, trace, job.wants_facts),
    };
    let running = thread::Builder::new()
        .name("test".to_owned())
        .stack_size(STACK_BYTES)
        .spawn(task);
    let report = match running.map(|running| running.join()) {
        Ok(Ok(report)) => report,
        Ok(Err(_)) => Report::CouldNotRun("the test's thread broke off".to_owned()),
        Err(error) => Report::CouldNotRun(format!("cannot start a thread: {error}")),
    };
    // The lock keeps any thread that the student's code left running from printing after this.
    let mut stdout = io::stdout().lock();
    let _ = writeln!(stdout, "{}", report.to_text(&job.token));
    process::exit(0);
}

fn report_of(panic: Panic, trace: Option<Backtrace>, wants_facts: bool) -> Report {
    let failure = panic.payload.downcast_ref::<Failure>();
    let said = failure.map_or(&panic.message, |failure| &failure.message);
    // A todo! in the student's program counts as one in the test that quotes it.
    let in_program = Panic::reported_in(said);
    for panic in in_program.iter().chain([&panic]) {
        if let Some(task) = panic.todo() {
            let (place, task) = (panic.place.clone(), task.to_owned());
            return Report::Todo { place, task };
        }
    }
    if let Some(GaveUp(reason)) = panic.payload.downcast_ref() {
        return Report::CouldNotRun(reason.clone());
    }
    match panic.payload.downcast::<Failure>() {
        Ok(failure) => {
            let Failure {
                message,
                facts,
                probe,
            } = *failure;
            let has_probe = probe.is_some();
            let probed = probe
                .filter(|_| wants_facts)
                .and_then(|probe| catch(probe).ok());
            let facts = paragraphs(&[&probed.unwrap_or_default(), &facts]);
            Report::Failed {
                message,
                facts,
                has_probe,
            }
        }
        Err(_) => {
            let trace = trace.filter(|_| wants_facts);
            let caller = trace.and_then(|trace| excerpt::caller_of(&panic.place, &trace));
            Report::Panicked {
                lines: excerpt::line_at(&panic.place).unwrap_or_default(),
                caller: caller.unwrap_or_default(),
                place: panic.place,
                message: panic.message,
            }
        }
    }
}
