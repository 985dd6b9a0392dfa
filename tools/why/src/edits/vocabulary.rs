//! The numbers, characters and names that a file uses, any of which might have been meant.

use std::collections::BTreeSet;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Lit, Macro, Token};

use crate::text::Marked;

#[derive(Default)]
pub struct Vocabulary {
    pub numbers: BTreeSet<u64>,
    /// As they are written, such as `'a'` and `b'a'`.
    pub characters: BTreeSet<String>,
    /// Variants and constants, such as `Colour::Red` and `SIZE`.
    pub names: BTreeSet<String>,
}

impl Vocabulary {
    pub fn of(text: &Marked, file: &syn::File) -> Vocabulary {
        let found = Vocabulary::default();
        let mut reader = Reader { text, found };
        reader.visit_file(file);
        reader.found
    }
}

struct Reader<'a> {
    text: &'a Marked,
    found: Vocabulary,
}

impl Visit<'_> for Reader<'_> {
    fn visit_lit(&mut self, literal: &Lit) {
        match literal {
            Lit::Int(number) => self.found.numbers.extend(number.base10_parse::<u64>()),
            Lit::Char(_) | Lit::Byte(_) => {
                self.found
                    .characters
                    .insert(self.text.of(literal).to_owned());
            }
            _ => {}
        }
    }

    fn visit_expr_path(&mut self, path: &syn::ExprPath) {
        let last = path.path.segments.last();
        let name = last.map(|it| it.ident.to_string()).unwrap_or_default();
        let is_constant = !name.contains(char::is_lowercase);
        if is_constant || path.path.segments.len() > 1 && name.starts_with(char::is_uppercase) {
            self.found.names.insert(self.text.of(path).to_owned());
        }
    }

    fn visit_macro(&mut self, call: &Macro) {
        for argument in &arguments(call) {
            visit::visit_expr(self, argument);
        }
    }
}

/// A macro's arguments, if they are expressions, as in `write!(f, "{}", a)` and `vec![a; b]`.
pub fn arguments(call: &Macro) -> Vec<Expr> {
    let by_commas = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
    let by_semicolons = |_| {
        let parsed = call.parse_body_with(Punctuated::<Expr, Token![;]>::parse_terminated);
        parsed.map(Vec::from_iter)
    };
    by_commas
        .map(Vec::from_iter)
        .or_else(by_semicolons)
        .unwrap_or_default()
}
