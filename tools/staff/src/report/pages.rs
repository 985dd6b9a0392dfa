//! The pages' templates. Whatever is put into one is escaped.

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde_json::Value;
use sudoku_course::course::Course;

const TEMPLATES: [(&str, &str); 6] = [
    ("page.css", include_str!("pages/page.css")),
    ("head.html", include_str!("pages/head.html")),
    ("class.html", include_str!("pages/class.html")),
    ("feedback.html", include_str!("pages/feedback.html")),
    ("quiz.html", include_str!("pages/quiz.html")),
    ("key.html", include_str!("pages/key.html")),
];

pub struct Pages(Environment<'static>);

impl Pages {
    pub fn new(course: &Course) -> Result<Pages> {
        let mut pages = Environment::new();
        pages.set_undefined_behavior(UndefinedBehavior::Strict);
        pages.add_global(
            "course",
            course.name.as_deref().unwrap_or("Sudoku course").to_owned(),
        );
        for (name, template) in TEMPLATES {
            pages.add_template(name, template)?;
        }
        Ok(Pages(pages))
    }

    pub fn render(&self, name: &str, contents: &Value) -> Result<String> {
        Ok(self.0.get_template(name)?.render(Serde(contents))?)
    }
}
