//! `cargo course submit`.

use std::fs;

use predicates::prelude::*;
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
    let mut handed_in = desk.starter().clone();
    handed_in.retain(|path, _| path.starts_with("part") && path.ends_with("/yours.rs"));
    handed_in.extend(right("bytes"));
    assert_eq!(read_folder(&desk.root().join("submission.zip")), handed_in);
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

#[test]
#[ignore = "slow"]
fn submit_tells_of_code_that_compiles_only_in_the_students_folder() {
    let desk = Desk::fresh();
    let with_line =
        |files, file, line: &str| edited(files, file, "\nuse ", &format!("\n{line}\nuse "));
    let fine =
        "const _: &str = concat!(env!(\"CARGO_BIN_NAME\"), include_str!(\"../../LICENSE\"));";
    let work = with_line(right("plain"), MAIN, fine);
    let mut work = with_line(work, SOLVER, "#[doc = include_str!(\"../../notes.md\")]");
    work.insert("notes.md".to_owned(), b"Mine".to_vec());
    desk.hold(&work);
    desk.cargo("course check part3").success();
    let told = contains("part1: 30 of 30")
        .and(contains("part3: 0 of 40"))
        .and(contains("but not for the grader"))
        .and(contains("notes.md"));
    desk.cargo("course submit").success().stdout(told);

    desk.hold(&with_line(
        right("plain"),
        MAIN,
        "const _: &str = env!(\"PATH\");",
    ));
    let told = contains("part1: 27 of 30").and(contains("the environment variable PATH"));
    desk.cargo("course submit").success().stdout(told);
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn a_linked_module_is_handed_in() {
    let desk = Desk::fresh();
    let mut work = edited(right("plain"), RULES, "\nuse ", "\nmod helpers;\nuse ");
    work.insert("elsewhere/helpers.rs".to_owned(), b"// Mine".to_vec());
    work.insert("elsewhere/diary.txt".to_owned(), b"Private".to_vec());
    desk.hold(&work);
    let link = desk.root().join("part2-rules/src/rules");
    std::os::unix::fs::symlink("../../elsewhere", &link).unwrap();
    let submitted = desk.cargo("course submit");
    fs::remove_file(link).unwrap();
    submitted.success().stdout(contains("part2: 30 of 30"));
    let zipped = read_folder(&desk.root().join("submission.zip"));
    let linked: Vec<_> = only(zipped, "part2-rules/src/rules/")
        .into_values()
        .collect();
    assert_eq!(linked, [b"// Mine"]);
}

#[test]
#[ignore = "slow"]
fn submit_promises_no_points_while_given_code_is_edited() {
    let (desk, library) = (Desk::fresh(), "part3-solver/src/lib.rs");
    let mut work = right("plain");
    work.extend(only(desk.starter().clone(), library));
    desk.hold(&edited(work, library, "mod solver;", "pub mod solver;"));
    let unsure = contains(format!("cannot be predicted until {library} is restored"));
    let submitted = desk.cargo("course submit").success();
    submitted.stdout(unsure.and(contains("points").not()));
}
