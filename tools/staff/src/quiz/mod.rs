//! `cargo staff quiz`: a page of questions for each student about their own code, and the key.

mod boards;
mod listing;
mod own_code;
mod questions;
mod trial;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use fastrand::Rng;
use serde_json::{Value, json};
use sudoku_course::archive::read_all;
use sudoku_course::course::{COURSE_FILE, Course, Part};
use sudoku_files::{Files, write_whole};
use sudoku_words::{counted, printable};

use crate::checksum::checksum;
use crate::mark::machine::{Machine, equip};
use crate::report::Pages;
use crate::store::class::Class;
use crate::store::feedback::Feedback;
use crate::store::{Store, adjustments};
use own_code::Asked;
use questions::Questions;
use trial::Bench;

#[derive(Args)]
pub struct Options {
    /// The folder that `grade --out` wrote
    dir: PathBuf,
    /// The part to ask about
    #[arg(long)]
    part: String,
    /// Draws other questions, for a second sitting [default: the folder's seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    machine: Machine,
}

pub fn write(course: &Course, options: &Options) -> Result<()> {
    let index = course.part_index(&options.part)?;
    let (part, name) = (&course.parts[index], &course.parts[index].name);
    let (subject, draw) = questions::subject(part)?;
    ensure!(
        !part.quiz.is_empty(),
        "{COURSE_FILE} has no [[part.quiz]] for {name}. Add some, each with a `change` and an `answer`"
    );
    let store = Store::open_graded(&options.dir)?;
    let seed = options.seed.map_or_else(|| store.settle_seed(None), Ok)?;
    let rows = adjustments::load(course, &store.dir)?;
    let class = Class::load(course, &store, &rows, |_, _| Ok(()))?;
    for (student, why) in &class.damaged {
        eprintln!(
            "{}",
            printable(&format!("look at {student}: no page, since {why}"))
        );
    }
    let is_graded = class
        .in_order()
        .any(|it| it.marks().any(|(part, _)| part == name));
    ensure!(
        is_graded,
        "nobody has a mark for {name} yet; grade it first"
    );

    let sandbox = options.machine.sandbox()?;
    let (scratch, kit) = equip(course, &sandbox, &store.dir, &[])?;
    let bench = Bench {
        kit: &kit,
        sandbox: &sandbox,
        scratch: &scratch.0,
        part: index,
        subject,
    };
    let students = Vec::from_iter(class.in_order().filter(|it| !it.is_excused(name)));
    let sheets = (options.machine).for_each_student(&students, |feedback, progress| {
        let own_seed = checksum([
            &seed.to_le_bytes(),
            name.as_bytes(),
            feedback.student.as_bytes(),
        ]);
        let mut rng = Rng::with_seed(u64::from_str_radix(&own_seed[..16], 16)?);
        let questions = draw(&mut rng);
        let change = &part.quiz[rng.usize(..part.quiz.len())];
        let (asked, note) = ask(&bench, (&store, part, feedback), questions, &mut rng);
        let look = note
            .iter()
            .map(|it| format!("look at {}: {it}", feedback.who()));
        progress.suspend(|| look.for_each(|line| eprintln!("{}", printable(&line))));
        Ok(json!({
            "number": checksum([&*serde_json::to_vec(&(&asked, &change.change))?])[..6],
            "who": printable(&feedback.who()),
            "key": printable(&feedback.student),
            "asked": asked,
            "note": note,
            "change": change.change,
            "good_answer": change.answer,
        }))
    })?;

    let is_of_own_code =
        |sheet: &&Value| (0..2).any(|at| sheet["asked"][at]["title"] != BOARD_ALONE);
    let (all, own) = (
        sheets.len() as u64,
        sheets.iter().filter(is_of_own_code).count(),
    );
    let contents = json!({ "part": name, "sheets": sheets });
    let (pages, folder) = (Pages::new(course)?, store.dir.join("quiz"));
    for (template, file) in [
        ("quiz.html", name.clone()),
        ("key.html", format!("{name}-key")),
    ] {
        write_whole(
            &folder.join(file + ".html"),
            pages.render(template, &contents)?,
        )?;
    }
    eprintln!(
        "Wrote {}, {own} of them on the student's own code. The others ask about a board alone.",
        counted(all, "page")
    );
    eprintln!(
        "Print {}, on one side of the paper. The marker gets {name}-key.html beside it.",
        folder.join(format!("{name}.html")).display()
    );
    Ok(())
}

const BOARD_ALONE: &str = "On a board";

/// The first two questions, and why one of them is about a board alone although the code works.
fn ask(
    bench: &Bench,
    (store, part, feedback): (&Store, &Part, &Feedback),
    questions: Questions,
    rng: &mut Rng,
) -> ([Asked; 2], Option<String>) {
    let [first, second] = questions.board_alone.clone().map(|question| Asked {
        title: BOARD_ALONE,
        question,
        code: Vec::new(),
    });
    let mut marks = feedback.marks();
    let Some((_, mark)) = marks.find(|(name, mark)| *name == part.name && mark.works()) else {
        return ([first, second], None);
    };
    let version = store.version(feedback.author(&part.name), &part.name, mark);
    let sources: Result<Files> = read_all(&version).ok().context("no sources are kept");
    match sources.and_then(|it| own_code::ask(bench, (&it, mark.on_reference), &questions, rng)) {
        Ok([predict, find]) => {
            let why =
                "no small edit of their code failed an example, so question 2 is about a board";
            let note = find.is_none().then(|| why.to_owned());
            ([predict.unwrap_or(first), find.unwrap_or(second)], note)
        }
        Err(error) => {
            let cause = error.to_string().lines().next().map(str::to_owned);
            let why = cause.map(|it| format!("their code could not be used for the quiz: {it}"));
            ([first, second], why)
        }
    }
}
