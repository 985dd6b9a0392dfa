//! Everything that is written from the stored marks. Names and messages come from students, so each
//! form escapes them in its own way.

mod class_page;
mod gradebook;
mod junit;
mod markdown;

use anyhow::Result;
use sudoku_course::files::write_whole;
use sudoku_testkit::course::Course;
use sudoku_testkit::runner::Verdict;

use crate::grade::feedback::{EXTRA, Feedback};
use crate::grade::store::Store;
use crate::grade::submission::UNUSABLE;

pub const ON_REFERENCE: &str =
    "graded on the model answer's earlier parts, since your own held it back";

pub fn write_all(course: &Course, store: &Store) -> Result<()> {
    let mut class = Vec::new();
    for student in store.students()? {
        let mut feedback = store.load(&student)?;
        let folder = store.folder_of(&student);
        write_whole(&folder.join("feedback.md"), markdown::render(&feedback)?)?;
        write_whole(&folder.join("junit.xml"), junit::render(&feedback)?)?;
        // The class's files need no messages, and without them a class takes little memory.
        let marks = feedback
            .parts
            .values_mut()
            .filter_map(|graded| graded.mark.as_mut());
        marks
            .flat_map(|mark| &mut mark.steps)
            .for_each(|step| step.message = String::new());
        class.push(feedback);
    }
    write_whole(
        &store.dir.join("grades.csv"),
        gradebook::render(course, &class)?,
    )?;
    write_whole(
        &store.dir.join("class.html"),
        class_page::render(course, &class)?,
    )
}

/// The columns of points, before the total.
fn columns(course: &Course) -> impl Iterator<Item = &str> {
    course
        .parts
        .iter()
        .map(|part| part.name.as_str())
        .chain([EXTRA])
}

/// A student's points in each column, and the total. What is not graded is blank.
fn cells(course: &Course, feedback: &Feedback) -> Vec<String> {
    let points = columns(course)
        .map(|column| feedback.points(column))
        .chain([feedback.total()]);
    points
        .map(|points| points.map(|points| points.to_string()).unwrap_or_default())
        .collect()
}

/// What a grader may want to look at, in a line.
fn remarks(feedback: &Feedback) -> String {
    let mut remarks: Vec<String> = feedback
        .problems()
        .map(|(part, _)| format!("{part} not graded"))
        .collect();
    for (part, mark) in feedback.marks() {
        let is_everywhere =
            |&verdict: &Verdict| mark.steps.iter().all(|step| step.verdict == verdict);
        if let Some(verdict) = [Verdict::DoesNotCompile, Verdict::NotStarted]
            .into_iter()
            .find(is_everywhere)
        {
            remarks.push(format!("{part} {verdict}"));
        } else if mark.on_reference && mark.total() > 0 {
            remarks.push(format!("{part} on the model answer's earlier parts"));
        }
    }
    let mut notes = feedback.parts.values().flat_map(|graded| &graded.notes);
    if notes.any(|note| note.starts_with(UNUSABLE)) {
        remarks.push("the submission could not be used".to_owned());
    }
    remarks.join("; ")
}
