//! Brings one student's stored marks up to date.

use anyhow::Result;
use sudoku_course::course::Part;
use sudoku_files::Files;
use sudoku_runner::Verdict;

use super::feedback::{Feedback, Graded, Mark, StepMark};
use super::marker::Marker;
use super::roster::HandIn;
use super::submission::{self, Submission};

const NO_FILE_FOR_MODULE: &str = "error[E0583]";

/// What grading did.
#[derive(Default)]
pub struct Tally {
    pub marked: usize,
    pub reused: usize,
    pub problems: usize,
    /// Of the parts that were marked or reused, those in which some step was begun.
    pub with_work: usize,
    /// A line for each mark that is not what it was, and for each problem.
    pub news: Vec<String>,
}

pub struct Task<'a> {
    pub marker: &'a Marker,
    pub parts: &'a [usize],
    /// Called before any part is really marked. Its error stops the whole run.
    pub before_marking: &'a (dyn Fn() -> Result<()> + Sync),
}

impl Task<'_> {
    /// `keep` is given each part's mark and sources. `save` is called after it, and after each part,
    /// so that an interruption loses no finished mark.
    pub fn grade(
        &self,
        hand_in: &HandIn,
        feedback: &mut Feedback,
        keep: impl Fn(&str, &Mark, &Files) -> Result<()>,
        save: impl Fn(&Feedback) -> Result<()>,
    ) -> Result<Tally> {
        let parts = &self.marker.kit.course.parts;
        let submission = submission::take(self.marker.kit.layout(), &hand_in.source);
        let mut turn = (submission.as_ref()).map(|it| (it, self.marker.turn(&it.sources)));
        let (mut tally, who) = (Tally::default(), feedback.who());
        for &index in self.parts {
            let part = &parts[index];
            let whose = format!("{who} {}", part.name);
            let graded = feedback.parts.entry(part.name.clone()).or_default();
            (graded.problem, graded.warning) = (None, None);
            let marked = match &mut turn {
                Err(error) => Err(format!("{error:#}")),
                Ok((submission, turn)) => {
                    let basis = self.marker.basis(index, &submission.sources);
                    let stored = graded.mark.clone();
                    let mark = match stored.filter(|it| it.basis == basis && it.is_repeatable()) {
                        Some(mark) => Ok((mark, &mut tally.reused)),
                        None => {
                            (self.before_marking)()?;
                            turn.mark(index).map(|mark| (mark, &mut tally.marked))
                        }
                    };
                    let counted = mark.map(|(mark, count)| {
                        *count += 1;
                        (mark, *submission)
                    });
                    counted.map_err(|error| format!("{error:#}"))
                }
            };
            match marked {
                Ok((mark, submission)) => {
                    let is_begun = |step: &StepMark| step.verdict != Verdict::NotStarted;
                    tally.with_work += usize::from(mark.steps.iter().any(is_begun));
                    graded.warning = why_not_to_replace(graded, &mark, part, submission);
                    if graded.warning.is_none() {
                        keep(&part.name, &mark, &submission.handed_in(&parts[..=index]))?;
                        tally.news.extend(
                            graded
                                .mark
                                .as_ref()
                                .and_then(|old| change(&whose, old, &mark)),
                        );
                        let went_back = went_back(graded, &mark, part);
                        graded.replace(mark);
                        graded.notes = submission.notes(&parts[..=index]);
                        let cause = submission.warning(part).or(went_back);
                        graded.warning = match (cause, went_down(graded, part)) {
                            (Some(cause), Some(fall)) => Some(format!("{cause}; {fall}")),
                            (cause, fall) => cause.or(fall),
                        };
                        graded.is_late = hand_in.is_late;
                    }
                }
                Err(problem) => {
                    let stands = graded
                        .mark
                        .as_ref()
                        .map(|it| format!(" (the stored {} stands)", it.total()));
                    tally.news.push(format!(
                        "not graded: {whose}: {problem}{}",
                        stands.unwrap_or_default()
                    ));
                    tally.problems += 1;
                    graded.problem = Some(problem);
                }
            }
            if hand_in.is_stranger {
                let others = graded.warning.iter().map(|it| format!("; {it}"));
                graded.warning = Some(format!(
                    "matches nobody in the gradebook{}",
                    others.collect::<String>()
                ));
            }
            let look = graded
                .warning
                .as_ref()
                .map(|it| format!("look at {who}: {it}"));
            tally
                .news
                .extend(look.filter(|line| !tally.news.contains(line)));
            save(feedback)?;
        }
        Ok(tally)
    }
}

/// A hand-in without a file that was there before is more likely another week's, or only the files
/// that changed, than a change of mind.
fn why_not_to_replace(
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
fn went_back(graded: &Graded, new: &Mark, part: &Part) -> Option<String> {
    let is_same = |mark: &Mark| mark.basis.sources == new.basis.sources;
    let old = graded.mark.as_ref().filter(|old| !is_same(old))?;
    graded.earlier.iter().any(is_same).then(|| {
        let (points, part) = (old.total(), &part.name);
        format!("an earlier version of {part} replaced a later one that had {points}: is this an old download?")
    })
}

/// A later week's workspace may hold a worse copy of this part. This goes by what is stored, so
/// that the run which is repeated for the adjustments still says it.
fn went_down(graded: &Graded, part: &Part) -> Option<String> {
    let before = graded.earlier.last()?.total();
    let after = graded.mark.as_ref()?.total();
    (after < before).then(|| format!("{} went down from {before} to {after}", part.name))
}

fn change(whose: &str, old: &Mark, new: &Mark) -> Option<String> {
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
