//! Spreads work over the processors. The order of the results does not depend on them.

use std::num::NonZero;
use std::sync::Mutex;
use std::{panic, thread};

use anyhow::Result;

pub fn processors() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

pub fn map<T: Send, R: Send>(
    items: Vec<T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let waiting = Mutex::new(items.into_iter().enumerate());
    let worker = || {
        let next = || waiting.lock().ok()?.next();
        let done = std::iter::from_fn(next).map(|(index, item)| Ok((index, work(item)?)));
        done.collect::<Result<Vec<_>>>()
    };
    // A worker often waits for a process to start or end, so each processor gets two.
    let mut done = Vec::new();
    thread::scope(|scope| {
        for worker in Vec::from_iter((0..2 * processors()).map(|_| scope.spawn(worker))) {
            done.extend(
                worker
                    .join()
                    .unwrap_or_else(|it| panic::resume_unwind(it))?,
            );
        }
        anyhow::Ok(())
    })?;
    done.sort_by_key(|(index, _)| *index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
