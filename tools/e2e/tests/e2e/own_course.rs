//! An instructor's own course, made from the course file alone.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use sudoku_course::course::COURSE_FILE;
use sudoku_files::{Files, walk, write_all};

use crate::common::*;
use crate::desk::*;

/// A copy of the reference, with a change to its course file.
fn reference_with(name: &str, change: impl FnOnce(String) -> String) -> PathBuf {
    let mut files = Files::new();
    walk(&course().root, |path, place, kind| {
        if kind.is_file() {
            files.insert(path.to_owned(), fs::read(place)?);
        }
        let is_made = [".git", "target", "node_modules"].map(|it| place.ends_with(it));
        Ok(kind.is_dir() && !is_made.contains(&true))
    })
    .unwrap();
    let text = String::from_utf8(sudoku_files::with_lf(&files[COURSE_FILE])).unwrap();
    files.insert(COURSE_FILE.to_owned(), change(text).into_bytes());
    let root = fresh_folder(name);
    write_all(&root, &files).unwrap();
    root
}

fn hand_out(reference: &Path, name: &str, options: &str) -> Assert {
    let mut staff = staff();
    staff.current_dir(reference).args(["starter", name]);
    staff.args(options.split_whitespace()).assert()
}

fn without_step(text: String, name: &str) -> String {
    let (before, rest) = text
        .split_once(&format!("[[part.step]]\nname = \"{name}\""))
        .unwrap();
    format!("{before}{}", &rest[rest.find("\n[[").unwrap()..])
}

#[test]
#[ignore = "slow"]
fn a_starter_that_would_leak_or_not_build_or_disagree_with_its_handouts_is_not_written() {
    let refused = |change: fn(String) -> String, cause: &str| {
        let reference = reference_with("refused course", change);
        let written = hand_out(&reference, "starter", "");
        written.code(2).stderr(contains(cause));
        assert!(!reference.join("starter").exists());
    };
    refused(
        |text| text[..text.find("[[part]]\nname = \"part2\"").unwrap()].to_owned(),
        "--through",
    );
    refused(
        |text| text.replace("[\"part2-rules/src/rules.rs\"]", "[]"),
        "would not build",
    );
    refused(
        |text| text.replace("todo.can_place", "# todo.can_place"),
        "would not build",
    );
    refused(|text| without_step(text, "columns"), "points = 0");
    refused(|text| without_step(text, "conflicts"), "points = 0");
}

