//! Readies this machine to run a class's code.

use std::num::NonZero;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use sudoku_course::course::Course;
use sudoku_course::parallel;

use super::kit::Kit;
use super::scratch::Scratch;
use crate::sandbox::{Isolation, Sandbox};

#[derive(Args)]
pub struct Machine {
    /// How many compilers and tests to run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Run students' code with your own rights. Only for a machine that you can throw away
    #[arg(long)]
    no_sandbox: bool,
}

impl Machine {
    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(parallel::processors, NonZero::get)
    }

    pub fn sandbox(&self) -> Result<Sandbox> {
        if self.no_sandbox {
            eprintln!("warning: without the sandbox, students' code can do whatever you can.");
            return Sandbox::new(Isolation::None);
        }
        let advice = "students' code cannot be confined here. Grade on Linux, or on a machine that \
                      you can throw away with --no-sandbox";
        Sandbox::new(Isolation::Landlock).context(advice)
    }

    /// On threads of its own: one student may wait for another's mark, and a thread of rayon's that
    /// waited could be the one that was making it. The first error stops the rest.
    pub fn for_each_student<S: Sync, T: Send>(
        &self,
        students: &[S],
        work: impl Fn(&S, &ProgressBar) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} students, {eta} left")?;
        let progress = ProgressBar::new(students.len() as u64).with_style(style);
        progress.tick();
        let results = parallel::map_on(self.jobs(), students.iter().collect(), |student| {
            work(student, &progress).inspect(|_| progress.inc(1))
        });
        progress.finish_and_clear();
        results
    }
}

/// Builds the kit, and makes sure that students' code can read none of the staff's folders.
pub fn equip(
    course: &Course,
    sandbox: &Sandbox,
    marks: &Path,
    secrets: &[&Path],
) -> Result<(Scratch, Kit)> {
    let scratch = Scratch::new(marks)?;
    let kit = Kit::build(course, &scratch.0.join("kit"))?;
    for path in secrets.iter().chain(&[marks, &course.root, &scratch.0]) {
        sandbox.ensure_hidden(path, &kit.settings.sysroot)?;
    }
    Ok((scratch, kit))
}
