//! Runs edits in heats, each with more fuel than the last.
//!
//! Fuel is a count of calls and turns of loops. It ends an endless edit at once, and on every
//! machine alike. But a right search needs much of it, so the edits that had passed the most tests
//! when they ran out go on to the next heat.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use sudoku_course::parallel;
use sudoku_why::Edit;

use crate::progress::Progress;
use crate::trial::{self, Ending};
use crate::workshop::Built;

pub const USUAL_FUEL: usize = 1_000_000;
pub const MOST_FUEL: usize = 30_000_000;
/// Each heat's fuel, how many edits may take part, and how many tests each must have passed.
const HEATS: [(usize, usize, usize); 3] = [
    (30_000, usize::MAX, 0),
    (USUAL_FUEL, 24, 0),
    (MOST_FUEL, 4, 1),
];

/// The edits that pass all of `tests`.
///
/// Nearly every edit fails `failing_test`, so that one goes first.
pub fn run<'a>(
    built: &Built,
    edits: Vec<&'a Edit>,
    failing_test: &str,
    tests: &[String],
    progress: &Progress,
) -> Result<Vec<&'a Edit>> {
    let mut passing = Vec::new();
    let mut waiting: Vec<(&Edit, usize)> = edits.into_iter().map(|edit| (edit, 0)).collect();
    for (fuel, places, least_passed) in HEATS {
        waiting.retain(|(_, passed)| *passed >= least_passed);
        waiting.sort_by_key(|(edit, passed)| (Reverse(*passed), edit.kind));
        let heat: Vec<_> = waiting.drain(..).take(places).collect();
        let (count, started) = (heat.len(), AtomicUsize::new(1));
        let endings = parallel::map(heat, |(edit, passed)| {
            let number = started.fetch_add(1, Ordering::Relaxed);
            progress.say(&format!("Trying change {number} of {count}..."));
            let (ending, more) = match trial::run(built, Some(edit), failing_test, fuel)?.0 {
                ending @ (Ending::Failed | Ending::NotStarted) => (ending, 0),
                _ => trial::run_all(built, edit, &tests[passed..], fuel)?,
            };
            Ok((edit, ending, passed + more))
        })?;
        for (edit, ending, passed) in endings {
            if ending == Ending::Passed {
                passing.push(edit);
            } else if ending == Ending::OutOfFuel {
                waiting.push((edit, passed));
            }
        }
    }
    Ok(passing)
}
