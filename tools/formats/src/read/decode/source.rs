//! Chunks of bytes, from a file or from a stream that may keep us waiting.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const CHUNK: usize = 64 << 10;
const CHUNKS_AHEAD: usize = 8;

pub enum Source {
    /// A file or memory, where a read never waits for a writer.
    Direct(Box<dyn Read + Send>),
    /// A pipe or terminal. A thread reads it, since `Read` has no way to give up waiting.
    Threaded(Receiver<io::Result<Vec<u8>>>),
}

pub enum Arrival {
    Bytes,
    NothingYet,
    End,
}

impl Source {
    pub fn threaded(mut stream: impl Read + Send + 'static) -> io::Result<Source> {
        let (sender, receiver) = mpsc::sync_channel(CHUNKS_AHEAD);
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; CHUNK];
            loop {
                let result = match stream.read(&mut chunk) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    result => result.map(|count| chunk[..count].to_vec()),
                };
                let is_last = result.as_ref().map_or(true, Vec::is_empty);
                if sender.send(result).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok(Source::Threaded(receiver))
    }

    /// Appends the next chunk to `bytes`, waiting no longer than `patience` if there is one.
    pub fn read(&mut self, bytes: &mut Vec<u8>, patience: Option<Duration>) -> io::Result<Arrival> {
        let count = match self {
            Source::Direct(file) => file.take(CHUNK as u64).read_to_end(bytes)?,
            Source::Threaded(chunks) => {
                let chunk = match chunks.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                    Ok(chunk) => chunk?,
                    Err(RecvTimeoutError::Timeout) => return Ok(Arrival::NothingYet),
                    Err(RecvTimeoutError::Disconnected) => return Err(ErrorKind::BrokenPipe.into()),
                };
                bytes.extend_from_slice(&chunk);
                chunk.len()
            }
        };
        Ok(match count {
            0 => Arrival::End,
            _ => Arrival::Bytes,
        })
    }
}
