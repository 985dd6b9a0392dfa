//! What these tests need of the course file.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use serde::Deserialize;

pub static COURSE: LazyLock<Course> = LazyLock::new(|| {
    let text = fs::read_to_string(repository().join("tools/course/course.toml")).unwrap();
    toml::from_str(&text).unwrap()
});

#[derive(Deserialize)]
pub struct Course {
    #[serde(rename = "part")]
    pub parts: Vec<Part>,
}

#[derive(Deserialize)]
pub struct Part {
    pub package: String,
    pub owned: Vec<String>,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
pub struct Step {
    pub name: String,
    pub tests: Vec<String>,
    #[serde(default)]
    pub extra_credit: bool,
}

impl Course {
    pub fn step(&self, name: &str) -> (&Part, &Step) {
        let mut all = self
            .parts
            .iter()
            .flat_map(|part| part.steps.iter().map(move |step| (part, step)));
        all.find(|(_, step)| step.name == name)
            .unwrap_or_else(|| panic!("there is no step {name}"))
    }
}

pub fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}
