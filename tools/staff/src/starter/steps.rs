//! Makes a part's handout and tests agree with the steps in the course file.

use anyhow::{Result, ensure};
use sudoku_course::course::Part;
use syn::spanned::Spanned;
use syn::{Item, ItemFn};

pub const HOW_TO_DROP: &str = "To drop a step, keep it in the course file with `points = 0`";

/// Checks the number that opens each step's section, and says there if the step is optional.
pub fn in_handout(part: &Part, handout: &str) -> Result<String> {
    let (mut page, mut heading) = (String::new(), "");
    for line in handout.lines() {
        heading = line.strip_prefix("## ").unwrap_or(heading);
        let opening = line
            .strip_prefix("**Step ")
            .and_then(|it| it.split_once(".**"));
        let Some((Ok(number), task)) = opening.map(|(n, task)| (n.parse::<usize>(), task)) else {
            page += &format!("{line}\n");
            continue;
        };
        let step = part.steps.get(number.wrapping_sub(1));
        ensure!(
            step.is_some_and(|step| step.title == heading),
            "step {number} is \"{heading}\" in {}, but not in the course file. {HOW_TO_DROP}",
            part.handout
        );
        let is_optional = step.is_some_and(|step| step.is_optional());
        let note = if is_optional { " (Optional.)" } else { "" };
        page += &format!("**Step {number}.**{note}{task}\n");
    }
    for step in &part.steps {
        let (heading, handout) = (format!("## {}", step.title), &part.handout);
        let has_section = page.lines().any(|line| line == heading);
        ensure!(has_section, "{handout} has no section \"{heading}\"");
    }
    Ok(page)
}

/// Makes plain `cargo test` run the tests of the required steps, and no others.
pub fn in_tests(part: &Part, tests: &str) -> Result<String> {
    let mut source = tests.to_owned();
    // From the end, so that a change moves nothing that is still to be changed.
    for item in syn::parse_file(tests)?.items.iter().rev() {
        let Item::Mod(module) = item else { continue };
        let step = part.steps.iter().find(|step| module.ident == step.name);
        let is_required = step.is_some_and(|step| !step.is_optional());
        for item in module.content.iter().flat_map(|(_, items)| items).rev() {
            let Item::Fn(function) = item else { continue };
            match (place_of(function, "test"), place_of(function, "ignore")) {
                (Some(test), None) if !is_required => {
                    source.insert_str(test.end, "\n    #[ignore = \"optional\"]");
                }
                (Some(_), Some(ignore)) if is_required => {
                    source.replace_range(source[..ignore.start].trim_end().len()..ignore.end, "");
                }
                _ => {}
            }
        }
    }
    Ok(source)
}

fn place_of(function: &ItemFn, attribute: &str) -> Option<std::ops::Range<usize>> {
    let found = function
        .attrs
        .iter()
        .find(|it| it.path().is_ident(attribute));
    Some(found?.span().byte_range())
}
