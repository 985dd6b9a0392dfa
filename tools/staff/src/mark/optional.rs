//! Optional steps may be added during the term. A student who skips one lacks its function, and
//! that must not keep the rest of their part from compiling.

use std::collections::BTreeSet;

use sudoku_course::course::{Part, Step};
use sudoku_files::Files;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Ident, ImplItem, Item, ItemImpl, Signature, UseRename};

use crate::syntax::parsing;

const QUIET: &str = "#[allow(warnings, unused, missing_docs)]";

/// The functions that only a part's optional steps need.
pub fn functions(part: &Part) -> impl Iterator<Item = (&Step, &String)> {
    let steps = part.steps.iter().filter(|step| step.is_optional());
    steps.flat_map(|step| step.todo.keys().map(move |name| (step, name)))
}

/// Gives the student's files a stub for each of those functions that they lack.
pub fn add_stubs(part: &Part, starter: &Files, sources: &mut Files) {
    for (step, name) in functions(part) {
        let of_part = sources.iter().filter(|it| it.0.starts_with(&part.package));
        let mut texts = of_part.filter_map(|(_, contents)| str::from_utf8(contents).ok());
        if texts.any(|text| parsing(text, || defined_in(text)).is_some_and(|it| it.contains(name)))
        {
            continue;
        }
        let paths = [step.file.clone(), step.file.replace(".rs", "/mod.rs")];
        let theirs = sources.iter_mut().find(|(path, _)| paths.contains(path));
        if let (Some(ours), Some((_, theirs))) = (starter.get(&step.file), theirs)
            && let (Ok(stubs), Ok(work)) = (str::from_utf8(ours), str::from_utf8(theirs))
            && let work = work.trim_start_matches('\u{feff}')
            && let Some(completed) = parsing(work, || with_stub(name, stubs, work))
        {
            *theirs = completed.into_bytes();
        }
    }
}

/// The names that a file gives to functions.
fn defined_in(text: &str) -> Option<BTreeSet<String>> {
    struct Names(BTreeSet<String>);
    impl Visit<'_> for Names {
        fn visit_signature(&mut self, signature: &Signature) {
            self.0.insert(signature.ident.to_string());
        }
        fn visit_use_rename(&mut self, import: &UseRename) {
            self.0.insert(import.rename.to_string());
        }
    }
    let mut names = Names(BTreeSet::new());
    names.visit_file(&syn::parse_file(text).ok()?);
    Some(names.0)
}

/// No line of the student's work moves.
fn with_stub(name: &str, stubs: &str, work: &str) -> Option<String> {
    let (ours, theirs) = (syn::parse_file(stubs).ok()?, syn::parse_file(work).ok()?);
    let text = |code: &dyn Spanned| stubs[code.span().byte_range()].replace('\n', " ");
    let stub = |signature: &Signature| {
        let head = text(signature);
        (signature.ident == name).then(|| format!("{head} {{ todo!(\"write {name}\") }}"))
    };
    let (mut work, mut imports) = (work.to_owned(), String::new());
    for item in &ours.items {
        match item {
            Item::Use(import) => imports += &format!("pub use {};", text(&import.tree)),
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
                if block.trait_.is_none() {
                    work += &format!("\nimpl {} {{ {QUIET} pub {stub} }}", text(&block.self_ty));
                    continue;
                }
                let same = theirs.items.iter().find_map(|item| match item {
                    Item::Impl(own) if trait_of(own) == trait_of(block) => Some(own),
                    _ => None,
                })?;
                let inside = same.brace_token.span.open().byte_range().end;
                work.insert_str(inside, &format!(" {QUIET} {stub}"));
            }
            _ => {}
        }
    }
    // What `*` brings in gives way to the student's own imports.
    Some(format!(
        "{work}\n{QUIET} mod for_{name} {{ {imports} }}\n{QUIET} use for_{name}::*;\n"
    ))
}

fn trait_of(block: &ItemImpl) -> Option<&Ident> {
    let (path, _) = block.trait_.as_ref()?;
    Some(&path.segments.last()?.ident)
}
