//! `sudoku-lab generate --sheet`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use sudoku_lab::Generator;

use crate::boards::GRID_01;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-lab");

fn generate(options: &str, sheet: &Path) -> Command {
    let mut command = Command::new(PROGRAM);
    command.arg("generate").args(options.split_whitespace());
    command.arg("--sheet").arg(sheet);
    command
}

fn sheet(options: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week 1.html");
    generate(options, &path).assert().success();
    fs::read_to_string(path).unwrap()
}

/// Every cell of the boards in some HTML, with `.` for an empty one.
fn cells(html: &str) -> String {
    let cell = |text: &str| {
        let first = text.trim_start_matches("<b>").chars().next();
        first.filter(char::is_ascii_digit).unwrap_or('.')
    };
    html.split("<td>").skip(1).map(cell).collect()
}

#[test]
fn it_holds_the_puzzles_and_then_their_answers() {
    let expected: (String, String) = Generator::new(5)
        .generate(7)
        .map(|made| (made.puzzle.to_string(), made.solution.to_string()))
        .collect();
    let html = sheet("-n7 --seed=5");
    let (puzzles, answers) = html.split_once("<section class=\"answers\">").unwrap();
    assert_eq!((cells(puzzles), cells(answers)), expected);
}

#[test]
fn the_answers_start_on_a_fresh_leaf_when_both_sides_are_printed() {
    for (puzzles, pages_before) in [(1, 2), (6, 2), (7, 2), (12, 2), (13, 4)] {
        let html = sheet(&format!("-n{puzzles}"));
        let (before, _) = html.split_once("<section class=\"answers\">").unwrap();
        assert_eq!(
            before.matches("<section").count(),
            pages_before,
            "-n{puzzles}"
        );
    }
}

#[test]
fn an_answer_has_the_label_of_its_own_puzzle_and_not_of_another_sheets() {
    let labels = |html: &str, kind: &str| -> Vec<String> {
        let label = |rest: &str| rest.split_once("</small>").unwrap().0.to_owned();
        html.split(&format!("<caption>{kind}"))
            .skip(1)
            .map(label)
            .collect()
    };
    let easy = sheet("-n2 --seed=1 --level=easy");
    let hard = sheet("-n2 --seed=1 --level=hard");
    assert_eq!(labels(&easy, "Puzzle").len(), 2);
    assert_eq!(labels(&easy, "Puzzle"), labels(&easy, "Answer"));
    assert_ne!(labels(&easy, "Puzzle")[0], labels(&hard, "Answer")[0]);
}

#[test]
fn its_name_must_end_in_html() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week1.pdf");
    let run = generate("", &path).assert().code(2).stdout("");
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("must end in .html"));
    assert!(!path.exists());
}

#[test]
fn it_does_not_replace_a_puzzle_file_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("puzzles.txt"), GRID_01).unwrap();
    fs::write(path("puzzles.html"), GRID_01).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("puzzles.txt", path("link.html")).unwrap();
    for entry in fs::read_dir(&folder).unwrap() {
        let path = entry.unwrap().path();
        generate("", &path).assert().code(2);
        assert_eq!(fs::read_to_string(path).unwrap(), GRID_01);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_earlier_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week1.html");
    generate("--seed=1", &path).assert().success();
    let earlier = fs::read(&path).unwrap();

    // A limit on the size of files stands in for a full disk.
    let script = r#"trap "" XFSZ; ulimit -f 1; exec "$0" generate --sheet "$1""#;
    let mut limited = Command::new("sh");
    limited.args(["-c", script, PROGRAM]).arg(&path);
    limited.assert().code(2);
    assert_eq!(fs::read(&path).unwrap(), earlier);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
