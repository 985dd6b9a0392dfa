//! Whether a new mark may take the place of a stored one, and what to say when it does.

use std::collections::BTreeSet;

use sudoku_course::course::Part;
use sudoku_files::Files;
use sudoku_runner::Verdict;

use crate::store::feedback::{Graded, Mark, StepMark};
use crate::submission::Submission;

const NO_FILE_FOR_MODULE: &str = "error[E0583]";

/// A hand-in without a file that was there before is more likely another week's, or only the files
/// that changed, than a change of mind.
pub fn why_not_to_replace(
    graded: &Graded,
    new: &Mark,
    part: &Part,
    submission: &Submission,
) -> Option<String> {
    let old = graded.mark.as_ref()?;
    let has_work_in = |mark: &Mark, file: &String| {
        let is_of_file = |it: &&StepMark| {
            (part.steps.iter()).any(|step| step.name == it.name && step.file == *file)
        };
        mark.steps
            .iter()
            .filter(is_of_file)
            .any(|step| step.verdict != Verdict::NotStarted)
    };
    let is_lost = |file: &&String| {
        has_work_in(old, file) && (submission.lacks(file) || !has_work_in(new, file))
    };
    let lacks_a_module = |step: &StepMark| {
        step.verdict == Verdict::DoesNotCompile && step.message.contains(NO_FILE_FOR_MODULE)
    };
    let what = match part.owned.iter().find(is_lost) {
        Some(lost) => format!("has no work in {lost}"),
        None if new.total() < old.total() && new.steps.iter().any(lacks_a_module) => {
            "lacks the file of a module".to_owned()
        }
        None => return None,
    };
    let (points, part) = (old.total(), &part.name);
    (old.basis.sources != new.basis.sources && new.total() <= points)
        .then(|| format!("the new hand-in {what}, so the stored {points} for {part} stands"))
}

/// A student may go back to earlier work, but an older download looks just the same.
pub fn went_back(graded: &Graded, new: &Mark, part: &Part) -> Option<String> {
    let is_same = |mark: &Mark| mark.basis.sources == new.basis.sources;
    let old = graded.mark.as_ref().filter(|old| !is_same(old))?;
    graded.earlier.iter().any(is_same).then(|| {
        let (points, part) = (old.total(), &part.name);
        format!("an earlier version of {part} replaced a later one that had {points}: is this an old download?")
    })
}

/// A later week's workspace may hold a worse copy of this part. This goes by what is stored, so
/// that the run which is repeated for the adjustments still says it.
pub fn went_down(graded: &Graded, part: &Part) -> Option<String> {
    let before = graded.earlier.last()?.total();
    let after = graded.mark.as_ref()?.total();
    (after < before).then(|| format!("{} went down from {before} to {after}", part.name))
}

pub fn change(whose: &str, old: &Mark, new: &Mark) -> Option<String> {
    let (before, after) = (old.total(), new.total());
    let (old, new) = (&old.basis, &new.basis);
    let changes = [
        ("sources", old.sources != new.sources),
        ("tests", old.tests != new.tests && old.seed == new.seed),
        ("points", old.points != new.points),
        ("seed", old.seed != new.seed),
        ("machine", old.machine != new.machine),
        ("timing", old == new),
    ];
    let changed = changes.iter().filter(|(_, changed)| *changed);
    let what: Vec<&str> = changed.map(|(what, _)| *what).collect();
    (before != after).then(|| {
        format!(
            "changed: {whose}: {before} -> {after} (new {})",
            what.join(", ")
        )
    })
}

/// A starter from `--solved-through` holds our solution, and so does the next hand-in from it.
pub fn rose_by_our_solution(
    (graded, new): (&Graded, &Mark),
    part: &Part,
    [theirs, ours, stubs]: [&Files; 3],
) -> Option<String> {
    let lines = |files: &Files| -> BTreeSet<String> {
        let sources = files.iter().filter(|(path, _)| part.owns(path));
        let text: String = sources.map(|it| String::from_utf8_lossy(it.1)).collect();
        let code = text
            .lines()
            .map(str::trim)
            .filter(|it| !it.starts_with("//"));
        code.map(str::to_owned).collect()
    };
    let solution = &lines(ours) - &lines(stubs);
    let (shared, all) = (
        solution.intersection(&lines(theirs)).count(),
        solution.len(),
    );
    let (before, after) = (graded.mark.as_ref().map_or(0, Mark::total), new.total());
    (after > before && shared > 0 && shared * 4 >= all * 3).then(|| {
        format!(
            "{} rose from {before} to {after} with {shared} of the {all} lines of our solution, which a solved starter holds",
            part.name
        )
    })
}
