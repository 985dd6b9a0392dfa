//! What Canvas and Moodle hand out, and what they would take from an upload.

use std::fs;

use pretty_assertions::assert_eq;
use sudoku_course::zip::write_zip;
use sudoku_files::Files;

use super::class::Class;
use crate::common::read_folder;

pub const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Sudoku part 1 (11),Sudoku part 2 (12),Last one (13),Current Score
,,,,,Manual Posting,,,,
    Points Possible,,,,,10.00,30.00,30.00,40.00,(read only)
\"Doe, Jo\",101,0012345,jd1,A,9.50,,,,95.00
\"Doe, Jo\",102,0012346,jd2,A,EX,,,,
\"Ñandú, Zoë\",103,0012347,zn,A,7.00,,,,70.00
\"Absent, Al\",104,0012348,aa,B,,,12.00,,
";

/// The participants have other numbers in each week's assignment.
pub fn worksheet(week: u32, maximum: u32) -> String {
    let mut text =
        "\u{feff}Identifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,\
        Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n"
            .to_owned();
    for (number, name, email, status) in [
        (1, "Jo Doe", "jd1", "Submitted for grading"),
        (2, "Jo Doe", "jd2", "Submitted for grading - 2 days late"),
        (
            3,
            "Zoë de_Ñandú",
            ["zn", "renamed"][week as usize / 3],
            "Submitted for grading",
        ),
        (4, "Al Absent", "aa", "No submission"),
    ] {
        text += &format!(
            "Participant {week}0{number},{name},00{number},{email}@example.org,{status},,{maximum}.00,Yes,-,-,\n"
        );
    }
    text
}

pub fn zipped(files: &Files) -> Vec<u8> {
    let dir = tempfile::tempdir().unwrap();
    write_zip(&dir.path().join("a.zip"), files, "").unwrap();
    fs::read(dir.path().join("a.zip")).unwrap()
}

impl Class {
    /// In place of last week's.
    pub fn download(&self, name: &str, entries: &[(&str, &[u8])]) {
        fs::remove_dir_all(self.dir.join("in")).unwrap();
        let files = entries
            .iter()
            .map(|&(path, contents)| (path.to_owned(), contents.to_vec()));
        self.hand_in(name, &files.collect());
    }

    pub fn week(&self, options: &str, gradebook: &str) -> assert_cmd::assert::Assert {
        let path = self.dir.join("export.csv");
        fs::write(&path, gradebook).unwrap();
        let mut command = assert_cmd::Command::from_std(self.command(options));
        command.arg("--gradebook").arg(path).assert()
    }

    pub fn adjust(&self, file: &str, rows: &str) {
        let text = format!("student,part,points,reason\n{rows}\n");
        fs::write(self.dir.join("out").join(file), text).unwrap();
    }

    /// Each entry of the zip opens as its name says, and is the feedback of the student beside it.
    pub fn assert_feedback(&self, zip: &str, expected: &[(&str, &str)]) {
        let entries = read_folder(&self.dir.join("out/upload").join(zip));
        let names: Vec<&str> = expected.iter().map(|&(name, _)| name).collect();
        assert_eq!(entries.keys().collect::<Vec<_>>(), names);
        for (name, student) in expected {
            let (found, wanted) = match name.rsplit('.').next() {
                Some("zip") => {
                    let inner = self.dir.join("inner.zip");
                    fs::write(&inner, &entries[*name]).unwrap();
                    (
                        read_folder(&inner)["feedback.html"].clone(),
                        self.page(student),
                    )
                }
                Some("html") => (entries[*name].clone(), self.page(student)),
                _ => (entries[*name].clone(), self.feedback(student)),
            };
            assert!(found == wanted.as_bytes(), "{name}");
        }
    }

    pub fn page(&self, student: &str) -> String {
        self.output(&format!("students/{student}/feedback.html"))
    }

    /// Each row's id and mark, as in `101: 30`.
    pub fn uploaded(&self, part: &str) -> Vec<String> {
        let text = self.output(&format!("upload/{part}-grades.csv"));
        let is_canvas = text.starts_with("Student");
        let (id, mark) = if is_canvas { (1, 5) } else { (0, 4) };
        let rows = csv::Reader::from_reader(text.as_bytes()).into_records();
        let rows = rows.map(Result::unwrap).skip(usize::from(is_canvas));
        rows.map(|row| {
            format!(
                "{}: {}",
                row[id].trim_start_matches("Participant "),
                &row[mark]
            )
        })
        .collect()
    }
}

/// A Canvas export with a column for parts 1 and 2. Each row is a name, Canvas's id, the school's
/// id, and the site's mark for part 1.
pub fn canvas(rows: &[(&str, u32, u32, &str)]) -> String {
    let mut text = "Student,ID,SIS User ID,SIS Login ID,Section,Part 1 (11),Part 2 (12)\n\
                    Points Possible,,,,,30.00,30.00\n"
        .to_owned();
    for (name, id, school_id, mark) in rows {
        text += &format!("{name},{id},{school_id},,A,{mark},\n");
    }
    text
}

/// A Moodle worksheet, whose participants count from 1. Each row is a name, an ID number and an
/// email address.
pub fn moodle(rows: &[&str]) -> String {
    let mut text = "Identifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,\
                    Grade can be changed,Last modified (grade),Feedback comments\n"
        .to_owned();
    for (number, row) in (1..).zip(rows) {
        text += &format!("Participant {number},{row},Submitted,,30.00,Yes,-,<b>Good</b>\n");
    }
    text
}
