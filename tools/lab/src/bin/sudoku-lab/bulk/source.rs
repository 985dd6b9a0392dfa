//! Cuts the inputs into numbered chunks of puzzles.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::{mem, thread};

use sudoku_formats::{Entry, Input, Reader};

const CHUNK_OF_A_PIPE: usize = 256;
const CHUNK_OF_SLOW_REPORTS: usize = 16;

/// Consecutive puzzles of one input.
pub struct Chunk {
    /// How many puzzles come before these, in all inputs.
    pub first: usize,
    /// Which input they are from.
    pub input: usize,
    pub entries: Vec<Entry>,
}

pub struct Source<'a> {
    inputs: &'a [Input],
    input: usize,
    feed: Option<Feed>,
    puzzles_read: usize,
    largest_chunk: usize,
}

enum Feed {
    File(Box<Reader>),
    /// A pipe has a thread to wait on it, so that the puzzles read so far get their answers.
    Pipe(Receiver<Vec<Entry>>),
}

impl<'a> Source<'a> {
    pub fn new(inputs: &'a [Input], bottleneck: Bottleneck) -> Self {
        let largest_chunk = match bottleneck {
            Bottleneck::Solving => usize::MAX,
            Bottleneck::Reporting => CHUNK_OF_SLOW_REPORTS,
        };
        Source {
            largest_chunk,
            inputs,
            input: 0,
            feed: None,
            puzzles_read: 0,
        }
    }

    pub fn puzzles_read(&self) -> usize {
        self.puzzles_read
    }

    /// About `size` more puzzles. `None` is the end or, unless it `may_wait`, an empty pipe.
    /// A file is read into `spare`, whose contents are lost.
    pub fn next(&mut self, size: usize, may_wait: bool, mut spare: Vec<Entry>) -> Option<Chunk> {
        loop {
            let input = self.inputs.get(self.input)?;
            let most = self.largest_chunk;
            let feed = self.feed.get_or_insert_with(|| Feed::open(input, most));
            match feed.read(size.min(most), may_wait, mem::take(&mut spare)) {
                Ok(entries) => {
                    let first = self.puzzles_read;
                    self.puzzles_read += entries.len();
                    return Some(Chunk {
                        first,
                        input: self.input,
                        entries,
                    });
                }
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => (self.input, self.feed) = (self.input + 1, None),
            }
        }
    }
}

impl Feed {
    fn open(input: &Input, largest_chunk: usize) -> Feed {
        if input.path().is_some_and(|path| path.is_file()) {
            return Feed::File(Box::new(input.open()));
        }
        let (sender, receiver) = mpsc::sync_channel(32);
        let (pipe, size) = (input.clone(), largest_chunk.min(CHUNK_OF_A_PIPE));
        let waiter = thread::Builder::new().spawn(move || {
            let mut reader = pipe.open();
            while let Some(entries) = read_batch(&mut reader, size, Vec::new()) {
                if sender.send(entries).is_err() {
                    break;
                }
            }
        });
        match waiter {
            Ok(_) => Feed::Pipe(receiver),
            Err(_) => Feed::File(Box::new(input.open())),
        }
    }

    fn read(
        &mut self,
        size: usize,
        may_wait: bool,
        spare: Vec<Entry>,
    ) -> Result<Vec<Entry>, TryRecvError> {
        match self {
            Feed::File(reader) => read_batch(reader, size, spare).ok_or(TryRecvError::Disconnected),
            Feed::Pipe(receiver) if may_wait => Ok(receiver.recv()?),
            Feed::Pipe(receiver) => receiver.try_recv(),
        }
    }
}

fn read_batch(reader: &mut Reader, size: usize, mut entries: Vec<Entry>) -> Option<Vec<Entry>> {
    entries.clear();
    entries.reserve(size);
    let count = reader.read_batch(&mut entries, size);
    if count < size / 2 {
        // Thousands of small batches may be in hand at once.
        entries.shrink_to_fit();
    }
    (count > 0).then_some(entries)
}

/// Where the time goes, which decides how to share out the puzzles.
#[derive(Clone, Copy, PartialEq)]
pub enum Bottleneck {
    /// Threads take enough puzzles to keep their lanes full.
    Solving,
    /// Threads take a few puzzles at a time, so that a short file keeps them all busy.
    Reporting,
}
