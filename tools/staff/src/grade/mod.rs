//! `cargo staff grade`: a class of submissions in, marks and feedback out.

pub mod hand_in;
mod history;
mod roster;
pub mod student;
mod wrong_week;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use clap::Args;
use rayon::prelude::*;
use sudoku_course::course::{Course, Part};
use sudoku_words::{counted, printable};

use crate::mark::kit::reference_sources;
use crate::mark::machine::{Machine, equip};
use crate::mark::marker::{Marker, parts_to_grade};
use crate::paths::ensure_apart;
use crate::sandbox::Sandbox;
use crate::site::export::Export;
use crate::store::class::Class;
use crate::store::{Store, adjustments};
use crate::submission::{self, Layout};
use crate::upload::Target;
use crate::{report, starter};
use roster::Roster;
use student::{Tally, Task, Work};
use wrong_week::{Week, left_from_before, stored_marks};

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
    /// Scale the uploaded marks, so that the part's required steps give the column's maximum
    #[arg(long, requires = "gradebook")]
    scale: bool,
    /// Grade even if the hand-ins look like another week's
    #[arg(long)]
    confirm: bool,
    /// Draws the hidden cases [default: the folder's last seed, or a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    machine: Machine,
}

pub fn grade_class(course: &Course, options: &Options) -> Result<ExitCode> {
    let parts = parts_to_grade(course, options.part.as_deref())?;
    let part = &course.parts[parts[0]];

    // Whatever can stop the run comes before anything is written.
    for submission in &options.submissions {
        ensure_apart(submission, &options.out)?;
    }
    let read = |path: &PathBuf| Export::read(path, part, options.column.as_deref());
    let mut export = options.gradebook.as_ref().map(read).transpose()?;
    let before = Store::view(&options.out);
    let mut roster = Roster::new(&options.submissions, &before, export.as_mut())?;
    let target = (export.as_ref()).map(|it| Target::new(course, part, it, options.scale));
    let target = target.transpose()?;
    let layout = Layout::new(course, starter::files(course, 0)?);
    let work: Vec<Work> = (roster.hand_ins.par_iter())
        .map(|hand_in| (hand_in, submission::take(&layout, &hand_in.source)))
        .collect();
    let listed = export.iter().flat_map(|export| &export.students);
    let week = Week {
        layout: &layout,
        parts: &parts,
        roster: &roster,
        work: &work,
        listed: listed.filter(|it| !it.is_test_student).count(),
    };
    let doubt = week.check(&before, options.confirm)?;
    let sandbox = options.machine.sandbox()?;

    let store = Store::open(&options.out)?;
    let adjustments = adjustments::load(course, &store.dir)?;
    let seed = store.settle_seed(options.seed)?;
    let submissions = counted(work.len() as u64, "submission");
    eprintln!("Grading {submissions} with seed {seed}.");
    enrol(&roster, export.as_ref(), part, &store)?;
    let tallies = mark_all(course, options, &work, &store, (sandbox, seed))?;

    let mut class = report::write_students(course, &store, &adjustments)?;
    class.looks.append(&mut roster.looks);
    if options.confirm && doubt.is_some() && work.len() * 2 > class.order.len() {
        class.looks.extend(left_from_before(&class, part, &work));
    }
    class.warnings.append(&mut roster.warnings);
    class.warnings.extend(doubt.filter(|_| !options.confirm));
    let uploads = (roster.hand_ins.iter()).filter_map(|it| Some((&*it.student, it.upload()?)));
    let uploads = BTreeMap::from_iter(uploads);
    let next_steps = target.map(|target| target.write(&uploads, &store, &mut class));
    let next_steps = next_steps.transpose()?;
    report::write_class(course, &store, &mut class)?;

    tell_of(&class, export.as_ref().map(|_| part));
    let sum = |of: fn(&Tally) -> usize| tallies.iter().map(of).sum::<usize>();
    let (marked, reused) = (sum(|it| it.marked), sum(|it| it.reused));
    let problems = sum(|it| it.problems);
    eprintln!("Parts: {marked} marked, {reused} unchanged, {problems} not graded.");
    eprintln!(
        "The marks are in {}, and the overview is class.html beside it.",
        store.dir.join("grades.csv").display()
    );
    next_steps.iter().flatten().for_each(|line| say(line));
    Ok(match problems == 0 && class.damaged.is_empty() {
        true => ExitCode::SUCCESS,
        false => ExitCode::FAILURE,
    })
}

/// Stores who everyone is. A result that cannot be read is left as it is, and reported later.
fn enrol(roster: &Roster, export: Option<&Export>, part: &Part, store: &Store) -> Result<()> {
    for (name, student) in &roster.moves {
        if store.load(student).is_ok() {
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

fn mark_all(
    course: &Course,
    options: &Options,
    work: &[Work],
    store: &Store,
    (sandbox, seed): (Sandbox, u64),
) -> Result<Vec<Tally>> {
    let parts = parts_to_grade(course, options.part.as_deref())?;
    let secrets = options.submissions.iter().chain(&options.gradebook);
    let secrets: Vec<&Path> = secrets.map(PathBuf::as_path).collect();
    let (scratch, kit) = equip(course, &sandbox, &store.dir, &secrets)?;
    let marker = Marker::new(kit, sandbox, &scratch.0, seed, options.machine.jobs())?;
    let mut known_solution = reference_sources(course)?;
    for part in parts.iter().map(|&index| &course.parts[index]) {
        if stored_marks(store, part)?.is_empty() {
            known_solution.retain(|path, _| !part.owns(path));
        }
    }
    let trial = OnceLock::new();
    let task = Task {
        marker: &marker,
        parts: &parts,
        before_marking: &|| {
            let result = trial.get_or_init(|| marker.try_on_reference(course, &parts));
            (result.as_ref().copied()).map_err(|error| anyhow!("{error:#}"))
        },
        known_solution,
        is_confirmed: options.confirm,
    };
    options.machine.for_each_student(work, |work, progress| {
        let student = &work.0.student;
        let tally = match store.load(student) {
            Ok(mut feedback) => task.grade(
                work,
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
        Ok(tally)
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
        match warning.starts_with("look at") {
            true => say(warning),
            false => say(&format!("warning: {warning}")),
        }
    }
    for feedback in class.in_order() {
        if listed.is_some_and(|part| feedback.is_absent(&part.name)) {
            say(&format!("handed in nothing: {}", feedback.who()));
        }
    }
}
