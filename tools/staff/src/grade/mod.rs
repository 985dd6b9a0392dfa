//! `cargo staff grade`: a class of submissions in, marks and feedback out.

mod adjustments;
mod checksum;
mod compile;
pub mod feedback;
pub mod kit;
mod letter_case;
mod locate;
pub mod marker;
mod optional;
pub mod roster;
pub mod store;
pub mod student;
mod submission;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use sudoku_course::course::Course;
use sudoku_course::files::Files;
use sudoku_course::given::Given;

use crate::report;
use crate::sandbox::{Isolation, Sandbox};
use kit::Kit;
use marker::Marker;
use roster::Student;
use store::Store;
use student::{Tally, Task};

#[derive(Args)]
pub struct Options {
    /// A folder or a zip for each student, named after the student
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    /// Where the results go. Use the same folder all term
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Grade only this part, and leave the others as they are
    #[arg(long)]
    part: Option<String>,
    /// Draws the hidden cases [default: the folder's last seed, or a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many students to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Run students' code with your own rights. Only for a machine that you can throw away
    #[arg(long)]
    no_sandbox: bool,
}

pub fn grade_class(course: &Course, options: &Options) -> Result<ExitCode> {
    let parts = parts_to_grade(course, options.part.as_deref())?;
    let students = roster::roster(&options.submissions, &options.out)?;
    let sandbox = options.sandbox()?;
    let store = Store::open(&options.out)?;
    let adjustments = adjustments::load(course, &store.dir)?;
    let seed = store.settle_seed(options.seed)?;
    let earlier_students = store.students()?;

    eprintln!(
        "Grading {} with seed {seed}.",
        count(students.len(), "submission")
    );
    let scratch = Scratch::new(&store.dir)?;
    let kit = Kit::build(course, &scratch.0.join("kit"))?;
    for path in options
        .submissions
        .iter()
        .chain([&options.out, &course.root])
    {
        sandbox.ensure_hidden(path, &kit.settings.sysroot)?;
    }
    let marker = Marker::new(kit, sandbox, &scratch.0, seed);
    let trial = OnceLock::new();
    let task = Task {
        marker: &marker,
        parts: &parts,
        before_marking: &|| {
            let result = trial.get_or_init(|| try_on_model_answer(course, &marker, &parts));
            result
                .as_ref()
                .copied()
                .map_err(|error| anyhow!("{error:#}"))
        },
        reproduce: &|student, part| options.command_for(student, part, seed),
    };
    let tallies = grade_all(&task, &students, &store, options.jobs)?;

    apply(&adjustments, &store)?;
    report::write_all(course, &store)?;
    if let Some(warning) = roster::changed_names(&earlier_students, &students) {
        eprintln!("warning: {warning}");
    }
    let sum = |of: fn(&Tally) -> usize| tallies.iter().map(of).sum::<usize>();
    let (marked, reused, problems) = (
        sum(|tally| tally.marked),
        sum(|tally| tally.reused),
        sum(|tally| tally.problems),
    );
    eprintln!("Parts: {marked} marked, {reused} unchanged, {problems} not graded.");
    eprintln!(
        "The marks are in {}, and the overview is class.html beside it.",
        store.dir.join("grades.csv").display()
    );
    Ok(if problems == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

pub fn parts_to_grade(course: &Course, only: Option<&str>) -> Result<Vec<usize>> {
    Ok(match only {
        Some(name) => vec![course.part_index(name)?],
        None => (0..course.parts.len()).collect(),
    })
}

/// If the model answer does not get full marks here and now, no student's mark would mean anything.
pub fn try_on_model_answer(course: &Course, marker: &Marker, parts: &[usize]) -> Result<()> {
    let mut sources = Files::new();
    for part in &course.parts {
        sources.extend(Given::load(&course.root)?.students_files(&course.root, part)?);
    }
    let failed = "the model answer fails on this machine, so nobody was marked";
    let mut turn = marker.turn(&sources).context(failed)?;
    for &part in parts {
        if let Some(step) = turn
            .mark(part)
            .context(failed)?
            .steps
            .iter()
            .find(|step| !step.passed())
        {
            bail!("{failed}. Step {}: {}", step.name, step.message);
        }
    }
    Ok(())
}

fn grade_all(
    task: &Task,
    students: &[Student],
    store: &Store,
    jobs: Option<NonZero<usize>>,
) -> Result<Vec<Tally>> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} students, {eta} left")?;
    let progress = ProgressBar::new(students.len() as u64).with_style(style);
    progress.tick();
    let grade = |student: &Student| {
        let tally = task.grade(student, &mut store.load(&student.name)?, |feedback| {
            store.save(feedback)
        })?;
        progress.suspend(|| tally.news.iter().for_each(|line| eprintln!("{line}")));
        progress.inc(1);
        Ok(tally)
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(jobs.map_or(0, NonZero::get))
        .build()?;
    let tallies = pool.install(|| students.par_iter().with_max_len(1).map(grade).collect());
    progress.finish_and_clear();
    tallies
}

fn apply(rows: &[adjustments::Row], store: &Store) -> Result<()> {
    let mut unused: Vec<&adjustments::Row> = rows.iter().collect();
    for student in store.students()? {
        let mut feedback = store.load(&student)?;
        let counts = |row: &adjustments::Row| {
            row.is_for(&student) && feedback.points(&row.adjustment.part).is_some()
        };
        unused.retain(|row| !counts(row));
        feedback.adjustments = rows
            .iter()
            .filter(|row| counts(row))
            .map(|row| row.adjustment.clone())
            .collect();
        store.save(&feedback)?;
    }
    for row in unused {
        let (line, student, part) = (row.line, &row.student, &row.adjustment.part);
        eprintln!(
            "warning: adjustments.csv, line {line}, was not applied: {student:?} has no mark for {part}"
        );
    }
    Ok(())
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl Options {
    fn sandbox(&self) -> Result<Sandbox> {
        if self.no_sandbox {
            eprintln!("warning: without the sandbox, students' code can do whatever you can.");
            return Sandbox::new(Isolation::None);
        }
        let advice = "students' code cannot be confined here. Grade on Linux, or on a machine that \
                      you can throw away with --no-sandbox";
        Sandbox::new(Isolation::Landlock).context(advice)
    }

    fn command_for(&self, student: &Student, part: &str, seed: u64) -> String {
        let path = student.submission.to_string_lossy();
        let path = if path.starts_with('-') {
            format!("./{path}")
        } else {
            path.into_owned()
        };
        let path = shlex::try_quote(&path).unwrap_or_default();
        let sandbox = if self.no_sandbox { " --no-sandbox" } else { "" };
        format!("cargo staff grade {path} --out recheck --part {part} --seed {seed}{sandbox}")
    }
}

/// The folder for a run's builds. Its name follows from the output folder, which is locked, so the
/// next run clears away whatever an interrupted one left. It is not under `target`, because the
/// sandbox does not work on the Windows drive of WSL, where the repository may be.
struct Scratch(PathBuf);

impl Scratch {
    fn new(out: &Path) -> Result<Scratch> {
        let name = checksum::checksum([roster::resolved(out)?.as_os_str().as_encoded_bytes()]);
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
