//! The site's own list of the class: Canvas's gradebook export, or Moodle's grading worksheet.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sudoku_course::course::Part;
use sudoku_words::printable;

use super::Site;
use super::names::{Label, is_number, loose};
use crate::table::{Row, Table};

pub struct Export {
    pub site: Site,
    pub table: Table,
    /// The one that this part's marks go into.
    pub column: usize,
    /// What the site says that the column is out of.
    pub possible: Option<f64>,
    pub students: Vec<Enrolled>,
}

pub struct Enrolled {
    /// In the table.
    pub row: usize,
    /// The id that the download has.
    pub id: String,
    pub name: String,
    /// The ids that last all term, the best first.
    pub lasting_ids: Vec<String>,
    pub is_late: bool,
    /// The made-up student of Canvas's Student View, from whom no work is due.
    pub is_test_student: bool,
    /// The name of their folder of results. The roster fills it in.
    pub student: String,
}

impl Export {
    pub fn read(path: &Path, part: &Part, column: Option<&str>) -> Result<Export> {
        let export = Table::read(path).and_then(|table| Export::of(table, part, column));
        export.with_context(|| format!("cannot use {path:?} as the gradebook"))
    }

    fn of(table: Table, part: &Part, column: Option<&str>) -> Result<Export> {
        let export = match (named(&table, "ID"), named(&table, "Section")) {
            (Some(id @ (1 | 2)), Some(section)) if id < section => {
                of_canvas(table, [id, section], part, column)?
            }
            _ => of_moodle(table, column)?,
        };
        ensure!(!export.students.is_empty(), "it lists no students");
        Ok(export)
    }

    /// Moodle numbers groups and participants alike, so there the name must fit too.
    pub fn owner_of(&self, label: &Label) -> Option<&Enrolled> {
        let student = self
            .students
            .iter()
            .find(|student| student.id == label.id)?;
        (self.site == Site::Canvas || loose(&label.name).contains(&loose(&student.name)))
            .then_some(student)
    }
}

fn named(table: &Table, name: &str) -> Option<usize> {
    (table.header.iter()).position(|header| header.trim().eq_ignore_ascii_case(name))
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok()
}

fn filled(row: &Row, columns: impl IntoIterator<Item = usize>) -> Vec<String> {
    let cells = columns
        .into_iter()
        .map(|column| row.cell(column).to_owned());
    cells.filter(|cell| !cell.is_empty()).collect()
}

fn of_canvas(
    table: Table,
    [id, section]: [usize; 2],
    part: &Part,
    asked: Option<&str>,
) -> Result<Export> {
    let points_row = (table.rows.iter()).find(|row| row.cell(0).contains("Points Possible"));
    let points = |column: usize| points_row.map_or("", |row| row.cell(column));
    let choices: Vec<usize> = (section + 1..table.header.len())
        .filter(|&column| title_and_id(&table.header[column]).is_some())
        .filter(|&column| !points(column).contains("read only"))
        .collect();
    let is_for_part = |column: usize| {
        let (title, _) = title_and_id(&table.header[column]).unwrap_or_default();
        let required = part.points(false);
        let has_its_points = number(points(column)).is_none_or(|points| {
            [required, required + part.points(true)]
                .map(f64::from)
                .contains(&points)
        });
        names(title, part) && (has_its_points || loose(title).contains("sudoku"))
    };
    let column = choose(&table, &choices, asked, is_for_part)?;
    let other_ids = || (id + 1..section).filter(|&column| table.header[column].ends_with("ID"));
    // A real student of that name would have an id from the school.
    let is_test_student = |row: &Row| {
        ["Student, Test", "Test Student"].contains(&filled(row, 0..id).join(", ").as_str())
            && filled(row, named(&table, "SIS User ID")).is_empty()
    };
    let rows = table.rows.iter().enumerate();
    let students = (rows.filter(|(_, row)| is_number(row.cell(id)))).map(|(index, row)| Enrolled {
        row: index,
        id: row.cell(id).to_owned(),
        name: filled(row, 0..id).join(", "),
        lasting_ids: filled(row, [id].into_iter().chain(other_ids())),
        is_late: false,
        is_test_student: is_test_student(row),
        student: String::new(),
    });
    Ok(Export {
        site: Site::Canvas,
        column,
        possible: number(points(column)),
        students: students.collect(),
        table,
    })
}

/// Canvas heads an assignment's column `Title (id)`.
fn title_and_id(header: &str) -> Option<(&str, &str)> {
    let (title, id) = header.trim().strip_suffix(')')?.rsplit_once('(')?;
    is_number(id).then_some((title.trim(), id))
}

