//! A made-up class: its hand-ins, the command that grades them, and what that wrote.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, process};

use assert_cmd::assert::Assert;
use pretty_assertions::assert_eq;
use sudoku_course::zip::write_zip;
use sudoku_files::{Files, write_all};

use crate::common::{fresh_folder, read_folder};

pub struct Class {
    pub dir: PathBuf,
}

impl Class {
    pub fn new(name: &str) -> Class {
        let dir = fresh_folder(name);
        fs::create_dir(dir.join("in")).unwrap();
        Class { dir }
    }

    pub fn path(&self, submission: &str) -> PathBuf {
        self.dir.join("in").join(submission)
    }

    /// A zip or a folder, by its name.
    pub fn hand_in(&self, name: &str, files: &Files) {
        if name.ends_with(".zip") {
            write_zip(&self.path(name), files, "").unwrap();
        } else {
            fs::create_dir_all(self.path(name)).unwrap();
            write_all(&self.path(name), files).unwrap();
        }
    }

    pub fn command(&self, options: &str) -> process::Command {
        let mut submissions: Vec<PathBuf> = fs::read_dir(self.dir.join("in"))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        submissions.sort();
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_staff"));
        command
            .arg("grade")
            .args(submissions)
            .arg("--out")
            .arg(self.dir.join("out"));
        command
            .args(options.split_whitespace())
            .env("GRADERS_SECRET", "secret");
        command
    }

    pub fn grade(&self, options: &str) -> Assert {
        assert_cmd::Command::from_std(self.command(options)).assert()
    }

    pub fn output(&self, file: &str) -> String {
        fs::read_to_string(self.dir.join("out").join(file)).unwrap()
    }

    pub fn feedback(&self, student: &str) -> String {
        self.output(&format!("students/{student}/feedback.md"))
    }

    /// Each student's `part1,part2,part3,extra,total`.
    pub fn marks(&self) -> BTreeMap<String, String> {
        let table = self.output("grades.csv");
        let table = table.trim_start_matches('\u{feff}');
        assert!(table.starts_with("student,part1,part2,part3,extra,total"));
        let rows = csv::Reader::from_reader(table.as_bytes())
            .into_records()
            .map(Result::unwrap);
        rows.map(|row| {
            (
                row[0].to_owned(),
                row.iter().skip(1).take(5).collect::<Vec<_>>().join(","),
            )
        })
        .collect()
    }

    pub fn assert_no_page_holds_a_folder(&self) {
        let folder = self.dir.parent().unwrap().to_string_lossy();
        for (path, contents) in read_folder(&self.dir.join("out")) {
            let text = String::from_utf8_lossy(&contents).replace("&#x2f;", "/");
            assert!(!text.contains(&*folder), "{path}");
        }
    }

    pub fn assert_marks(&self, expected: &[(&str, &str)]) {
        let expected = expected
            .iter()
            .map(|&(name, marks)| (name.to_owned(), marks.to_owned()));
        assert_eq!(self.marks(), expected.collect());
    }
}

pub fn under(prefix: &str, files: &Files) -> Files {
    files
        .iter()
        .map(|(path, contents)| (format!("{prefix}{path}"), contents.clone()))
        .collect()
}

pub fn with(mut files: Files, more: &[(&str, &str)]) -> Files {
    files.extend(
        more.iter()
            .map(|&(path, text)| (path.to_owned(), text.into())),
    );
    files
}
