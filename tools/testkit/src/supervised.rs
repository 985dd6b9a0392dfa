//! The two lives of a test. Started by `cargo test`, it starts itself again under the runner.
//! Started by the runner, it runs its body and reports back.

use std::any::Any;
use std::fs::File;
use std::io::{self, BufRead, Write};
use std::panic;
use std::process::{self, Command};
use std::sync::Mutex;
use std::{env, thread};

use crate::course::Course;
use crate::lesson::{self, Lesson};
use crate::runner::protocol::{Job, Report, STARTED, SUPERVISED};
use crate::runner::{self, Verdict, group};

/// With this set, a test runs in place and without limits, so that a debugger can follow it.
const NO_LIMITS: &str = "SUDOKU_NO_LIMITS";
/// The same on every system, and thousands of times what 81 nested calls need.
const STACK_BYTES: usize = 16 << 20;
/// What a `todo!` puts before its message.
const TODO: &str = "not yet implemented";

/// Only the panic hook sees where a panic happened.
static PANIC_PLACE: Mutex<String> = Mutex::new(String::new());

/// Runs a test's body in a process of its own, within the runner's limits.
pub fn supervised(body: fn()) {
    if env::var_os(SUPERVISED).is_some() {
        run_and_report(body);
    } else if env::var_os(NO_LIMITS).is_some() {
        if let Err(payload) = panic::catch_unwind(body) {
            payload
                .downcast_ref()
                .inspect(|Lesson(message)| println!("{message}"));
            panic::resume_unwind(payload);
        }
    } else {
        start_again_under_the_runner();
    }
}

fn start_again_under_the_runner() {
    let this_thread = thread::current();
    let test = this_thread.name().expect("a test's thread has its name");
    let executable = env::current_exe().expect("a test can find its own executable");
    let outcome = runner::run_test(&|_| Command::new(&executable), test, &[])
        .unwrap_or_else(|error| panic!("the test could not be run: {error:#}"));
    if outcome.verdict == Verdict::Passed {
        print!("{}", outcome.printed);
        return;
    }
    println!("{outcome}");
    let step = test.split("::").next().unwrap_or_default();
    if let Some((part, step)) = Course::find()
        .ok()
        .as_ref()
        .and_then(|course| course.step(step))
    {
        println!("\n{}", part.where_to_read(step));
    }
    // The message says it all; `panic!` would add a line number in this file and a backtrace.
    panic::resume_unwind(Box::new(()));
}

fn run_and_report(body: fn()) -> ! {
    let mut line = String::new();
    io::stdin()
        .lock()
        .read_line(&mut line)
        .expect("the runner sends a job");
    let job: Job = serde_json::from_str(&line).expect("the runner's job is JSON");
    crate::cases::add(job.added_cases);
    let questions = File::options().write(true).open(&job.question_file);
    lesson::keep_questions_in(questions.expect("the runner made this file"));
    thread::spawn(stop_when_the_runner_does);
    panic::set_hook(Box::new(|panic| {
        if let (Some(at), Ok(mut place)) = (panic.location(), PANIC_PLACE.lock()) {
            *place = format!("{}:{}", at.file(), at.line());
        }
    }));

    println!("{STARTED}");
    let running = thread::Builder::new()
        .name("test".to_owned())
        .stack_size(STACK_BYTES)
        .spawn(body);
    let report = match running.map(|running| running.join()) {
        Ok(Ok(())) => Report::Passed,
        Ok(Err(payload)) => report_of(payload),
        Err(error) => Report::CouldNotRun(format!("cannot start a thread: {error}")),
    };
    // The lock keeps any thread that the student's code left running from printing after this.
    let mut stdout = io::stdout().lock();
    let _ = writeln!(stdout, "{}", report.into_line(&job.token));
    process::exit(0);
}

/// The runner holds standard input open, so its end means that the runner was interrupted.
fn stop_when_the_runner_does() {
    let _ = io::copy(&mut io::stdin().lock(), &mut io::sink());
    group::kill(process::id());
    process::exit(1);
}

fn report_of(payload: Box<dyn Any + Send>) -> Report {
    if let Some(Lesson(message)) = payload.downcast_ref() {
        return Report::Failed(message.clone());
    }
    if let Some(report) = payload.downcast_ref::<Report>() {
        return report.clone();
    }
    let message = (payload.downcast_ref::<&str>().copied())
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no message");
    let place = PANIC_PLACE
        .lock()
        .map(|place| place.clone())
        .unwrap_or_default();
    report_of_panic(place, message)
}

fn report_of_panic(place: String, message: &str) -> Report {
    match message.strip_prefix(TODO) {
        Some(task) => Report::Todo {
            place,
            task: task.trim_start_matches([':', ' ']).to_owned(),
        },
        None => Report::Panicked {
            place,
            message: message.to_owned(),
        },
    }
}

/// Ends the test without a verdict, because the machine let it down.
pub(crate) fn give_up(reason: String) -> ! {
    panic::resume_unwind(Box::new(Report::CouldNotRun(reason)))
}

/// Ends the test as not started, if a program's standard error shows that it reached a `todo!`.
pub(crate) fn pass_on_todo(stderr: &str) {
    let Some((_, after)) = stderr.split_once(" panicked at ") else {
        return;
    };
    let mut lines = after.lines();
    if let (Some(place), Some(message)) = (lines.next(), lines.next())
        && message.starts_with(TODO)
    {
        let file_and_line = place.rsplitn(3, ':').last().unwrap_or(place);
        panic::resume_unwind(Box::new(report_of_panic(file_and_line.to_owned(), message)));
    }
}
