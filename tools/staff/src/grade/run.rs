//! Marks all of a run's hand-ins, several at once.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, panic, thread};

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use sudoku_course::course::Course;

use super::checksum::checksum;
use super::kit::Kit;
use super::marker::Marker;
use super::roster::{HandIn, resolved};
use super::store::Store;
use super::student::{Tally, Task};
use super::{Options, parts_to_grade, say, try_on_reference};
use crate::sandbox::Sandbox;

pub fn mark_all(
    course: &Course,
    options: &Options,
    hand_ins: &[HandIn],
    store: &Store,
    (sandbox, seed): (Sandbox, u64),
) -> Result<Vec<Tally>> {
    let parts = parts_to_grade(course, options.part.as_deref())?;
    let scratch = Scratch::new(&store.dir)?;
    let kit = Kit::build(course, &scratch.0.join("kit"))?;
    let secrets = options.submissions.iter().chain(&options.gradebook);
    for path in secrets.chain([&options.out, &course.root, &scratch.0]) {
        sandbox.ensure_hidden(path, &kit.settings.sysroot)?;
    }
    let jobs = options
        .jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let marker = Marker::new(kit, sandbox, &scratch.0, seed, jobs)?;
    let trial = OnceLock::new();
    let task = Task {
        marker: &marker,
        parts: &parts,
        before_marking: &|| {
            let result = trial.get_or_init(|| try_on_reference(course, &marker, &parts));
            result
                .as_ref()
                .copied()
                .map_err(|error| anyhow!("{error:#}"))
        },
    };

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} students, {eta} left")?;
    let progress = ProgressBar::new(hand_ins.len() as u64).with_style(style);
    progress.tick();
    let tallies = in_parallel(hand_ins, jobs, |hand_in| {
        let student = &hand_in.student;
        let tally = match store.load(student) {
            Ok(mut feedback) => task.grade(
                hand_in,
                &mut feedback,
                |part, mark, sources| store.keep_sources(student, part, mark, sources),
                |feedback| store.save(feedback),
            )?,
            Err(_) => Tally {
                problems: parts.len(),
                ..Tally::default()
            },
        };
        progress.suspend(|| tally.news.iter().for_each(|line| say(line)));
        progress.inc(1);
        Ok(tally)
    });
    progress.finish_and_clear();
    tallies
}

/// On threads of its own: one student may wait for another's mark, and a thread of rayon's that
/// waited could be the one that was making it. The first error stops the rest.
fn in_parallel(
    hand_ins: &[HandIn],
    threads: usize,
    grade: impl Fn(&HandIn) -> Result<Tally> + Sync,
) -> Result<Vec<Tally>> {
    let next = AtomicUsize::new(0);
    let work = || -> Result<Vec<Tally>> {
        let waiting = std::iter::from_fn(|| hand_ins.get(next.fetch_add(1, Ordering::Relaxed)));
        let tallies: Result<_> = waiting.map(&grade).collect();
        tallies.inspect_err(|_| next.store(hand_ins.len(), Ordering::Relaxed))
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..threads.min(hand_ins.len()))
            .map(|_| scope.spawn(work))
            .collect();
        let mut tallies = Vec::new();
        for thread in threads {
            tallies.extend(
                thread
                    .join()
                    .unwrap_or_else(|it| panic::resume_unwind(it))?,
            );
        }
        Ok(tallies)
    })
}

/// The folder for a run's builds. Its name follows from the output folder, which is locked, so the
/// next run clears away whatever an interrupted one left. It is not under `target`, because the
/// sandbox does not work on the Windows drive of WSL, where the repository may be.
struct Scratch(PathBuf);

impl Scratch {
    fn new(out: &Path) -> Result<Scratch> {
        let name = checksum([resolved(out)?.as_os_str().as_encoded_bytes()]);
        let dir = std::path::absolute(env::temp_dir())?.join(format!("sudoku-grading-{name}"));
        let _ = fs::remove_dir_all(&dir);
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        let builder = std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        let made = builder.create(&dir);
        made.with_context(|| format!("cannot make the temporary folder {dir:?}"))?;
        Ok(Scratch(dir))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
