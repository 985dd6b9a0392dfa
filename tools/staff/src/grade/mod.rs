//! `cargo staff grade`: a class of submissions in, marks and feedback out.

pub mod adjustments;
mod checksum;
mod compile;
mod contents;
pub mod feedback;
pub mod kit;
mod letter_case;
mod locate;
pub mod marker;
pub mod optional;
pub mod people;
pub mod points;
pub mod roster;
mod run;
pub mod store;
pub mod student;
pub mod submission;

use std::collections::BTreeSet;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;
use sudoku_course::course::{Course, Part};
use sudoku_course::given::Given;
use sudoku_files::Files;
use sudoku_words::counted;
use sudoku_words::printable;

use crate::report::{self, Class};
use crate::sandbox::{Isolation, Sandbox};
use crate::site::export::Export;
use crate::site::upload;
use marker::Marker;
use roster::Roster;
use store::Store;
use student::Tally;

#[derive(Args)]
pub struct Options {
    /// A whole download from Canvas or Moodle, or a folder or zip named after each student
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    /// Where the results go. Use the same folder all term
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Grade only this part, and leave the others as they are
    #[arg(long)]
    part: Option<String>,
    /// Canvas's gradebook export or Moodle's grading worksheet, to fill in for upload
    #[arg(long, value_name = "EXPORT.csv", requires = "part")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for this part, if that is not clear
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Draws the hidden cases [default: the folder's last seed, or a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many compilers and tests to run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Run students' code with your own rights. Only for a machine that you can throw away
    #[arg(long)]
    no_sandbox: bool,
}

pub fn grade_class(course: &Course, options: &Options) -> Result<ExitCode> {
    let parts = parts_to_grade(course, options.part.as_deref())?;
    let part = &course.parts[parts[0]];
    for submission in &options.submissions {
        roster::ensure_apart(submission, &options.out)?;
    }
    let read = |path: &PathBuf| Export::read(path, part, options.column.as_deref());
    let mut export = options.gradebook.as_ref().map(read).transpose()?;
    let stored = Store::view(&options.out).people()?;
    let roster = Roster::new(&options.submissions, &stored, export.as_mut())?;
    let sandbox = options.sandbox()?;
    let store = Store::open(&options.out)?;
    let adjustments = adjustments::load(course, &store.dir)?;
    let seed = store.settle_seed(options.seed)?;

    let submissions = counted(roster.hand_ins.len() as u64, "submission");
    eprintln!("Grading {submissions} with seed {seed}.");
    enrol(&roster, export.as_ref(), part, &store)?;
    let tallies = run::mark_all(course, options, &roster.hand_ins, &store, (sandbox, seed))?;

    let mut class = report::write_students(course, &store, &adjustments)?;
    class.warnings.extend(roster.warnings);
    let sum = |of: fn(&Tally) -> usize| tallies.iter().map(of).sum::<usize>();
    if sum(|it| it.with_work) == 0 && sum(|it| it.marked + it.reused) > 0 {
        class.warnings.push(format!(
            "look at the whole class: no hand-in has any work in {}. Are the download and --part of the same week?",
            part.name
        ));
    }
    if let Some(export) = &export {
        upload::write((course, part), export, &roster.hand_ins, &store, &mut class)?;
    }
    report::write_class(course, &store, &class)?;
    tell_of(&class, export.as_ref().map(|_| part));
    let (marked, reused, problems) = (
        sum(|it| it.marked),
        sum(|it| it.reused),
        sum(|it| it.problems),
    );
    eprintln!("Parts: {marked} marked, {reused} unchanged, {problems} not graded.");
    eprintln!(
        "The marks are in {}, and the overview is class.html beside it.",
        store.dir.join("grades.csv").display()
    );
    if let Some(export) = &export {
        say(&format!(
            "For {}, {} has {part}-grades.csv, with {:?} filled, and {part}-feedback.zip.",
            export.site,
            store.dir.join("upload").display(),
            export.table.header[export.column],
            part = part.name,
        ));
    }
    let is_whole = problems == 0 && class.damaged.is_empty();
    Ok(if is_whole {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// Students' names and files are in it.
fn say(line: &str) {
    eprintln!("{}", printable(line));
}

fn tell_of(class: &Class, listed: Option<&Part>) {
    for (student, why) in &class.damaged {
        say(&format!("not graded: {student}: {why}"));
    }
    for look in &class.looks {
        say(&format!("look at {}: {}", look.who, look.what));
    }
    for warning in &class.warnings {
        let is_a_look = warning.starts_with("look at");
        say(&format!(
            "{}{warning}",
            if is_a_look { "" } else { "warning: " }
        ));
    }
    for feedback in class.students.values() {
        if listed.is_some_and(|part| feedback.is_absent(&part.name)) {
            say(&format!("handed in nothing: {}", feedback.who()));
        }
    }
}

/// Stores who everyone is. A result that cannot be read is left as it is, and reported later.
fn enrol(roster: &Roster, export: Option<&Export>, part: &Part, store: &Store) -> Result<()> {
    // Of two folders that are named after uploads, the later in this order has the newer work.
    for (name, student) in roster.moves.iter().rev() {
        if store.load(name).and(store.load(student)).is_ok() {
            store.merge(name, student)?;
            say(&format!("renamed: {name} is now {student}"));
        }
    }
    let listed = export.iter().flat_map(|export| &export.students);
    let (made_up, listed): (Vec<_>, Vec<_>) = listed.partition(|it| it.is_test_student);
    let listed: BTreeSet<&String> = listed.iter().map(|enrolled| &enrolled.student).collect();
    let mut everyone: BTreeSet<&String> = roster.people.keys().chain(listed.clone()).collect();
    // Canvas's test student is in the class only if staff try a hand-in as them.
    for enrolled in made_up {
        if (roster.hand_ins.iter()).all(|it| it.student != enrolled.student) {
            everyone.remove(&enrolled.student);
        }
    }
    for student in everyone {
        if let Ok(mut feedback) = store.load(student) {
            feedback.identity = roster.people.get(student).cloned().unwrap_or_default();
            if listed.contains(student) {
                feedback.parts.entry(part.name.clone()).or_default();
            }
            store.save(&feedback)?;
        }
    }
    Ok(())
}

pub fn parts_to_grade(course: &Course, only: Option<&str>) -> Result<Vec<usize>> {
    Ok(match only {
        Some(name) => vec![course.part_index(name)?],
        None => (0..course.parts.len()).collect(),
    })
}

pub fn reference_sources(course: &Course) -> Result<Files> {
    let (given, mut sources) = (Given::load(&course.root)?, Files::new());
    for part in &course.parts {
        sources.extend(given.students_files(&course.root, part)?);
    }
    Ok(sources)
}

/// If the reference does not get full marks here and now, no student's mark would mean anything.
pub fn try_on_reference(course: &Course, marker: &Marker, parts: &[usize]) -> Result<()> {
    let sources = reference_sources(course)?;
    let failed = "the reference fails on this machine, so nobody was marked";
    let mut turn = marker.turn(&sources);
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
}
