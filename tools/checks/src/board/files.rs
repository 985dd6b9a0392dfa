//! `from_file`. A fault that `from_str` has too has its price in an earlier step.

use std::fs;
use std::path::Path;

use sudoku_grid::Picture;
use sudoku_runner::{About, Call, Failure, ask, give_up};

use super::code::BoardCode;
use super::loading::Loader;
use super::texts::{with_character, with_row_count};
use crate::cases::Kind;
use crate::charge::charged_once;
use crate::scratch::{scratch_file, scratch_path};

impl BoardCode {
    pub fn must_load_good_files(self) {
        self.as_well_as_from_str(|loader| {
            loader.check_boards(&[Kind::Unfinished, Kind::Solved, Kind::ManyConflicts]);
        });
        self.as_well_as_from_str(Loader::check_editors);
    }

    pub fn must_name_files_that_cannot_be_read(self) {
        let folder = scratch_path("a-folder.sdk");
        if let Err(error) = fs::create_dir_all(&folder) {
            give_up(format!("cannot make {folder:?}: {error}"));
        }
        let not_text = scratch_file("not-text.sdk", [0xff, 0xfe, 0x00, 0x80]);
        self.expect_error_with_path(&scratch_path("missing.sdk"), "a file that does not exist");
        self.expect_error_with_path(&folder, "a folder");
        self.expect_error_with_path(&not_text, "a file that is not text");
    }

    pub fn must_name_the_path_and_line_of_bad_files(self) {
        for (name, text, what) in [
            ("eight-rows.sdk", with_row_count(8), "a file of eight rows"),
            (
                "bad-row.sdk",
                with_character('%', (0, 8)),
                "a file with a bad row",
            ),
        ] {
            charged_once(
                &|| self.expect_error_with_path(&scratch_file(name, &text), what),
                &|| assert!((self.from_str)(&text).is_err()),
            );
        }
        self.as_well_as_from_str(Loader::check_row_counts);
        self.as_well_as_from_str(Loader::check_row_lengths);
        self.as_well_as_from_str(Loader::check_bad_characters);
    }

    pub(super) fn expect_error_with_path(self, path: &Path, what: &str) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let call = format!("from_file({name:?}), which is {what},");
        ask(Call::Function, &call, About::Nothing);
        let failure = match (self.from_file)(path) {
            Ok(board) => Failure::new(
                format!("{call} returned this board instead of an error."),
                Picture::new(&board.grid),
            ),
            Err(error) if format!("{error:#}").contains(&*name) => return,
            Err(error) => Failure::new(
                format!("{call} returned an error that does not name the file."),
                format!("The error: {error:#}"),
            ),
        };
        failure.raise();
    }

    fn as_well_as_from_str(self, check: fn(Loader)) {
        charged_once(&|| check(Loader::FromFile(self)), &|| {
            check(Loader::FromStr(self))
        });
    }
}
