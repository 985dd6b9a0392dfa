//! How often `cargo course why` finds the line of a known mistake, and how long it takes.
//!
//! `cargo bench -p sudoku-e2e --profile dev --bench why [-- FIRST LAST]`. Mistakes count from 1.
//!
//! For each mistake it saves the file, and times `cargo course check` and then `cargo course why`.
//! A line is right if it is one that the mistake wrote, or next to one.

#[allow(dead_code)] // The tests use the rest.
#[path = "../tests/e2e/common.rs"]
mod common;
#[allow(dead_code)]
#[path = "../tests/e2e/desk.rs"]
mod desk;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use common::{course, right};
use desk::Desk;
use serde::Deserialize;

const PLAIN: &str = "plain";

#[derive(Deserialize)]
struct Mistake {
    name: String,
    solution: String,
    file: String,
    edits: Vec<(String, String)>,
    /// Only an optional step has to be named.
    #[serde(default)]
    step: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    RightLine,
    OnlyWrongLines,
    NoLine,
}

struct Measured {
    answer: Answer,
    check_seconds: f64,
    why_seconds: f64,
}

fn main() {
    // `cargo test --all-targets` starts benchmarks too, but only `cargo bench` passes this.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let numbers: Vec<usize> = std::env::args().filter_map(|it| it.parse().ok()).collect();
    let wanted = *numbers.first().unwrap_or(&1)..=*numbers.get(1).unwrap_or(&usize::MAX);
    let desk = Desk::fresh();
    desk.hold(&right(PLAIN));
    // This builds the tools, and finds nothing to mend.
    desk.cargo("course why").code(1);

    let mut sets: BTreeMap<&str, Vec<Measured>> = BTreeMap::new();
    for (number, mistake) in (1..).zip(mistakes()).filter(|(it, _)| wanted.contains(it)) {
        let measured = measure(&desk, &mistake);
        let Measured {
            answer,
            check_seconds,
            why_seconds,
        } = measured;
        println!(
            "{number} {answer:?}, {why_seconds:.2} s against {check_seconds:.2} s: {}",
            mistake.name
        );
        let set = if mistake.solution == PLAIN {
            "the known mistakes"
        } else {
            "in other solutions"
        };
        sets.entry(set).or_default().push(measured);
    }
    println!("\n| mistakes | right line | only wrong lines | no line | `check`, s | `why`, s |");
    println!("|---|---|---|---|---|---|");
    for (name, set) in sets.iter().rev() {
        let count = |answer| set.iter().filter(|it| it.answer == answer).count();
        let [right, wrong, none] =
            [Answer::RightLine, Answer::OnlyWrongLines, Answer::NoLine].map(count);
        let check = median(set.iter().map(|it| it.check_seconds).collect());
        let why = median(set.iter().map(|it| it.why_seconds).collect());
        let (all, ratio) = (set.len(), why / check);
        println!(
            "| {name}, {all} | {right} | {wrong} | {none} | {check:.2} | {why:.2} ({ratio:.1}x) |"
        );
    }
}

fn mistakes() -> Vec<Mistake> {
    let course = course();
    let known = sudoku_solutions::mistakes().into_iter().map(|it| Mistake {
        name: it.name,
        solution: PLAIN.to_owned(),
        file: it.file,
        edits: it.edits,
        step: match course.step(&it.step).unwrap().1.is_optional() {
            true => it.step,
            false => String::new(),
        },
    });
    let others = include_str!("../fixtures/why/other_mistakes.toml");
    let others: BTreeMap<String, Vec<Mistake>> = toml::from_str(others).unwrap();
    known.chain(others.into_values().flatten()).collect()
}

fn measure(desk: &Desk, mistake: &Mistake) -> Measured {
    let mut files = right(&mistake.solution);
    let right_text = String::from_utf8(sudoku_files::with_lf(&files[&mistake.file])).unwrap();
    let (text, faulty_lines) = with_edits(right_text, &mistake.edits);
    files.insert(mistake.file.clone(), text.into_bytes());
    desk.hold(&files);

    let timed = |command: &str| {
        let started = Instant::now();
        let output = desk
            .command(&format!("course {command} {}", mistake.step))
            .output()
            .unwrap();
        assert!(
            matches!(output.status.code(), Some(0 | 1)),
            "{}: {output:?}",
            mistake.name
        );
        (started.elapsed().as_secs_f64(), output)
    };
    let ((check_seconds, _), (why_seconds, why)) = (timed("check"), timed("why"));
    let said = String::from_utf8(why.stdout).unwrap();
    let is_named = |line| said.contains(&format!("\n{}:{line}\n", mistake.file));
    let answer = match why.status.success() {
        true if faulty_lines.iter().any(is_named) => Answer::RightLine,
        true => Answer::OnlyWrongLines,
        false => Answer::NoLine,
    };
    Measured {
        answer,
        check_seconds,
        why_seconds,
    }
}

/// The edited text, and the numbers of the lines on or beside a change.
fn with_edits(mut text: String, edits: &[(String, String)]) -> (String, BTreeSet<usize>) {
    let mut is_changed = vec![false; text.len()];
    for (from, to) in edits {
        let start = text.find(from).unwrap();
        let (old, new) = (from.as_bytes(), to.as_bytes());
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let ends = old[head..].iter().rev().zip(new[head..].iter().rev());
        let tail = ends.take_while(|(a, b)| a == b).count();
        text.replace_range(start..start + old.len(), to);
        is_changed.splice(
            start + head..start + old.len() - tail,
            vec![true; new.len() - head - tail],
        );
        // What was only deleted is marked on the byte after it.
        is_changed[(start + head).min(text.len() - 1)] = true;
    }
    let (mut line, mut lines) = (1, BTreeSet::new());
    for (byte, is_changed) in text.bytes().zip(is_changed) {
        if is_changed {
            lines.extend(line - 1..=line + 1);
        }
        line += usize::from(byte == b'\n');
    }
    (text, lines)
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}
