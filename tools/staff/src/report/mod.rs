//! Everything that is written from the stored marks. Names and messages come from students, so each
//! form escapes them in its own way.

mod class;
mod class_page;
mod feedback_page;
mod gradebook;
mod junit;
mod markdown;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use sudoku_course::course::Course;
use sudoku_files::write_whole;

pub use class::Class;

use crate::grade::adjustments::Row;
use crate::grade::feedback::Feedback;
use crate::grade::points::Kind;
use crate::grade::store::Store;

pub const FEEDBACK_PAGE: &str = "feedback.html";
pub const ON_REFERENCE: &str =
    "graded on the reference's earlier parts, since your own were missing or held it back";

pub fn write_students(course: &Course, store: &Store, rows: &[Row]) -> Result<Class> {
    let pages = Pages::new()?;
    let mut class = Class::load(course, store, rows, |feedback| {
        let write = |file, text: String| store.write(&feedback.student, file, &text);
        let page = feedback_page::contents(course, store, feedback);
        write(FEEDBACK_PAGE, pages.render(FEEDBACK_PAGE, &page)?)?;
        write("feedback.md", markdown::render(store, feedback)?)?;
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

pub fn write_class(course: &Course, store: &Store, class: &Class) -> Result<()> {
    write_whole(
        &store.dir.join("grades.csv"),
        gradebook::render(course, class)?,
    )?;
    let page = class_page::contents(course, store, class);
    write_whole(
        &store.dir.join("class.html"),
        Pages::new()?.render("class.html", &page)?,
    )
}

/// The templates. Whatever is put into one is escaped.
struct Pages(Environment<'static>);

impl Pages {
    fn new() -> Result<Pages> {
        let mut pages = Environment::new();
        pages.set_undefined_behavior(UndefinedBehavior::Strict);
        pages.add_template("page.css", include_str!("pages/page.css"))?;
        pages.add_template("head.html", include_str!("pages/head.html"))?;
        pages.add_template("class.html", include_str!("pages/class.html"))?;
        pages.add_template(FEEDBACK_PAGE, include_str!("pages/feedback.html"))?;
        Ok(Pages(pages))
    }

    fn render(&self, name: &str, contents: &serde_json::Value) -> Result<String> {
        Ok(self.0.get_template(name)?.render(Serde(contents))?)
    }
}

/// What is not graded is blank.
fn cell(points: Option<f64>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}

/// The student whose hand-in a part's mark is for.
fn author<'a>(feedback: &'a Feedback, part: &str) -> &'a str {
    let partner = feedback
        .adjustments
        .iter()
        .rev()
        .find_map(|it| match &it.kind {
            Kind::SameAs(partner) if it.part == part => Some(partner),
            _ => None,
        });
    partner.unwrap_or(&feedback.student)
}

/// What a mark rests on, the command that gives it again, and the marks before it.
fn record(store: &Store, feedback: &Feedback, part: &str) -> Option<String> {
    let graded = feedback.parts.get(part)?;
    let (mark, author) = (graded.mark.as_ref()?, author(feedback, part));
    let basis = &mark.basis;
    let mut lines = vec![
        format!("sources  {}", basis.sources),
        format!("tests    {}", basis.tests),
        format!("points   {}", basis.points),
        format!("seed     {}", basis.seed),
        format!("machine  {}", basis.machine),
    ];
    for earlier in &graded.earlier {
        let version = store.version(author, part, earlier);
        let name = version.file_name().unwrap_or_default().display();
        lines.push(format!(
            "earlier  {} points for {name}, with seed {}",
            earlier.total(),
            earlier.basis.seed
        ));
    }
    let kept = store.version(author, part, mark);
    lines.push(if kept.exists() {
        let path = kept.to_string_lossy();
        let dot = if path.starts_with('-') { "./" } else { "" };
        let path = shlex::try_quote(&path).unwrap_or_default();
        let sandbox = if basis.machine.ends_with("without a sandbox") {
            " --no-sandbox"
        } else {
            ""
        };
        format!(
            "cargo staff grade {dot}{path} --out recheck --part {part} --seed {}{sandbox}",
            basis.seed
        )
    } else {
        graded.reproduce.clone()
    });
    let lines: Vec<_> = lines
        .iter()
        .map(|line| sudoku_words::printable(line))
        .collect();
    Some(lines.join("\n"))
}

/// What a grader may want to know, in a line.
fn remarks(course: &Course, feedback: &Feedback) -> String {
    let mut remarks = Vec::new();
    for (part, graded) in &feedback.parts {
        let remark = match (&graded.mark, &graded.problem) {
            (None, _) if feedback.points(part).is_some() || feedback.is_excused(part) => None,
            (None, None) => Some("not handed in".to_owned()),
            (None, Some(_)) => Some("not graded".to_owned()),
            (Some(_), Some(_)) => Some("has a newer hand-in that is not graded".to_owned()),
            (Some(mark), None) if mark.total() == 0 => {
                mark.steps.first().map(|it| it.verdict.to_string())
            }
            (Some(mark), None) => mark
                .on_reference
                .then(|| "on the reference's earlier parts".to_owned()),
        };
        let late = graded.is_late.then(|| "late".to_owned());
        remarks.extend(
            late.into_iter()
                .chain(remark)
                .map(|remark| format!("{part} {remark}")),
        );
    }
    let special = (feedback.adjustments.iter())
        .filter(|it| matches!(it.kind, Kind::Excuse | Kind::SameAs(_)));
    remarks.extend(special.map(ToString::to_string));
    let stale = parts_with_old_points(course, feedback);
    remarks.extend(stale.map(|part| format!("{part} was marked with other points")));
    remarks.extend(feedback.warnings().into_iter().cloned());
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
