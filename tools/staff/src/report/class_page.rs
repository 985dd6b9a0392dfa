//! `class.html`: who needs a look, the spread of marks, the steps that most students failed, and
//! everyone's row.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use sudoku_course::course::Course;
use sudoku_words::printable;

use super::{Class, FEEDBACK_PAGE, cell, remarks};
use crate::grade::feedback::Feedback;
use crate::grade::points::{columns, possible};
use crate::grade::store::Store;
use crate::similar;
use crate::site::names::loose;

pub fn contents(course: &Course, store: &Store, class: &Class) -> Value {
    let everyone = || class.students.values();
    let is_graded = |column: &&str| everyone().any(|it| it.points(column).is_some());
    let columns: Vec<&str> = columns(course).filter(is_graded).collect();
    let mut by_name: Vec<&Feedback> = everyone().collect();
    by_name.sort_by_cached_key(|it| loose(it.identity.name.as_ref().unwrap_or(&it.student)));
    let row = |feedback: &&Feedback| {
        json!({
            "who": printable(&feedback.who()),
            "link": link(&feedback.student),
            "points": columns.iter().map(|column| cell(feedback.points(column))).collect::<Vec<_>>(),
            "total": cell(feedback.total()),
            "adjusted_by": feedback.adjusted_by().map(|points| format!("{points:+}")),
            "remarks": printable(&remarks(course, feedback)),
        })
    };
    let absent = |part: &&str| {
        let students = by_name.iter().filter(|it| it.is_absent(part));
        json!({ "part": part, "students": students.map(|it| printable(&it.who()).into_owned()).collect::<Vec<_>>() })
    };
    json!({
        "title": "The class",
        "looks": looks(class),
        "warnings": class.warnings.iter().map(|it| printable(it)).collect::<Vec<_>>(),
        "absent": columns.iter().map(absent).collect::<Vec<_>>(),
        "similar": store.dir.join(similar::RESULT).exists().then_some(similar::RESULT),
        "spread": spread(everyone().filter_map(Feedback::total).collect()),
        "failed": steps(course, class, false),
        "extra": steps(course, class, true),
        "columns": columns.iter().map(|it| json!({ "name": it, "possible": possible(course, it) })).collect::<Vec<_>>(),
        "students": by_name.iter().map(row).collect::<Vec<_>>(),
    })
}

/// It holds nothing that would need escaping.
fn link(student: &str) -> String {
    let encode = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"-_.@".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    format!(
        "students/{}/{FEEDBACK_PAGE}",
        student.bytes().map(encode).collect::<String>()
    )
}

fn looks(class: &Class) -> Vec<Value> {
    let line = |student: Option<&str>, who: &str, what: &str| {
        let what = what.lines().next().unwrap_or_default();
        json!({ "link": student.map(link), "who": printable(who), "what": printable(what) })
    };
    let mut looks: Vec<Value> = class
        .damaged
        .iter()
        .map(|(who, why)| line(None, who, why))
        .collect();
    for (student, feedback) in &class.students {
        let problems = feedback
            .problems()
            .map(|(part, why)| format!("{part} not graded: {why}"));
        let others = class.looks.iter().filter(|look| look.student == *student);
        let all = (problems.chain(feedback.warnings().into_iter().cloned()))
            .chain(others.map(|look| look.what.clone()));
        looks.extend(all.map(|what| line(Some(student), &feedback.who(), &what)));
    }
    looks
}

fn spread(mut totals: Vec<f64>) -> Option<Value> {
    totals.sort_by(f64::total_cmp);
    let (all, &highest) = (totals.len(), totals.last()?);
    // At most twelve bands, whether one part has been graded or all.
    let width = (highest / 60.0).floor().max(0.0) * 5.0 + 5.0;
    let band_of = |total: f64| (total / width) as usize;
    let band = |band: usize| {
        let from = band as f64 * width;
        json!({
            "label": if band == 0 { format!("under {width}") } else { format!("{from} to under {}", from + width) },
            "count": totals.iter().filter(|&&total| band_of(total) == band).count(),
        })
    };
    Some(json!({
        "count": all,
        "median": format!("{:.1}", (totals[all / 2] + totals[(all - 1) / 2]) / 2.0),
        "mean": format!("{:.1}", totals.iter().sum::<f64>() / all as f64),
        "lowest": totals[0].to_string(),
        "highest": highest.to_string(),
        "bands": (0..=band_of(highest)).rev().map(band).collect::<Vec<_>>(),
    }))
}

/// The required steps with those who failed them, or the extra credit with those who earned it.
fn steps(course: &Course, class: &Class, are_extra: bool) -> Vec<Value> {
    let mut rows = Vec::new();
    for (part, step) in course
        .steps()
        .filter(|(_, step)| step.extra_credit == are_extra)
    {
        let marks = class.students.values().flat_map(Feedback::marks);
        let marks = marks
            .flat_map(|(_, mark)| &mark.steps)
            .filter(|it| it.name == step.name);
        let marks: Vec<_> = marks.collect();
        let mut causes: BTreeMap<String, usize> = BTreeMap::new();
        for mark in marks.iter().filter(|it| it.passed() == are_extra) {
            *causes.entry(mark.verdict.to_string()).or_default() += 1;
        }
        let (count, all) = (causes.values().sum::<usize>(), marks.len());
        let causes: Vec<String> = causes
            .iter()
            .map(|(why, count)| format!("{count} {why}"))
            .collect();
        if count > 0 || (are_extra && all > 0) {
            let name = format!("{}: {}", part.name, step.name);
            rows.push((
                count,
                json!({ "name": name, "causes": causes.join(", "), "count": count, "all": all }),
            ));
        }
    }
    rows.sort_by_key(|&(count, _)| Reverse(count));
    rows.into_iter().map(|(_, row)| row).collect()
}