/// As `Part 1`, `Sudoku week 1` and `The board` name part 1.
fn names(title: &str, part: &Part) -> bool {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let title = loose(title);
    let after_name = title.split_once(&loose(&part.name)).map(|(_, after)| after);
    after_name.is_some_and(|after| !after.starts_with(char::is_numeric))
        || title.contains(&loose(&part.title))
        || (title.contains("sudoku")
            && !title.contains("part")
            && digits(&title) == digits(&part.name))
}

/// The headers are in the site's language, but the first two columns are always the participant
/// and the name, and the maximum always follows the grade.
fn of_moodle(table: Table, asked: Option<&str>) -> Result<Export> {
    let rows = || (table.rows.iter().enumerate()).filter(|(_, row)| !row.cell(0).is_empty());
    let participant = |row: &Row| {
        let word = row.cell(0).trim_end_matches(|c: char| c.is_ascii_digit());
        Some(row.cell(0)[word.len()..].to_owned()).filter(|id| !id.is_empty() && !word.is_empty())
    };
    let is_email = |cell: &str| cell.contains('@') && !cell.contains(' ');
    let email = named(&table, "Email address").or_else(|| {
        (2..table.header.len()).find(|&column| rows().all(|(_, row)| is_email(row.cell(column))))
    });
    let is_english = named(&table, "Identifier") == Some(0);
    let is_worksheet = match is_english {
        true => named(&table, "Last modified (grade)").is_some(),
        false => email.is_some() && table.header.len() >= 8,
    };
    ensure!(
        is_worksheet && rows().all(|(_, row)| participant(row).is_some()),
        "it is neither Canvas's gradebook export (with the columns Student, ID and Section) nor \
         Moodle's grading worksheet (with Identifier, Grade and Last modified (grade))"
    );
    let choices: Vec<usize> = (2..table.header.len())
        .filter(|&it| Some(it) != email)
        .collect();
    let column = choose(&table, &choices, asked, |it| {
        Some(it) == named(&table, "Grade")
    })?;
    let name = if is_english {
        named(&table, "Full name")
    } else {
        Some(1)
    };
    let (status, id_number) = (named(&table, "Status"), named(&table, "ID number"));
    let students = rows().map(|(index, row)| Enrolled {
        row: index,
        id: participant(row).unwrap_or_default(),
        name: filled(row, name).concat(),
        lasting_ids: filled(row, email.into_iter().chain(id_number)),
        is_late: filled(row, status).concat().contains(" late"),
        is_test_student: false,
        student: String::new(),
    });
    Ok(Export {
        site: Site::Moodle,
        column,
        possible: rows().find_map(|(_, row)| number(row.cell(column + 1))),
        students: students.collect(),
        table,
    })
}

fn choose(
    table: &Table,
    choices: &[usize],
    asked: Option<&str>,
    is_likely: impl Fn(usize) -> bool,
) -> Result<usize> {
    let fits = |column: &&usize| {
        let header = table.header[**column].trim();
        let (title, id) = title_and_id(header).unwrap_or((header, header));
        asked.map_or_else(
            || is_likely(**column),
            |asked| {
                [header, title, id]
                    .iter()
                    .any(|it| it.to_lowercase() == asked.trim().to_lowercase())
            },
        )
    };
    if let [&column] = choices.iter().filter(fits).collect::<Vec<_>>()[..] {
        return Ok(column);
    }
    ensure!(
        !choices.is_empty(),
        "it has no assignment's column; publish the assignment, and export again"
    );
    let option = |&column: &usize| {
        format!(
            "\n  --column \"{}\"",
            printable(table.header[column].trim())
        )
    };
    let options: String = choices.iter().map(option).collect();
    bail!("it is not clear which column the marks go into. Add one of these:{options}")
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
            let text = format!("{header},Section,Part 1 (5)\n{row},A,");
            let export = read(&text, 0, None).unwrap();
            assert_eq!(export.students[0].is_test_student, expected, "{row}");
        }
    }

    #[test]
    fn a_worksheet_in_another_language_needs_only_its_column() {
        let text = "ID;Name;E-Mail;Status;Bewertung;Bestwertung;Änderbar;Geändert\n\
                    Teilnehmer/in17;Jo Doe;jo@example.org;;;30,00;Ja;-\n";
        let error = read(text, 0, None).err().unwrap().to_string();
        assert!(error.contains("--column \"Bewertung\""), "{error}");
        let export = read(text, 0, Some("Bewertung")).unwrap();
        assert_eq!((export.column, export.possible), (4, Some(30.0)));
        assert_eq!(export.students[0].id, "17");
        assert_eq!(export.students[0].lasting_ids, ["jo@example.org"]);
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
