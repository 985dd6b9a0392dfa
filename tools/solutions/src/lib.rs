//! The plain solution, other right ones, and the known mistakes. Students get none of this.
//!
//! `plain/` is what the handouts teach, and each folder of `right/` is a right answer in another
//! style. `variations.toml` and `mistakes.toml` hold right and wrong edits of the plain solution.
//! `practice/` and `week4/` answer the ungraded work.

use serde::Deserialize;

/// The plain solution with one slip in it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub name: String,
    /// The step that it must fail.
    pub step: String,
    /// Words that the failure must show.
    pub symptom: String,
    /// Words that the probes must add.
    #[serde(default)]
    pub fact: String,
    /// If there are any, these are all the required steps of its part that it costs.
    #[serde(default)]
    pub costs: Vec<String>,
    /// The path of the file that it is in, from the root of a workspace.
    pub file: String,
    /// Each replaces the first occurrence of a text.
    pub edits: Vec<(String, String)>,
}

/// The plain solution with a change that must cost nothing.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    pub name: String,
    /// The steps of extra credit that it must earn.
    #[serde(default)]
    pub earns: Vec<String>,
    /// As in a [`Mistake`].
    pub file: String,
    /// As in a [`Mistake`].
    pub edits: Vec<(String, String)>,
}

/// Every known mistake.
pub fn mistakes() -> Vec<Mistake> {
    #[derive(Deserialize)]
    struct List {
        mistake: Vec<Mistake>,
    }
    let list = toml::from_str::<List>(include_str!("../mistakes.toml"));
    list.expect("mistakes.toml is damaged").mistake
}

/// Every known harmless change.
pub fn variations() -> Vec<Variation> {
    #[derive(Deserialize)]
    struct List {
        variation: Vec<Variation>,
    }
    let list = toml::from_str::<List>(include_str!("../variations.toml"));
    list.expect("variations.toml is damaged").variation
}
