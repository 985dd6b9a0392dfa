//! The same text, as different programs save it.

use crate::samples::*;

fn text() -> String {
    format!("Café 🙂\n{}\n{SECOND}\n{THIRD}\n", packed(FIRST))
}

#[track_caller]
fn assert_whole(bytes: impl AsRef<[u8]>) {
    assert_reads(&bytes, &[FIRST, SECOND, THIRD]);
    assert_eq!(entries(&bytes), entries(text()));
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    assert_whole(text().replace('\n', "\r\n"));
    assert_whole(text().replace('\n', "\r"));
    assert_whole(text().trim_end());
    assert_whole(format!("\u{feff}{}\u{1a}", text()));
}

#[test]
fn utf_16_reads_in_either_order_with_or_without_its_mark() {
    for mark in ["\u{feff}", ""] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("{mark}{}", text().replace('\n', "\r\n"));
            assert_whole(text.encode_utf16().flat_map(order).collect::<Vec<u8>>());
        }
    }
}

#[test]
fn a_latin_1_title_keeps_its_accents() {
    assert_eq!(
        names([b"Caf\xe9 \x96 5\x80\n", FIRST.as_bytes()].concat()),
        ["Café – 5€"]
    );
}

#[test]
fn files_that_are_not_text_are_named() {
    let cases: [(&[u8], &str); 11] = [
        (b"PK\x03\x04\x14\0xl/workbook.xml", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as CSV"),
        (b"PK\x03\x04\x14\0puzzles.txt", "archive"),
        (b"\x1f\x8b\x08\0", "archive"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
        (b"<?xml version='1.0'?>\n<svg>", "picture"),
        (b"<!DOCTYPE html>\n<html>", "web page"),
        (b"{\\rtf1\\ansi", "plain text"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "binary"),
    ];
    for (bytes, cause) in cases {
        assert_reads(bytes, &[cause]);
        assert_eq!(entries(bytes)[0].line, None);
    }
}

#[test]
fn puzzles_before_a_nul_byte_are_kept() {
    assert_reads(
        format!("{}\0\0", packed(FIRST)),
        &[FIRST, "line 10: this is binary"],
    );
}
