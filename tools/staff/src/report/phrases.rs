//! What several of the reports say.

use sudoku_course::course::Course;
use sudoku_words::printable;

use crate::store::Store;
use crate::store::feedback::{Feedback, Kind};

pub const ON_REFERENCE: &str =
    "graded on the reference's earlier parts, since your own were missing or held it back";

/// What is not graded is blank.
pub fn cell(points: Option<f64>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}

/// What a mark rests on, the command that gives it again, and the marks before it.
pub fn record(store: &Store, feedback: &Feedback, part: &str) -> Option<String> {
    let graded = feedback.parts.get(part)?;
    let (mark, author) = (graded.mark.as_ref()?, feedback.author(part));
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
    let path = match kept.strip_prefix(&store.dir) {
        // The real folder's path is the staff's own business.
        Ok(inner) if kept.exists() => format!("marks/{}", inner.display()),
        _ => "HAND-IN".to_owned(),
    };
    let is_unconfined = basis.machine.ends_with("without a sandbox");
    lines.push(format!(
        "cargo staff grade {} --out recheck --part {part} --seed {}{}",
        shlex::try_quote(&path).unwrap_or_default(),
        basis.seed,
        if is_unconfined { " --no-sandbox" } else { "" }
    ));
    let lines: Vec<_> = lines.iter().map(|line| printable(line)).collect();
    Some(lines.join("\n"))
}

/// What a grader may want to know, in a line.
pub fn remarks(course: &Course, feedback: &Feedback) -> String {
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

pub fn parts_with_old_points<'a>(
    course: &Course,
    feedback: &'a Feedback,
) -> impl Iterator<Item = &'a str> {
    feedback.marks().filter_map(|(name, mark)| {
        let part = course.parts.iter().find(|part| part.name == name)?;
        (!mark.has_points_of(part)).then_some(name)
    })
}

/// A student's folder, as a link has it. It holds nothing that would need escaping.
pub fn in_a_link(student: &str) -> String {
    let encode = |byte: u8| match byte.is_ascii_alphanumeric() || b"-_.@".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    student.bytes().map(encode).collect()
}
