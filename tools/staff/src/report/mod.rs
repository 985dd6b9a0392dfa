//! Everything that is written from the stored marks. Names and messages come from students, so each
//! form escapes them in its own way.

mod class_page;
mod feedback_page;
mod gradebook;
mod junit;
mod markdown;
mod pages;
mod phrases;

use std::fs;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use sudoku_course::course::Course;
use sudoku_files::write_whole;

pub use pages::Pages;
pub use phrases::ON_REFERENCE;

use crate::store::adjustments::Row;
use crate::store::class::Class;
use crate::store::feedback::Feedback;
use crate::store::uploads::UploadFiles;
use crate::store::{SIMILAR_PAIRS, Store};
use phrases::{in_a_link, parts_with_old_points};

pub const FEEDBACK_PAGE: &str = "feedback.html";
pub const FEEDBACK_TEXT: &str = "feedback.md";
const RUBRIC: &str = "docs/rubric.md";

pub fn write_students(course: &Course, store: &Store, rows: &[Row]) -> Result<Class> {
    let (pages, rubric) = (Pages::new(course)?, rubric(course)?);
    let mut class = Class::load(course, store, rows, |order, feedback| {
        let student = &feedback.student;
        if store.has(student) {
            store.save(&Feedback {
                adjustments: feedback.adjustments.clone(),
                ..store.load(student)?
            })?;
        }
        let write = |file, text: String| store.write(student, file, &text);
        let mut page = feedback_page::contents(course, store, feedback);
        write(FEEDBACK_PAGE, pages.render("feedback.html", &page)?)?;
        page["marker"] = for_the_marker(order, feedback, &rubric);
        write("marking.html", pages.render("feedback.html", &page)?)?;
        write(FEEDBACK_TEXT, markdown::render(store, feedback)?)?;
        write("junit.xml", junit::render(feedback)?)
    })?;
    let stale = (class.students.values()).find_map(|it| parts_with_old_points(course, it).next());
    class.warnings.extend(stale.map(|part| {
        format!(
            "some marks for {part} were made with other points; grade that week's whole class again"
        )
    }));
    Ok(class)
}

pub fn write_class(course: &Course, store: &Store, class: &mut Class) -> Result<()> {
    for part in &course.parts {
        let upload = UploadFiles::of(store, part);
        if upload.are_outdated(course, class) {
            upload.remove()?;
            class.warnings.push(format!(
                "the upload for {} showed a mark that has changed since, so it was removed. If you still need it, grade that week again with --gradebook",
                part.name
            ));
        }
    }
    let table = gradebook::render(course, class)?;
    write_whole(&store.dir.join("grades.csv"), table)?;
    let page = class_page::contents(course, class);
    let page = Pages::new(course)?.render("class.html", &page)?;
    write_whole(&store.dir.join("class.html"), page)?;
    link_similar_pairs(store)
}

/// Changes that one line of the class page, since the rest holds what only a grading run knows.
pub fn link_similar_pairs(store: &Store) -> Result<()> {
    const LINE: &str = "<div id=\"similar\">";
    let path = store.dir.join("class.html");
    let page = fs::read_to_string(&path).with_context(|| format!("cannot read {path:?}"))?;
    let link = match store.dir.join(SIMILAR_PAIRS).exists() {
        true => format!(
            "<a href=\"{SIMILAR_PAIRS}\">The most similar pairs</a>, from compare50. A high score is no proof of copying."
        ),
        false => String::new(),
    };
    let lines = page.lines().map(|line| match line.starts_with(LINE) {
        true => format!("{LINE}{link}</div>\n"),
        false => format!("{line}\n"),
    });
    write_whole(&path, lines.collect::<String>())
}

/// What `marking.html` has beyond the student's own page.
fn for_the_marker(order: &[String], feedback: &Feedback, rubric: &str) -> Value {
    let at = order.iter().position(|it| *it == feedback.student);
    let link = |step| Some(in_a_link(order.get(at?.checked_add_signed(step)?)?));
    json!({
        "previous": link(-1),
        "next": link(1),
        "number": at.map(|at| at + 1),
        "of": order.len(),
        "warnings": feedback.warnings().into_iter().map(|it| sudoku_words::printable(it)).collect::<Vec<_>>(),
        "rubric": rubric,
    })
}

/// As HTML, without its heading.
fn rubric(course: &Course) -> Result<String> {
    let text = fs::read_to_string(course.root.join(RUBRIC));
    let text = text.with_context(|| format!("cannot read {RUBRIC}"))?;
    let body = text.split_once('\n').map_or("", |(_, body)| body);
    let events = pulldown_cmark::Parser::new_ext(body, pulldown_cmark::Options::ENABLE_TABLES);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    Ok(html)
}
