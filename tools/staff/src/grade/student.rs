//! Brings one student's stored marks up to date.

use anyhow::Result;
use sudoku_files::Files;

use super::hand_in::HandIn;
use super::history;
use crate::mark::marker::Marker;
use crate::store::feedback::{Feedback, Graded, Mark};
use crate::submission::Submission;

/// A hand-in, and its files or why they could not be taken.
pub type Work<'a> = (&'a HandIn, Result<Submission, String>);

/// What grading did.
#[derive(Default)]
pub struct Tally {
    pub marked: usize,
    pub reused: usize,
    pub problems: usize,
    /// A line for each mark that is not what it was, and for each problem.
    pub news: Vec<String>,
}

pub struct Task<'a> {
    pub marker: &'a Marker,
    pub parts: &'a [usize],
    /// Called before any part is really marked. Its error stops the whole run.
    pub before_marking: &'a (dyn Fn() -> Result<()> + Sync),
    /// Our solution of the parts that the class had been graded on before this run.
    pub known_solution: Files,
    pub is_confirmed: bool,
}

impl Task<'_> {
    /// `keep` is given each part's mark and sources. `save` is called after it, and after each part,
    /// so that an interruption loses no finished mark.
    pub fn grade(
        &self,
        (hand_in, submission): &Work,
        feedback: &mut Feedback,
        keep: impl Fn(&str, &Mark, &Files) -> Result<()>,
        save: impl Fn(&Feedback) -> Result<()>,
    ) -> Result<Tally> {
        let parts = &self.marker.kit.course.parts;
        let mut turn = (submission.as_ref()).map(|it| (it, self.marker.turn(&it.sources)));
        let (mut tally, who) = (Tally::default(), feedback.who());
        for &index in self.parts {
            let part = &parts[index];
            let whose = format!("{who} {}", part.name);
            let graded = feedback.parts.entry(part.name.clone()).or_default();
            (graded.problem, graded.warning) = (None, None);
            let marked = match &mut turn {
                Err(problem) => Err(problem.clone()),
                Ok((submission, turn)) => {
                    let basis = self.marker.basis(index, &submission.sources);
                    let stored = graded.mark.clone();
                    let mark = match stored.filter(|it| it.basis == basis && it.is_repeatable()) {
                        Some(mark) => Ok(mark).inspect(|_| tally.reused += 1),
                        None => {
                            (self.before_marking)()?;
                            turn.mark(index).inspect(|_| tally.marked += 1)
                        }
                    };
                    (mark.map(|mark| (mark, *submission))).map_err(|error| format!("{error:#}"))
                }
            };
            match marked {
                Ok((mark, submission)) => {
                    // Confirming is how a person takes back a run on the wrong download.
                    let is_asked_for =
                        self.is_confirmed && history::went_back(graded, &mark, part).is_some();
                    graded.warning = history::why_not_to_replace(graded, &mark, part, submission)
                        .filter(|_| !is_asked_for);
                    if graded.warning.is_none() {
                        keep(&part.name, &mark, &submission.handed_in(&parts[..=index]))?;
                        let old = graded.mark.as_ref();
                        (tally.news)
                            .extend(old.and_then(|old| history::change(&whose, old, &mark)));
                        self.replace(graded, mark, index, submission);
                        graded.is_late = hand_in.is_late;
                    }
                }
                Err(problem) => {
                    let stands = graded.mark.iter().map(Mark::total);
                    let stands: String = stands
                        .map(|it| format!(" (the stored {it} stands)"))
                        .collect();
                    (tally.news).push(format!("not graded: {whose}: {problem}{stands}"));
                    tally.problems += 1;
                    graded.problem = Some(problem);
                }
            }
            let stranger = (hand_in.is_stranger).then(|| "matches nobody in the gradebook".into());
            graded.warning = joined([stranger, graded.warning.take()]);
            let look = (graded.warning.as_ref()).map(|it| format!("look at {who}: {it}"));
            (tally.news).extend(look.filter(|line| !tally.news.contains(line)));
            save(feedback)?;
        }
        Ok(tally)
    }

    fn replace(&self, graded: &mut Graded, mut mark: Mark, index: usize, submission: &Submission) {
        let kit = &self.marker.kit;
        let (parts, part) = (&kit.course.parts[..=index], &kit.course.parts[index]);
        if let Some(why) = submission.why_empty(part) {
            for step in &mut mark.steps {
                (step.test, step.message) = (None, why.clone());
            }
        }
        if (graded.mark.as_ref()).is_none_or(|old| old.basis.sources != mark.basis.sources) {
            let sources = [&submission.sources, &self.known_solution, &kit.starter];
            graded.oddity = history::went_back(graded, &mark, part).or(
                history::rose_by_our_solution((graded, &mark), part, sources),
            );
        }
        graded.replace(mark);
        graded.hand_in = Some(submission.checksum());
        graded.notes = submission.notes(parts);
        graded.warning = joined([
            submission.warning(part),
            graded.oddity.clone(),
            history::went_down(graded, part),
        ]);
    }
}

fn joined(warnings: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    (warnings.into_iter().flatten()).reduce(|first, second| format!("{first}; {second}"))
}
