//! Rewrites a function as a switch between copies of itself.
//!
//! Each copy is a function of its own. So an error in one hides no error in another, and a
//! recursive function's stack frame stays small.

use std::ops::Range;

use crate::edit::Edit;
use crate::outline::{Function, Home, TraitImpl};
use crate::text::{MARK, Marked, unmarked};

/// Whose fault an error in a piece of text is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Nobody,
    Function(usize),
    Edit(usize),
}

/// New text for a span of the file. No two of its pieces share a line.
pub struct Patch {
    pub span: Range<usize>,
    pub pieces: Vec<(Owner, String)>,
}

pub struct Copier<'a> {
    pub text: &'a Marked,
    pub number: usize,
    pub function: &'a Function,
    pub edits: Vec<&'a Edit>,
}

/// The module that every switched file ends with.
pub fn runtime() -> String {
    format!("mod why_runtime {{\n{}}}", include_str!("runtime.rs"))
}

impl Copier<'_> {
    pub fn patches(&self) -> Vec<Patch> {
        let Function { span, home, .. } = self.function;
        let switch = Patch {
            span: span.clone(),
            pieces: self.switch(),
        };
        let copies = match home {
            Home::TraitImpl(it) => Patch {
                span: it.end..it.end,
                pieces: self.copies_in_a_trait(it),
            },
            _ => Patch {
                span: span.end..span.end,
                pieces: self.each_copy(|edit| self.copy(edit)),
            },
        };
        vec![switch, copies]
    }

    /// The function under its own name, which hands its arguments to one of the copies.
    fn switch(&self) -> Vec<(Owner, String)> {
        let (function, all) = (self.function, self.text.all());
        let mut arguments = Vec::from_iter(function.has_self.then(|| "self".to_owned()));
        let (mut head, mut rest) = (String::new(), function.span.start);
        for pattern in &function.parameters {
            let argument = format!("why_argument_{}", arguments.len());
            head += &format!("{}{argument}", &all[rest..pattern.start]);
            rest = pattern.end;
            arguments.push(argument);
        }
        head += &all[rest..function.body.start];

        // Each copy returns a hidden type of its own, so a box makes them one.
        let (result, wrapper) = match &function.hidden_type {
            Some(bound) => (format!(": Box<dyn {bound} + '_>"), "Box::new"),
            None => (String::new(), ""),
        };
        let start = format!(
            "{head}{{
                static CHOSEN: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
                let why_call = {}::call({}, &CHOSEN);
                let why_result{result} = match why_call.edit {{",
            self.runtime_path(),
            self.number
        );
        let place = if matches!(function.home, Home::Module) {
            ""
        } else {
            "Self::"
        };
        let arms = self.each_copy(|edit| {
            let pattern = edit.map_or("_".to_owned(), |edit| edit.number.to_string());
            format!(
                "{pattern} => {wrapper}({place}{}({})),",
                self.name(edit),
                arguments.join(", ")
            )
        });
        self.between(start, arms, "}; why_result }")
    }

    fn copies_in_a_trait(&self, block: &TraitImpl) -> Vec<(Owner, String)> {
        let TraitImpl {
            generics,
            arguments,
            name,
            implementor,
            bounds,
            ..
        } = block;
        let copies = format!("WhyCopies{}", self.number);
        let declarations = self.each_copy(|edit| match self.function.hidden_type {
            Some(_) => format!("{};", self.head(edit)),
            // Only a declaration with a body may have patterns for parameters.
            None => format!("{} {{ loop {{}} }}", self.head(edit)),
        });
        let start = format!("trait {copies}<{generics}>: Sized + {name} {bounds} {{");
        let mut pieces = self.between(start, declarations, "}");
        let start = format!("impl<{generics}> {copies}<{arguments}> for {implementor} {bounds} {{");
        pieces.extend(self.between(start, self.each_copy(|edit| self.copy(edit)), "}"));
        pieces
    }

    fn copy(&self, edit: Option<&Edit>) -> String {
        let body = &self.function.body;
        let mut changes = Vec::from_iter(edit.map(|it| (it.span.clone(), it.marked_text.as_str())));
        let is_edited = |at: usize| edit.is_some_and(|it| it.span.start < at && at < it.span.end);
        for &Range { start, end } in &self.text.closures {
            if body.contains(&start) && !is_edited(start) && !is_edited(end) {
                changes.extend([(start..start, MARK), (end..end, "}")]);
            }
        }
        changes.sort_by_key(|(span, _)| (span.start, span.end));
        let mut text = self.text.of_span(body).to_owned();
        for (span, new) in changes.into_iter().rev() {
            text.replace_range(span.start - body.start..span.end - body.start, new);
        }
        let counted = format!("{{ {}::turn();", self.runtime_path());
        self.head(edit) + &text.replace(MARK, &counted)
    }

    /// A piece for each edit, and last one for the function as it was.
    fn each_copy(&self, write: impl Fn(Option<&Edit>) -> String) -> Vec<(Owner, String)> {
        let edited = self
            .edits
            .iter()
            .map(|it| (Owner::Edit(it.number), write(Some(it))));
        edited
            .chain([(Owner::Function(self.number), write(None))])
            .collect()
    }

    fn between(
        &self,
        start: String,
        mut pieces: Vec<(Owner, String)>,
        end: &str,
    ) -> Vec<(Owner, String)> {
        pieces.insert(0, (Owner::Function(self.number), start));
        pieces.push((Owner::Function(self.number), end.to_owned()));
        pieces
    }

    fn head(&self, edit: Option<&Edit>) -> String {
        let signature = unmarked(self.text.of_span(&self.function.signature));
        format!("fn {}{signature}", self.name(edit))
    }

    fn name(&self, edit: Option<&Edit>) -> String {
        format!("why_{}_{}", self.number, edit.map_or(0, |edit| edit.number))
    }

    fn runtime_path(&self) -> String {
        format!("self::{}why_runtime", "super::".repeat(self.function.depth))
    }
}
