//! Reduces a solution to its signatures and doc comments.
//!
//! Nothing is kept unless the course file has a `todo` for it, so a helper that is added to the
//! reference cannot leak, and the reference needs no markers.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Context, Result, bail};
use sudoku_course::course::Part;
use sudoku_files::Files;
use syn::spanned::Spanned;
use syn::{Block, FnArg, ImplItem, Item, Pat, Signature, UseTree};

const INDENT: &str = "    ";

pub fn of_part(part: &Part, reference: &Files) -> Result<Files> {
    let mut stubs = Files::new();
    for path in &part.owned {
        let mut todos = BTreeMap::new();
        for (number, step) in (1..)
            .zip(&part.steps)
            .filter(|(_, step)| step.file == *path)
        {
            todos.extend(
                step.todo
                    .iter()
                    .map(|(name, task)| (name.clone(), format!("Step {number}: {task}"))),
            );
        }
        let source = reference
            .get(path)
            .with_context(|| format!("the reference has no {path}"))?;
        let stub = reduce(str::from_utf8(source)?, todos)
            .with_context(|| format!("cannot make a stub of {path}"))?;
        stubs.insert(path.clone(), stub.into_bytes());
    }
    Ok(stubs)
}

/// `todos` has the task for each function or struct to keep.
fn reduce(source: &str, todos: BTreeMap<String, String>) -> Result<String> {
    let file = syn::parse_file(source)?;
    let mut stubber = Stubber {
        source,
        todos,
        names_used: BTreeSet::new(),
    };
    let items: Vec<String> = file
        .items
        .iter()
        .filter_map(|item| stubber.item(item))
        .collect();
    if let Some(name) = stubber.todos.keys().next() {
        bail!("the course file has a todo for {name:?}, which is not a function or struct there");
    }

    let mut sections: Vec<String> = Vec::new();
    sections.push(
        file.attrs
            .iter()
            .map(|doc| stubber.text(span_of(doc)))
            .collect::<Vec<_>>()
            .join("\n"),
    );
    sections.push(stubber.imports(&file.items));
    sections.extend(items);
    sections.retain(|section| !section.is_empty());
    Ok(sections.join("\n\n") + "\n")
}

struct Stubber<'a> {
    source: &'a str,
    /// Each is removed when it has been used.
    todos: BTreeMap<String, String>,
    /// The words in what has been kept, to tell which imports are still needed.
    names_used: BTreeSet<String>,
}

impl<'a> Stubber<'a> {
    fn text(&self, range: Range<usize>) -> &'a str {
        &self.source[range]
    }

    fn item(&mut self, item: &Item) -> Option<String> {
        let start = span_of(item).start;
        match item {
            Item::Fn(function) => self.function(start, &function.sig, &function.block, ""),
            Item::Struct(structure) => {
                let task = self.todos.remove(&structure.ident.to_string())?;
                let head = self.text(start..span_of(&structure.ident).end);
                Some(format!("{head} {{\n{INDENT}// {task}.\n}}"))
            }
            Item::Impl(block) => {
                let mut members = Vec::new();
                for member in &block.items {
                    match member {
                        ImplItem::Fn(method) => members.extend(self.function(
                            span_of(member).start,
                            &method.sig,
                            &method.block,
                            INDENT,
                        )),
                        ImplItem::Type(_) => {
                            members.push(format!("{INDENT}{}", self.keep(span_of(member))))
                        }
                        _ => {}
                    }
                }
                let head_end = block.brace_token.span.open().byte_range().end;
                (!members.is_empty()).then(|| {
                    format!(
                        "{}\n{}\n}}",
                        self.keep(start..head_end),
                        members.join("\n\n")
                    )
                })
            }
            _ => None,
        }
    }

    fn function(
        &mut self,
        start: usize,
        signature: &Signature,
        body: &Block,
        indent: &str,
    ) -> Option<String> {
        let task = self.todos.remove(&signature.ident.to_string())?;
        self.keep(span_of(signature));
        let mut stub = format!("{indent}{}{{\n", self.text(start..span_of(body).start));
        let parameters: Vec<String> = signature.inputs.iter().filter_map(parameter_name).collect();
        let unused = match parameters.as_slice() {
            [] => None,
            [only] => Some(only.clone()),
            several => Some(format!("({})", several.join(", "))),
        };
        if let Some(unused) = unused {
            stub +=
                &format!("{indent}{INDENT}let _ = {unused}; // Delete this line and the next.\n");
        }
        Some(format!("{stub}{indent}{INDENT}todo!({task:?})\n{indent}}}"))
    }

    fn keep(&mut self, range: Range<usize>) -> &'a str {
        let text = self.text(range);
        self.names_used.extend(
            text.split(|c: char| !c.is_alphanumeric() && c != '_')
                .map(str::to_owned),
        );
        text
    }

    /// The imports that are still needed, in their groups.
    fn imports(&self, items: &[Item]) -> String {
        let mut imports = String::new();
        let mut previous_end = 0;
        for item in items {
            let Item::Use(import) = item else { continue };
            let Some(tree) = self.needed(&import.tree) else {
                continue;
            };
            if !imports.is_empty() {
                let starts_a_group = self
                    .text(previous_end..span_of(item).start)
                    .contains("\n\n");
                imports += if starts_a_group { "\n\n" } else { "\n" };
            }
            imports += &format!("use {tree};");
            previous_end = span_of(item).end;
        }
        imports
    }

    fn needed(&self, tree: &UseTree) -> Option<String> {
        match tree {
            UseTree::Path(path) => Some(format!("{}::{}", path.ident, self.needed(&path.tree)?)),
            UseTree::Name(name) => self.names_used.get(&name.ident.to_string()).cloned(),
            UseTree::Group(group) => {
                let names: Vec<String> = group
                    .items
                    .iter()
                    .filter_map(|tree| self.needed(tree))
                    .collect();
                if names.len() > 1 {
                    Some(format!("{{{}}}", names.join(", ")))
                } else {
                    names.into_iter().next()
                }
            }
            UseTree::Rename(_) | UseTree::Glob(_) => Some(self.text(span_of(tree)).to_owned()),
        }
    }
}

fn span_of(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

fn parameter_name(parameter: &FnArg) -> Option<String> {
    let FnArg::Typed(typed) = parameter else {
        return None;
    };
    let Pat::Ident(name) = &*typed.pat else {
        return None;
    };
    Some(name.ident.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn todo_for(name: &str) -> BTreeMap<String, String> {
        BTreeMap::from([(name.to_owned(), "Step 1: add".to_owned())])
    }

    #[test]
    fn only_what_has_a_todo_is_kept_with_the_imports_it_needs() {
        let source = "//! Súms.\n\nmod secret;\nuse a::{Kept, Dropped};\n\nconst SECRET: u8 = 1;\n\n\
                      /// Adds.\npub fn add(x: Kept, y: u8) -> u8 {\n    Dropped::secret()\n}\n\n\
                      pub fn helper() {}\nimpl Kept {\n    fn secret() {}\n}\n";
        let stub = "//! Súms.\n\nuse a::Kept;\n\n/// Adds.\npub fn add(x: Kept, y: u8) -> u8 {\n    \
                    let _ = (x, y); // Delete this line and the next.\n    todo!(\"Step 1: add\")\n}\n";
        assert_eq!(reduce(source, todo_for("add")).unwrap(), stub);
    }

    #[test]
    fn a_todo_for_nothing_is_an_error() {
        let error = reduce("fn add() {}", todo_for("ad")).unwrap_err();
        assert!(error.to_string().contains("\"ad\""), "{error}");
    }
}
