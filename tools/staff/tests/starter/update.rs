//! `cargo course update`.

use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use sudoku_course::files::write_zip;

use crate::common::*;
use crate::desk::*;

#[test]
#[ignore = "slow"]
fn update_replaces_given_files_and_loses_nothing() {
    let desk = Desk::fresh();
    let steps = "part2-rules/tests/support/validity.rs";
    let mut work = right("chars");
    work.insert("data/easy.sdk".to_owned(), b"my own notes".to_vec());
    work.insert(
        "data/hard.sdk".to_owned(),
        String::from_utf8_lossy(&desk.starter()["data/hard.sdk"])
            .replace('\n', "\r\n")
            .into(),
    );
    desk.hold(&work);
    desk.cargo("course check part2")
        .success()
        .stdout(contains("  data/easy.sdk").and(contains("hard.sdk").not()));

    let mut newer = edited(
        desk.starter().clone(),
        steps,
        "fn check_valid_boards(unit: UnitKind) {",
        "fn check_valid_boards(unit: UnitKind) { panic!(\"mended\");",
    );
    // As `zip -r starter.zip *` would make it, from a folder that has been used.
    newer.retain(|path, _| !path.starts_with('.'));
    newer.insert("part1-board/src/stray.rs".to_owned(), Vec::new());
    let zip = fresh_folder("newer").join("starter.zip");
    write_zip(
        &zip,
        &newer
            .into_iter()
            .map(|(path, contents)| (format!("week 2/{path}"), contents))
            .collect(),
        "",
    )
    .unwrap();
    desk.update_from(&zip, &["--take", "part1"])
        .code(2)
        .stderr(contains("no solution for part1"));
    desk.update_from(&zip, &[])
        .success()
        .stdout(contains(format!("updated  {steps}")));
    desk.cargo("course check part2")
        .code(1)
        .stdout(contains("mended").and(contains("Warning").not()));
    let now = read_folder(desk.root());
    assert_eq!(now["backup/1/data/easy.sdk"], b"my own notes");
    assert!(now.contains_key(".gitignore") && !now.contains_key("part1-board/src/stray.rs"));
    assert!(
        right("chars")
            .iter()
            .all(|(path, contents)| now[path] == *contents)
    );
    desk.update_from(&desk.root().join("docs"), &[])
        .code(2)
        .stderr(contains("as a starter"));
}

#[test]
#[ignore = "slow"]
fn a_student_who_fell_behind_can_take_a_solved_part() {
    let desk = Desk::fresh();
    let solved = generate("solved through part 2", &["--solved-through", "part2"]);
    assert_eq!(read_folder(&solved)[SOLVER], desk.starter()[SOLVER]);
    desk.hold(&right("bytes"));
    desk.update_from(&solved, &["--take", "part2"]).success();
    let now = read_folder(desk.root());
    assert_eq!(
        (&now[RULES], &now[BOARD]),
        (&read_folder(&solved)[RULES], &right("bytes")[BOARD])
    );
    assert_eq!(
        read_folder(&desk.root().join("backup/1")),
        only(right("bytes"), "part2")
    );
    desk.cargo("course check").success();
}
