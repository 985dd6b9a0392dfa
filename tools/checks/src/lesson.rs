//! How a test fails: what was asked, what came back, and what the task demands.

use std::cell::RefCell;
use std::fmt::Display;
use std::panic;

use sudoku_runner::catch;

use crate::runner::protocol::Report;
use crate::text::{indented, paragraphs};

thread_local!(static REMARK: RefCell<String> = RefCell::default());

/// Fails the test with a symptom, the board or text that shows it, and advice.
///
/// The advice must hold whatever the cause is. It is shown only if no cause is found.
pub fn fail(symptom: impl Display, shown: impl Display, advice: impl Display) -> ! {
    end_with(Report::Failed {
        message: paragraphs(&[&symptom.to_string(), &indented(shown)]),
        advice: advice.to_string(),
    })
}

/// Runs a check, but lets it pass if `earlier` fails too: that is the same question, put to what an
/// earlier step wrote. So one fault costs one step. A `todo!` is no fault, and excuses nothing.
pub fn charged_once(check: &dyn Fn(), earlier: &dyn Fn()) {
    if let Err(failure) = catch(check)
        && (failure.todo().is_some() || !catch(earlier).is_err_and(|fault| fault.todo().is_none()))
    {
        // Once more, so that the failure is reported with its own question.
        check();
        panic::resume_unwind(failure.payload);
    }
}

/// Ends the test without a verdict, because the machine let it down.
pub fn give_up(reason: String) -> ! {
    end_with(Report::CouldNotRun(reason))
}

/// Tells of a fault that costs no points, if the test goes on to pass.
pub(crate) fn remark(text: String) {
    REMARK.set(text);
}

pub(crate) fn passed() -> Report {
    Report::Passed {
        remark: REMARK.take(),
    }
}

fn end_with(report: Report) -> ! {
    // Unlike `panic!`, this does not run the panic hook.
    panic::resume_unwind(Box::new(report))
}
