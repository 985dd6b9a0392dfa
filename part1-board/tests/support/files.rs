//! `from_file`.

use std::fs;
use std::path::PathBuf;

use part1_board::SudokuBoard;
use sudoku_checks::*;

use super::{FROM_STR, Loader, grid_from, rows_with, some_rows};

const FROM_FILE: Loader = Loader {
    name: "from_file()",
    load: |text| SudokuBoard::from_file(scratch_file("board.sdk", text)),
};

pub fn check_good_files() {
    as_well_as_from_str(|loader| {
        loader.check_boards(&[Kind::Unfinished, Kind::Solved, Kind::ManyConflicts])
    });
    as_well_as_from_str(Loader::check_editors);
}

pub fn check_unreadable_files() {
    let folder = scratch_path("a-folder.sdk");
    fs::create_dir_all(&folder).unwrap();
    let not_text = scratch_file("not-text.sdk", [0xff, 0xfe, 0x00, 0x80]);
    expect_error_with_path(scratch_path("missing.sdk"), "a file that does not exist");
    expect_error_with_path(folder, "a folder");
    expect_error_with_path(not_text, "a file that is not text");
}

pub fn check_bad_files() {
    for (name, lines, what) in [
        ("eight-rows.sdk", &some_rows()[..8], "a file of eight rows"),
        (
            "bad-row.sdk",
            &rows_with('%', (0, 8)),
            "a file with a bad row",
        ),
    ] {
        let text = text_of(lines);
        charged_once(
            &|| expect_error_with_path(scratch_file(name, &text), what),
            &|| assert!((FROM_STR.load)(&text).is_err()),
        );
    }
    as_well_as_from_str(Loader::check_row_counts);
    as_well_as_from_str(Loader::check_row_lengths);
    as_well_as_from_str(Loader::check_bad_characters);
}

fn as_well_as_from_str(check: fn(&Loader)) {
    charged_once(&|| check(&FROM_FILE), &|| check(&FROM_STR));
}

pub fn expect_error_with_path(path: PathBuf, what: &str) {
    let name = path.file_name().unwrap().to_string_lossy();
    let call = format!("from_file({name:?}), which is {what},");
    ask(Call::Function, &call, About::Nothing);
    match SudokuBoard::from_file(&path) {
        Ok(board) => fail(
            format!("{call} returned this board instead of an error."),
            Picture::new(&grid_from(&board)),
            "The caller must get the Err, and printing a message does not give it that. The ? \
             operator passes an error on.",
        ),
        Err(error) if !format!("{error:#}").contains(&*name) => fail(
            format!("{call} returned an error that does not name the file."),
            format!("{error:#}"),
            "Add the path to this error with .with_context(...).",
        ),
        Err(_) => {}
    }
}
