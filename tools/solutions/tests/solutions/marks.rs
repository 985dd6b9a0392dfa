//! Wrong work loses marks, and right work keeps them.

use std::num::NonZero;
use std::sync::Mutex;
use std::{env, thread};

use sudoku_runner::{Outcome, Verdict};
use sudoku_solutions::{Mistake, mistakes, variations};

use crate::course::COURSE;
use crate::workspace::{STYLES, WORKSPACE};

/// The tests that the first release's course file lists. Every later one lists them too.
const FIRST_RELEASE: &str = include_str!("first-release.txt");
/// What `cargo course check` has room for.
const MAX_LINES: usize = 34;

#[test]
#[ignore = "slow"]
fn every_right_solution_passes_every_required_step() {
    let mut steps = Vec::new();
    let mut add = |name: &str, file: &str, earns: &[String]| {
        let parts = COURSE
            .parts
            .iter()
            .filter(|part| file.is_empty() || part.owned.iter().any(|it| it == file));
        let all = parts.flat_map(|part| &part.steps);
        let due = all.filter(|step| !step.extra_credit || earns.contains(&step.name));
        steps.extend(due.map(|step| (name.to_owned(), &step.name)));
    };
    add("plain", "", &[]);
    for (name, earns) in STYLES {
        add(
            name,
            "",
            &earns
                .iter()
                .map(|&step| step.to_owned())
                .collect::<Vec<_>>(),
        );
    }
    for variation in variations() {
        add(&variation.name, &variation.file, &variation.earns);
    }
    expect_no_faults(&steps, |(name, step)| {
        let outcome = WORKSPACE.check(name, step);
        Vec::from_iter(
            (outcome.verdict != Verdict::Passed)
                .then(|| format!("{name} fails {step}:\n{outcome}")),
        )
    });
}

#[test]
#[ignore = "slow"]
fn every_mistake_fails_its_step_and_shows_its_symptom() {
    let wanted = env::var("MISTAKE").unwrap_or_default();
    let mut chosen = mistakes();
    chosen.retain(|mistake| wanted.split('|').any(|words| mistake.name.contains(words)));
    expect_no_faults(&chosen, |mistake| {
        let outcome = WORKSPACE.check(&mistake.name, &mistake.step);
        println!("==== {}: {}\n{outcome}\n", mistake.name, outcome.verdict);
        let faults = faults_of(mistake, &outcome).into_iter();
        faults
            .map(|fault| format!("{}: {fault}", mistake.name))
            .collect()
    });
}

#[test]
fn the_tests_of_the_first_release_are_all_still_listed() {
    for line in FIRST_RELEASE.lines() {
        let (step, test) = line.split_once("::").unwrap();
        assert!(
            COURSE.step(step).1.tests.iter().any(|it| it == test),
            "{line}"
        );
    }
}

fn faults_of(mistake: &Mistake, outcome: &Outcome) -> Vec<String> {
    let Mistake {
        name,
        step,
        symptom,
        fact,
        costs,
        ..
    } = mistake;
    let fails = |outcome: &Outcome| outcome.verdict != Verdict::Passed;
    let mut faults = Vec::new();
    let mut expect = |holds: bool, fault: String| faults.extend((!holds).then_some(fault));

    let (said, facts) = (
        format!("{}\n{outcome}", outcome.verdict),
        outcome.facts.clone().unwrap_or_default(),
    );
    expect(fails(outcome), "it passes".to_owned());
    expect(
        said.contains(symptom),
        format!("it does not show {symptom:?}"),
    );
    expect(facts.contains(fact), format!("its facts lack {fact:?}"));
    expect(
        said.lines().count() <= MAX_LINES,
        "it is too long".to_owned(),
    );

    // An instructor's course file may be older than the test that caught it here.
    if !FIRST_RELEASE
        .lines()
        .any(|old| Some(old) == outcome.test.as_deref())
    {
        let prefix = format!("{step}::");
        let old = FIRST_RELEASE
            .lines()
            .filter_map(|line| line.strip_prefix(&prefix));
        let outcome = WORKSPACE.check_with(name, step, &old.map(str::to_owned).collect::<Vec<_>>());
        expect(
            fails(&outcome),
            "it passes the first release's tests".to_owned(),
        );
    }
    if !costs.is_empty() {
        let required = COURSE
            .step(step)
            .0
            .steps
            .iter()
            .filter(|it| !it.extra_credit);
        let lost = required
            .map(|it| &it.name)
            .filter(|it| *it == step || fails(&WORKSPACE.check(name, it)));
        let lost: Vec<&String> = lost.collect();
        expect(lost == Vec::from_iter(costs), format!("it costs {lost:?}"));
    }
    faults
}

/// Tries every item, on all processors, before it fails.
fn expect_no_faults<T: Sync>(items: &[T], faults_of: impl Fn(&T) -> Vec<String> + Sync) {
    assert!(!items.is_empty());
    let (waiting, faults) = (Mutex::new(items.iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let Some(item) = next() {
                    let found = faults_of(item);
                    faults.lock().unwrap().extend(found);
                }
            });
        }
    });
    let faults = faults.into_inner().unwrap();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
