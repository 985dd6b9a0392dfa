//! The course file and the practice file agree with the tests, the exercises and the handouts.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::common::{self, course};
use pretty_assertions::assert_eq;
use serde::Deserialize;
use syn::Item;

#[derive(Deserialize)]
struct Practice {
    name: String,
    title: String,
    part: String,
    before: String,
    file: String,
}

fn exercises() -> Vec<Practice> {
    #[derive(Deserialize)]
    struct List {
        practice: Vec<Practice>,
    }
    let list: List = toml::from_str(include_str!("../../../course/practice.toml")).unwrap();
    list.practice
}

fn answer_to(exercise: &Path) -> PathBuf {
    let answers = course().root.join("tools/solutions/practice");
    answers.join(exercise.file_name().unwrap())
}

/// What the tests of a file that stands alone say, or the compiler if it refuses the file.
fn run_tests_of(file: &Path) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join(format!("tests{EXE_SUFFIX}"));
    let built = Command::new("rustc")
        .args(["--edition=2024", "--test", "--deny=warnings", "-o"])
        .args([&program, file])
        .output()
        .unwrap();
    if !built.status.success() {
        return built;
    }
    Command::new(program).output().unwrap()
}

#[test]
fn every_test_belongs_to_a_step_and_only_extra_credit_is_ignored() {
    let course = course();
    for part in &course.parts {
        let source =
            fs::read_to_string(course.root.join(&part.package).join("tests/steps.rs")).unwrap();
        let mut written = Vec::new();
        for item in syn::parse_file(&source).unwrap().items {
            let Item::Mod(module) = item else { continue };
            for item in module.content.into_iter().flat_map(|(_, items)| items) {
                let Item::Fn(function) = item else { continue };
                let has = |name| {
                    function
                        .attrs
                        .iter()
                        .any(|attribute| attribute.path().is_ident(name))
                };
                if has("test") {
                    written.push((
                        format!("{}::{}", module.ident, function.sig.ident),
                        has("ignore"),
                    ));
                }
            }
        }
        let listed = part.steps.iter().flat_map(|step| {
            step.tests
                .iter()
                .map(|test| (format!("{}::{test}", step.name), step.extra_credit))
        });
        assert_eq!(listed.collect::<Vec<_>>(), written);
    }
}

#[test]
fn every_step_has_a_section_and_a_command_in_its_handout() {
    let course = course();
    for (part, step) in course.steps() {
        let handout = fs::read_to_string(course.root.join(&part.handout)).unwrap();
        assert!(
            handout
                .lines()
                .any(|line| line == format!("## {}", step.title)),
            "{}",
            step.title
        );
        assert!(
            handout.contains(&format!("`cargo course check {}`", step.name)),
            "{}",
            step.name
        );
        assert!(part.owns(&step.file), "{}", step.file);
    }
}

#[test]
fn every_exercise_has_a_section_just_before_its_step() {
    let course = course();
    for exercise in exercises() {
        let (part, step) = course.step(&exercise.before).unwrap();
        assert_eq!(part.name, exercise.part);
        let handout = fs::read_to_string(course.root.join(&part.handout)).unwrap();
        let (_, rest) = handout
            .split_once(&format!("\n## {}\n", exercise.title))
            .expect(&exercise.title);
        let (section, rest) = rest.split_once("\n## ").unwrap();
        assert!(section.contains(&exercise.file), "{}", exercise.file);
        let command = format!("`cargo course check {}`", exercise.name);
        assert!(section.contains(&command), "{command}");
        let next_step = rest
            .split("\n## ")
            .filter_map(|section| section.lines().next())
            .find(|heading| part.steps.iter().any(|step| step.title == *heading));
        assert_eq!(next_step, Some(step.title.as_str()));
    }
}

#[test]
fn every_exercise_fails_as_given_and_its_answer_passes_the_same_tests() {
    let tests_in = |file: &Path| {
        let source = fs::read_to_string(file).unwrap();
        source[source.find("#[test]").unwrap()..].to_owned()
    };
    for exercise in exercises() {
        let given = course().root.join(&exercise.file);
        let answer = answer_to(&given);
        assert_eq!(tests_in(&given), tests_in(&answer));

        let failed = run_tests_of(&given);
        let said = String::from_utf8([failed.stdout, failed.stderr].concat()).unwrap();
        assert!(
            said.contains("error[E") || said.contains("not yet implemented"),
            "{}: {said}",
            exercise.name
        );
        let passed = run_tests_of(&answer);
        assert!(passed.status.success(), "{}: {passed:?}", exercise.name);
    }
}

#[test]
fn every_mistake_applies_and_names_a_step() {
    for mistake in sudoku_solutions::mistakes() {
        assert_ne!(
            common::solution_with(&mistake),
            common::right("plain"),
            "{}",
            mistake.name
        );
        assert!(course().step(&mistake.step).is_some(), "{}", mistake.name);
    }
}
