//! How a test fails.

use std::fmt::Display;
use std::panic;

use sudoku_runner::{Failure, catch};

/// Fails the test with a symptom, the board or text that shows it, and what the task demands.
pub fn fail(symptom: impl Display, shown: impl Display, demand: impl Display) -> ! {
    let demand = demand.to_string();
    Failure::new(symptom, shown).with_facts(|| demand).raise()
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
