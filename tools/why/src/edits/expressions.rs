//! Edits of one expression.

use syn::spanned::Spanned;
use syn::{Expr, Macro};

use super::changes::Changes;
use crate::edit::Kind;
use crate::text::span;

/// Any of a group may have been written for another.
const OPERATORS: [&[&str]; 7] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["+", "-", "*", "/", "%"],
    &["&&", "||"],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["=", "+=", "-="],
    &["=", "|=", "&="],
];
const METHODS: [&[&str]; 13] = [
    &["any", "all"],
    &["is_some", "is_none"],
    &["is_some_and", "is_none_or"],
    &["is_ok", "is_err"],
    &["min", "max"],
    &["min_by_key", "max_by_key"],
    &["first", "last"],
    &["skip", "take"],
    &["filter", "take_while", "skip_while"],
    &["filter_map", "map_while"],
    &["starts_with", "ends_with", "contains"],
    &["chars", "bytes"],
    &["len", "chars().count"],
];
const MACROS: [&[&str]; 3] = [
    &["write", "writeln"],
    &["print", "println", "eprintln"],
    &["anyhow", "bail", "panic"],
];

pub fn of_expression(changes: &mut Changes, expr: &Expr) {
    let text = changes.text;
    match expr {
        Expr::Path(_) => of_name(changes, expr),
        Expr::Binary(it) if !binds(expr) => {
            of_group(changes, Kind::Operator, &it.op, &OPERATORS);
            changes.replace(Kind::Drop, expr, [text.of(&it.left), text.of(&it.right)]);
            if let Expr::Binary(left) = &*it.left
                && text.of(&left.op) == "&&"
            {
                let either = format!("({} || {})", text.of(&left.left), text.of(&left.right));
                changes.replace(Kind::Operator, left, [either]);
            }
            if let Expr::Lit(_) = *it.right {
                match text.of(&it.op) {
                    "/" | "%" => append(changes, expr, [format!(" * {}", text.of(&it.right))]),
                    _ => of_value(changes, &it.right),
                }
            }
            match text.of(&it.op) {
                "-" | "/" | "%" | "<<" | ">>" => changes.swap_neighbours([&it.left, &it.right]),
                "&&" | "||" => {
                    negate(changes, &it.left);
                    negate(changes, &it.right);
                }
                _ => {}
            }
        }
        Expr::Assign(it) => of_group(changes, Kind::Operator, &it.eq_token, &OPERATORS),
        Expr::Unary(it) => changes.replace(Kind::Opposite, expr, [text.of(&it.expr)]),
        Expr::MethodCall(call) => {
            of_group(changes, Kind::Opposite, &call.method, &METHODS);
            let dot_and_call = span(&call.dot_token).start..span(expr).end;
            changes.add(
                Kind::Drop,
                dot_and_call.start,
                dot_and_call.clone(),
                String::new(),
            );
            if call.method == "unwrap" || call.method == "expect" {
                changes.add(Kind::Opposite, dot_and_call.start, dot_and_call, "?".into());
            }
            of_arguments(changes, expr, &Vec::from_iter(&call.args));
        }
        Expr::Call(call) => of_arguments(changes, expr, &Vec::from_iter(&call.args)),
        Expr::Tuple(tuple) => of_arguments(changes, expr, &Vec::from_iter(&tuple.elems)),
        Expr::Index(outer) => {
            of_value(changes, &outer.index);
            if let Expr::Index(inner) = &*outer.expr {
                changes.swap_neighbours([&inner.index, &outer.index]);
            }
        }
        Expr::Field(field) => {
            if let syn::Member::Unnamed(it) = &field.member {
                changes.replace(
                    Kind::Literal,
                    it,
                    [it.index + 1, it.index.saturating_sub(1)],
                );
            }
        }
        Expr::Struct(it) => of_fields(changes, &Vec::from_iter(&it.fields)),
        Expr::Range(range) => range
            .start
            .iter()
            .chain(&range.end)
            .for_each(|end| of_value(changes, end)),
        Expr::If(it) => {
            of_condition(changes, &it.cond);
            if it.else_branch.is_some() {
                let otherwise = span(&it.then_branch).end..span(expr).end;
                changes.add(Kind::Drop, otherwise.start, otherwise, String::new());
            }
        }
        Expr::Try(it) => {
            let name = |it| format!(".map_err(|error| anyhow::anyhow!(\"{{{it}:?}}: {{error}}\"))");
            append(
                changes,
                &it.expr,
                Vec::from_iter(changes.scope.first().map(name)),
            );
        }
        Expr::While(it) => of_condition(changes, &it.cond),
        Expr::Closure(it) if !matches!(*it.body, Expr::Block(_)) => negate(changes, &it.body),
        Expr::Break(_) | Expr::Continue(_) | Expr::Return(_) => of_jump(changes, expr),
        _ => {}
    }
}

