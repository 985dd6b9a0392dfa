use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use sudoku_formats::{Format, Reader};
use sudoku_lab::{Grid, InstructionSet};

use crate::boards::{self, EXPERT, GRID_01, GRID_01_SOLVED, grid};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-lab");

#[derive(Debug, PartialEq)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

fn run(args: &[&str], input: &str) -> Run {
    let output = assert_cmd::Command::new(PROGRAM)
        .args(args)
        .write_stdin(input)
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run {
        code: output.status.code().unwrap(),
        out,
        err,
    }
}

fn lines(puzzles: impl IntoIterator<Item = Grid>) -> String {
    puzzles
        .into_iter()
        .map(|puzzle| format!("{puzzle}\n"))
        .collect()
}

/// Solved, multiple, invalid and no-solution.
fn one_of_each() -> String {
    lines([GRID_01, "1", "1..1", "12345678.........9"].map(grid))
}

fn records(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn solve_gives_each_puzzle_a_line_and_ends_with_a_summary() {
    let Run { code, out, err } = run(&["solve"], &one_of_each());
    let out: Vec<_> = out.lines().collect();
    assert_eq!(
        (code, out[0], out[1].len(), &out[2..]),
        (1, GRID_01_SOLVED, 81, &["invalid", "no-solution"][..])
    );
    assert_eq!(
        err,
        "standard input, line 3: row 1 holds the digit 1 twice, at r1c1 and r1c4\n\
         standard input, line 4: the puzzle has no solution\n\
         4 puzzles: 1 with one solution, 1 with more than one solution, 1 invalid, 1 with no solution\n"
    );
}

#[test]
fn json_holds_each_status_and_message() {
    let records = records(&run(&["solve", "--format", "json"], &one_of_each()).out);
    let expected = json!({"name": null, "line": 1, "puzzle": GRID_01, "status": "solved", "solution": GRID_01_SOLVED, "message": null});
    assert_eq!(records[0], expected);
    assert_eq!(
        records[1]["message"],
        "the puzzle has more than one solution"
    );
    assert_eq!(
        [&records[2]["status"], &records[3]["status"]],
        ["invalid", "no-solution"]
    );
}

#[test]
fn a_missing_file_exits_2_and_does_not_stop_the_rest() {
    for command in ["solve", "count", "convert", "rate"] {
        let Run { code, out, err } = run(&[command, "no such file.txt", "-"], GRID_01);
        let out: Vec<_> = out.lines().rev().collect();
        assert_eq!(code, 2, "{command}");
        assert!(
            out[1].contains("unreadable") && !out[0].contains("unreadable"),
            "{command}: {out:?}"
        );
        assert!(err.contains("no such file.txt"), "{command}: {err}");
    }
}

#[test]
fn output_is_the_same_for_every_instruction_set_and_thread_count_from_files_and_pipes() {
    let text = lines(boards::of_every_kind(10, 300)).repeat(20);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("les énigmes.txt");
    fs::write(&path, text.replace('\n', "\r\n")).unwrap();
    let expected = run(&["solve", "--format=euler", "--threads=1"], &text).out;
    assert_eq!(expected.matches("Grid").count(), 6000);
    assert!(expected.contains("Grid 6000\n"));
    for (threads, simd) in (2..).zip(InstructionSet::available()) {
        let (threads, simd) = (format!("--threads={threads}"), format!("--simd={simd}"));
        for (file, input) in [(path.to_str().unwrap(), ""), ("-", &text)] {
            let out = run(&["solve", "--format=euler", &threads, &simd, file], input).out;
            assert!(out == expected, "{threads} {simd} {file}");
        }
    }
}

#[test]
fn a_puzzle_sent_down_a_pipe_is_answered_before_the_next_is_sent() {
    let mut child = Command::new(PROGRAM)
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_ref().unwrap(), "{GRID_01}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), GRID_01_SOLVED);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("many.txt");
    fs::write(&path, format!("{GRID_01}\n").repeat(50_000)).unwrap();
    for args in [
        ["solve", path.to_str().unwrap(), "--threads=3"],
        ["generate", "-n1000000000", "--seed=1"],
    ] {
        let mut child = Command::new(PROGRAM)
            .args(args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{args:?}"
        );
    }
}

#[test]
fn a_closed_pipe_keeps_the_exit_code_so_far() {
    for command in ["solve", "count", "convert", "rate"] {
        let mut child = Command::new(PROGRAM)
            .arg(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        writeln!(child.stdin.as_ref().unwrap(), "{}", &GRID_01[1..]).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(2), "{command}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in [["generate", "--seed=1"], ["solve", "-"], ["rate", "--help"]] {
        let full = fs::File::create("/dev/full").unwrap();
        let output = Command::new(PROGRAM)
            .args(args)
            .stdout(full)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert!(
            String::from_utf8(output.stderr)
                .unwrap()
                .contains("cannot write"),
            "{args:?}"
        );
    }
}

#[test]
fn count_stops_at_its_limit_and_takes_zero_for_an_answer() {
    for (limit, expected) in [
        ("0", "0\n0\n0\n0\n"),
        ("1", "1\n1\n0\n0\n"),
        ("17", "1\n17\n0\n0\n"),
    ] {
        let Run { code, out, .. } = run(&["count", "--limit", limit], &one_of_each());
        assert_eq!((code, out.as_str()), (0, expected));
    }
}

#[test]
fn convert_prints_puzzles_unsolved_whatever_their_status() {
    let Run { code, out, .. } = run(&["convert", "--format", "sdk"], &one_of_each());
    assert!(code == 0 && out.starts_with("..3.2.6..\n9..3.5..1\n"));
    assert_eq!(run(&["convert"], &out).out, one_of_each());
}

#[test]
fn generate_writes_every_format() {
    for &format in Format::ALL {
        let out = run(
            &["generate", "-n3", "--seed=11", "--format", format.name()],
            "",
        )
        .out;
        let read: Vec<_> = Reader::from_bytes("out", out)
            .map(|entry| entry.grid.unwrap())
            .collect();
        assert_eq!(read, boards::proper(11, 3), "{format}");
    }
}

#[test]
fn generate_says_which_seed_it_used() {
    let first = run(&["generate"], "");
    let seed = first.err.trim().strip_prefix("Using --seed ").unwrap();
    assert_eq!(
        run(&["generate", "--seed", seed], ""),
        Run {
            err: String::new(),
            ..first
        }
    );
}

#[test]
fn rate_prints_a_table_with_a_status_for_improper_boards() {
    let Run { code, out, .. } = run(
        &["rate", "--cap=1000"],
        &lines([GRID_01, EXPERT, "1"].map(grid)),
    );
    assert_eq!(code, 0);
    assert_eq!(
        out.lines().collect::<Vec<_>>(),
        [
            "givens  level        hardest technique  placements  puzzle",
            "    32  easy         naked single              200  standard input, line 1",
            "    24  expert       guess and test          >1000  standard input, line 2",
            "     1  multiple     -                           -  standard input, line 3",
        ]
    );
}

#[test]
fn rate_prints_json_that_is_safe_on_a_terminal() {
    let rows: Vec<_> = GRID_01
        .as_bytes()
        .chunks(9)
        .map(String::from_utf8_lossy)
        .collect();
    let out = run(
        &["rate", "--format=json"],
        &format!("Grid \u{202e}01\n{}\n", rows.join("\n")),
    )
    .out;
    assert!(out.is_ascii(), "{out}");
    let record = &records(&out)[0];
    assert_eq!(record["name"], "Grid \u{202e}01");
    assert_eq!(
        [&record["level"], &record["placements"], &record["capped"]],
        [&json!("easy"), &json!(200), &json!(false)]
    );
}

#[test]
fn explain_says_where_guessing_starts() {
    let out = run(&["explain"], EXPERT).out;
    let (logic, guessing) = out
        .split_once("Logic ends here, with 50 cells empty")
        .unwrap();
    assert!(!logic.contains("Guess") && guessing.contains(" 17. Guess and test. r1c2 is 4"));
    assert!(!run(&["explain"], GRID_01).out.contains("Logic ends"));
}

#[test]
fn explain_next_marks_the_cell_and_gives_one_step() {
    let out = run(&["explain", "--next"], GRID_01).out;
    assert!(out.contains(" 7 . . | . .[.]| . . 8\n"), "{out}");
    assert!(out.ends_with("\n\n  1. Naked single. r5c6 is 4: no other digit fits there (column 6 has 2, 3, 5, 6, 8 and 9; box 5 has 1 and 7).\n"), "{out}");
}

#[test]
fn explain_does_not_guess_at_a_board_without_a_single_solution() {
    let Run { code, out, .. } = run(&["explain"], &grid("12345678").to_string());
    assert!(
        code == 0
            && out.contains("r1c9 is 9")
            && out.contains("more than one solution")
            && !out.contains("Guess")
    );
    let Run { code, out, err } = run(&["explain"], &grid("1..1").to_string());
    assert!(code == 1 && out == "invalid\n" && err.contains("row 1 holds the digit 1 twice"));
}

#[test]
fn the_program_describes_itself() {
    assert_eq!(
        run(&["--version"], "").out.trim(),
        concat!("sudoku-lab ", env!("CARGO_PKG_VERSION"))
    );
    assert!(
        run(&["--completions", "bash"], "")
            .out
            .contains("--symmetry")
    );
    for command in [
        "help", "solve", "count", "convert", "generate", "rate", "explain",
    ] {
        let help = if command == "help" {
            run(&["--help"], "")
        } else {
            run(&[command, "--help"], "")
        };
        assert!(help.out.contains("Example"), "{command}");
    }
}

#[test]
fn a_usage_error_exits_2_and_names_its_cause() {
    for (args, cause) in [
        ("", "Usage"),
        ("solve --threads 0", "from 1 to 1024"),
        ("count --limit -1", "whole number from 0"),
        ("rate --cap 99999999999999999999", "whole number from 0"),
        ("generate -n 0", "whole number from 1"),
        ("generate -n 10001 --sheet many.html", "at most 10000"),
        ("generate --sheet -", "needs a file name"),
        ("--completions bash solve", "cannot be used with"),
    ] {
        let Run { code, out, err } = run(&args.split_whitespace().collect::<Vec<_>>(), "");
        assert!(
            code == 2 && out.is_empty() && err.contains(cause),
            "{args}: {err}"
        );
    }
}
