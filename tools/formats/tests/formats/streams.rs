//! Input that arrives bit by bit, fails, or never ends.

use std::io::{self, Cursor, Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use sudoku_formats::{Entry, Reader};

use crate::samples::*;

/// Only a hang takes this long.
const FOR_EVER: Duration = Duration::from_secs(30);

#[test]
fn a_feeder_gets_each_answer_before_it_sends_the_next_puzzle() {
    let (stream, mut feeder) = io::pipe().unwrap();
    let (sender, batches) = mpsc::channel();
    thread::spawn(move || {
        let (mut reader, mut batch) = (Reader::new("pipe", stream), Vec::new());
        while reader.read_batch(&mut batch, 100) > 0 {
            sender.send(std::mem::take(&mut batch)).unwrap();
        }
    });
    let framed = banded(&rows(FIRST, "ccc|ccc|ccc", "."), "-----------");
    for (text, cells) in [
        (format!("{FIRST}\n"), Some(FIRST)),
        (format!("{SECOND}\r"), Some(SECOND)),
        (packed(THIRD), Some(THIRD)),
        (csv(FIRST), Some(FIRST)),
        (packed(FIRST).replace('.', " "), Some(FIRST)),
        (packed(THIRD_SOLVED), Some(THIRD_SOLVED)),
        (format!("Title\n{framed}"), Some(FIRST)),
        (with_line(&packed(FIRST), 2, "12.4\n"), None),
        (with_line(&packed(FIRST), 2, "") + "\n", None),
        (with_line(&packed(FIRST), 2, "oops\n"), None),
        (format!("{{\"puzzle\":\"{SECOND}\"}}\n"), Some(SECOND)),
    ] {
        feeder.write_all(text.as_bytes()).unwrap();
        let batch = batches.recv_timeout(FOR_EVER).expect(&text);
        let grids: Vec<_> = batch.into_iter().map(|entry| entry.grid.ok()).collect();
        assert_eq!(grids, [cells.map(grid)], "{text}");
    }
}

/// However long the pauses turn out, the result is the same.
#[test]
fn a_pause_in_the_middle_of_a_grid_does_not_end_it() {
    let (stream, mut feeder) = io::pipe().unwrap();
    thread::spawn(move || {
        for band in rows(FIRST, "ccccccccc", ".").chunks(3) {
            writeln!(feeder, "{}", band.concat()).unwrap();
            thread::sleep(Duration::from_millis(150));
        }
    });
    let grids = Vec::from_iter(Reader::new("pipe", stream).map(|entry| entry.grid));
    assert_eq!(grids, [Ok(grid(FIRST))]);
}

struct ByteByByte(Cursor<Vec<u8>>);

impl Read for ByteByByte {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn the_size_of_the_chunks_changes_nothing() {
    let text =
        format!("\u{feff}é🙂\n{}\n{FIRST}\n{SECOND}\n{THIRD}", packed(FIRST)).replace('\n', "\r\n");
    let utf_16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.clone().into_bytes(), utf_16] {
        let read: Vec<Entry> = Reader::new("in.txt", ByteByByte(Cursor::new(bytes))).collect();
        assert_eq!(read, entries(&text));
    }
}

#[test]
fn a_batch_holds_no_more_than_was_asked_for() {
    let mut reader = Reader::from_bytes("list", format!("{FIRST}\n").repeat(2500));
    let mut batch = Vec::new();
    assert_eq!(
        [(); 4].map(|()| reader.read_batch(&mut batch, 1000)),
        [1000, 1000, 500, 0]
    );
    assert_eq!(batch[2499].line, Some(2500));
}

struct Failing;

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

#[track_caller]
fn last_error(stream: impl Read + Send + 'static, puzzles_before: usize) -> String {
    let mut entries: Vec<Entry> = Reader::new("stream", stream).collect();
    let error = entries.pop().unwrap().grid.unwrap_err();
    assert_eq!(
        entries.iter().filter(|entry| entry.grid.is_ok()).count(),
        puzzles_before
    );
    error.to_string()
}

#[test]
fn a_failed_read_is_the_last_entry() {
    let stream = Cursor::new(packed(FIRST)).chain(Failing);
    assert_eq!(
        last_error(stream, 1),
        "stream: cannot read it: the disk is gone"
    );
}

/// The same bytes, over and over.
struct Endless(Cursor<String>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

#[test]
fn endless_input_is_refused() {
    assert!(last_error(io::repeat(0), 0).contains("binary"));
    assert!(last_error(io::repeat(b'1'), 0).contains("line 1: this line is longer than 64 MiB"));
    let (json, xml) = (
        format!("[\"{FIRST}\",\n"),
        format!("<opensudoku><game data='{FIRST}'/>\n"),
    );
    for (start, comment) in [(json, "// "), (xml, "   ")] {
        let filler = Endless(Cursor::new(format!("{comment}{}\n", " ".repeat(60_000))));
        assert!(last_error(Cursor::new(start).chain(filler), 0).contains("over 64 MiB"));
    }
}

#[test]
fn an_endless_run_of_touching_grids_is_refused_and_one_with_titles_is_answered() {
    let touching = Endless(Cursor::new(packed(FIRST).repeat(500)));
    assert!(last_error(touching, 0).contains("line 900001: the grids up to here run on"));
    for gap in ["Next\n", "\n"] {
        let stream = Endless(Cursor::new((packed(FIRST) + gap).repeat(500)));
        let mut first = Reader::new("stream", stream).take(1000);
        assert!(first.all(|entry| entry.grid == Ok(grid(FIRST))));
    }
}

#[test]
fn a_long_run_reads_whole_and_gives_no_board_if_it_has_lost_a_row() {
    let boards = [FIRST, SECOND, THIRD].repeat(1400);
    for empty in [".", " "] {
        let text = String::from_iter(boards.iter().flat_map(|it| rows(it, "ccccccccc", empty)));
        assert_reads(&text, &boards);
        assert_reads(with_line(&text, 100, ""), &["line 1"]);
    }
    assert_reads(csv(FIRST) + &",,,,,,,,\n".repeat(20_000), &[FIRST]);
}
