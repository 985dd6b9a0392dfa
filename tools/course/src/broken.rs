//! Why a student's code does not compile, and where they should look.

use sudoku_words::printable;

use crate::course::Course;
use crate::diagnostic::{Diagnostic, explain_errors};
use crate::manifest::NO_ADDED_CRATES;

#[derive(Clone, PartialEq)]
pub struct Broken {
    /// A few words for a list of steps, such as a file and a line.
    pub headline: String,
    pub explanation: String,
}

impl Broken {
    /// `None` if the compiler found no fault in the code.
    pub fn of(course: &Course, diagnostics: &[&Diagnostic]) -> Option<Broken> {
        let first = diagnostics.iter().find(|error| error.blames_the_code())?;
        missing_function(course, first).or(Some(Broken {
            headline: first.place().unwrap_or_default(),
            explanation: explain_errors(diagnostics.iter().copied())?,
        }))
    }

    pub fn if_crates_were_added(added: &[String]) -> Option<Broken> {
        let names = printable(&added.join(", ")).into_owned();
        (!added.is_empty()).then(|| Broken {
            headline: format!("added crates are not allowed ({names})"),
            explanation: format!(
                "A part's Cargo.toml adds {names}. {NO_ADDED_CRATES}\n\n\
                 `cargo course restore` puts Cargo.toml back."
            ),
        })
    }

    /// `owned` may also be a folder with a `mod.rs`.
    pub fn if_deleted(course: &Course, owned: &str) -> Option<Broken> {
        let file = course.root.join(owned);
        let is_there = file.exists() || file.with_extension("").join("mod.rs").exists();
        (!is_there).then(|| Broken {
            headline: format!("{owned} was deleted"),
            explanation: format!(
                "{owned} was deleted, renamed or moved. To get it back:\n\n  \
                 your work, if it is in git   git restore {owned}\n  \
                 the starter's empty file     cargo course restore\n\n\
                 Your editor's history, the recycle bin or your last submission may have it too."
            ),
        })
    }
}

/// A step may have been added to the course after the student began, so this blames nobody.
fn missing_function(course: &Course, error: &Diagnostic) -> Option<Broken> {
    let name = error.missing_name()?;
    let mut explanation = format!("The tests need `{name}`, and cannot be built without it.");
    if let Some((part, step)) = course
        .steps()
        .find(|(_, step)| step.todo.contains_key(name))
    {
        let optional = if step.is_optional() { "optional " } else { "" };
        explanation += &format!(
            " It belongs in {}, for the {optional}step \"{}\" of {}.",
            step.file, step.title, part.handout
        );
        if step.is_optional() {
            explanation += " At the grader, only that step is lost without it.";
        }
    }
    explanation += "\n\nIf the course added it after you began, you did nothing wrong. Add it as a \
                    `pub fn` whose body is `todo!()`, and your other steps are checked again. If \
                    you renamed it or removed its derive, put that back.";
    Some(Broken {
        headline: format!("the tests need `{name}`"),
        explanation: format!("{explanation}\n\n{}", error.rendered()),
    })
}
