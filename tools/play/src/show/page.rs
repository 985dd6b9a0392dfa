//! `--trace`: puts a recording and the files of `page/` together into one page.

use part1_board::Digit;
use part3_solver::{Replay, Step};
use serde_json::json;

use super::ending::Ending;
use super::recording::Recording;
use super::words::clipped;
use crate::puzzle::Puzzle;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
/// Each module comes after those that it imports.
const MODULES: [&str; 11] = [
    include_str!("page/dom.js"),
    include_str!("page/address.js"),
    include_str!("page/rules.js"),
    include_str!("page/trace.js"),
    include_str!("page/board.js"),
    include_str!("page/story.js"),
    include_str!("page/stack.js"),
    include_str!("page/depth.js"),
    include_str!("page/heat.js"),
    include_str!("page/player.js"),
    include_str!("page/main.js"),
];
const TITLE_WIDTH: usize = 200;

pub fn html(puzzle: &Puzzle, end: &Replay, recording: &Recording, ending: &Ending) -> String {
    let given = |(row, col)| end.get(row, col).filter(|_| end.is_given(row, col));
    let givens = (0..81).map(|cell| given((cell / 9, cell % 9)).map_or(0, Digit::get));
    let givens: Vec<u8> = givens.collect();
    let give_up = ending.give_up();
    // `Data` in page/trace.js describes these fields.
    let data = json!({
        "name": puzzle.name.as_deref().map(|name| clipped(name, TITLE_WIDTH)),
        "file": clipped(&file_name(puzzle), TITLE_WIDTH),
        "givens": givens,
        "steps": end.tally().steps(),
        "recording": recording.to_json(),
        "ending": {
            "kind": kind_of(ending),
            "headline": ending.headline(end),
            "advice": ending.advice(end),
            "cell": ending.faulty_cell(end).or(give_up.map(|found| found.cell)).and_then(index_of),
            "refusedStep": ending.refused_step().map(|step| step.to_string()),
            "refusedCell": ending.refused_step().map(Step::cell).and_then(index_of),
            "gaveUpAt": give_up.map(|found| found.step_number),
            "firstReachedAt": ending.first_reached_at(),
        },
    });
    // Without a `<`, no text can close the script element. It goes in last, so that no text can
    // be mistaken for a placeholder either.
    let data = data.to_string().replace('<', "\\u003c");
    TEMPLATE
        .replacen("/* STYLE */", STYLE, 1)
        .replacen("/* SCRIPT */", &script(), 1)
        .replacen("\"DATA\"", &data, 1)
}

/// The modules as one, which has no need of their imports.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let lines: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
    lines.join("\n")
}

/// Without its folders, since the page may be passed on.
fn file_name(puzzle: &Puzzle) -> String {
    match puzzle.input.path().and_then(|path| path.file_name()) {
        Some(name) => name.to_string_lossy().into_owned(),
        None => puzzle.input.to_string(),
    }
}

fn kind_of(ending: &Ending) -> &'static str {
    match ending {
        Ending::Solved => "solved",
        Ending::NoSolution(_) => "no-solution",
        Ending::Interrupted => "interrupted",
        _ => "wrong",
    }
}

fn index_of((row, col): (usize, usize)) -> Option<usize> {
    (row < 9 && col < 9).then(|| 9 * row + col)
}
