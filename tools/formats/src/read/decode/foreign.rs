//! Files that cannot be read, known by their first bytes or their first tag.

use crate::read::entry::ReadError;

pub const BINARY: &str =
    "this is binary data, or UTF-16 without its byte-order mark: it holds a NUL byte";
const SPREADSHEET: &str = "this is a spreadsheet; save it as CSV";
const OLD_OFFICE: &str = "this is a spreadsheet or another Office file; save it as CSV or text";
const DOCUMENT: &str = "this is a word processor's document; save it as plain text";
const PICTURE: &str = "this is a picture; type the puzzle into a text file";
const PDF: &str = "this is a PDF; copy or type the puzzle into a text file";
const ARCHIVE: &str = "this is an archive; unpack it first";
const ZIP: &str = "this is a zip archive; unpack it first (or, for a spreadsheet, save it as CSV)";
const UTF_32: &str = "this is UTF-32 text; save it as UTF-8";

/// Where a signature stands, the signature, and what to say.
const SIGNATURES: &[(usize, &[u8], &str)] = &[
    (0, b"\xd0\xcf\x11\xe0", OLD_OFFICE),
    (0, b"{\\rtf", DOCUMENT),
    (0, b"%PDF-", PDF),
    (0, b"PK\x03\x04", ZIP),
    (6, b"\0\0\0\x006\0", PICTURE),
    (0, b"\x89PNG", PICTURE),
    (0, b"\xff\xd8\xff", PICTURE),
    (0, b"GIF87a", PICTURE),
    (0, b"GIF89a", PICTURE),
    (0, b"II*\0", PICTURE),
    (0, b"MM\0*", PICTURE),
    (4, b"ftyp", PICTURE),
    (8, b"WEBPVP8", PICTURE),
    (0, b"\x1f\x8b", ARCHIVE),
    (0, b"\xfd7zXZ", ARCHIVE),
    (0, b"\x28\xb5\x2f\xfd", ARCHIVE),
    (0, b"7z\xbc\xaf", ARCHIVE),
    (0, b"Rar!\x1a", ARCHIVE),
    (4, b"1AY&SY", ARCHIVE),
    (257, b"ustar\0", ARCHIVE),
    (257, b"ustar  \0", ARCHIVE),
    (0, b"\xff\xfe\0\0", UTF_32),
    (0, b"\0\0\xfe\xff", UTF_32),
];

/// What the file is and what to do with it, if it is of a kind that cannot be read.
pub fn recognise(start: &[u8]) -> Option<&'static str> {
    let holds = |name: &str| memchr::memmem::find(start, name.as_bytes()).is_some();
    let has = |at: usize, signature| start.get(at..).is_some_and(|it| it.starts_with(signature));
    match SIGNATURES.iter().find(|it| has(it.0, it.1))?.2 {
        ZIP if holds("xl/work") || holds("opendocument.spreadsheet") => Some(SPREADSHEET),
        ZIP if holds("word/document") || holds("opendocument.text") => Some(DOCUMENT),
        advice => Some(advice),
    }
}

/// Refuses XML whose outermost element shows that it cannot be read.
pub fn check_root(name: &str) -> Result<(), ReadError> {
    Err(ReadError::of_file(match &*name.to_ascii_lowercase() {
        "html" => "this is a web page; copy the puzzle into a text file",
        "svg" => PICTURE,
        "workbook" | "office:document" => SPREADSHEET,
        _ => return Ok(()),
    }))
}
