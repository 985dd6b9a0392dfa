//! The changes of one function so far, and what is known at the place that the walk has reached.

use std::collections::HashSet;
use std::ops::Range;

use syn::spanned::Spanned;

use super::vocabulary::Vocabulary;
use crate::edit::Kind;
use crate::text::{Marked, span};

#[derive(Clone)]
pub struct Change {
    pub kind: Kind,
    /// An offset in the line to name.
    pub about: usize,
    pub span: Range<usize>,
    pub text: String,
}

pub struct Changes<'a> {
    pub text: &'a Marked,
    pub vocabulary: &'a Vocabulary,
    /// The variables in scope, oldest first.
    pub scope: Vec<String>,
    /// The parameters that are references, each with its `&` or `&mut `.
    pub borrowed: Vec<(&'a str, &'static str)>,
    /// The statements that this place is in, outermost first.
    pub statements: Vec<Range<usize>>,
    pub loops: usize,
    pub returns_a_value: bool,
    pub found: Vec<Change>,
    seen: HashSet<(Range<usize>, String)>,
}

/// How many variables may take the place of another. The newest are the likeliest.
const MAX_VARIABLES: usize = 12;

impl<'a> Changes<'a> {
    pub fn new(text: &'a Marked, vocabulary: &'a Vocabulary, returns_a_value: bool) -> Self {
        Changes {
            text,
            vocabulary,
            scope: Vec::new(),
            borrowed: Vec::new(),
            statements: Vec::new(),
            loops: 0,
            returns_a_value,
            found: Vec::new(),
            seen: HashSet::new(),
        }
    }

    pub fn add(&mut self, kind: Kind, about: usize, span: Range<usize>, text: String) {
        let changes_something = self.text.all()[span.clone()] != text;
        if changes_something && self.seen.insert((span.clone(), text.clone())) {
            self.found.push(Change {
                kind,
                about,
                span,
                text,
            });
        }
    }

    /// One change for each of the texts.
    pub fn replace<T: ToString>(
        &mut self,
        kind: Kind,
        node: &impl Spanned,
        texts: impl IntoIterator<Item = T>,
    ) {
        let span = span(node);
        for text in texts {
            self.add(kind, span.start, span.clone(), text.to_string());
        }
    }

    /// One change for each two neighbours.
    pub fn swap_neighbours<'n, T: Spanned + 'n>(&mut self, nodes: impl IntoIterator<Item = &'n T>) {
        let spans: Vec<Range<usize>> = nodes.into_iter().map(span).collect();
        for pair in spans.windows(2) {
            let (first, second) = (pair[0].clone(), pair[1].clone());
            let (both, between) = (first.start..second.end, first.end..second.start);
            let text = [second, between, first].map(|piece| &self.text.all()[piece]);
            self.add(Kind::Swap, both.start, both, text.concat());
        }
    }

    pub fn variables(&self) -> Vec<String> {
        let mut seen = HashSet::new();
        let distinct = self.scope.iter().rev().filter(|name| seen.insert(*name));
        distinct.take(MAX_VARIABLES).cloned().collect()
    }
}
