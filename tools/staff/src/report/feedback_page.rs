//! `feedback.html`: the points, then what went wrong, then the student's code.

use serde_json::{Value, json};
use sudoku_course::course::{Course, Part};
use sudoku_words::printable;
use sudoku_words::safe_text;

use super::phrases::{ON_REFERENCE, cell, record};
use crate::store::Store;
use crate::store::feedback::{Feedback, Mark, StepMark};
use crate::store::points::{EXTRA, possible};

pub fn contents(course: &Course, store: &Store, feedback: &Feedback) -> Value {
    let is_shown = |part: &&Part| {
        feedback.parts.contains_key(&part.name) || !adjustments(feedback, &part.name).is_empty()
    };
    let parts = course.parts.iter().filter(is_shown);
    json!({
        "title": format!("Feedback for {}", printable(&feedback.who())),
        "marker": null,
        "total": cell(feedback.total()),
        // This week's part comes first.
        "parts": parts.rev().map(|part| of_part(store, feedback, part)).collect::<Vec<_>>(),
        "extra": {
            "points": cell(feedback.points(EXTRA)),
            "possible": possible(course, EXTRA),
            "adjustments": adjustments(feedback, EXTRA),
        },
        "on_reference": ON_REFERENCE,
    })
}

fn of_part(store: &Store, feedback: &Feedback, part: &Part) -> Value {
    let graded = feedback.parts.get(&part.name).cloned().unwrap_or_default();
    let step = |step: &StepMark| {
        json!({
            "name": step.name,
            "kind": step.kind(),
            "passed": step.passed(),
            "earned": step.earned,
            "possible": step.possible,
            "result": step.result(),
            "test": step.test,
            "message": safe_text(&step.message),
        })
    };
    let why_empty = graded.mark.as_ref().and_then(Mark::why_empty);
    let marks = || graded.mark.iter().filter(|_| why_empty.is_none());
    let sources = marks().filter_map(|mark| store.sources(feedback.author(&part.name), part, mark));
    let code = sources.flatten().filter(|(path, _)| path.ends_with(".rs"));
    json!({
        "name": part.name,
        "title": part.title,
        "points": cell(feedback.points(&part.name)),
        "possible": part.points(false),
        "is_excused": feedback.is_excused(&part.name),
        "why_empty": why_empty.map(safe_text),
        "is_late": graded.is_late,
        "is_on_reference": marks().any(|mark| mark.on_reference),
        "problem": graded.problem.as_deref().map(safe_text),
        "notes": graded.notes.iter().map(|note| printable(note)).collect::<Vec<_>>(),
        "adjustments": adjustments(feedback, &part.name),
        "steps": marks().flat_map(|mark| &mark.steps).map(step).collect::<Vec<_>>(),
        "failures": marks().flat_map(|mark| mark.failures()).map(step).collect::<Vec<_>>(),
        "files": code.map(|(path, contents)| listing(&path, &contents)).collect::<Vec<_>>(),
        "record": record(store, feedback, &part.name),
    })
}

fn adjustments(feedback: &Feedback, column: &str) -> Vec<Value> {
    let rows = feedback.adjustments.iter().filter(|it| it.part == column);
    rows.map(|it| json!({ "what": printable(&it.to_string()), "reason": safe_text(&it.reason) }))
        .collect()
}

fn listing(path: &str, contents: &[u8]) -> Value {
    let text = String::from_utf8_lossy(contents).replace('\t', "    ");
    let lines: Vec<_> = text.lines().map(printable).collect();
    json!({ "path": printable(path), "lines": lines })
}
