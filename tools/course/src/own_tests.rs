//! A part's `tests/yours.rs`, which is reported and never graded.

use std::path::PathBuf;

use sudoku_runner::Verdict;

use crate::broken::Broken;
use crate::build::Built;
use crate::course::{Course, Part};
use crate::plain_tests::{self, Tested};
use crate::templates;

pub const NOT_BEGUN: &str = "only the example so far";

/// No state of these tests is an error. There is no line while the part itself does not compile.
pub fn line(course: &Course, part: &Part, built: &Built) -> Option<String> {
    let file = part.own_tests();
    let state = match &built.own_tests {
        _ if built.tests.is_err() || !course.root.join(&file).exists() => return None,
        Some(tests) => state(course, part, tests),
        None if templates::is_begun(course, &file) => "they could not be built".to_owned(),
        None => NOT_BEGUN.to_owned(),
    };
    Some(format!("Your own tests ({file}, not graded): {state}"))
}

fn state(course: &Course, part: &Part, built: &Result<PathBuf, Broken>) -> String {
    let folder = course.root.join(&part.package);
    let rerun = format!("cargo test -p {} --test yours", part.package);
    match built.as_ref().map(|tests| plain_tests::run(tests, &folder)) {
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
    }
}
