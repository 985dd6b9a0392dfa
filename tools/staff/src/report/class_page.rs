//! `class.html`: who needs a look, the spread of marks, the steps that most students failed, and
//! everyone's row.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use sudoku_course::course::Course;
use sudoku_words::printable;

use super::phrases::{cell, in_a_link, remarks};
use crate::store::class::Class;
use crate::store::feedback::{Feedback, Mark};
use crate::store::points::{EXTRA, columns, possible};

pub fn contents(course: &Course, class: &Class) -> Value {
    let is_graded = |column: &&str| class.in_order().any(|it| it.points(column).is_some());
    let columns: Vec<&str> = columns(course).filter(is_graded).collect();
    let row = |feedback: &Feedback| {
        json!({
            "who": printable(&feedback.who()),
            "folder": in_a_link(&feedback.student),
            "points": columns.iter().map(|column| cell(feedback.points(column))).collect::<Vec<_>>(),
            "total": cell(feedback.total()),
            "adjusted_by": feedback.adjusted_by().map(|points| format!("{points:+}")),
            "remarks": printable(&remarks(course, feedback)),
        })
    };
    // This week's part comes first.
    let parts = || columns.iter().rev().filter(|&&column| column != EXTRA);
    let of_part = |part: &&str| spread(part, class.in_order().filter_map(|it| it.points(part)));
    let of_totals = spread("totals", class.in_order().filter_map(Feedback::total));
    let spreads = parts().filter_map(of_part);
    json!({
        "title": "The class",
        "looks": looks(class),
        "warnings": class.warnings.iter().map(|it| printable(it)).collect::<Vec<_>>(),
        "groups": course.parts.iter().rev().flat_map(|part| groups(class, &part.name)).collect::<Vec<_>>(),
        "spreads": spreads.chain(of_totals.filter(|_| parts().count() > 1)).collect::<Vec<_>>(),
        "failed": steps(course, class, false),
        "extra": steps(course, class, true),
        "columns": columns.iter().map(|it| json!({ "name": it, "possible": possible(course, it) })).collect::<Vec<_>>(),
        "students": class.in_order().map(row).collect::<Vec<_>>(),
    })
}

/// Those who need the same look.
fn groups(class: &Class, part: &str) -> Vec<Value> {
    let group = |what: &str, fits: &dyn Fn(&Feedback) -> bool| {
        let student = |it: &Feedback| json!({ "who": printable(&it.who()), "folder": in_a_link(&it.student) });
        let students: Vec<_> = class
            .in_order()
            .filter(|it| fits(it))
            .map(student)
            .collect();
        (!students.is_empty())
            .then(|| json!({ "what": format!("{what} {part}"), "students": students }))
    };
    let has_no_build = |it: &Feedback| {
        let mark = it.parts.get(part).and_then(|graded| graded.mark.as_ref());
        mark.is_some_and(Mark::is_zero_for_a_compile_error)
    };
    let is_late = |it: &Feedback| it.parts.get(part).is_some_and(|graded| graded.is_late);
    let groups = [
        group("0 for a compile error in", &has_no_build),
        group("Late for", &is_late),
        group("Handed in nothing for", &|it| it.is_absent(part)),
    ];
    groups.into_iter().flatten().collect()
}

fn looks(class: &Class) -> Vec<Value> {
    let line = |student: Option<&str>, who: &str, what: &str| {
        let what = what.lines().next().unwrap_or_default();
        json!({ "folder": student.map(in_a_link), "who": printable(who), "what": printable(what) })
    };
    let mut looks: Vec<Value> = class
        .damaged
        .iter()
        .map(|(who, why)| line(None, who, why))
        .collect();
    for feedback in class.in_order() {
        let student = &feedback.student;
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

fn spread(name: &str, points: impl Iterator<Item = f64>) -> Option<Value> {
    let mut totals: Vec<f64> = points.collect();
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
        "name": name,
        "count": all,
        "median": format!("{:.1}", (totals[all / 2] + totals[(all - 1) / 2]) / 2.0),
        "mean": format!("{:.1}", totals.iter().sum::<f64>() / all as f64),
        "lowest": totals[0].to_string(),
        "highest": highest.to_string(),
        "bands": (0..=band_of(highest)).rev().map(band).collect::<Vec<_>>(),
    }))
}

/// The required steps with those who failed them, or the optional ones with those who passed.
fn steps(course: &Course, class: &Class, are_extra: bool) -> Vec<Value> {
    let mut rows = Vec::new();
    for (part, step) in course
        .steps()
        .filter(|(_, step)| step.is_optional() == are_extra)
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
