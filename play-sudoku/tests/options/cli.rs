//! play-sudoku as a user runs it, from the workspace's root.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{self, Stdio};

use assert_cmd::Command;
use part1_board::SudokuBoard;
use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use sudoku_formats::{Grid, Input};

const PROGRAM: &str = env!("CARGO_BIN_EXE_play-sudoku");
const DATA1: &str =
    "2..1.5..3.54...71..1.2.3.8.6.28.73.4.........1.53.98.6.2.7.1.6..81...24.7..4.2..1";
const SOLUTION: &str =
    "278145693354698712916273485692817354837564129145329876423751968581936247769482531";

fn play(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir("..").args(arguments.split_whitespace());
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

fn stdout_of(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn rows(cells: &str) -> String {
    (0..9)
        .map(|row| format!("{}\n", &cells[row * 9..][..9]))
        .collect()
}

fn puzzles_in(file: &str) -> Vec<Grid> {
    let entries = Input::file(format!("../data/{file}")).open();
    entries.map(|entry| entry.grid.unwrap()).collect()
}

/// Checks a line of output against the rules and the givens, without the three parts.
fn assert_solves(line: &str, puzzle: &Grid) {
    let solution: Grid = line.trim_end().parse().unwrap();
    let mut cells = puzzle.cells().iter().zip(solution.cells());
    let keeps_givens = cells.all(|(&given, &digit)| given == 0 || given == digit);
    assert!(keeps_givens && solution.givens() == 81, "{line}");
    assert_eq!(sudoku_grid::repeats(&solution), []);
}

#[test]
fn it_prints_the_board_and_then_its_solution_and_nothing_else() {
    let look = |cells| rows(cells).parse::<SudokuBoard>().unwrap().to_string();
    let (board, solution) = (look(DATA1), look(SOLUTION));
    let expected = format!(
        "{}\n\nSolution:\n{}\n",
        board.trim_end(),
        solution.trim_end()
    );
    play("data1.sdk")
        .assert()
        .success()
        .stdout(expected)
        .stderr("");
}

#[test]
fn only_filled_in_digits_are_coloured_and_none_under_no_color() {
    let mut forced = play("data1.sdk");
    forced.env("CLICOLOR_FORCE", "1");
    let coloured: String = stdout_of(&mut forced)
        .split("\x1b[36m")
        .skip(1)
        .map(|after| &after[..1])
        .collect();
    let filled_in = DATA1
        .chars()
        .zip(SOLUTION.chars())
        .filter(|&(given, _)| given == '.');
    assert_eq!(
        coloured,
        filled_in.map(|(_, digit)| digit).collect::<String>()
    );
    forced
        .env("NO_COLOR", "1")
        .assert()
        .stdout(contains("\x1b").not());
}

#[test]
fn the_judge_sample_is_answered_byte_for_byte_from_nine_lines_or_one() {
    let answer =
        "316578492529134768487629531263415987974863125851792643138947256692351874745286319";
    let spaced: String = rows(answer)
        .chars()
        .map(|c| {
            if c == '\n' {
                c.to_string()
            } else {
                format!("{c} ")
            }
        })
        .collect();
    let sample = fs::read_to_string("../data/judge.txt").unwrap();
    for input in [sample.replace('\n', " "), sample] {
        play("--format judge")
            .write_stdin(input)
            .assert()
            .success()
            .stdout(spaced.clone())
            .stderr("");
    }
}

#[test]
fn each_format_prints_the_solution_alone() {
    play("--format sdk data1.sdk")
        .assert()
        .stdout(rows(SOLUTION));
    play("--format line -")
        .write_stdin(DATA1)
        .assert()
        .stdout(format!("{SOLUTION}\n"));
    play("--format euler data1.sdk")
        .assert()
        .stdout(format!("Grid 01\n{}", rows(SOLUTION)));
    let record: Value =
        serde_json::from_str(&stdout_of(&mut play("--format json data1.sdk"))).unwrap();
    let expected = json!({"name": null, "line": 1, "puzzle": DATA1, "status": "solved", "solution": SOLUTION, "message": null});
    assert_eq!(record, expected);
}

#[test]
fn each_status_has_its_exit_code_and_message() {
    for (file, status, code, message) in [
        (
            "several-solutions.sdk",
            "multiple",
            0,
            "more than one solution",
        ),
        ("empty.sdk", "multiple", 0, "more than one solution"),
        (
            "conflict-in-row.sdk",
            "invalid",
            1,
            "row 4 holds the digit 2 twice, at r4c4 and r4c7",
        ),
        (
            "conflict-in-column.sdk",
            "invalid",
            1,
            "column 4 holds the digit 8 twice",
        ),
        (
            "conflict-in-box.sdk",
            "invalid",
            1,
            "box 6 holds the digit 3 twice",
        ),
        ("no-solution.sdk", "no-solution", 1, "has no solution"),
        (
            "bad-character.sdk",
            "unreadable",
            2,
            "is not a board: line 3",
        ),
    ] {
        let in_json = contains(format!("\"status\":\"{status}\"")).and(contains(message));
        play(&format!("--format json {file}"))
            .assert()
            .code(code)
            .stdout(in_json);
        play(file).assert().code(code).stderr(contains(message));
        let line = stdout_of(&mut play(&format!("--format line {file}")));
        match code {
            0 => assert_solves(&line, &puzzles_in(file)[0]),
            _ => assert_eq!(line, format!("{status}\n")),
        }
    }
}

#[test]
fn a_proper_puzzle_is_solved_without_a_message() {
    for file in ["complete.sdk", "very-hard.sdk"] {
        play(file).assert().success().stderr("");
        play(&format!("--format json {file}"))
            .assert()
            .stdout(contains(r#""status":"solved""#).and(contains(r#""message":null"#)));
        let line = stdout_of(&mut play(&format!("--format line {file}")));
        assert_solves(&line, &puzzles_in(file)[0]);
    }
}

#[test]
fn a_bare_name_is_found_from_a_sub_folder_of_a_project_only() {
    let folder = tempfile::tempdir().unwrap();
    let [data, inner] = ["data", "part1-board/src"].map(|name| folder.path().join(name));
    fs::create_dir(&data).unwrap();
    fs::create_dir_all(&inner).unwrap();
    fs::write(data.join("mine.sdk"), rows(DATA1)).unwrap();
    let mut command = play("--format line mine.sdk");
    command.current_dir(inner).assert().code(2);
    fs::write(folder.path().join("Cargo.toml"), "").unwrap();
    command.assert().success().stdout(format!("{SOLUTION}\n"));
}

#[test]
fn a_comment_after_a_board_is_no_second_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("noted.sdk");
    fs::write(&file, rows(DATA1) + "\n#54...71.\n").unwrap();
    let sums = "Grid 01: 2+7+8 = 17\nSum of digits: 17\nSum of three-digit numbers: 278\n";
    play("--sum").arg(file).assert().success().stdout(sums);
}

#[test]
fn a_bad_puzzle_does_not_stop_the_rest_and_the_exit_code_is_the_highest() {
    play("--format line no-solution.sdk missing.sdk conflict-in-row.sdk data1.sdk")
        .assert()
        .code(2)
        .stdout(format!("no-solution\nunreadable\ninvalid\n{SOLUTION}\n"));
}

#[test]
fn bad_input_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let good = rows(DATA1);
    for (contents, cause) in [
        (Vec::new(), "empty"),
        (vec![0, 159, 146, 150, 0, 0, 1, 2], "binary"),
        (b"only words\n".to_vec(), "no puzzle"),
        (good[..80].into(), "8 rows"),
        (format!("{good}{}", &good[..10]).into(), "10 rows"),
        (good.replacen(".54", "54", 1).into(), "line 2"),
        (good.replacen(".54", ".5%", 1).into(), "'%'"),
    ] {
        let file = folder.path().join("a büd file.txt");
        fs::write(&file, contents).unwrap();
        play("")
            .arg(file)
            .assert()
            .code(2)
            .stdout("unreadable\n")
            .stderr(contains("a büd file.txt").and(contains(cause)));
    }
    play("data").assert().code(2).stderr(contains("folder"));
    play("missing.txt")
        .assert()
        .code(2)
        .stderr(contains("missing.txt: no such file"));
    play("--format nonsense")
        .assert()
        .code(2)
        .stderr(contains("judge"));
}

#[test]
fn a_missing_or_damaged_sdk_file_gets_the_error_of_from_file() {
    let folder = tempfile::tempdir().unwrap();
    let good = rows(DATA1);
    let damaged = [
        Vec::new(),
        b"only words\n".to_vec(),
        good[..80].into(),
        format!("{good}{}", &good[..10]).into(),
        good.replacen(".54", "54", 1).into(),
        good.replacen(".54", "%54", 1).into(),
    ];
    let mut files = ["missing.sdk", "folder.sdk"]
        .map(|name| folder.path().join(name))
        .to_vec();
    fs::create_dir(&files[1]).unwrap();
    for (number, contents) in damaged.iter().enumerate() {
        files.push(folder.path().join(format!("{number}.SDK")));
        fs::write(files.last().unwrap(), contents).unwrap();
    }
    for file in files {
        let error = SudokuBoard::from_file(&file).unwrap_err();
        for flags in ["", "--format line", "--check", "--animate"] {
            let run = play(flags).arg(&file).assert().code(2);
            run.stdout("unreadable\n").stderr(format!("{error:#}\n"));
        }
    }
}

#[test]
fn an_sdk_file_of_another_layout_is_read_and_its_damage_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sections.sdk");
    let good = format!("[Puzzle]\n{}", rows(DATA1));
    fs::write(&file, &good).unwrap();
    play("").arg(&file).assert().success();
    fs::write(&file, good.replacen(".81", "81", 1)).unwrap();
    let run = play("").arg(&file).assert().code(2);
    run.stderr(contains("is not a board: line 1").and(contains("line 9")));
}

#[test]
fn sum_gives_each_puzzles_digits_and_two_totals() {
    let solutions = stdout_of(&mut play("--format line fifty.txt"));
    let (mut expected, mut digits, mut numbers) = (String::new(), 0, 0);
    for ((line, puzzle), number) in solutions.lines().zip(puzzles_in("fifty.txt")).zip(1..) {
        assert_solves(line, &puzzle);
        let [a, b, c] = [0, 1, 2].map(|at| line[at..=at].parse::<u32>().unwrap());
        expected += &format!("Grid {number:02}: {a}+{b}+{c} = {}\n", a + b + c);
        digits += a + b + c;
        numbers += line[..3].parse::<u32>().unwrap();
    }
    assert_eq!((digits, numbers), (762, 27456));
    expected += "Sum of digits: 762\nSum of three-digit numbers: 27456\n";
    play("--sum fifty.txt").assert().success().stdout(expected);
}

#[test]
fn sum_has_no_total_unless_every_puzzle_has_one_solution() {
    for (file, code) in [
        ("several-solutions.sdk", 0),
        ("no-solution.sdk", 1),
        ("missing.sdk", 2),
    ] {
        play(&format!("--sum data1.sdk {file}"))
            .assert()
            .code(code)
            .stdout(contains("Sum").not())
            .stderr(contains("no total"));
    }
}

#[test]
fn check_marks_conflicts_and_does_not_solve() {
    play("--check conflict-in-box.sdk")
        .assert()
        .code(1)
        .stdout(contains("2[3].").and(contains("box 6 holds")));
    play("--check no-solution.sdk")
        .assert()
        .success()
        .stdout(predicate::str::ends_with("\nvalid\n"));
    play("--check complete.sdk")
        .assert()
        .success()
        .stdout(predicate::str::ends_with("\nsolved\n"));
    play("--check bad-character.sdk").assert().code(2);
}

#[test]
fn stats_go_to_standard_error() {
    let empty_cells = DATA1.matches('.').count();
    play("--stats --format line data1.sdk")
        .assert()
        .stdout(format!("{SOLUTION}\n"))
        .stderr(contains(format!(
            "{empty_cells} placements, 0 undos, depth {empty_cells}, time"
        )));
}

#[test]
fn stats_count_one_placement_in_the_singular() {
    play("--stats")
        .write_stdin(SOLUTION.replacen('2', ".", 1))
        .assert()
        .stderr(contains(": 1 placement, 0 undos, depth 1, time"));
}

#[test]
fn it_has_a_version_help_with_examples_and_completions() {
    play("--version")
        .assert()
        .success()
        .stdout(contains(env!("CARGO_PKG_VERSION")));
    play("--help")
        .assert()
        .success()
        .stdout(contains("Examples:"));
    play("--completions bash")
        .assert()
        .success()
        .stdout(contains("--format"));
}

#[test]
fn each_answer_comes_at_once_and_a_closed_pipe_ends_the_run_quietly() {
    let mut command = process::Command::new(PROGRAM);
    command
        .args(["--format", "line"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{DATA1}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(answer.unwrap().unwrap(), SOLUTION);
    // Another test's child may hold the pipe for a moment, so feed it until it ends.
    while writeln!(stdin, "{DATA1}").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn any_other_failed_write_is_an_error() {
    for format in ["pretty", "json"] {
        let full_disk = fs::File::create("/dev/full").unwrap();
        let mut command = process::Command::new(PROGRAM);
        let ended = command
            .args(["--format", format, "../data/data1.sdk"])
            .stdout(full_disk)
            .output()
            .unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("cannot write"));
    }
}
