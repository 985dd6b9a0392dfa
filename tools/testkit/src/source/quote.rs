//! Statements as a message shows them.

use super::outline::Statement;
use crate::text::indented;

/// More would not fit in a small window, beside the words.
pub const MAX_WITH_TESTS: usize = 8;

/// Statements in the order of their files, each with a remark that may be empty. The `if`s round
/// them come too, since a statement can look right without its test.
pub fn paragraph(lead: &str, mut statements: Vec<(Statement<'_>, String)>) -> Option<String> {
    let tests = statements.iter().flat_map(|(it, _)| {
        with_its_test(*it)
            .around()
            .filter(|head| head.has(&["if", "else"]))
    });
    let tests: Vec<Statement<'_>> = tests.collect();
    for test in tests {
        if statements.len() < MAX_WITH_TESTS && statements.iter().all(|it| it.0 != test) {
            statements.push((test, String::new()));
        }
    }
    statements.sort_by_key(|(it, _)| (&it.outline.name, with_its_test(*it).first_line()));
    statements.dedup_by_key(|(it, _)| (&it.outline.name, with_its_test(*it).first_line()));
    let lead = if statements.len() == 1 {
        &lead.replace("these lines", "this line")
    } else {
        lead
    };
    let depth = |it: Statement<'_>| {
        with_its_test(it)
            .around()
            .take_while(|it| it.defines().is_none())
            .count()
    };
    let least = statements.iter().map(|(it, _)| depth(*it)).min()?;
    let mut lines = Vec::new();
    for of_a_file in statements.chunk_by(|a, b| a.0.outline.name == b.0.outline.name) {
        let lead = if lines.is_empty() { lead } else { "and in" };
        lines.push(format!("{lead} {}:", of_a_file[0].0.outline.name));
        for (it, remark) in of_a_file {
            let (it, indent) = (with_its_test(*it), "  ".repeat(depth(*it) - least));
            lines.push(line(it.first_line(), &(indent + &on_one_line(it))));
            lines.extend((!remark.is_empty()).then(|| format!("{:10}{remark}", "")));
        }
    }
    Some(lines.join("\n"))
}

pub fn line(number: usize, text: &str) -> String {
    indented(format!("{number:>3} | {text:.160}"))
}

/// A statement that is alone in an `if` shares its line.
pub fn with_its_test(it: Statement<'_>) -> Statement<'_> {
    let block = it.around().next();
    block
        .filter(|block| block.lone_statement().is_some())
        .unwrap_or(it)
}

fn on_one_line(it: Statement<'_>) -> String {
    let body = it
        .lone_statement()
        .filter(|only| it.lines().all(|line| line.0 < only.first_line()));
    let mut text = String::new();
    for (_, line) in it
        .lines()
        .chain(body.into_iter().flat_map(Statement::lines))
    {
        let space = if text.is_empty() || line.starts_with('.') {
            ""
        } else {
            " "
        };
        let code = line
            .split(" //")
            .next()
            .filter(|code| !code.starts_with("//"));
        text.extend(code.map(|code| format!("{space}{code}")));
    }
    text + body.map_or("", |_| " }")
}