fn append(changes: &mut Changes, expr: &Expr, texts: impl IntoIterator<Item = String>) {
    let end = span(expr).end;
    for text in texts {
        changes.add(Kind::Insertion, end, end..end, text);
    }
}

fn of_group(changes: &mut Changes, kind: Kind, node: &impl Spanned, groups: &[&[&str]]) {
    let written = changes.text.of(node);
    for group in groups.iter().filter(|group| group.contains(&written)) {
        changes.replace(kind, node, *group);
    }
}

pub fn of_range(changes: &mut Changes, limits: &syn::RangeLimits) {
    let after = changes.text.all()[span(limits).end..].trim_start();
    if !after.starts_with([']', ')', '{', ',', ';']) {
        changes.replace(Kind::Operator, limits, ["..", "..="]);
    }
}

fn of_name(changes: &mut Changes, name: &Expr) {
    let written = changes.text.of(name);
    let names = &changes.vocabulary.names;
    if let Some(&(_, borrow)) = changes.borrowed.iter().find(|(it, _)| *it == written) {
        let all = changes.text.all();
        let is_receiver = all[span(name).end..].trim_start().starts_with(['.', '[']);
        let borrow = if is_receiver { "" } else { borrow };
        let is_borrowed = |name: &String| changes.borrowed.iter().any(|(it, _)| it == name);
        let lend = |it: String| {
            if is_borrowed(&it) {
                it
            } else {
                format!("{borrow}{it}")
            }
        };
        let others = Vec::from_iter(changes.variables().into_iter().map(lend));
        changes.replace(Kind::Name, name, others);
    } else if changes.scope.iter().any(|variable| variable == written) {
        changes.replace(Kind::Name, name, changes.variables());
        of_number(changes, name);
    } else if written == "None" {
        let wrapped = changes
            .variables()
            .into_iter()
            .map(|it| format!("Some({it})"));
        changes.replace(Kind::Opposite, name, wrapped);
    } else if names.contains(written) {
        let owner = |name: &str| name.rsplit_once("::").map(|(owner, _)| owner.to_owned());
        let siblings = names.iter().filter(|other| owner(other) == owner(written));
        changes.replace(Kind::Name, name, siblings);
        if owner(written).is_none() {
            of_number(changes, name);
        }
    }
}

/// Takes a name for a number, and adds 1, takes 1, or scales it by a small number of the file.
fn of_number(changes: &mut Changes, name: &Expr) {
    let (all, at) = (changes.text.all(), span(name));
    let (before, after) = (all[..at.start].trim_end(), all[at.end..].trim_start());
    let has_members = after.starts_with(['.', '[', '(']) && !after.starts_with("..");
    if has_members || after.starts_with("= ") {
        return;
    }
    let binds_tightly =
        before.ends_with(['*', '/', '%', '-', '!']) || after.starts_with(['*', '/', '%', 'a']);
    let (open, close) = if binds_tightly { ("(", ")") } else { ("", "") };
    let factor = changes.vocabulary.numbers.range(3..).next();
    let scalings = factor
        .into_iter()
        .flat_map(|it| ["*", "/", "%"].map(|by| format!("{by} {it}")));
    let steps = ["+ 1".to_owned(), "- 1".to_owned()]
        .into_iter()
        .chain(scalings);
    let texts = steps.map(|step| format!("{open}{} {step}{close}", &all[at.clone()]));
    changes.replace(Kind::Arithmetic, name, texts);
}

fn of_arguments(changes: &mut Changes, call: &Expr, arguments: &[&Expr]) {
    let text = changes.text;
    changes.swap_neighbours(arguments.iter().copied());
    for argument in arguments {
        of_value(changes, argument);
    }
    if let (Expr::Call(it), [argument]) = (call, arguments) {
        changes.replace(Kind::Drop, call, [text.of(argument)]);
        if let Expr::MethodCall(inner) = argument {
            changes.replace(Kind::Drop, call, [text.of(&inner.receiver)]);
        }
        if text.of(&it.func) == "Some" {
            changes.replace(Kind::Opposite, call, ["None"]);
        }
    }
}

