//! The output forms.

use sudoku_formats::{Format, Record, Status, Writer};

use crate::samples::*;

fn solved(name: Option<&str>) -> Record {
    Record {
        name: name.map(String::from),
        line: Some(2),
        puzzle: Some(grid(THIRD)),
        status: Status::Solved,
        solution: Some(grid(THIRD_SOLVED)),
        message: None,
    }
}

fn invalid() -> Record {
    Record {
        status: Status::Invalid,
        solution: None,
        message: Some("why".into()),
        ..solved(None)
    }
}

fn written(format: Format, start: usize, records: &[Record]) -> String {
    let mut out = Vec::new();
    let mut writer = Writer::new(&mut out, format).starting_at(start);
    records
        .iter()
        .for_each(|record| writer.write(record).unwrap());
    String::from_utf8(out).unwrap()
}

#[test]
fn the_judge_form_has_a_space_after_every_digit_and_nothing_else() {
    let expected = rows(THIRD_SOLVED, "c c c c c c c c c ", "").concat();
    assert_eq!(
        written(Format::Judge, 0, &[solved(Some("Sample"))]),
        expected
    );
}

#[test]
fn a_status_word_takes_the_place_of_a_missing_solution() {
    let (records, rows) = ([solved(None), invalid()], packed(THIRD_SOLVED));
    assert_eq!(
        written(Format::Line, 0, &records),
        format!("{THIRD_SOLVED}\ninvalid\n")
    );
    assert_eq!(
        written(Format::Sdk, 0, &records),
        format!("{rows}\ninvalid\n")
    );
    assert_eq!(
        written(Format::Euler, 0, &records),
        format!("Grid 01\n{rows}Grid 02\ninvalid\n")
    );
}

#[test]
fn the_euler_form_keeps_only_titles_of_its_own_kind() {
    assert!(written(Format::Euler, 0, &[solved(Some("Grid 37"))]).starts_with("Grid 37\n"));
    assert!(written(Format::Euler, 99, &[solved(Some("123456789"))]).starts_with("Grid 100\n"));
}

#[test]
fn json_has_every_field_in_order() {
    let expected = format!(
        r#"{{"name":null,"line":2,"puzzle":"{THIRD}","status":"invalid","solution":null,"message":"why"}}"#
    );
    assert_eq!(written(Format::Json, 0, &[invalid()]), expected + "\n");
}

#[test]
fn a_hostile_name_stays_text_and_survives_json() {
    let name = "\"a\"\\ \u{1b}[2J\u{9b}\u{202e}\n";
    for &format in Format::ALL {
        assert!(
            !written(format, 0, &[solved(Some(name))]).contains(['\u{1b}', '\u{9b}', '\u{202e}'])
        );
    }
    assert_eq!(
        names(written(Format::Json, 0, &[solved(Some(name))])),
        [name]
    );
}

#[test]
fn the_pretty_form_shows_the_board_and_then_its_solution() {
    let text = written(Format::Pretty, 0, &[solved(Some("Sample"))]);
    assert_reads(&text, &[THIRD, THIRD_SOLVED]);
    assert_eq!(names(text), ["Sample", "Solution:"]);
}

#[test]
fn chunks_that_are_written_apart_join_up() {
    let records = [solved(None), invalid(), solved(Some("Last"))];
    for &format in Format::ALL {
        let joined = written(format, 0, &records[..1]) + &written(format, 1, &records[1..]);
        assert_eq!(joined, written(format, 0, &records));
    }
}
