//! The course file agrees with the tests and the handouts.

mod common;

use std::fs;

use common::course;
use pretty_assertions::assert_eq;
use syn::Item;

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
fn every_mistake_applies_and_names_a_required_step() {
    for mistake in common::mistakes() {
        assert_ne!(
            mistake.solution(),
            common::right("plain"),
            "{}",
            mistake.name
        );
        assert!(
            !course().step(&mistake.step).unwrap().1.extra_credit,
            "{}",
            mistake.name
        );
    }
}
