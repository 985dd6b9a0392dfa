//! Steps for extra credit may be added during the term. A student who skips one lacks its function,
//! and that must not keep the rest of their part from compiling.

use std::collections::BTreeSet;
use std::ops::Range;

use sudoku_course::course::{Part, Step};
use sudoku_files::Files;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, Signature};

/// The functions that only a part's optional steps need.
pub fn functions(part: &Part) -> impl Iterator<Item = (&Step, &String)> {
    let steps = part.steps.iter().filter(|step| step.extra_credit);
    steps.flat_map(|step| step.todo.keys().map(move |name| (step, name)))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

/// Gives the student's files a stub for each of those functions that they lack.
pub fn add_stubs(part: &Part, starter: &Files, sources: &mut Files) {
    let mut defined = BTreeSet::new();
    for (_, contents) in (sources.iter()).filter(|(path, _)| path.starts_with(&part.package)) {
        let text = String::from_utf8_lossy(contents);
        let code = text.lines().filter_map(|line| line.split("//").next());
        let words: Vec<&str> = code.flat_map(words).collect();
        let named = (words.windows(2)).filter(|pair| ["fn", "as"].contains(&pair[0]));
        defined.extend(named.map(|pair| pair[1].to_owned()));
    }
    for (step, name) in functions(part).filter(|(_, name)| !defined.contains(*name)) {
        let paths = [step.file.clone(), step.file.replace(".rs", "/mod.rs")];
        let theirs = sources.iter_mut().find(|(path, _)| paths.contains(path));
        if let (Some(ours), Some((_, theirs))) = (starter.get(&step.file), theirs)
            && let (Ok(stubs), Ok(work)) = (str::from_utf8(ours), str::from_utf8(theirs))
            && let Some(completed) = with_stub(name, stubs, work)
        {
            *theirs = completed.into_bytes();
        }
    }
}

/// No line of the student's work moves. It is not parsed here, outside the sandbox.
fn with_stub(name: &str, stubs: &str, work: &str) -> Option<String> {
    let file = syn::parse_file(stubs).ok()?;
    let text = |range: Range<usize>| stubs[range].replace('\n', " ");
    let stub = |signature: &Signature| {
        let head = text(signature.span().byte_range());
        (signature.ident == name).then(|| format!("{head} {{ todo!(\"write {name}\") }}"))
    };
    let (mut work, mut imports) = (work.to_owned(), String::new());
    for item in &file.items {
        match item {
            Item::Use(import) => {
                imports += &format!("pub use {};", text(import.tree.span().byte_range()));
            }
            Item::Fn(function) => {
                work.extend(stub(&function.sig).map(|stub| format!("\n{QUIET} pub {stub}")));
            }
            Item::Impl(block) => {
                let Some(stub) = block.items.iter().find_map(|member| match member {
                    ImplItem::Fn(method) => stub(&method.sig),
                    _ => None,
                }) else {
                    continue;
                };
                let from = block.impl_token.span.byte_range().end;
                let head = text(from..block.brace_token.span.open().byte_range().start);
                if block.trait_.is_some() {
                    let start = work.find(head.trim())?;
                    let inside = start + work[start..].find('{')? + 1;
                    work.insert_str(inside, &format!(" {QUIET} {stub}"));
                } else {
                    work += &format!("\nimpl{head}{{ {QUIET} pub {stub} }}");
                }
            }
            _ => {}
        }
    }
    // What `*` brings in gives way to the student's own imports.
    Some(format!(
        "{work}\n{QUIET} mod for_{name} {{ {imports} }}\n{QUIET} use for_{name}::*;\n"
    ))
}

const QUIET: &str = "#[allow(warnings, unused, missing_docs)]";
