//! `--trace`: puts a recording and the files of `page/` together into one page.

use serde_json::{Value, json};
use sudoku_grid::{Cell, UnitKind};
use sudoku_moves::{Fault, FaultKind, Replay};

use super::recording::Recording;
use super::verdict::{Verdict, sentence};
use super::words::clipped;
use crate::puzzle::Puzzle;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
/// Each module comes after those that it imports.
const MODULES: [&str; 12] = [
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
    include_str!("page/host.js"),
    include_str!("page/main.js"),
];
const TITLE_WIDTH: usize = 200;

pub fn html(puzzle: &Puzzle, end: &Replay, recording: &Recording, verdict: &Verdict) -> String {
    let fault = verdict.fault.as_ref();
    let cells = fault.map(Fault::cells).unwrap_or_default();
    let first_reached_at = fault.and_then(|fault| match fault.kind {
        FaultKind::PositionRepeated {
            first_step_number, ..
        } => Some(first_step_number),
        _ => None,
    });
    // `Data` in page/trace.js describes these fields.
    let data = json!({
        "name": puzzle.name.as_deref().map(|name| clipped(name, TITLE_WIDTH)),
        "file": clipped(&file_name(puzzle), TITLE_WIDTH),
        "givens": end.puzzle().cells()[..],
        "steps": end.tally().steps(),
        "recording": recording.to_json(),
        "ending": {
            "kind": verdict.kind.name(),
            "headline": verdict.headline,
            "details": verdict.details.join("\n"),
            "solvedAt": verdict.solution.and_then(|solution| end.built_at(&solution)),
            "fault": fault.map(sentence),
            "faultyStep": fault.map(|fault| fault.step_number),
            "faultyCells": indexes(&cells),
            "refusedStep": verdict.refused_step().map(|step| step.to_string()),
            "firstReachedAt": first_reached_at,
        },
    });
    // Without a `<`, no text can close the script element. It goes in last, so that no text can
    // be mistaken for a placeholder either.
    let data = data.to_string().replace('<', "\\u003c");
    TEMPLATE
        .replacen("/* STYLE */", STYLE, 1)
        .replacen("/* SCRIPT */", &script(), 1)
        .replacen("\"UNITS\"", &units().to_string(), 1)
        .replacen("\"DATA\"", &data, 1)
}

/// The rows, columns and boxes, for page/rules.js.
fn units() -> Value {
    let unit = |kind: UnitKind, index: usize| {
        let name = format!("{} {}", sudoku_words::UNIT_WORDS[kind as usize], index + 1);
        json!({ "name": name, "cells": indexes(&kind.cells(index)) })
    };
    let units = (0..9).flat_map(|index| UnitKind::ALL.map(|kind| unit(kind, index)));
    units.collect()
}

fn indexes(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|(row, col)| 9 * row + col).collect()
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
