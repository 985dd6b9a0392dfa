//! Sample boards, and short ways to write and read them.

use sudoku_formats::{Entry, Grid, Reader};

/// Its fifth row is empty.
pub const FIRST: &str =
    "2..1.5..3.54...71..1.2.3.8.6.28.73.4.........1.53.98.6.2.7.1.6..81...24.7..4.2..1";
pub const SECOND: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
pub const THIRD: &str =
    "3.65.84..52........87....31..3.1..8.9..863..5.5..9.6..13....25........74..52.63..";
pub const THIRD_SOLVED: &str =
    "316578492529134768487629531263415987974863125851792643138947256692351874745286319";

pub fn grid(cells: &str) -> Grid {
    cells.parse().unwrap()
}

/// Nine lines, each `pattern` with a cell in place of each `c`, the row's number for `n` and its
/// letter for `L`. An empty cell is written as `empty`.
pub fn rows(cells: &str, pattern: &str, empty: &str) -> Vec<String> {
    let row = |index: usize| {
        let mut cells = cells[9 * index..].chars();
        let fill = |c| match c {
            'c' => cells.next().unwrap().to_string().replace('.', empty),
            'n' => (index + 1).to_string(),
            'L' => char::from(b'A' + index as u8).to_string(),
            c => c.to_string(),
        };
        pattern.chars().map(fill).collect::<String>() + "\n"
    };
    (0..9).map(row).collect()
}

pub fn packed(cells: &str) -> String {
    rows(cells, "ccccccccc", ".").concat()
}

pub fn csv(cells: &str) -> String {
    rows(cells, "c,c,c,c,c,c,c,c,c", "").concat()
}

/// Rows with a line between their bands.
pub fn banded(rows: &[String], rule: &str) -> String {
    let bands: Vec<String> = rows.chunks(3).map(<[String]>::concat).collect();
    bands.join(&format!("{rule}\n"))
}

/// `text` with its line `number`, counted from 1, replaced by `lines`.
pub fn with_line(text: &str, number: usize, lines: &str) -> String {
    let mut all: Vec<&str> = text.split_inclusive('\n').collect();
    all[number - 1] = lines;
    all.concat()
}

pub fn entries(text: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::from_bytes("in.txt", text.as_ref()).collect()
}

/// Each entry as its 81 cells, or as its error.
pub fn outcomes(text: impl AsRef<[u8]>) -> Vec<String> {
    let outcome = |entry: Entry| {
        entry
            .grid
            .map_or_else(|error| error.to_string(), |grid| grid.to_string())
    };
    entries(text).into_iter().map(outcome).collect()
}

pub fn names(text: impl AsRef<[u8]>) -> Vec<String> {
    entries(text)
        .into_iter()
        .map(|entry| entry.name.unwrap_or("-".into()))
        .collect()
}

/// Each of `expected` is a puzzle's cells, or a part of an error.
#[track_caller]
pub fn assert_reads(text: impl AsRef<[u8]>, expected: &[&str]) {
    let found = outcomes(&text);
    let fits = |(found, expected): (&String, &&str)| match expected.parse::<Grid>() {
        Ok(_) => found == expected,
        Err(_) => found.starts_with("in.txt") && found.contains(expected),
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(fits),
        "{:.3000}\nexpected {expected:#?}\nfound {:#?}",
        String::from_utf8_lossy(text.as_ref()),
        &found[..found.len().min(12)],
    );
}
