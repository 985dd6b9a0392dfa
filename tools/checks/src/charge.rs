//! One fault costs one step.

use std::panic;

use sudoku_runner::catch;

/// Runs a check, but lets it pass if `earlier` fails too: that is the same question, put to what an
/// earlier step wrote. A `todo!` is no fault, and excuses nothing.
pub fn charged_once(check: &dyn Fn(), earlier: &dyn Fn()) {
    let Err(failure) = catch(check) else { return };
    let is_paid_for = || catch(earlier).is_err_and(|fault| fault.todo().is_none());
    if failure.todo().is_some() || !is_paid_for() {
        // Once more, so that the failure is reported with its own question.
        check();
        panic::resume_unwind(failure.payload);
    }
}
