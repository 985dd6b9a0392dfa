//! Starts a worker, listens to it, and ends it.

use std::io::{self, PipeReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{env, thread};

use sudoku_formats::Grid;

use super::wire::Decoder;
use super::worker::PUZZLE_VARIABLE;

const CHUNK_BYTES: usize = 64 * 1024;
/// The worker waits when it is this far ahead, which bounds the memory.
const CHUNKS_AHEAD: usize = 16;

/// Dropping it ends the worker.
pub struct Worker {
    child: Child,
    chunks: Receiver<Vec<u8>>,
}

impl Worker {
    pub fn start(puzzle: &Grid) -> io::Result<Worker> {
        let (reader, writer) = io::pipe()?;
        let child = Command::new(env::current_exe()?)
            .env(PUZZLE_VARIABLE, puzzle.to_string())
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        // A read cannot time out, but a channel can.
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        thread::spawn(move || forward(reader, &sender));
        Ok(Worker { child, chunks })
    }

    /// Feeds the decoder what arrives within `patience`. Returns how the worker ended, if it has.
    pub fn listen(
        &mut self,
        decoder: &mut Decoder,
        patience: Duration,
    ) -> io::Result<Option<ExitStatus>> {
        match self.chunks.recv_timeout(patience) {
            Ok(chunk) => decoder.feed(&chunk),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                // Ctrl-C ends the worker too, and may reach it first.
                thread::sleep(patience);
                return self.child.try_wait();
            }
        }
        Ok(None)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn forward(mut pipe: PipeReader, chunks: &SyncSender<Vec<u8>>) {
    let mut buffer = vec![0; CHUNK_BYTES];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        if chunks.send(buffer[..length].to_vec()).is_err() {
            return;
        }
    }
}