fn of_fields(changes: &mut Changes, fields: &[&syn::FieldValue]) {
    let text = changes.text;
    for field in fields {
        of_value(changes, &field.expr);
    }
    for pair in fields.windows(2) {
        let with = |field: usize, value: usize| {
            format!(
                "{}: {}",
                text.of(&pair[field].member),
                text.of(&pair[value].expr)
            )
        };
        let both = span(pair[0]).start..span(pair[1]).end;
        changes.add(
            Kind::Swap,
            both.start,
            both,
            format!("{}, {}", with(0, 1), with(1, 0)),
        );
    }
}

/// A field that is written `name`, for `name: name`.
pub fn of_shorthand(changes: &mut Changes, field: &syn::FieldValue) {
    let name = changes.text.of(&field.member);
    let mut values = changes.variables();
    values.retain(|other| other != name);
    changes.replace(
        Kind::Name,
        field,
        values.iter().map(|it| format!("{name}: {it}")),
    );
    changes.replace(
        Kind::Arithmetic,
        field,
        ["+", "-"].map(|by| format!("{name}: {name} {by} 1")),
    );
}

/// Puts a variable in the place of something that is not one.
fn of_value(changes: &mut Changes, value: &Expr) {
    if !matches!(value, Expr::Path(_)) {
        changes.replace(Kind::Value, value, changes.variables());
    }
}

/// The value of a `let`, or of a block.
pub fn of_result(changes: &mut Changes, value: &Expr) {
    negate(changes, value);
    changes.replace(Kind::Value, value, ["Default::default()"]);
}

fn of_condition(changes: &mut Changes, condition: &Expr) {
    if !binds(condition) {
        negate(changes, condition);
        changes.replace(Kind::Drop, condition, [true, false]);
        for name in changes.variables() {
            let checks = [".is_some()", " > 0"].map(|check| format!(" && {name}{check}"));
            append(changes, condition, checks);
        }
    }
}

fn negate(changes: &mut Changes, expr: &Expr) {
    if let Expr::Call(_) | Expr::MethodCall(_) | Expr::Path(_) | Expr::Index(_) | Expr::Paren(_) =
        expr
    {
        changes.replace(
            Kind::Opposite,
            expr,
            [format!("!{}", changes.text.of(expr))],
        );
    }
}

/// Whether a condition has a `let`, which may stand only beside `&&`.
fn binds(condition: &Expr) -> bool {
    match condition {
        Expr::Let(_) => true,
        Expr::Binary(it) => binds(&it.left) || binds(&it.right),
        _ => false,
    }
}

fn of_jump(changes: &mut Changes, jump: &Expr) {
    changes.replace(Kind::Opposite, jump, jumps(changes));
    if let Expr::Return(syn::ExprReturn {
        expr: Some(value), ..
    }) = jump
    {
        of_result(changes, value);
        if changes.text.of(value).starts_with("Ok(") {
            let errors = changes
                .variables()
                .into_iter()
                .map(|it| format!("anyhow::bail!(\"{{{it}:?}}\")"));
            changes.replace(Kind::Opposite, jump, errors);
        }
        if changes.loops > 0 && !matches!(**value, Expr::Lit(_)) {
            let value = changes.text.of(value);
            let only_if = [
                format!("if {value} {{ return true }}"),
                format!("if !({value}) {{ return false }}"),
            ];
            changes.replace(Kind::Insertion, jump, only_if);
        }
    }
}

/// The ways to leave the place that the walk has reached.
pub fn jumps(changes: &Changes) -> Vec<&'static str> {
    let mut jumps = match changes.returns_a_value {
        true => vec!["return false", "return true", "return Default::default()"],
        false => vec!["return"],
    };
    if changes.loops > 0 {
        jumps.extend(["break", "continue"]);
    }
    jumps
}

pub fn of_macro(changes: &mut Changes, call: &Macro, arguments: &[Expr]) {
    of_group(changes, Kind::Opposite, &call.path, &MACROS);
    changes.swap_neighbours(
        arguments
            .iter()
            .skip_while(|it| !matches!(it, Expr::Lit(_)))
            .skip(1),
    );
    if let Some(ending) = changes.text.of(&call.path).strip_prefix("print") {
        let arguments: Vec<&str> = arguments.iter().map(|it| changes.text.of(it)).collect();
        let written = |to| format!("write{ending}!({to}, {})?", arguments.join(", "));
        let first_parameter = changes.scope.first().map(written);
        changes.replace(Kind::Opposite, call, first_parameter);
    }
}
