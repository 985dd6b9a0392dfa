//! Reads JSON into structs by hand, since a student would wait for serde to be compiled.

use std::collections::HashMap;

use tinyjson::JsonValue;

/// The lines of some output that are JSON of the wanted shape.
pub fn json_lines<T: FromJson>(output: &str) -> Vec<T> {
    output
        .lines()
        .filter_map(|line| T::from_json(Json(&line.parse().ok()?)))
        .collect()
}

/// What a line of JSON can be read as.
pub trait FromJson: Sized {
    fn from_json(json: Json<'_>) -> Option<Self>;
}

/// A value of which any field may be missing.
#[derive(Clone, Copy)]
pub struct Json<'a>(&'a JsonValue);

impl<'a> Json<'a> {
    pub fn field(self, name: &str) -> Option<Json<'a>> {
        self.0.get::<HashMap<_, _>>()?.get(name).map(Json)
    }

    pub fn as_text(self) -> Option<String> {
        self.0.get().cloned()
    }

    pub fn text(self, name: &str) -> Option<String> {
        self.field(name)?.as_text()
    }

    pub fn number(self, name: &str) -> Option<u32> {
        self.field(name)?.0.get().map(|&number: &f64| number as u32)
    }

    pub fn is(self, name: &str) -> bool {
        self.field(name).and_then(|field| field.0.get()) == Some(&true)
    }

    pub fn list(self, name: &str) -> impl Iterator<Item = Json<'a>> {
        let list = self.field(name).and_then(|field| field.0.get::<Vec<_>>());
        list.into_iter().flatten().map(Json)
    }
}
