//! The fixtures: whole right solutions, and mistakes as edits to the plainest of them.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use sudoku_course::archive::read_all;
use sudoku_course::course::Course;
use sudoku_course::given::Given;
use sudoku_files::Files;

pub const BOARD: &str = "part1-board/src/board.rs";
pub const MAIN: &str = "part1-board/src/main.rs";
pub const RULES: &str = "part2-rules/src/rules.rs";
pub const SOLVER: &str = "part3-solver/src/solver.rs";
/// The right solutions, and whether each earns the extra credit.
pub const RIGHT: [(&str, bool); 4] = [
    ("plain", false),
    ("chars", false),
    ("bytes", true),
    ("first-empty-cell", false),
];

pub fn solution_with(mistake: &sudoku_solutions::Mistake) -> Files {
    let edit = |files, (from, to): &(String, String)| edited(files, &mistake.file, from, to);
    mistake.edits.iter().fold(right("plain"), edit)
}

pub fn course() -> Course {
    Course::find().unwrap()
}

pub fn right(name: &str) -> Files {
    let mut files = if name == "first-empty-cell" {
        model_answer()
    } else {
        Files::new()
    };
    let folder = match name {
        "plain" => "tools/solutions",
        _ => "tools/solutions/right",
    };
    files.extend(read_folder(&course().root.join(folder).join(name)));
    files
}

pub fn model_answer() -> Files {
    let (course, given) = (course(), Given::load(&course().root).unwrap());
    course
        .parts
        .iter()
        .flat_map(|part| given.students_files(&course.root, part).unwrap())
        .collect()
}

pub fn edited(mut files: Files, path: &str, from: &str, to: &str) -> Files {
    let text = String::from_utf8(sudoku_files::with_lf(&files[path])).unwrap();
    assert!(text.contains(from), "{path} has no {from:?}");
    files.insert(path.to_owned(), text.replacen(from, to, 1).into_bytes());
    files
}

/// The plain solution, with some code at the start of `is_solved`.
pub fn with_code_in_is_solved(code: &str) -> Files {
    edited(
        right("plain"),
        RULES,
        "is_full(self) &&",
        &format!("{code}\nis_full(self) &&"),
    )
}

pub fn read_folder(root: &Path) -> Files {
    read_all(root).unwrap()
}

pub fn staff() -> Command {
    Command::new(env!("CARGO_BIN_EXE_staff"))
}

/// An empty folder that outlives the test, to be looked at when it fails.
pub fn fresh_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Whether any running process has this in its command line.
#[cfg(target_os = "linux")]
pub fn is_running(text: &str) -> bool {
    let command_lines = std::fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| std::fs::read(entry.path().join("cmdline")).ok());
    command_lines
        .into_iter()
        .any(|line| String::from_utf8_lossy(&line).contains(text))
}

/// Waits for something that must happen, however slow the machine.
#[cfg(target_os = "linux")]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if has_happened() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    panic!("it never happened that {what}");
}

/// The lines that a child process writes to one of its pipes, as they come.
pub fn lines_of(pipe: Option<impl Read>) -> impl Iterator<Item = String> {
    BufReader::new(pipe.unwrap()).lines().map(Result::unwrap)
}
