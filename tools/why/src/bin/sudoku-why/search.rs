//! Finds the edits that make a failing step pass, and break nothing.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use sudoku_course::check::Checked;
use sudoku_course::course::Step;
use sudoku_course::parallel;
use sudoku_why::{Code, Edit, Kind};

use crate::heats::{self, MOST_FUEL, USUAL_FUEL};
use crate::progress::Progress;
use crate::task::{Task, has_failed};
use crate::trial::{self, Ending, tests_of};
use crate::workshop::{Built, Workshop};

/// The plainest edits are kept, until their copies take this much text.
const MAX_COPIED_BYTES: usize = 2 << 20;

pub enum Found<'a> {
    /// The plainest first. Each of them has this effect.
    Edits(Vec<&'a Edit>, Effect<'a>),
    Nothing {
        tried: usize,
    },
}

/// What an edit does for the steps that failed, by their names.
#[derive(Clone, Default, PartialEq)]
pub struct Effect<'a> {
    pub mended: Vec<&'a str>,
    pub remaining: Vec<&'a str>,
}

pub fn search<'a>(task: &'a Task<'a>, code: &'a Code) -> Result<Found<'a>> {
    let (workshop, progress) = (Workshop::open(task, code)?, Progress);
    progress.say("Following the failing tests...");
    let unedited = workshop.build("unedited", Vec::new())?;
    let goals = parallel::map(task.goals().collect(), |goal| {
        let test = goal.outcome.test.as_ref().context("no test has failed")?;
        let (_, notes) = trial::run(&unedited, None, test, USUAL_FUEL)?;
        Ok((goal.step, test, notes))
    })?;

    // An edit in a function that a test never calls cannot make it pass.
    let is_reached = |edit: &&Edit| goals.iter().any(|(_, _, notes)| notes.reached(edit));
    let edits = affordable(code.edits().iter().filter(is_reached).collect());
    progress.say(&format!("Compiling {} small changes...", edits.len()));
    let built = workshop.build("edited", workshop.sift(&edits)?)?;

    // An edit is tried only for the first failing step that reaches it. If it left that step
    // failing and made a later one pass, it might only be hiding the same fault.
    let (mut untried, mut tried) = (built.edits.clone(), 0);
    for (step, failing_test, notes) in &goals {
        let edits = Vec::from_iter(untried.extract_if(.., |edit| notes.reached(edit)));
        if edits.is_empty() {
            continue;
        }
        tried += edits.len();
        let tests = tests_to_pass(task, &built, step)?;
        let passing = heats::run(&built, edits, failing_test, &tests, &progress)?;
        if !passing.is_empty() {
            progress.say("Trying the other steps...");
            return most_helpful(task, &built, step, passing);
        }
    }
    Ok(Found::Nothing { tried })
}

fn affordable(mut edits: Vec<&Edit>) -> Vec<&Edit> {
    edits.sort_by_key(|edit| edit.kind);
    let mut bytes = 0;
    edits.retain(|edit| {
        bytes += edit.function_span.len();
        bytes <= MAX_COPIED_BYTES
    });
    edits
}

/// The step's own tests, and then those that passed.
///
/// A later step that fails is left out. It may be unfinished, and then a test of it passes only by
/// chance, or thanks to the very fault.
fn tests_to_pass(task: &Task, built: &Built, goal: &Step) -> Result<Vec<String>> {
    let (mut tests, mut is_earlier) = (tests_of(goal), true);
    for checked in &task.steps {
        is_earlier &= checked.step.name != goal.name;
        for test in tests_of(checked.step) {
            let unedited = || trial::run(built, None, &test, USUAL_FUEL);
            if checked.passed() || is_earlier && unedited()?.0 == Ending::Passed {
                tests.push(test);
            }
        }
    }
    Ok(tests)
}

/// Of the edits that mend the goal, those that mend the most other steps with it.
fn most_helpful<'a>(
    task: &Task<'a>,
    built: &Built,
    goal: &Step,
    mut edits: Vec<&'a Edit>,
) -> Result<Found<'a>> {
    edits.sort_by_key(|edit| (edit.kind, edit.number));
    let effects = parallel::map(edits.clone(), |edit| effect(task, built, goal, edit))?;
    let best = effects
        .iter()
        .min_by_key(|it| (Reverse(it.mended.len()), it.remaining.len()));
    let effect = best.cloned().unwrap_or_default();
    let equals = edits
        .into_iter()
        .zip(&effects)
        .filter(|(_, it)| **it == effect);
    let mut edits: Vec<&Edit> = equals.map(|(edit, _)| edit).collect();
    if edits.iter().any(|edit| edit.kind != Kind::Twice) {
        edits.retain(|edit| edit.kind != Kind::Twice);
    }
    Ok(Found::Edits(edits, effect))
}

fn effect<'a>(task: &Task<'a>, built: &Built, goal: &Step, edit: &Edit) -> Result<Effect<'a>> {
    let mut effect = Effect::default();
    for Checked { step, .. } in task.steps.iter().filter(|it| has_failed(it)) {
        if step.name == goal.name {
            effect.mended.push(&step.name);
        } else if !step.is_optional() {
            match trial::run_all(built, edit, &tests_of(step), MOST_FUEL)?.0 {
                Ending::Passed => effect.mended.push(&step.name),
                Ending::NotStarted => {}
                Ending::Failed | Ending::OutOfFuel => effect.remaining.push(&step.name),
            }
        }
    }
    Ok(effect)
}
