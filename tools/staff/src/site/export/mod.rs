//! The site's own list of the class: Canvas's gradebook export, or Moodle's grading worksheet.

mod canvas;
mod columns;
mod list;
mod moodle;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudoku_course::course::Part;

pub use columns::number;
pub use list::{Enrolled, Export};

use crate::table::Table;
use columns::named;

impl Export {
    pub fn read(path: &Path, part: &Part, column: Option<&str>) -> Result<Export> {
        let export = Table::read(path).and_then(|table| Export::of(table, part, column));
        export.with_context(|| format!("cannot use {path:?} as the gradebook"))
    }

    fn of(table: Table, part: &Part, column: Option<&str>) -> Result<Export> {
        let export = match (named(&table, "ID"), named(&table, "Section")) {
            (Some(id @ (1 | 2)), Some(section)) if id < section => {
                canvas::read(table, [id, section], part, column)?
            }
            _ => moodle::read(table, column)?,
        };
        ensure!(!export.students.is_empty(), "it lists no students");
        Ok(export)
    }
}

#[cfg(test)]
mod tests {
    use sudoku_course::course::Course;

    use super::*;

    fn read(text: &str, part: usize, column: Option<&str>) -> Result<Export> {
        let course = Course::find().unwrap();
        Export::of(Table::parse(text)?, &course.parts[part], column)
    }

    #[test]
    fn canvas_column_is_taken_only_if_it_is_clear() {
        for (headers, points, asked, expected) in [
            ("Quiz (5),Part 1 (6),Part 10 (7)", "30,30,30", None, Some(4)),
            ("Sudoku 2 (5),Sudoku week 1 (6)", "30,100", None, Some(4)),
            ("Homework (5),Current Score", "30,(read only)", None, None),
            ("Essay part 1 (5),Homework (6)", "100,30", None, None),
            ("Part 2 (5)", "30", None, None),
            ("Part 1 (5),Part 1 again (6)", "30,30", None, None),
            ("A (5),B (6)", "1,1", Some("b"), Some(4)),
            ("A (5),A (6)", "1,1", Some("A (6)"), Some(4)),
            ("A (5),A (6)", "1,1", Some("A"), None),
            ("A (5),B (6)", "1,1", Some("Section"), None),
        ] {
            let text = format!("Student,ID,Section,{headers}\n Points Possible,,,{points}\nJo,1,S");
            match read(&text, 0, asked) {
                Ok(export) => assert_eq!(Some(export.column), expected, "{headers}"),
                Err(error) => assert!(expected.is_none() && error.to_string().contains(" (5)\"")),
            }
        }
    }

    #[test]
    fn canvas_test_student_is_told_from_a_real_one() {
        for (header, row, expected) in [
            ("Student,ID,SIS User ID", "\"Student, Test\",1,", true),
            ("Student,ID", "Test Student,1", true),
            ("LastName,FirstName,ID", "Student,Test,1", true),
            ("Student,ID,SIS User ID", "\"Student, Test\",1,0012", false),
            ("Student,ID,SIS User ID", "\"Student, Testa\",1,", false),
        ] {
            let text = format!("{header},Section,Part 1 (5)\nPoints Possible\n{row},A,");
            let export = read(&text, 0, None).unwrap();
            assert_eq!(export.students[0].is_test_student, expected, "{row}");
        }
    }

    #[test]
    fn a_worksheet_in_another_language_needs_only_its_column() {
        let text = "ID;Name;E-Mail;Status;Bewertung;Workflow;Bestwertung;Änderbar;Abgabe;Geändert;Text\n\
                    Teilnehmer/in17;Jo Doe;jo@example.org;;;;30,00;Ja;5. Mai 2026, 9:00;-;Gut\n";
        let error = read(text, 0, None).err().unwrap().to_string();
        assert!(error.contains("--column \"Bewertung\""), "{error}");
        let export = read(text, 0, Some("Bewertung")).unwrap();
        assert_eq!((export.column, &*export.possible), (4, "30,00"));
        assert_eq!(export.needed_columns, [1, 0, 2, 8, 9]);
        assert_eq!(export.students[0].id, "17");
        assert_eq!(export.students[0].lasting_ids, ["jo@example.org"]);
    }

    #[test]
    fn what_a_gradebook_leaves_unclear_is_an_error() {
        let moodle = "Identifier,ID number,Grade,Maximum Grade,Last modified (grade)\n";
        for (text, cause) in [
            (
                format!("{moodle}Participant 1,2.02612E+11,,30,-"),
                "rounded",
            ),
            (
                moodle.replace("Maximum Grade", "Scale") + "Participant 1,7,,5,-",
                "maximum",
            ),
            (
                "Student,ID,Section,Part 1 (5)\nJo,1,A,".into(),
                "Points Possible",
            ),
            (
                "Student,ID,Section,Part 1 (5)\nJo,1.2E+14,A,".into(),
                "rounded",
            ),
        ] {
            let error = read(&text, 0, None).err().unwrap().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn other_tables_are_refused() {
        for text in [
            "",
            "student,part1,part2,part3,extra,total,adjusted_by,remarks\ns1,30,,,,30,,",
            "First name,Last name,ID number,Email address,Course total\nJo,Doe,1,jo@example.org,3",
        ] {
            assert!(
                read(text, 0, None)
                    .err()
                    .unwrap()
                    .to_string()
                    .contains("neither")
            );
        }
    }
}
