//! Each way in which a test can end. A test here starts itself again, and judges that run.

use std::hint::black_box;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

use sudoku_runner::{
    About, Call, Failure, Limits, Outcome, TEST_LIMITS, Tests, Verdict, added_input, ask, serve,
};

fn outcome_within(limits: Limits, body: fn()) -> Outcome {
    serve(body);
    let tests = Tests {
        launcher: &|_| Command::new(env::current_exe().unwrap()),
        input: &["a hidden board".to_owned()],
        limits,
    };
    let outcome = tests.run(thread::current().name().unwrap()).unwrap();
    tests.explain(outcome).unwrap()
}

fn outcome_of(body: fn()) -> Outcome {
    outcome_within(TEST_LIMITS, body)
}

/// For a body that never ends.
fn brief() -> Limits {
    let time = Duration::from_secs(1);
    Limits {
        time,
        ..TEST_LIMITS
    }
}

#[test]
fn a_test_gets_its_input_and_may_print() {
    let outcome = outcome_of(|| println!("{}", added_input()[0]));
    assert_eq!(outcome.verdict, Verdict::Passed);
    assert_eq!(outcome.printed, "a hidden board\n");
}

#[test]
fn ending_the_process_with_success_is_no_pass() {
    let outcome = outcome_of(|| process::exit(0));
    assert_eq!(outcome.verdict, Verdict::Wrong);
}

#[test]
fn a_todo_is_not_started() {
    let outcome = outcome_of(|| todo!("write it"));
    assert_eq!(outcome.verdict, Verdict::NotStarted);
    assert!(outcome.message.ends_with("write it\n"), "{outcome}");
}

#[test]
fn a_probe_adds_its_facts_but_not_its_prints() {
    let outcome = outcome_of(|| {
        let probe = || dbg!("Measured.").to_owned();
        Failure::new("Wrong.", "shown").with_probe(probe).raise()
    });
    assert_eq!(outcome.to_string(), "Wrong.\n\n    shown\n\nMeasured.");
}

#[test]
fn a_probe_that_crashes_costs_only_the_facts() {
    let outcome = outcome_of(|| {
        Failure::new("Wrong.", "")
            .with_probe(|| process::exit(0))
            .raise()
    });
    assert_eq!(outcome.to_string(), "Wrong.");
}

#[test]
fn an_overflow_shows_the_last_question() {
    fn deeper(depth: u64) -> u64 {
        if black_box(true) {
            deeper(depth + 1) + 1
        } else {
            depth
        }
    }
    let outcome = outcome_of(|| {
        ask(Call::Function, "deeper()", About::Text("its text"));
        deeper(0);
    });
    assert_eq!(outcome.verdict, Verdict::StackOverflow);
    assert!(
        outcome.message.starts_with("deeper() overflowed"),
        "{outcome}"
    );
    assert!(outcome.message.ends_with("1 | its text\n"), "{outcome}");
}

#[test]
fn an_endless_loop_is_too_slow() {
    let outcome = outcome_within(brief(), || while black_box(true) {});
    assert_eq!(outcome.verdict, Verdict::TooSlow);
}

#[test]
fn a_flood_of_prints_that_ends_costs_nothing() {
    let outcome = outcome_of(|| (0..1000).for_each(|_| println!("{:1000}", "debug")));
    assert_eq!(outcome.verdict, Verdict::Passed);
}

#[test]
fn a_flood_of_prints_that_does_not_end_is_stopped() {
    let outcome = outcome_within(brief(), || {
        loop {
            println!("{:1000}", "debug");
        }
    });
    assert_eq!(outcome.verdict, Verdict::EndlessOutput);
}
