//! A part's `tests/yours.rs`, which is reported and never graded.

use std::fs;
use std::path::PathBuf;

use sudoku_files::{fingerprint, write_whole};
use sudoku_runner::Verdict;

use crate::broken::Broken;
use crate::build::Built;
use crate::course::{Course, Part};
use crate::plain_tests::{self, Tested};
use crate::state_dir;

/// A line if there is news: the tests do not pass, or they pass for the first time as they now are.
/// No state of these tests is an error.
pub fn news(course: &Course, part: &Part, built: &Built) -> Option<String> {
    let file = part.own_tests();
    let tests = built.own_tests.as_ref().filter(|_| built.tests.is_ok())?;
    let (state, passed) = state(course, part, tests);
    let source = fs::read(course.root.join(&file)).ok();
    let now = fingerprint(&(&course.root, source, &state));
    let note = state_dir().ok()?.join(format!("{}.yours", part.package));
    let is_known = fs::read_to_string(&note).is_ok_and(|before| before == now);
    // Without the note, the line is only shown again.
    let _ = write_whole(&note, now);
    (!passed || !is_known).then(|| format!("Your own tests ({file}, not graded): {state}"))
}

/// In words, and whether they all pass.
fn state(course: &Course, part: &Part, built: &Result<PathBuf, Broken>) -> (String, bool) {
    let folder = course.root.join(&part.package);
    let rerun = format!("cargo test -p {} --test yours", part.package);
    let tested = built.as_ref().map(|tests| plain_tests::run(tests, &folder));
    let passed = matches!(tested, Ok(Ok(Tested::Passed(_))));
    let words = match tested {
        Err(broken) => format!(
            "they do not compile: {}; see why with `{rerun}`",
            broken.headline
        ),
        Ok(Err(error)) => format!("they could not be run: {error:#}"),
        Ok(Ok(Tested::Passed(0))) => "there are none".to_owned(),
        Ok(Ok(Tested::Passed(1))) => "1 passes".to_owned(),
        Ok(Ok(Tested::Passed(count))) => format!("all {count} pass"),
        Ok(Ok(Tested::Failed(outcome))) => {
            let test = outcome.test.as_deref().unwrap_or("one");
            match outcome.verdict {
                Verdict::Wrong => format!("{test} fails; see why with `{rerun}`"),
                Verdict::NotStarted => format!("{test} reaches a todo!"),
                verdict => format!("{test}: {verdict}"),
            }
        }
    };
    (words, passed)
}
