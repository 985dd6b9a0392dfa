//! The compiler's warnings that bear on a failing step.

use std::fs;

use sudoku_course::check::Checked;
use sudoku_course::course::{Course, Step};
use sudoku_course::diagnostic::Diagnostic;
use sudoku_runner::Verdict;
use sudoku_words::safe_text;

/// The lints that tell of what code does. The others tell of how it looks.
const ABOUT_BEHAVIOUR: [&str; 9] = [
    "dead_code",
    "path_statements",
    "unconditional_recursion",
    "unreachable_code",
    "unreachable_patterns",
    "unused_assignments",
    "unused_comparisons",
    "unused_must_use",
    "unused_variables",
];

/// Those in the step's file and its modules, but not in a function that another step asks for.
pub fn bearing_on(course: &Course, failed: &Checked, warnings: &[Diagnostic]) -> Vec<String> {
    // A step that is not begun leaves things unused, which is no clue.
    if let Verdict::NotStarted | Verdict::DoesNotCompile = failed.outcome.verdict {
        return Vec::new();
    }
    let steps = &failed.part.steps;
    // A step that asks for no new function goes on with the last one that was asked for.
    let since = steps
        .iter()
        .rev()
        .skip_while(|it| it.name != failed.step.name);
    let asker = since
        .filter(|it| !it.todo.is_empty())
        .map(|it| &it.name)
        .next();
    let is_anothers = |function: &String| {
        let asks = |step: &Step| step.todo.contains_key(function) && Some(&step.name) != asker;
        steps.iter().any(asks)
    };
    let module = failed.step.file.trim_end_matches(".rs");
    let bears = |warning: &&Diagnostic| {
        ABOUT_BEHAVIOUR.contains(&warning.code())
            && warning.file().is_some_and(|file| file.starts_with(module))
            && !function_above(course, warning).is_some_and(|it| is_anothers(&it))
    };
    let shown = |warning: &Diagnostic| without_help(&safe_text(warning.rendered()));
    warnings.iter().filter(bears).map(shown).collect()
}

fn function_above(course: &Course, warning: &Diagnostic) -> Option<String> {
    let source = fs::read_to_string(course.root.join(warning.file()?)).ok()?;
    let above = source.lines().take(warning.line()? as usize);
    let heads = above.filter_map(|line| line.trim().trim_start_matches("pub ").strip_prefix("fn "));
    Some(heads.last()?.split(['(', '<']).next()?.to_owned())
}

/// The compiler's help would silence the warning, and keep the bug. Its notes are about the lint.
fn without_help(warning: &str) -> String {
    let is_aside = |line: &str| line.trim_start().starts_with("= ") || line.starts_with("help:");
    let lines = warning.lines().take_while(|line| !is_aside(line));
    let lines = lines.filter_map(|line| line.split(" help: ").next());
    let text = lines.collect::<Vec<_>>().join("\n");
    text.trim_end_matches([' ', '|', '\n']).to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_warning_keeps_its_place_but_not_the_way_to_silence_it() {
        let place = "warning: unused variable: `n`\n30 | let n = n + 1;\n   |     ^";
        let help = "help: if this is intentional, prefix it with an underscore: `_n`";
        let warning =
            format!("{place} {help}\n   |\n   = note: `#[warn(unused_variables)]` on by default\n");
        assert_eq!(super::without_help(&warning), place);
    }
}
