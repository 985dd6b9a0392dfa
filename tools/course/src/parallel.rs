//! Spreads work over threads. The order of the results does not depend on them.

use std::num::NonZero;
use std::sync::Mutex;
use std::{iter, panic, thread};

use anyhow::Result;

pub fn processors() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// For work that often waits for a process to start or end, so each processor gets two threads.
pub fn map<T: Send, R: Send>(
    items: Vec<T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    map_on(2 * processors(), items, work)
}

/// The first error stops the items that have not begun.
pub fn map_on<T: Send, R: Send>(
    threads: usize,
    items: Vec<T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let waiting = Mutex::new(items.into_iter().enumerate());
    let next = || waiting.lock().ok()?.next();
    let worker = || {
        let done = iter::from_fn(next).map(|(index, item)| Ok((index, work(item)?)));
        (done.collect::<Result<Vec<_>>>()).inspect_err(|_| iter::from_fn(next).for_each(drop))
    };
    let mut done = Vec::new();
    thread::scope(|scope| {
        for worker in Vec::from_iter((0..threads).map(|_| scope.spawn(worker))) {
            let results = worker.join().unwrap_or_else(|it| panic::resume_unwind(it));
            done.extend(results?);
        }
        anyhow::Ok(())
    })?;
    done.sort_by_key(|(index, _)| *index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
