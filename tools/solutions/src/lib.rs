//! The plain solution, other right ones, and the known mistakes. Students get none of this.
//!
//! `plain/` is what the handouts teach. Each folder of `right/` is another right answer, and
//! `mistakes.toml` holds wrong ones, as edits of the plain solution.

use serde::Deserialize;

/// The plain solution with one slip in it.
#[derive(Deserialize)]
pub struct Mistake {
    pub name: String,
    /// The step that it must fail.
    pub step: String,
    /// Words that the failure must show.
    pub symptom: String,
    /// If there are any, these are all the required steps of its part that it costs.
    #[serde(default)]
    pub costs: Vec<String>,
    /// The path of the file that it is in, from the root of a workspace.
    pub file: String,
    /// Each replaces the first occurrence of a text.
    pub edits: Vec<(String, String)>,
}

/// Every known mistake.
pub fn mistakes() -> Vec<Mistake> {
    #[derive(Deserialize)]
    struct List {
        mistake: Vec<Mistake>,
    }
    let list: List = toml::from_str(include_str!("../mistakes.toml")).expect("it is valid TOML");
    list.mistake
}
