//! `--animate` and `--trace` with the real solver. `.ci/trace` adds wrong solvers, a browser and
//! a terminal.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use part1_board::SudokuBoard;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../data")
        .join(name)
}

fn play(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("play-sudoku");
    command.current_dir(folder).args(args);
    command
}

fn trace(folder: &TempDir, puzzle: &str) -> Command {
    let mut command = play(folder, &["--trace", "out.html"]);
    command.arg(data(puzzle));
    command
}

fn page_data(folder: &TempDir) -> Value {
    let page = fs::read_to_string(folder.path().join("out.html")).unwrap();
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn file_count(folder: &TempDir) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn piped_animation_lists_every_step_indented_by_depth() {
    let mut expected = Vec::new();
    let mut depth = 0;
    let board = SudokuBoard::from_file(data("very-hard.sdk")).unwrap();
    part3_solver::search(&board, 1, &mut |step| {
        let is_undo = matches!(step, part3_solver::Step::Undo { .. });
        depth -= usize::from(is_undo);
        expected.push(format!("{}{step}", "  ".repeat(depth)));
        depth += usize::from(!is_undo);
    });
    assert!(expected.iter().any(|line| line.contains("undo")));

    let mut command = play(&tempdir().unwrap(), &["--animate", "--speed", "1"]);
    let run = command
        .current_dir(data(""))
        .arg("very-hard.sdk")
        .assert()
        .success();
    let output = String::from_utf8_lossy(&run.get_output().stdout);
    let mut lines: Vec<&str> = output.lines().collect();
    assert!(lines.pop().unwrap().starts_with("Solved in "));
    assert_eq!(lines, expected);
}

#[test]
fn the_animation_goes_on_to_the_next_puzzle_after_a_bad_one() {
    let folder = tempdir().unwrap();
    play(&folder, &["--animate"])
        .args(["conflict-in-box.sdk", "complete.sdk"].map(data))
        .assert()
        .code(1)
        .stdout("invalid\n\nSolved in 0 steps: 0 placements, 0 undos, greatest depth 0.\n");
}

#[test]
fn a_page_is_one_file_and_replaces_an_earlier_page() {
    let folder = tempdir().unwrap();
    trace(&folder, "data1.sdk").assert().success();
    assert_eq!(page_data(&folder)["ending"]["kind"], "solved");
    trace(&folder, "no-solution.sdk")
        .assert()
        .code(1)
        .stderr("Wrote out.html. Open it in a browser.\n");
    assert_eq!(page_data(&folder)["ending"]["kind"], "no-solution");
    assert_eq!(file_count(&folder), 1);
}

#[test]
fn a_page_shows_the_first_of_several_puzzles_and_says_so() {
    let folder = tempdir().unwrap();
    let run = trace(&folder, "fifty.txt").assert().success();
    run.stderr(contains("only the first puzzle"));
    assert_eq!(page_data(&folder)["name"], "Grid 01");
}

#[test]
fn a_search_past_the_step_limit_is_stopped_and_still_leaves_a_page() {
    let folder = tempdir().unwrap();
    let run = trace(&folder, "data1.sdk")
        .args(["--max-steps", "10"])
        .assert();
    run.code(3).stderr(contains("after 10 steps"));
    assert_eq!(page_data(&folder)["steps"], 10);
}

#[test]
fn an_invalid_or_unreadable_puzzle_leaves_no_page() {
    let folder = tempdir().unwrap();
    for (puzzle, code) in [
        ("conflict-in-row.sdk", 1),
        ("bad-character.sdk", 2),
        ("absent.sdk", 2),
    ] {
        let run = trace(&folder, puzzle).assert().code(code);
        run.stderr(contains("out.html was not written"));
    }
    assert_eq!(file_count(&folder), 0);
}

#[test]
fn a_page_never_replaces_a_puzzle() {
    let folder = tempdir().unwrap();
    let puzzle = fs::read_to_string(data("data1.sdk")).unwrap();
    for (out, input, reason) in [
        ("mine.sdk", "-", "name the page first"),
        ("mine.html", "./mine.html", "it is the puzzle file"),
        ("mine.html", "-", "something other than a page"),
    ] {
        fs::write(folder.path().join(out), &puzzle).unwrap();
        let mut command = play(&folder, &["--trace", out, input]);
        command
            .write_stdin(puzzle.clone())
            .assert()
            .code(2)
            .stderr(contains(reason));
        assert_eq!(fs::read_to_string(folder.path().join(out)).unwrap(), puzzle);
    }
}

#[test]
fn a_page_that_cannot_be_written_is_reported_before_the_search() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("folder.html")).unwrap();
    for out in ["folder.html", "absent/out.html"] {
        let mut command = play(&folder, &["--animate", "--trace", out]);
        let run = command.arg(data("data1.sdk")).assert().code(2);
        run.stdout("")
            .stderr(contains(format!("cannot write {out}")));
    }
    assert_eq!(file_count(&folder), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_keeps_the_earlier_page() {
    let folder = tempdir().unwrap();
    let page = folder.path().join("out.html");
    fs::write(&page, "<p>earlier").unwrap();
    Command::new("sh")
        .args(["-c", r#"trap '' XFSZ; ulimit -f 8; exec "$@""#, "sh"])
        .args([env!("CARGO_BIN_EXE_play-sudoku"), "--trace"])
        .args([&page, &data("data1.sdk")])
        .assert()
        .code(2)
        .stderr(contains("cannot write"));
    assert_eq!(fs::read_to_string(page).unwrap(), "<p>earlier");
    assert_eq!(file_count(&folder), 1);
}

#[test]
fn options_that_make_no_sense_together_are_usage_errors() {
    let folder = tempdir().unwrap();
    for args in [
        &["--speed", "5"][..],
        &["--max-steps", "5"],
        &["--animate", "--speed", "0"],
        &["--animate", "--format", "json"],
        &["--trace", "out.html", "--check"],
    ] {
        let run = play(&folder, args).arg(data("data1.sdk")).assert();
        run.code(2).stderr(contains("error:"));
    }
}
