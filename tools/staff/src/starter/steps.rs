//! Makes a part's handout and tests agree with the steps in the course file.

use anyhow::{Result, ensure};
use sudoku_course::course::Part;
use syn::spanned::Spanned;
use syn::{Item, ItemFn};

pub const HOW_TO_DROP: &str = "To drop a step, keep it in the course file with `points = 0`";

/// A step's section is known by the command that checks it, since its title may be changed.
pub fn ensure_numbers_agree(part: &Part, handout: &str) -> Result<()> {
    for section in handout.split("\n## ") {
        let Some((_, rest)) = section.split_once("\n**Step ") else {
            continue;
        };
        let number = rest.split('.').next().unwrap_or_default();
        let index = number
            .parse::<usize>()
            .ok()
            .and_then(|it| it.checked_sub(1));
        let step = index.and_then(|index| part.steps.get(index));
        ensure!(
            step.is_some_and(|step| section.contains(&format!("course check {}`", step.name))),
            "step {number} is \"{}\" in {}, but not in the course file. {HOW_TO_DROP}",
            section.lines().next().unwrap_or_default(),
            part.handout
        );
    }
    Ok(())
}

/// Says which steps are optional, where their sections open.
pub fn in_handout(part: &Part, mut handout: String) -> String {
    for (number, _) in (1..).zip(&part.steps).filter(|(_, it)| it.is_optional()) {
        let opening = format!("\n**Step {number}.**");
        handout = handout.replace(&opening, &format!("{opening} (Optional.)"));
    }
    handout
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
