//! Brings one student's stored marks up to date.

use anyhow::Result;
use sudoku_formats::printable;

use super::feedback::{Feedback, Graded, Mark};
use super::marker::{Marker, Turn};
use super::roster::Student;
use super::submission::{self, Submission};

/// What grading one student did.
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
    /// Makes the command that grades a student's part again.
    pub reproduce: &'a (dyn Fn(&Student, &str) -> String + Sync),
}

impl Task<'_> {
    /// `save` is called after each part, so that an interruption loses no finished mark.
    pub fn grade(
        &self,
        student: &Student,
        feedback: &mut Feedback,
        save: impl Fn(&Feedback) -> Result<()>,
    ) -> Result<Tally> {
        let submission = submission::read(&self.marker.kit, &student.submission);
        let mut turn = None;
        let mut tally = Tally::default();
        let parts = &self.marker.kit.course.parts;
        for &index in self.parts {
            let part = &parts[index].name;
            let graded = feedback.parts.entry(part.clone()).or_default();
            graded.reproduce = (self.reproduce)(student, part);
            let result = match &submission {
                Ok(submission) => {
                    graded.notes = submission.notes(&parts[..=index]);
                    graded.warning = submission.warning(&parts[index]);
                    tally.warn(&student.name, graded.warning.as_deref());
                    let basis = self.marker.basis(index, &submission.sources)?;
                    if graded
                        .mark
                        .as_ref()
                        .is_some_and(|mark| mark.basis == basis && mark.is_repeatable())
                    {
                        tally.reused += 1;
                        graded.problem = None;
                        save(feedback)?;
                        continue;
                    }
                    (self.before_marking)()?;
                    self.mark(submission, &mut turn, index)
                        .map_err(|error| format!("{error:#}"))
                }
                Err(error) => {
                    (graded.notes, graded.warning) = (Vec::new(), None);
                    Err(format!("{error:#}"))
                }
            };
            tally.record(
                &format!("{} {part}", printable(&student.name)),
                graded,
                result,
            );
            save(feedback)?;
        }
        Ok(tally)
    }

    fn mark<'a>(
        &'a self,
        submission: &'a Submission,
        turn: &mut Option<Turn<'a>>,
        part: usize,
    ) -> Result<Mark> {
        match turn {
            Some(turn) => turn.mark(part),
            None => turn
                .insert(self.marker.turn(&submission.sources)?)
                .mark(part),
        }
    }
}

impl Tally {
    fn warn(&mut self, student: &str, warning: Option<&str>) {
        let line =
            warning.map(|warning| printable(&format!("look at {student}: {warning}")).into_owned());
        self.news
            .extend(line.filter(|line| !self.news.contains(line)));
    }

    fn record(&mut self, whose: &str, graded: &mut Graded, result: Result<Mark, String>) {
        match result {
            Ok(mark) => {
                if let Some(old) = graded
                    .mark
                    .as_ref()
                    .filter(|old| old.total() != mark.total())
                {
                    let (before, after) = (old.total(), mark.total());
                    self.news.push(format!(
                        "changed: {whose}: {before} -> {after} (new {})",
                        what_is_new(old, &mark)
                    ));
                }
                (graded.mark, graded.problem) = (Some(mark), None);
                self.marked += 1;
            }
            Err(problem) => {
                self.news
                    .push(format!("not graded: {whose}: {}", printable(&problem)));
                graded.problem = Some(problem);
                self.problems += 1;
            }
        }
    }
}

fn what_is_new(old: &Mark, new: &Mark) -> String {
    let (old, new) = (&old.basis, &new.basis);
    let changes = [
        ("sources", old.sources != new.sources),
        ("tests", old.tests != new.tests && old.seed == new.seed),
        ("points", old.points != new.points),
        ("seed", old.seed != new.seed),
        ("machine", old.machine != new.machine),
        ("timing", old == new),
    ];
    changes
        .iter()
        .filter(|(_, changed)| *changed)
        .map(|(what, _)| *what)
        .collect::<Vec<_>>()
        .join(", ")
}
