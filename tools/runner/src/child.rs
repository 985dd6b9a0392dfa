//! A process that may hang, crash or print without end: start it, listen to it, and end it.

use std::io::{self, Read, Write};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use crate::group::{self, Outsiders, Usage};

const CHUNK_BYTES: usize = 64 << 10;
/// The child waits when it is this far ahead, which bounds the memory.
const CHUNKS_AHEAD: usize = 64;
const BETWEEN_EXIT_CHECKS: Duration = Duration::from_millis(1);

/// Dropping it ends the process, and everything that the process started.
///
/// It has a process group of its own, so on Unix the terminal's Ctrl-C does not reach it.
pub struct Child {
    process: process::Child,
    chunks: Receiver<(Stream, Vec<u8>)>,
    outsiders: Outsiders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

pub enum Heard {
    Output(Stream, Vec<u8>),
    Nothing,
    /// The process is over, and all of its output has been heard.
    Exit(ExitStatus),
}

impl Child {
    /// Standard input gets `input`, and then stays open. See [`end_with_parent`].
    pub fn start(command: Command, input: &[u8]) -> io::Result<Child> {
        let ((out, to_out), (err, to_err)) = (io::pipe()?, io::pipe()?);
        let pipes = vec![(Stream::Out, out), (Stream::Err, err)];
        Child::spawn(command, input, [to_out, to_err], pipes)
    }

    /// Like [`Child::start`], but both streams come as [`Stream::Out`], in the order written.
    pub fn start_merged(command: Command, input: &[u8]) -> io::Result<Child> {
        let (out, to_out) = io::pipe()?;
        let writers = [to_out.try_clone()?, to_out];
        Child::spawn(command, input, writers, vec![(Stream::Out, out)])
    }

    fn spawn(
        mut command: Command,
        input: &[u8],
        [out, err]: [io::PipeWriter; 2],
        pipes: Vec<(Stream, io::PipeReader)>,
    ) -> io::Result<Child> {
        group::lead_new_group(&mut command);
        command.stdin(Stdio::piped()).stdout(out).stderr(err);
        // A read cannot time out, but a channel can.
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        let process = command.spawn()?;
        let mut child = Child {
            process,
            chunks,
            outsiders: Outsiders::new(),
        };
        for (stream, pipe) in pipes {
            let sender = sender.clone();
            thread::Builder::new().spawn(move || forward(stream, pipe, &sender))?;
        }
        if let Some(stdin) = &mut child.process.stdin {
            // If the process ends without reading, its exit says why.
            let _ = stdin.write_all(input);
        }
        Ok(child)
    }

    /// Waits for about `patience` at most.
    pub fn listen(&mut self, patience: Duration) -> io::Result<Heard> {
        match self.chunks.recv_timeout(patience) {
            Ok((stream, bytes)) => return Ok(Heard::Output(stream, bytes)),
            Err(RecvTimeoutError::Disconnected) => match self.process.try_wait()? {
                Some(status) => return Ok(Heard::Exit(status)),
                None => thread::sleep(BETWEEN_EXIT_CHECKS),
            },
            // What it started may hold the streams open after it has gone.
            Err(RecvTimeoutError::Timeout) if self.process.try_wait()?.is_some() => {
                group::kill(self.process.id());
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        Ok(Heard::Nothing)
    }

    /// What it uses now, with all that it started. Only Linux can tell.
    pub fn usage(&mut self) -> Option<Usage> {
        group::usage(self.process.id(), &mut self.outsiders)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Windows finds children through their parent, so there it needs the parent alive.
        if cfg!(unix) || matches!(self.process.try_wait(), Ok(None)) {
            group::kill(self.process.id());
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Called in a [`Child`], this ends it when the process that started it ends, however that ends.
/// The parent holds standard input open, so the end of that input is the sign.
pub fn end_with_parent() {
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin().lock(), &mut io::sink());
        group::kill(process::id());
        process::exit(1);
    });
}

fn forward(stream: Stream, mut pipe: io::PipeReader, chunks: &SyncSender<(Stream, Vec<u8>)>) {
    let mut buffer = vec![0; CHUNK_BYTES];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        if chunks.send((stream, buffer[..length].to_vec())).is_err() {
            return;
        }
    }
}
