//! The steps of the course file, as far as plain `cargo test` needs them.

use std::fs;

use toml::de::{DeTable, DeValue};

/// Cargo runs a test in its package's folder.
const COURSE_FILE: &str = "../tools/course/course.toml";

pub struct Step {
    pub name: String,
    pub title: String,
    pub handout: String,
    pub package: String,
    /// Each with the step's name in front, as cargo shows it.
    pub tests: Vec<String>,
}

/// The steps in their order, unless the course file cannot be read. `cargo course` then says why.
pub fn steps() -> Option<Vec<Step>> {
    let text = fs::read_to_string(COURSE_FILE).ok()?;
    let course = DeValue::Table(DeTable::parse(&text).ok()?.into_inner());
    let mut steps = Vec::new();
    for part in items(&course, "part") {
        for step in items(part, "step") {
            let name = text_of(step, "name")?;
            let tests = items(step, "tests").filter_map(DeValue::as_str);
            steps.push(Step {
                tests: tests.map(|test| format!("{name}::{test}")).collect(),
                name,
                title: text_of(step, "title")?,
                handout: text_of(part, "handout")?,
                package: text_of(part, "package")?,
            });
        }
    }
    Some(steps)
}

fn items<'a>(table: &'a DeValue<'a>, key: &str) -> impl Iterator<Item = &'a DeValue<'a>> + use<'a> {
    let list = table.get(key).and_then(|list| list.get_ref().as_array());
    list.into_iter().flatten().map(|item| item.get_ref())
}

fn text_of(table: &DeValue<'_>, key: &str) -> Option<String> {
    table.get(key)?.get_ref().as_str().map(str::to_owned)
}
