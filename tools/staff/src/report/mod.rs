//! Everything that is written from the stored marks. Names and messages come from students, so each
//! form escapes them in its own way.

mod class_page;
mod gradebook;
mod junit;
mod markdown;

use anyhow::Result;
use sudoku_course::course::Course;
use sudoku_course::files::write_whole;

use crate::grade::feedback::{EXTRA, Feedback};
use crate::grade::store::Store;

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
    let mut stale = class
        .iter()
        .flat_map(|feedback| parts_with_old_points(course, feedback));
    if let Some(part) = stale.next() {
        eprintln!(
            "warning: some marks for {part} were made with other points; grade that week's whole class again"
        );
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

/// A student's points in each column, the total, and the sum of their adjustments. What is not graded is blank.
fn cells(course: &Course, feedback: &Feedback) -> Vec<String> {
    let points = columns(course)
        .map(|column| feedback.points(column))
        .chain([feedback.total(), feedback.adjusted_by()]);
    points
        .map(|points| points.map(|points| points.to_string()).unwrap_or_default())
        .collect()
}

/// What a grader may want to look at, in a line.
fn remarks(course: &Course, feedback: &Feedback) -> String {
    let mut remarks: Vec<String> = feedback
        .problems()
        .map(|(part, _)| format!("{part} not graded"))
        .collect();
    for (part, mark) in feedback.marks() {
        if let Some(step) = mark.steps.first().filter(|_| mark.total() == 0) {
            remarks.push(format!("{part} {}", step.verdict));
        } else if mark.on_reference {
            remarks.push(format!("{part} on the model answer's earlier parts"));
        }
    }
    let stale = parts_with_old_points(course, feedback);
    remarks.extend(stale.map(|part| format!("{part} was marked with other points")));
    for warning in feedback.parts.values().flat_map(|graded| &graded.warning) {
        if !remarks.contains(warning) {
            remarks.push(warning.clone());
        }
    }
    remarks.join("; ")
}

fn parts_with_old_points<'a>(
    course: &Course,
    feedback: &'a Feedback,
) -> impl Iterator<Item = &'a str> {
    feedback.marks().filter_map(|(name, mark)| {
        let part = course.parts.iter().find(|part| part.name == name)?;
        (!mark.has_points_of(part)).then_some(name)
    })
}
