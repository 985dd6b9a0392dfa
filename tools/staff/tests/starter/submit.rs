//! `cargo course submit`.

use std::fs;

use predicates::str::contains;
use pretty_assertions::assert_eq;

use crate::common::*;
use crate::desk::*;

#[test]
#[ignore = "slow"]
fn submit_zips_the_students_files_and_overwrites_nothing_else() {
    let desk = Desk::fresh();
    desk.hold(&right("bytes"));
    desk.cargo("course submit").success();
    desk.cargo("course submit")
        .success()
        .stdout(contains("part3: 40 of 40 points, and 10 extra"));
    assert_eq!(
        read_folder(&desk.root().join("submission.zip")),
        right("bytes")
    );
    desk.cargo(&format!("course submit {BOARD}"))
        .code(2)
        .stderr(contains("must end in .zip"));
    fs::write(desk.root().join("photos.zip"), "precious").unwrap();
    desk.cargo("course submit photos.zip")
        .code(2)
        .stderr(contains("already there"));

    desk.hold(&edited(right("plain"), SOLVER, "use ", "oops "));
    desk.cargo("course submit")
        .success()
        .stdout(contains("part3: 0 of 40 points; it does not compile"));
}
