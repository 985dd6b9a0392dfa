//! A file's text, in which the braces that open a loop are marked.
//!
//! A mark is one byte, like its brace, so spans hold. It travels with any piece of text that an edit
//! moves, and so every edited copy can count its loops' turns without being parsed again.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};

pub const MARK: &str = "\u{1}";

pub struct Marked {
    text: String,
    /// The bodies of the closures. They stand for loops too, but may have no brace to mark.
    pub closures: Vec<Range<usize>>,
}

impl Marked {
    pub fn new(text: &str, file: &syn::File) -> Marked {
        let mut marked = Marked {
            text: text.to_owned(),
            closures: Vec::new(),
        };
        marked.visit_file(file);
        marked
    }

    pub fn all(&self) -> &str {
        &self.text
    }

    pub fn of(&self, node: &impl Spanned) -> &str {
        self.of_span(&span(node))
    }

    pub fn of_span(&self, span: &Range<usize>) -> &str {
        &self.text[span.clone()]
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// A line break of the file's own kind, and the indentation of the line with this offset.
    pub fn new_line_like(&self, offset: usize) -> String {
        let line = self.text[..offset].rsplit('\n').next().unwrap_or_default();
        let indentation = &line[..line.len() - line.trim_start().len()];
        let end = if self.text.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        format!("{end}{indentation}")
    }
}

impl Visit<'_> for Marked {
    fn visit_expr(&mut self, expr: &syn::Expr) {
        if let Some(body) = loop_body(expr) {
            self.text
                .replace_range(span(&body.brace_token.span.open()), MARK);
        }
        if let syn::Expr::Closure(closure) = expr {
            self.closures.push(span(&closure.body));
        }
        visit::visit_expr(self, expr);
    }
}

pub fn unmarked(text: &str) -> String {
    text.replace(MARK, "{")
}

pub fn span(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

pub fn loop_body(expr: &syn::Expr) -> Option<&syn::Block> {
    match expr {
        syn::Expr::ForLoop(it) => Some(&it.body),
        syn::Expr::While(it) => Some(&it.body),
        syn::Expr::Loop(it) => Some(&it.body),
        _ => None,
    }
}
