//! Edits of a block's statements: drop one, move one, or insert one.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Block, Expr, Stmt};

use super::changes::Changes;
use super::expressions::{jumps, of_result};
use crate::edit::Kind;
use crate::text::{Marked, loop_body, span};

/// How many statements one may be moved past.
const MAX_DISTANCE: usize = 3;

/// A place for a statement.
struct Gap {
    offset: usize,
    /// What goes before the statement: a line break, and indentation.
    new_line: String,
}

pub fn of_block(changes: &mut Changes, block: &Block) {
    let text = changes.text;
    let gaps = gaps(text, block);
    for (index, statement) in block.stmts.iter().enumerate() {
        let at = span(statement);
        if let Some(value) = value_of(statement) {
            of_result(changes, value);
        } else if !matches!(statement, Stmt::Item(_)) {
            if !matches!(statement, Stmt::Local(_)) || is_shadowing(changes, statement) {
                changes.add(
                    Kind::Drop,
                    at.start,
                    with_its_line(text, &at),
                    String::new(),
                );
            }
            for gap in &destinations(changes, block, index) {
                move_to(changes, &at, gap);
            }
            if let Some(undoing) = with_none_for_some(text, statement) {
                for gap in &gaps[index + 1..] {
                    insert(changes, gap, &undoing);
                }
            }
        }
        if let Stmt::Expr(Expr::Call(_) | Expr::MethodCall(_) | Expr::Lit(_), Some(_))
        | Stmt::Macro(_) = statement
            && changes.returns_a_value
            && let Some(unused) = text.of(statement).strip_suffix(';')
        {
            let used = [format!("return {unused};"), format!("{unused}?;")];
            changes.replace(Kind::Insertion, statement, used);
        }
    }
    if let Some(end) = gaps
        .get(block.stmts.len())
        .filter(|_| !changes.statements.is_empty())
    {
        for jump in jumps(changes) {
            insert(changes, end, &format!("{jump};"));
        }
    }
}

/// Only such a `let` can go without leaving its name unknown.
fn is_shadowing(changes: &Changes, statement: &Stmt) -> bool {
    let Stmt::Local(local) = statement else {
        return false;
    };
    let pattern = changes.text.of(&local.pat);
    let name = pattern.trim_start_matches("mut ").split(':').next();
    changes
        .scope
        .iter()
        .filter(|other| Some(other.as_str()) == name)
        .count()
        > 1
}

/// The value that ends a block, if this is it.
fn value_of(statement: &Stmt) -> Option<&Expr> {
    match statement {
        Stmt::Expr(Expr::If(_) | Expr::Match(_) | Expr::Block(_), _) => None,
        Stmt::Expr(value, None) if loop_body(value).is_none() => Some(value),
        _ => None,
    }
}

/// The gap before each statement, and one after the last unless that is the block's value.
fn gaps(text: &Marked, block: &Block) -> Vec<Gap> {
    let open = span(&block.brace_token.span.open()).end;
    let new_line = text.new_line_like(block.stmts.first().map_or(open, |it| span(it).start));
    let statements = block.stmts.iter().filter(|it| value_of(it).is_none());
    let offsets = [open].into_iter().chain(statements.map(|it| span(it).end));
    offsets
        .map(|offset| Gap {
            offset,
            new_line: new_line.clone(),
        })
        .collect()
}

/// Up or down its block, into the statement beside it, or out of the statement that it is in.
fn destinations(changes: &Changes, block: &Block, index: usize) -> Vec<Gap> {
    let text = changes.text;
    // Past one statement, down is the same as that statement's way up.
    let is_near = |gap: usize| match gap.checked_sub(index + 1) {
        Some(down) => (2..=MAX_DISTANCE).contains(&down),
        None => (1..=MAX_DISTANCE).contains(&(index - gap)),
    };
    let own = gaps(text, block).into_iter().enumerate();
    let mut found: Vec<Gap> = own
        .filter(|(gap, _)| is_near(*gap))
        .map(|(_, it)| it)
        .collect();

    let body = |index: Option<usize>| match block.stmts.get(index?)? {
        Stmt::Expr(Expr::If(it), _) => Some(gaps(text, &it.then_branch)),
        Stmt::Expr(expr, _) => Some(gaps(text, loop_body(expr)?)),
        _ => None,
    };
    found.extend(body(index.checked_sub(1)).and_then(|mut gaps| gaps.pop()));
    found.extend(body(Some(index + 1)).and_then(|gaps| gaps.into_iter().next()));

    if let Some(outer) = changes.statements.last() {
        let ends = [with_its_line(text, outer).start, outer.end];
        let has_an_end = text.of_span(outer).ends_with(['}', ';']);
        let ends = ends.into_iter().take(1 + usize::from(has_an_end));
        found.extend(ends.map(|offset| Gap {
            offset,
            new_line: text.new_line_like(outer.start),
        }));
    }
    found
}

fn move_to(changes: &mut Changes, statement: &Range<usize>, gap: &Gap) {
    let (text, old) = (changes.text, with_its_line(changes.text, statement));
    let lines = text
        .of_span(statement)
        .replace(&text.new_line_like(statement.start), &gap.new_line);
    let moved = format!("{}{lines}", gap.new_line);
    let (span, new) = match gap.offset <= old.start {
        true => (
            gap.offset..old.end,
            moved + &text.all()[gap.offset..old.start],
        ),
        false => (
            old.start..gap.offset,
            text.all()[old.end..gap.offset].to_owned() + &moved,
        ),
    };
    changes.add(Kind::Move, statement.start, span, new);
}

fn insert(changes: &mut Changes, gap: &Gap, statement: &str) {
    let text = format!("{}{statement}", gap.new_line);
    changes.add(Kind::Insertion, gap.offset, gap.offset..gap.offset, text);
}

/// A statement with the line break before it, if nothing else is on its lines.
fn with_its_line(text: &Marked, statement: &Range<usize>) -> Range<usize> {
    let after = text.all()[statement.end..].trim_start_matches([' ', '\t']);
    let before = &text.all()[..statement.start];
    match before.strip_suffix(&text.new_line_like(statement.start)) {
        Some(earlier) if after.starts_with(['\r', '\n']) => earlier.len()..statement.end,
        _ => statement.clone(),
    }
}

/// A statement that stores a `Some`, rewritten to take it back.
fn with_none_for_some(text: &Marked, statement: &Stmt) -> Option<String> {
    struct FirstSome<'a>(&'a Marked, Option<Range<usize>>);
    impl Visit<'_> for FirstSome<'_> {
        fn visit_expr_call(&mut self, call: &syn::ExprCall) {
            if self.0.of(&call.func) == "Some" {
                self.1.get_or_insert(span(call));
            }
            visit::visit_expr_call(self, call);
        }
    }
    let Stmt::Expr(expr, Some(_)) = statement else {
        return None;
    };
    let mut first = FirstSome(text, None);
    first.visit_expr(expr);
    let (whole, some) = (span(statement), first.1?);
    let (before, after) = (whole.start..some.start, some.end..whole.end);
    Some(format!(
        "{}None{}",
        text.of_span(&before),
        text.of_span(&after)
    ))
}