#[test]
#[ignore = "slow"]
fn a_renamed_course_with_a_step_dropped_goes_out_week_by_week() {
    let reference = reference_with("own course", |text| {
        let top = "format = 1\nname = \"CS <101>\"\nhand_in = \"Push to your repository.\"\n";
        let second = "handout = \"docs/part2.md\"\n";
        let last = "title = \"Conflicts\"\nfile = \"part2-rules/src/rules.rs\"\npoints = ";
        let quiz = "\n[[part.quiz]]\nchange = \"Diagonals\"\nanswer = \"For markers only\"\n";
        text.replace("format = 1\n", top)
            .replace(second, &format!("{second}due = \"Friday at noon\"\n"))
            .replace(&format!("{last}5"), &format!("{last}0"))
            + quiz
    });
    hand_out(&reference, "1.zip", "--through part1").success();
    hand_out(
        &reference,
        "2.zip",
        "--through part2 --solved-through part1",
    )
    .success();
    hand_out(&reference, "3.zip", "").success();
    hand_out(
        &reference,
        "4.zip",
        "--through part1 --solved-through part2",
    )
    .code(2);
    let week = |number: u32| reference.join(format!("{number}.zip"));
    let text = |files: &Files, path: &str| String::from_utf8(files[path].clone()).unwrap();

    let first = read_folder(&week(1));
    let later = [
        "part2",
        "part3",
        "week4",
        "docs/trace",
        "search.html",
        "sudoku/tests",
    ];
    for path in first.keys() {
        let is_for_the_program = path.contains("/src/") || path.ends_with("Cargo.toml");
        let is_later = later.iter().any(|word| path.contains(word));
        assert!(is_for_the_program || !is_later, "{path}");
    }
    for (path, contents) in &first {
        let contents = String::from_utf8_lossy(contents);
        assert!(
            !contents.contains(&course().parts[1].steps[0].hints[0]),
            "{path}"
        );
    }
    assert_no_dead_link(&first);
    assert!(text(&first, "README.md").starts_with("# CS \\<101\\>\n"));
    assert!(text(&first, "docs/book.toml").contains("CS <101>"));
    for page in ["README.md", "docs/part1.md"] {
        assert!(text(&first, page).contains("\nPush to your repository.\n"));
    }
    assert!(!text(&read_folder(&week(3)), COURSE_FILE).contains("For markers only"));

    let desk = Desk::fresh();
    let mut work = only(right("chars"), "part1");
    desk.hold_only(first.into_iter().chain(work.clone()).collect());
    let said = || contains("CS <101>").and(contains("Push to your repository."));
    desk.cargo("course")
        .success()
        .stdout(said().and(contains("In all: 30 of 30 points")))
        .stdout(contains("cargo course update").and(contains("Warning").not()));
    desk.cargo("run -p play-sudoku data1.sdk")
        .stdout(contains("Sudoku 9x9, 36 givens"));

    desk.update_from(&week(2), &[]).success();
    desk.cargo("course").stdout(contains("Next: Rows"));
    let skipped = "let mut conflicts = Vec::new();";
    let rules = edited(
        right("plain"),
        RULES,
        skipped,
        &format!("{skipped} todo!();"),
    );
    work.extend(only(rules, "part2"));
    write_all(desk.root(), &only(work.clone(), "part2")).unwrap();
    let due = || contains("25 of 25 points (due: Friday at noon)");
    let status = desk.cargo("course").stdout(said().and(due()));
    status.stdout(contains("optional").and(contains("Conflicts").not()));
    desk.cargo("course submit").stdout(said().and(due()));
    desk.cargo("course check").success();
    desk.cargo("test -p part2-rules --test steps").success();
    desk.cargo("course hunt part2")
        .stdout(contains("of 5 planted bugs"));
    desk.update_from(&week(1), &[])
        .code(2)
        .stderr(contains("lacks part2"));

    desk.update_from(&week(3), &[]).success();
    desk.cargo("course")
        .stdout(contains("55 of 95 points").and(contains("Next: The base case")))
        .stdout(contains("Warning").not());
    let now = read_folder(desk.root());
    assert!(work.iter().all(|(path, contents)| now[path] == *contents));
    assert!(!now.keys().any(|path| path.starts_with("backup/")));
    let handout = text(&now, "docs/part2.md");
    assert!(handout.contains("**Due:** Friday at noon") && handout.contains("6.** (Optional.)"));
    assert_no_dead_link(&read_folder(&week(3)));
}

#[test]
#[ignore = "slow"]
fn the_course_files_of_earlier_releases_still_give_a_starter() {
    let first = "tools/e2e/fixtures/release-1/starter.zip";
    for released in [first, "tools/e2e/fixtures/release-2/starter.zip"] {
        let text = read_folder(&course().root.join(released)).remove(COURSE_FILE);
        let text = String::from_utf8(text.unwrap()).unwrap();
        hand_out(&reference_with("released course", |_| text), "starter", "").success();
    }
}

fn assert_no_dead_link(starter: &Files) {
    for (path, page) in starter.iter().filter(|(path, _)| path.ends_with(".md")) {
        let (folder, page) = (path.rsplit_once('/'), str::from_utf8(page).unwrap());
        let folder = folder.map_or(String::new(), |(folder, _)| format!("{folder}/"));
        for link in page.split("](").skip(1) {
            let file = link.split([')', '#']).next().unwrap();
            let is_there = starter.contains_key(&format!("{folder}{file}"));
            assert!(
                is_there || file.is_empty() || file.contains("://"),
                "{path}: {file}"
            );
        }
    }
}
