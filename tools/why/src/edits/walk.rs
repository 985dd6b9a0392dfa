//! Walks through a function, and keeps track of what is in scope.

use syn::visit::{self, Visit};
use syn::{Block, Expr, Macro, ReturnType, Signature};

use super::changes::{Change, Changes};
use super::vocabulary::{Vocabulary, arguments};
use super::{expressions, literals, statements, twice};
use crate::text::{Marked, loop_body, span};

/// Whatever is in these says nothing about what a function gives back.
const IDLE_MACROS: [&str; 4] = ["todo", "unimplemented", "unreachable", "dbg"];

pub fn of_function(
    text: &Marked,
    vocabulary: &Vocabulary,
    signature: &Signature,
    body: &Block,
) -> Vec<Change> {
    let returns_a_value = !matches!(signature.output, ReturnType::Default);
    let mut changes = Changes::new(text, vocabulary, returns_a_value);
    for input in &signature.inputs {
        if let syn::FnArg::Typed(parameter) = input {
            changes.visit_pat(&parameter.pat);
            if let syn::Type::Reference(it) = &*parameter.ty {
                let borrow = it.mutability.as_ref().map_or("&", |_| "&mut ");
                changes.borrowed.push((text.of(&parameter.pat), borrow));
            }
        }
    }
    // The parameters were visited only for their names.
    changes.found.clear();
    changes.visit_block(body);
    twice::add_pairs(&mut changes);
    changes.found
}

impl Changes<'_> {
    fn scoped(&mut self, walk: impl FnOnce(&mut Self)) {
        let outer = self.scope.len();
        walk(self);
        self.scope.truncate(outer);
    }
}

impl Visit<'_> for Changes<'_> {
    fn visit_block(&mut self, block: &Block) {
        self.scoped(|changes| {
            for statement in &block.stmts {
                changes.statements.push(span(statement));
                changes.visit_stmt(statement);
                changes.statements.pop();
            }
            statements::of_block(changes, block);
        });
    }

    fn visit_local(&mut self, local: &syn::Local) {
        if let Some(init) = &local.init {
            expressions::of_result(self, &init.expr);
            self.visit_local_init(init);
        }
        self.visit_pat(&local.pat);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        expressions::of_expression(self, expr);
        let loops = usize::from(loop_body(expr).is_some());
        self.loops += loops;
        match expr {
            Expr::ForLoop(it) => self.scoped(|changes| {
                changes.visit_expr(&it.expr);
                changes.visit_pat(&it.pat);
                changes.visit_block(&it.body);
            }),
            Expr::Let(it) => {
                self.visit_expr(&it.expr);
                self.visit_pat(&it.pat);
            }
            Expr::If(_) | Expr::While(_) | Expr::Closure(_) => {
                self.scoped(|changes| visit::visit_expr(changes, expr));
            }
            _ => visit::visit_expr(self, expr),
        }
        self.loops -= loops;
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.scoped(|changes| visit::visit_arm(changes, arm));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        match field.colon_token {
            Some(_) => self.visit_expr(&field.expr),
            None => expressions::of_shorthand(self, field),
        }
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        if !name.starts_with(char::is_uppercase) {
            self.scope.push(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_pat_tuple(&mut self, tuple: &syn::PatTuple) {
        self.swap_neighbours(&tuple.elems);
        visit::visit_pat_tuple(self, tuple);
    }

    fn visit_range_limits(&mut self, limits: &syn::RangeLimits) {
        expressions::of_range(self, limits);
    }

    fn visit_lit(&mut self, literal: &syn::Lit) {
        literals::of_literal(self, literal);
    }

    fn visit_macro(&mut self, call: &Macro) {
        if !IDLE_MACROS.iter().any(|name| call.path.is_ident(name)) {
            let arguments = arguments(call);
            expressions::of_macro(self, call, &arguments);
            for argument in &arguments {
                match argument {
                    Expr::Lit(syn::ExprLit {
                        lit: syn::Lit::Str(format),
                        ..
                    }) => {
                        literals::of_format(self, format);
                    }
                    _ => self.visit_expr(argument),
                }
            }
        }
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}
