//! Grades a generated class, and compares that with `cargo test -p` in a fresh copy for each student.
//!
//! `cargo bench -p sudoku-e2e --bench class -- [STUDENTS]`

#[allow(dead_code)] // The tests use the rest.
#[path = "../tests/e2e/common.rs"]
mod common;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use common::*;
use sudoku_course::cargo::cargo_in;
use sudoku_course::zip::write_zip;
use sudoku_files::{Files, write_all};
use zip::write::SimpleFileOptions;

/// One right, one mistaken and one that does not compile.
const SAMPLE: [usize; 3] = [0, 6, 9];

/// Of every ten students six are right, three mistaken, and one does not compile. Each has a
/// constant of their own in every file, so no two submissions are alike.
fn submission(number: usize, mistakes: &[sudoku_solutions::Mistake]) -> Files {
    let mut files = match number % 10 {
        0..6 => right(RIGHT[number / 2 % RIGHT.len()].0),
        6..9 => solution_with(&mistakes[(number / 10 * 3 + number % 10 - 6) % mistakes.len()]),
        _ => edited(
            right("plain"),
            [BOARD, RULES, SOLVER][number / 10 % 3],
            "use ",
            "oops ",
        ),
    };
    for contents in files.values_mut() {
        contents.extend(format!("\npub const STUDENT: usize = {number};\n").bytes());
    }
    files
}

fn main() {
    // `cargo test --all-targets` starts benchmarks too, but only `cargo bench` passes this.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let students = std::env::args()
        .find_map(|arg| arg.parse().ok())
        .unwrap_or(200);
    let dir = fresh_folder("class benchmark");
    let mut mistakes = sudoku_solutions::mistakes();
    mistakes.retain(|mistake| {
        !["was too slow", "prints without end"].contains(&mistake.symptom.as_str())
    });
    let zip = |name: String, files: &Files| {
        let path = dir.join(name + ".zip");
        write_zip(&path, files, "").unwrap();
        path
    };
    let class: Vec<PathBuf> = (0..students)
        .map(|number| zip(number.to_string(), &submission(number, &mistakes)))
        .collect();
    let looping = edited(
        right("plain"),
        SOLVER,
        "let mut solutions = Vec::new();",
        "while limit < 9999 {}\nlet mut solutions = Vec::new();",
    );

    grade(&class[..1], &dir.join("warm-up"));
    let one = grade(&class[..1], &dir.join("one"));
    let whole = grade(&class, &dir.join("class"));
    let again = grade(&class, &dir.join("class"));
    let download = grade(&[download(&dir, &class[0])], &dir.join("download"));
    fs::remove_file(dir.join("submissions.zip")).unwrap();
    let looping = grade(&[zip("looping".to_owned(), &looping)], &dir.join("looping"));
    let by_hand = |starter: &Files| {
        let seconds =
            |number| cargo_test(starter, &submission(number, &mistakes), &dir.join("copy"));
        let [right, mistaken, broken] = SAMPLE.map(seconds);
        (6.0 * right + 3.0 * mistaken + broken) / 10.0
    };
    staff()
        .arg("starter")
        .arg(dir.join("starter"))
        .assert()
        .success();
    let seconds = by_hand(&read_folder(&dir.join("starter")));

    println!("one right submission: {one}");
    println!("{students} submissions: {whole}");
    println!("the same class again (to be under 10 s for 200): {again}");
    println!("one whose search never ends (to be at most 50 s): {looping}");
    println!("a download of 500 equal submissions, each with a PDF of 1 MiB: {download}");
    let ratio = seconds * students as f64 / whole.seconds;
    println!(
        "cargo test in a fresh starter: {seconds:.1} s a student; the grader is {ratio:.1} times as fast"
    );
}

/// As Canvas makes it. The grader's memory must not grow with its size.
fn download(dir: &Path, submission: &Path) -> PathBuf {
    let path = dir.join("submissions.zip");
    let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let files = [
        ("work.zip", fs::read(submission).unwrap()),
        ("notes.pdf", vec![0; 1 << 20]),
    ];
    for id in 0..500 {
        for (number, (name, contents)) in files.iter().enumerate() {
            zip.start_file(format!("student_{id}_{number}_{name}"), stored)
                .unwrap();
            zip.write_all(contents).unwrap();
        }
    }
    zip.finish().unwrap();
    path
}

struct Cost {
    seconds: f64,
    memory_kib: u64,
    disk_kib: u64,
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (memory, disk) = (self.memory_kib / 1024, self.disk_kib / 1024);
        write!(
            f,
            "{:.1} s, grader's memory {memory} MiB, builds on disk {disk} MiB",
            self.seconds
        )
    }
}

fn grade(submissions: &[PathBuf], out: &Path) -> Cost {
    let builds = tempfile::tempdir().unwrap();
    let started = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_staff"));
    let mut grader = command
        .arg("grade")
        .args(submissions)
        .args(["--seed", "1", "--out"])
        .arg(out)
        .env("TMPDIR", builds.path())
        .spawn()
        .unwrap();
    let (mut memory_kib, mut disk_kib) = (0, 0);
    let first_number = |text: &str| {
        text.split_whitespace()
            .next()
            .and_then(|word| word.parse().ok())
            .unwrap_or(0)
    };
    while grader.try_wait().unwrap().is_none() {
        let status =
            fs::read_to_string(format!("/proc/{}/status", grader.id())).unwrap_or_default();
        memory_kib = status
            .split_once("VmHWM:")
            .map_or(memory_kib, |(_, rest)| first_number(rest));
        let used = Command::new("du")
            .arg("-sk")
            .arg(builds.path())
            .output()
            .unwrap();
        disk_kib = disk_kib.max(first_number(&String::from_utf8_lossy(&used.stdout)));
        thread::sleep(Duration::from_millis(200));
    }
    assert!(grader.wait().unwrap().success());
    Cost {
        seconds: started.elapsed().as_secs_f64(),
        memory_kib,
        disk_kib,
    }
}

/// Seconds for the three parts, one after the other.
fn cargo_test(starter: &Files, submission: &Files, copy: &Path) -> f64 {
    let _ = fs::remove_dir_all(copy);
    write_all(copy, starter).unwrap();
    write_all(copy, submission).unwrap();
    let started = Instant::now();
    for part in course().parts {
        let mut cargo = cargo_in(copy);
        cargo
            .env_remove("CARGO_TARGET_DIR")
            .args(["test", "-p", &part.package]);
        cargo
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap();
    }
    started.elapsed().as_secs_f64()
}
