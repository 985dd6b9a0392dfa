//! Reads a CSV file as spreadsheets and course sites save it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::{UTF_8, WINDOWS_1252};

pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Table {
    pub delimiter: u8,
    pub has_byte_order_mark: bool,
    pub header: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// Without outer spaces, and empty if the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }
}

impl Table {
    pub fn read(path: &Path) -> Result<Table> {
        let bytes = fs::read(path).context("it cannot be read")?;
        // A byte-order mark overrides the encoding that is asked for.
        let (mut text, _, is_malformed) = UTF_8.decode(&bytes);
        if is_malformed {
            text = WINDOWS_1252.decode(&bytes).0;
        }
        if text.contains('\0') {
            bail!("it is not text; in a spreadsheet, save it as \"CSV UTF-8\"");
        } else if is_malformed {
            eprintln!(
                "warning: {path:?} was read as Western European text. If its accents are wrong, save it as \"CSV UTF-8\"."
            );
        }
        Ok(Table {
            has_byte_order_mark: bytes.starts_with(BYTE_ORDER_MARK.as_bytes()),
            ..Table::parse(&text)?
        })
    }

    pub fn parse(text: &str) -> Result<Table> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        // Spreadsheets use a semicolon where the comma is the decimal mark.
        let delimiter = (text.bytes().find(|byte| b",;\t".contains(byte))).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .has_headers(false)
            .from_reader(text.as_bytes());
        let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
        let (mut start, mut line) = (0, 1);
        while reader.read_record(&mut record)? {
            let end = reader.position().byte() as usize;
            let raw = text[start..end].trim_start_matches(['\r', '\n']);
            line += text[start..end - raw.len()].matches('\n').count();
            if has_unclosed_quote(raw, &record, delimiter.into()) {
                bail!("line {line}: a quote is never closed");
            }
            let cells = record.iter().map(str::to_owned).collect();
            rows.push(Row { line, cells });
            (start, line) = (end, line + raw.matches('\n').count());
        }
        let mut rows = (rows.into_iter()).skip_while(|row| row.cell(0).starts_with("sep="));
        Ok(Table {
            delimiter,
            has_byte_order_mark: false,
            header: rows.next().map(|row| row.cells).unwrap_or_default(),
            rows: rows.collect(),
        })
    }
}

/// The reader takes an open quote to run to the next one, or to the end of the file. A cell that
/// truly has several lines stands in the text as a writer would have put it.
fn has_unclosed_quote(raw: &str, record: &csv::StringRecord, delimiter: char) -> bool {
    let is_closed = |cell: &str| {
        let written = format!("\"{}\"", cell.replace('"', "\"\""));
        let after = raw.split_once(&written).map(|(_, after)| after);
        after.is_some_and(|after| after.is_empty() || after.starts_with([delimiter, '\r', '\n']))
    };
    let is_cut_short = !raw.ends_with(['\r', '\n', '"'])
        && record.iter().next_back().is_some_and(|last| {
            raw.ends_with(&format!("{delimiter}\"{last}")) && !last.contains('"')
        });
    is_cut_short || (record.iter()).any(|cell| cell.contains(['\r', '\n']) && !is_closed(cell))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unclosed_quote_is_an_error_with_its_line() {
        for rest in ["", "\n", "\nc,d\n", "\r\nc,\"d\"\r\n", "\nc,\"d\ne,f"] {
            let error = Table::parse(&format!("x,y\r\n\r\na,\"b{rest}")).err();
            let error = error.map(|error| error.to_string());
            assert_eq!(
                error.unwrap(),
                "line 3: a quote is never closed",
                "{rest:?}"
            );
        }
    }

    #[test]
    fn a_closed_quote_may_hold_lines_and_quotes() {
        let table =
            Table::parse("sep=;\nx;y\na;\"b\r\n\"\"c\"\"\"\r\nd;a 5\" nail\ne;\"f\"").unwrap();
        let rows: Vec<_> = (table.rows.iter().map(|row| (row.line, row.cell(1)))).collect();
        assert_eq!(rows, [(3, "b\r\n\"c\""), (5, "a 5\" nail"), (6, "f")]);
    }

    #[test]
    fn each_encoding_of_a_spreadsheet_is_read() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for bytes in [&b"\xef\xbb\xbf\xc3\xa9"[..], b"\xe9", b"\xff\xfe\xe9\0"] {
            fs::write(&file, bytes).unwrap();
            assert_eq!(Table::read(file.path()).unwrap().header, ["é"]);
        }
    }
}
