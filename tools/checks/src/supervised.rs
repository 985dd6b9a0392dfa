//! The two lives of a test. Started by `cargo test`, it starts itself again under the runner.
//! Started by the runner, it runs its body and reports back.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::{env, panic, thread};

use sudoku_runner::{Panic, catch, catch_with_trace, end_with_parent};

use crate::runner::protocol::{Job, Report, STARTED, question_file};
use crate::runner::{self, Verdict};
use crate::{Work, cause, lesson, question, source};

/// With this set, a test runs in place and without limits, so that a debugger can follow it.
const NO_LIMITS: &str = "SUDOKU_NO_LIMITS";
/// The same on every system, and thousands of times what 81 nested calls need.
const STACK_BYTES: usize = 16 << 20;

/// Runs a test's body in a process of its own, within the runner's limits. If it fails, the
/// cause is looked for in `work`.
pub fn supervised(body: fn(), work: &'static Work) {
    if let Some(questions) = question_file() {
        run_and_report(body, work, &questions);
    } else if env::var_os(NO_LIMITS).is_none() {
        start_again_under_the_runner();
    } else if let Err(payload) = panic::catch_unwind(body) {
        if let Some(Report::Failed { message, advice }) = payload.downcast_ref() {
            println!("{message}\n\n{advice}");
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
    if let Some(line) = where_to_read(outcome.at_fault.as_deref().unwrap_or(step)) {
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

fn run_and_report(body: fn(), work: &'static Work, questions: &Path) -> ! {
    let job = Job::read(io::stdin().lock()).expect("the runner sends a job");
    crate::cases::add(job.added_cases);
    let questions = File::options().write(true).open(questions);
    question::keep_in(questions.expect("the runner made this file"));
    end_with_parent();

    // Unlike `println!`, this is not held back while the test harness captures what is printed.
    let _ = writeln!(io::stdout(), "{STARTED}");
    let token = job.token.clone();
    let task = move || match job.failed_step.as_str() {
        "" => catch_with_trace(body).map_or_else(report_of, |()| lesson::passed()),
        step => {
            cause::search_for(step, work, &token);
            process::exit(0);
        }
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

fn report_of((panic, trace): (Panic, Option<Backtrace>)) -> Report {
    let quoted = match panic.payload.downcast_ref() {
        Some(Report::Failed { message, .. }) => message,
        _ => &panic.message,
    };
    // A todo! in the student's program counts as one in the test that quotes it.
    let in_program = Panic::reported_in(quoted).filter(|quoted| quoted.todo().is_some());
    let panic = in_program.unwrap_or(panic);
    let task = panic.todo().map(str::to_owned);
    let Panic {
        place,
        message,
        payload,
    } = panic;
    match (payload.downcast(), task) {
        (Ok(report), _) => *report,
        (_, Some(task)) => Report::Todo { place, task },
        (_, None) => {
            let caller = trace.and_then(|trace| caller_of(&place, &trace));
            // A fault in reading the student's code must not cost the verdict.
            let line = catch(|| source::line_at(caller.as_ref().unwrap_or(&place), &message));
            let place = match &caller {
                Some(caller) => format!("{place}, called from {caller}"),
                None => place,
            };
            Report::Panicked {
                place,
                message,
                line: line.ok().flatten().unwrap_or_default(),
            }
        }
    }
}

/// An index panics inside `get` or `set`, but the wrong number comes from the line that called them.
/// Without debug information, as at the grader, there is no such line.
fn caller_of(place: &str, trace: &Backtrace) -> Option<String> {
    place.contains("/board.rs:").then_some(())?;
    let trace = trace.to_string().replace('\\', "/");
    let places = trace
        .lines()
        .filter_map(|line| line.trim().strip_prefix("at "));
    let here = env::current_dir().ok()?;
    let this_part = here.file_name()?.to_str()?;
    let mut students = places.filter_map(|path| {
        let (folder, file) = path.rsplit_once("/src/")?;
        let part = match folder {
            "." => this_part,
            _ => folder.rsplit('/').next()?,
        };
        let line = file.rsplit_once(':')?.0;
        (part.starts_with("part") && !path.contains("/rustc/"))
            .then(|| format!("{part}/src/{line}"))
    });
    students.find(|caller| caller != place)
}
