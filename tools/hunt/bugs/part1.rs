//! Part 1's planted bugs. This is a module in a copy of the student's crate.
//!
//! The student's function of the same name calls each function here first. `Some` is the answer to
//! give, and `None` lets the student's code go on.

mod planted;

use std::cell::Cell;
use std::path::Path;
use std::{fmt, fs};

use crate::{SudokuBoard, sdk_rows};
use planted::{bug, cells};

type Loaded = anyhow::Result<SudokuBoard>;

thread_local! {
    /// Set just before this module calls the student's function, which comes straight back here.
    static IS_OUR_CALL: Cell<bool> = const { Cell::new(false) };
}

pub fn from_file(path: &impl AsRef<Path>) -> Option<Loaded> {
    match (bug(), fs::read_to_string(path)) {
        ("missing-file", Err(_)) => Some(Ok(SudokuBoard::empty())),
        ("unnamed-file", Ok(text)) => Some(text.parse()),
        _ => None,
    }
}

pub fn from_str(text: &str) -> Option<Loaded> {
    if IS_OUR_CALL.take() {
        return None;
    }
    let rows: Vec<&str> = sdk_rows(text).map(|(_, row)| row).collect();
    Some(match bug() {
        "few-rows" if rows.len() < 9 => {
            parse(&(text.to_owned() + &"\n.........".repeat(9 - rows.len())))
        }
        "extra-row" if rows.len() > 9 => {
            panic!("index out of bounds: the len is 9 but the index is 9")
        }
        "bad-character" => {
            let dotted = |row: &&str| row.replace(|c: char| !c.is_ascii_digit(), ".");
            let rows: Vec<String> = rows.iter().map(dotted).collect();
            parse(&rows.join("\n")).or_else(|_| parse(text))
        }
        "line-number" => parse(&rows.join("\n")),
        "line-ends" if text.contains('\r') => Err(anyhow::anyhow!("line 1: '\\r' is not a cell")),
        "swapped" => parse(text).map(|board| {
            let mut swapped = board.clone();
            for (row, col) in cells() {
                swapped.set(col, row, board.get(row, col));
            }
            swapped
        }),
        "last-cell" => parse(text).map(|mut board| {
            board.set(8, 8, None);
            board
        }),
        _ => return None,
    })
}

pub fn fmt(board: &SudokuBoard, f: &mut fmt::Formatter<'_>) -> Option<fmt::Result> {
    if IS_OUR_CALL.take() || bug() != "last-column" {
        return None;
    }
    let mut shown = board.clone();
    for row in 0..9 {
        shown.set(row, 8, None);
    }
    IS_OUR_CALL.set(true);
    Some(fmt::Display::fmt(&shown, f))
}

/// What the student's own code makes of a text.
fn parse(text: &str) -> Loaded {
    IS_OUR_CALL.set(true);
    text.parse()
}
