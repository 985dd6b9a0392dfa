//! Any bytes give at least one entry, in order, with messages that are safe to print.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku_formats::Reader;
use sudoku_words::printable;

fuzz_target!(|bytes: &[u8]| {
    let entries: Vec<_> = Reader::from_bytes("input", bytes).collect();
    assert!(!entries.is_empty());
    assert!(entries.iter().filter_map(|entry| entry.line).is_sorted());
    for error in entries.iter().filter_map(|entry| entry.grid.as_ref().err()) {
        let (message, excerpt) = (error.to_string(), error.excerpt().unwrap_or_default());
        for line in excerpt.splitn(2, '\n').chain([&*message]) {
            assert_eq!(printable(line), line);
        }
    }
});
