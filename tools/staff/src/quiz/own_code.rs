//! The two questions about a student's own code. Their answers come from running it.

use std::collections::{BTreeMap, BTreeSet};
use std::slice;

use anyhow::Result;
use fastrand::Rng;
use serde::Serialize;
use sudoku_files::Files;
use sudoku_why::{Code, Edit, Kind, Notes};
use sudoku_words::printable;

use super::listing::Listing;
use super::questions::{Question, Questions, told};
use super::trial::{Bench, Trial};
use crate::syntax::parsing;

/// Each edit costs time to compile, and about half of them compile and fail an example.
const EDITS_TRIED: usize = 40;
/// Code that goes through a hash set answers differently from one run to the next.
const PREDICTIONS: usize = 8;
/// What the driver answers. The compiler itself refuses some of the edits that give it.
const PANIC: &str = "a panic";
/// In rows of code: all that a sheet has, and what a question takes for its board and its answer.
const ROWS_OF_A_SHEET: usize = 58;
const ROWS_OF_A_BOARD: usize = 20;

/// A question as it is printed.
#[derive(Serialize)]
pub struct Asked {
    pub title: &'static str,
    pub question: Question,
    pub code: Vec<Listing>,
}

/// There is no first question if the code gives no answer to it, as when its step is optional. There
/// is no second if no edit that was tried fails an example.
pub fn ask(
    bench: &Bench,
    (sources, on_reference): (&Files, bool),
    questions: &Questions,
    rng: &mut Rng,
) -> Result<[Option<Asked>; 2]> {
    let library = format!("{}/src/", bench.kit.course.parts[bench.part].package);
    let is_of_library = |path: &str| {
        path.starts_with(&library) && path.ends_with(".rs") && !path.ends_with("/main.rs")
    };
    let (mut code, mut texts) = (Code::default(), BTreeMap::new());
    for (path, contents) in sources.iter().filter(|(path, _)| is_of_library(path)) {
        if let Ok(text) = str::from_utf8(contents)
            && parsing(text, || code.add(path, text).ok()).is_some()
        {
            texts.insert(path.as_str(), text);
        }
    }
    let file = |edit: &Edit| texts[&*edit.file];
    let is_printable = |edit: &&Edit| {
        let [before, after] = [Listing::before, Listing::after].map(|it| it(edit, file(edit)));
        before.lines.len() == after.lines.len() && after.rows() <= ROWS_OF_A_SHEET - ROWS_OF_A_BOARD
    };
    let plain = code.edits().iter().filter(|edit| edit.kind <= Kind::Name);
    let mut edits = Vec::from_iter(plain.filter(is_printable));
    rng.shuffle(&mut edits);
    // Most changes of a name do not compile, and there are many.
    edits.sort_by_key(|edit| edit.kind == Kind::Name);
    edits.truncate(EDITS_TRIED);

    let trial = Trial::build(bench, (sources, on_reference), &code, edits)?;
    let (mut predictions, mut reached) = (BTreeSet::new(), Notes::default());
    for _ in 0..PREDICTIONS {
        let (answers, notes) = trial.run(None, slice::from_ref(&questions.predict))?;
        predictions.extend(answers.into_iter().filter(|answer| answer != PANIC));
        reached = notes;
    }
    let bug = find_bug(&trial, &questions.examples, &reached)?;
    let find =
        (bug.as_ref()).map(|(edit, example, wrong)| show_bug(edit, file(edit), example, wrong));

    // The first question shows the functions that it runs, but not the one that the second changes.
    let taken = find.iter().map(|it| it.code[0].rows()).sum::<usize>();
    let mut rows_left = ROWS_OF_A_SHEET - taken.max(ROWS_OF_A_BOARD);
    let function = |edit: &Edit| (edit.file.clone(), edit.function_span.start);
    let mut seen = BTreeSet::from_iter(bug.iter().map(|(edit, ..)| function(edit)));
    let mut shown = Vec::new();
    for edit in code.edits().iter().filter(|edit| reached.reached(edit)) {
        let listing = Listing::before(edit, file(edit));
        if seen.insert(function(edit)) && listing.rows() < rows_left {
            rows_left -= listing.rows() + 1;
            shown.push(listing);
        }
    }
    let predict = predictions.first().map(|only| Asked {
        title: "Predict",
        question: Question {
            answer: match predictions.len() {
                1 => printable(&told(only, "")).into_owned(),
                _ => format!(
                    "Their code has no fixed order, so accept any. A plain solution gives:\n{}",
                    questions.board_alone[0].answer
                ),
            },
            ..questions.predict.clone()
        },
        code: shown,
    });
    Ok([predict, find])
}

/// An edit, an example that the code gets right without it, and the wrong answer with it.
fn find_bug<'a>(
    trial: &Trial<'a>,
    examples: &'a [Question],
    first_question: &Notes,
) -> Result<Option<(&'a Edit, &'a Question, String)>> {
    let (unedited, _) = trial.run(None, examples)?;
    let mut edits = trial.edits.clone();
    edits.sort_by_key(|edit| first_question.reached(edit));
    for edit in edits {
        let (answers, _) = trial.run(Some(edit), examples)?;
        let mut tried = examples.iter().zip(&unedited).zip(answers);
        let fails = |((example, before), after): &((&Question, &String), String)| {
            **before == example.answer && after != *before && after != PANIC
        };
        if let Some(((example, _), wrong)) = tried.find(fails) {
            return Ok(Some((edit, example, wrong)));
        }
    }
    Ok(None)
}

fn show_bug(edit: &Edit, file: &str, example: &Question, wrong: &str) -> Asked {
    let (before, after) = (Listing::before(edit, file), Listing::after(edit, file));
    let lines = (before.first_line..).zip(before.lines.iter().zip(&after.lines));
    let changed = lines.filter(|(_, (was, is))| was != is);
    let mended = changed.map(|(line, (was, is))| {
        format!(
            "Line {line} has\n    {}\nin place of their own\n    {}",
            is.trim(),
            was.trim()
        )
    });
    let words = format!(
        "We made one small edit in your function {}. For this example, {} should give {}, and now gives {}. Mark the edit, and write what was there before.",
        edit.function,
        example.words,
        told(&example.answer, wrong),
        printable(&told(wrong, &example.answer)),
    );
    Asked {
        title: "Find the bug",
        question: Question {
            words,
            answer: Vec::from_iter(mended).join("\n"),
            ..example.clone()
        },
        code: vec![after],
    }
}
