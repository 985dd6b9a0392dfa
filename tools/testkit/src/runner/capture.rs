//! Reads a stream of any length, and keeps its two ends.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

const KEPT_AT_EACH_END: usize = 64 << 10;
/// A process that left its group could hold the stream open for ever.
const WAIT_FOR_THE_END: Duration = Duration::from_secs(10);

pub struct Capture {
    kept: Shared,
    ended: mpsc::Receiver<()>,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Ends>>);

#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    total_bytes: u64,
}

impl Capture {
    pub fn start(mut stream: impl Read + Send + 'static) -> io::Result<Capture> {
        let kept = Shared::default();
        let (end, ended) = mpsc::channel();
        let mut sink = kept.clone();
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut stream, &mut sink);
            let _ = end.send(());
        })?;
        Ok(Capture { kept, ended })
    }

    pub fn total_bytes(&self) -> u64 {
        self.kept.lock().total_bytes
    }

    /// Waits for the stream to end, and returns its text and its full length.
    pub fn finish(self) -> (String, u64) {
        let _ = self.ended.recv_timeout(WAIT_FOR_THE_END);
        let ends = self.kept.lock();
        let mut bytes = ends.head.clone();
        if ends.total_bytes > (ends.head.len() + ends.tail.len()) as u64 {
            bytes.extend(b"\n...\n");
        }
        bytes.extend(&ends.tail);
        (
            String::from_utf8_lossy(&bytes).into_owned(),
            ends.total_bytes,
        )
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Ends> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut ends = self.lock();
        ends.total_bytes += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT_AT_EACH_END - ends.head.len()));
        ends.head.extend(head);
        ends.tail.extend(tail);
        let surplus = ends.tail.len().saturating_sub(KEPT_AT_EACH_END);
        ends.tail.drain(..surplus);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
