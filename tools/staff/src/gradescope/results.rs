//! Gradescope's `results.json`.

use serde_json::{Value, json};

use crate::report::ON_REFERENCE;
use crate::store::feedback::{Feedback, StepMark};

pub fn render(feedback: &Feedback, hide_until_due: bool) -> Value {
    let visibility = if hide_until_due {
        "after_due_date"
    } else {
        "visible"
    };
    let mut output: Vec<String> = Vec::new();
    for (part, problem) in feedback.problems() {
        output.push(format!(
            "{part} WAS NOT GRADED, so this score is not your mark. Tell the staff: {problem}"
        ));
    }
    let mut tests = Vec::new();
    for (part, mark) in feedback.marks() {
        if mark.on_reference && !hide_until_due {
            output.push(format!("{part} was {ON_REFERENCE}."));
        }
        let basis = &mark.basis;
        output.push(format!(
            "{part}: sources {}, tests {}, seed {}",
            basis.sources, basis.tests, basis.seed
        ));
        let number = part.trim_start_matches(|c: char| !c.is_ascii_digit());
        tests.extend(
            (1..)
                .zip(&mark.steps)
                .map(|(index, step)| test(&format!("{number}.{index}"), part, step, visibility)),
        );
    }
    output.extend(
        feedback
            .parts
            .values()
            .last()
            .into_iter()
            .flat_map(|graded| graded.notes.clone()),
    );
    json!({
        "score": feedback.marks().map(|(_, mark)| mark.total()).sum::<u32>(),
        "output": output.join("\n"),
        // The default format would read compiler output as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "visibility": visibility,
        "stdout_visibility": "hidden",
        "tests": tests,
    })
}

fn test(number: &str, part: &str, step: &StepMark, visibility: &str) -> Value {
    json!({
        "number": number,
        "name": format!("{part}: {}{}", step.name, step.kind().map_or(String::new(), |kind| format!(" ({kind})"))),
        "score": step.earned,
        "max_score": if step.extra_credit { 0 } else { step.possible },
        "status": if step.passed() { "passed" } else { "failed" },
        "output": step.message,
        "visibility": visibility,
    })
}
