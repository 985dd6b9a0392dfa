//! `junit.xml`: a suite for each part, and a case for each step. It keeps to Jenkins's
//! `junit-10.xsd`, which allows properties on a suite but not on a case.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::store::feedback::{Feedback, StepMark};

pub fn render(feedback: &Feedback) -> Result<String> {
    let mut report = Report::new(for_xml(&feedback.student));
    for (part, graded) in &feedback.parts {
        let mut suite = TestSuite::new(part);
        if let Some(problem) = &graded.problem {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
            status
                .set_message("not graded")
                .set_description(for_xml(problem));
            suite.add_test_case(TestCase::new("grader", status));
        }
        for step in graded.mark.iter().flat_map(|mark| &mark.steps) {
            let mut case = TestCase::new(&step.name, status_of(step));
            case.set_classname(part);
            let points = format!("points.{}", step.name);
            suite.add_property((points.as_str(), step.earned.to_string().as_str()));
            suite.add_test_case(case);
        }
        report.add_test_suite(suite);
    }
    // The library counts the skipped on `testsuites` too, where the schema has no such attribute.
    let skipped = format!(" skipped=\"{}\"", report.skipped);
    Ok(report.to_string()?.replacen(&skipped, "", 1))
}

fn status_of(step: &StepMark) -> TestCaseStatus {
    let mut status = match (step.passed(), step.kind().is_some()) {
        (true, _) => return TestCaseStatus::success(),
        (false, true) => TestCaseStatus::skipped(),
        (false, false) => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    status
        .set_message(step.verdict.to_string())
        .set_description(for_xml(&step.message));
    status
}

/// The library removes control characters, but XML forbids these two as well.
fn for_xml(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "")
}
