//! Statements as a message shows them.

use super::outline::Statement;
use crate::text::indented;

/// More would not fit in a small window, beside the words.
const MAX_STATEMENTS: usize = 8;
/// A statement that is wider than this keeps the student's own line breaks.
const MAX_WIDTH: usize = 120;
const MAX_LINES_OF_ONE: usize = 8;

/// Statements in the order of their files, each with a remark that may be empty. The `if`s and
/// loops round them come too, since a statement can look right without those.
pub fn paragraph(lead: &str, mut statements: Vec<(Statement<'_>, &str)>) -> Option<String> {
    let tests = statements.iter().flat_map(|(it, _)| {
        with_its_test(*it)
            .around()
            .filter(|head| head.has(&["if", "else"]))
    });
    let loops = statements
        .iter()
        .filter_map(|(it, _)| it.nearest_loop().filter(|walk| !walk.is_plain_count()));
    for test in tests.chain(loops).collect::<Vec<_>>() {
        if statements.len() < MAX_STATEMENTS && statements.iter().all(|it| it.0 != test) {
            statements.push((test, ""));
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
            let whole = on_one_line(it);
            if whole.len() <= MAX_WIDTH {
                lines.push(line(it.first_line(), &(indent + &whole)));
            } else {
                let parts = lines_of(it).take(MAX_LINES_OF_ONE);
                lines.extend(parts.map(|(number, code)| {
                    let further = if number == it.first_line() { "" } else { "  " };
                    line(number, &format!("{indent}{further}{code}"))
                }));
            }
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

/// Its code without comments, and that of a statement that is alone in it.
fn lines_of(it: Statement<'_>) -> impl Iterator<Item = (usize, &str)> {
    let lines = it
        .lines()
        .chain(body_below(it).into_iter().flat_map(Statement::lines));
    let code = lines.filter(|(_, line)| !line.starts_with("//"));
    code.filter_map(|(number, line)| Some((number, line.split(" //").next()?)))
}

fn body_below(it: Statement<'_>) -> Option<Statement<'_>> {
    it.lone_statement()
        .filter(|only| it.lines().all(|line| line.0 < only.first_line()))
}

fn on_one_line(it: Statement<'_>) -> String {
    let mut text = String::new();
    for (number, code) in lines_of(it) {
        if body_below(it).is_some_and(|body| body.first_line() == number) && !text.ends_with('{') {
            text += " {";
        }
        if !text.is_empty() && !code.starts_with('.') {
            text.push(' ');
        }
        text += code;
    }
    // The brace before an `else` belongs to a block that is closed or cut short above.
    text.replacen("} else", "else", usize::from(it.starts(&["else"])))
        + body_below(it).map_or("", |_| " }")
}
