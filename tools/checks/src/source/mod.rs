//! The student's own code, for a message to point into.
//!
//! A function's answers show what kind of fault it has, but many slips give the same answers. So
//! the function is read too, with the helpers that it calls. A message quotes the statements that
//! could make such a fault, and says what a statement does if right code seldom does that.

mod axis;
mod odd;
mod outline;
mod quote;
mod relations;
mod role;
mod solutions;
mod variables;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

use sudoku_grid::UnitKind;

use crate::text::{lines_named, paragraphs};
use outline::{Outline, Statement};
pub use role::Role;

/// The variable that tells a test where the student's files are.
pub const WORKSPACE: &str = "SUDOKU_WORKSPACE";

/// Each of the student's files, with the functions that its steps test, in the handout's order.
const TESTED: [(&str, &[&str]); 4] = [
    (
        "part1-board/src/board.rs",
        &["empty", "get", "set", "fmt", "from_str", "from_file"],
    ),
    ("part1-board/src/main.rs", &["main"]),
    (
        "part2-rules/src/rules.rs",
        &["is_valid", "is_solved", "can_place", "conflicts"],
    ),
    ("part3-solver/src/solver.rs", &["search"]),
];

/// More lines than these would point nowhere.
const MAX_QUOTED: usize = 6;
const MAX_ODD: usize = 2;
/// Each check of a statement may read the whole file.
const MAX_EXAMINED: usize = 200;
/// Beside a line that is odd, or that panicked.
const MAX_BESIDE: usize = 4;

/// Many times what a solution needs. The work grows faster than the file.
const MAX_FILE_BYTES: usize = 64 << 10;

/// A paragraph that quotes the student's code.
#[derive(Clone, Default)]
pub struct Lines {
    pub text: String,
    pub has_an_odd_one: bool,
}

/// Some of the tested functions, with the file that they are in and its child modules.
pub struct Code {
    files: &'static [Outline],
    functions: &'static [&'static str],
    /// The functions of that file's earlier steps, and those of its later ones.
    earlier: &'static [&'static str],
    later: &'static [&'static str],
}

impl Code {
    /// Files that cannot be read are left out.
    pub fn of(functions: &'static [&'static str]) -> Code {
        static READ: [OnceLock<Vec<Outline>>; 4] = [const { OnceLock::new() }; 4];
        let (file, tested, read, at) = (TESTED.iter().zip(&READ))
            .find_map(|((file, tested), read)| {
                Some((
                    file,
                    tested,
                    read,
                    tested.iter().position(|it| *it == functions[0])?,
                ))
            })
            .expect("a step tests one of these functions");
        Code {
            files: read.get_or_init(|| read_with_its_children(root().join(file))),
            functions,
            earlier: &tested[..at],
            later: &tested[at + functions.len()..],
        }
    }

    /// How many of their statements [fit](Statement::fits) this pattern.
    pub fn count(&self, pattern: &str) -> usize {
        let reached = self.reached_from(self.functions, self.earlier);
        reached
            .iter()
            .filter(|&&it| quote::with_its_test(it) == it && it.fits(pattern))
            .count()
    }

    /// The lines to look at, if there are few. Earlier roles count for more.
    pub fn lines_to_look_at(&self, roles: &[Role], unit: Option<UnitKind>) -> Option<Lines> {
        let reached = self.reached_from(self.functions, self.earlier);
        let mut suspects = self.suspects(&reached, roles, unit);
        let lacking = unit.and_then(|unit| relations::missing_unit(&reached, &suspects, unit));
        let remark_on = |it: Statement<'static>| {
            let of_the_list = lacking.as_ref().filter(|(list, _)| *list == it);
            (it.remark())
                .or_else(|| roles.iter().find_map(|role| role.remark_on(it)))
                .or(of_the_list.map(|(_, remark)| remark.as_str()))
        };
        let odd = suspects
            .iter()
            .take(MAX_EXAMINED)
            .filter_map(|&it| Some((it, remark_on(it)?)));
        let odd: Vec<_> = odd.take(MAX_ODD).collect();
        // An odd line is mostly the faulty one, so it gets little company.
        suspects.retain(|it| {
            odd.first()
                .is_none_or(|odd| odd.0.function() == it.function())
        });
        let room = if odd.is_empty() {
            MAX_QUOTED
        } else {
            MAX_BESIDE
        };
        let named = odd.iter().flat_map(|(it, remark)| {
            let numbers = lines_named(remark);
            it.outline
                .statements()
                .filter(move |other| numbers.contains(&other.first_line()))
        });
        let mut first: Vec<_> = odd
            .iter()
            .map(|odd| odd.0)
            .chain(named)
            .map(quote::with_its_test)
            .collect();
        first.dedup();
        let chosen = with_roles(&suspects, roles, room, first);
        let has_an_odd_one = !odd.is_empty();
        let lead = if has_an_odd_one {
            "Look at these lines of"
        } else {
            "Start from these lines of"
        };
        let others = chosen.into_iter().map(|it| (it, ""));
        let text = quote::paragraph(lead, odd.into_iter().chain(others).collect())?;
        Some(Lines {
            text,
            has_an_odd_one,
        })
    }

    /// Those of the `reached` statements that no earlier step has cleared.
    fn suspects(
        &self,
        reached: &[Statement<'static>],
        roles: &[Role],
        unit: Option<UnitKind>,
    ) -> Vec<Statement<'static>> {
        // A helper has passed its test if an earlier step's function uses it too.
        let proven = self.reached_from(self.earlier, &[self.functions, self.later].concat());
        let mut suspects = reached.to_vec();
        let listing = roles.iter().find(|role| matches!(role, Role::Listing));
        let in_doubt = listing.map_or(Vec::new(), |role| role.among(&suspects, &[]));
        suspects.retain(|it| !proven.contains(it) || in_doubt.contains(it));
        if let Some(unit) = unit {
            relations::keep_those_for(unit, &mut suspects);
        }
        suspects
    }

    /// The statements of these functions, and of all that they use but those in `stop_at`.
    fn reached_from(&self, functions: &[&str], stop_at: &[&str]) -> Vec<Statement<'static>> {
        let all = self.files.iter().flat_map(Outline::statements);
        let heads: Vec<(&str, Statement<'static>)> =
            all.filter_map(|it| Some((it.defines()?, it))).collect();
        let (mut names, mut reached) = (functions.to_vec(), Vec::new());
        let mut at = 0;
        while let Some(&name) = names.get(at) {
            let its_heads = heads.iter().filter(|head| head.0 == name);
            for statement in its_heads.flat_map(|head| head.1.inside()) {
                for (used, _) in heads.iter().filter(|head| statement.uses_function(head.0)) {
                    if !names.contains(used) && !stop_at.contains(used) {
                        names.push(used);
                    }
                }
                if statement.defines().is_none() && !reached.contains(&statement) {
                    reached.push(statement);
                }
            }
            at += 1;
        }
        reached
    }
}

/// Adds the statements of each role in turn, unless there is no room for them all. Origins come
/// nearest first, so they are taken as far as they fit.
fn with_roles<'a>(
    from: &[Statement<'a>],
    roles: &[Role],
    room: usize,
    mut chosen: Vec<Statement<'a>>,
) -> Vec<Statement<'a>> {
    for role in roles {
        let mut more: Vec<_> = role
            .among(from, &chosen)
            .into_iter()
            .map(quote::with_its_test)
            .collect();
        more.dedup();
        more.retain(|it| !chosen.contains(it));
        if matches!(role, Role::Origin) {
            more.truncate(room.saturating_sub(chosen.len()));
        }
        if chosen.len() + more.len() <= room {
            chosen.extend(more);
        }
    }
    chosen
}

/// The line of a panic, which `file:line` names. A second paragraph has the few lines that it
/// depends on.
pub fn line_at(place: &str, message: &str) -> Option<String> {
    let (file, number) = place.rsplit_once(':')?;
    let number = number.parse().ok()?;
    let outline = read(&root().join(file))?;
    let all: Vec<Statement<'_>> = outline.statements().collect();
    let mut there = all.clone();
    there.retain(|it| it.lines().any(|line| line.0 == number));
    // An error that is unwrapped, or a panic on purpose, is all in its line.
    there.retain(|_| {
        message.contains("index") || message.contains("overflow") || message.contains("`None`")
    });
    let room = there.len() + MAX_BESIDE;
    let origins = with_roles(&all, &[Role::Origin, Role::Guard], room, there.clone());
    // The rest of a long statement is its own origin.
    let own = there.iter().filter(|it| it.lines().count() > 1);
    let origins = own.chain(&origins[there.len()..]).map(|&it| (it, ""));
    let origins = quote::paragraph("The panic depends on these lines of", origins.collect());
    let line = quote::line(number, outline.line(number)?);
    Some(paragraphs(&[&line, &origins.unwrap_or_default()]))
}

/// The student's workspace. A test runs in its part's folder, unless the grader says otherwise.
fn root() -> PathBuf {
    env::var_os(WORKSPACE).map_or(PathBuf::from(".."), PathBuf::from)
}

fn read_with_its_children(file: PathBuf) -> Vec<Outline> {
    let children = fs::read_dir(file.with_extension("")).into_iter().flatten();
    let mut paths: Vec<PathBuf> = children.flatten().map(|child| child.path()).collect();
    paths.sort();
    paths.insert(0, file);
    paths.iter().filter_map(|path| read(path)).collect()
}

/// The text is kept until the process ends, which is soon.
fn read(path: &Path) -> Option<Outline> {
    let name = path
        .file_name()?
        .to_str()
        .filter(|name| name.ends_with(".rs"))?;
    let text = fs::read_to_string(path)
        .ok()
        .filter(|text| text.len() <= MAX_FILE_BYTES)?;
    Some(Outline::new(name, text.leak()))
}

#[cfg(test)]
mod tests {
    use super::Role::*;
    use super::*;

    const RULES: &str = "
        fn is_valid(&self) -> bool { !clash(self) }
        fn is_solved(&self) -> bool {
            let filled = count(self);
            if filled < 80 {
                return false;
            }
            !clash(self) // the other half
        }
        fn count(board: &SudokuBoard) -> usize { board.cells().filter(is_filled).count() }
        fn is_filled(cell: &Option<Digit>) -> bool { cell != &None }
        fn clash(board: &SudokuBoard) -> bool { board.first() == board.last() }
        fn unused(&self) -> bool { 1 == 2 }";

    fn of_is_solved(text: String) -> Code {
        Code {
            files: vec![Outline::new("rules.rs", text.leak())].leak(),
            functions: &["is_solved"],
            earlier: &["is_valid"],
            later: &[],
        }
    }

    fn numbers(roles: &[Role]) -> Vec<usize> {
        let lines = of_is_solved(RULES.to_owned())
            .lines_to_look_at(roles, None)
            .unwrap_or_default()
            .text;
        lines
            .lines()
            .filter_map(|line| line.split('|').next()?.trim().parse().ok())
            .collect()
    }

    #[test]
    fn helpers_are_suspects_unless_an_earlier_step_has_tested_them() {
        assert_eq!(numbers(&[Test]), [5, 10, 11]);
    }

    #[test]
    fn a_statement_brings_its_test_and_where_its_values_come_from() {
        let lines =
            of_is_solved(RULES.to_owned()).lines_to_look_at(&[Text(&["false"]), Origin], None);
        let expected = [
            "Start from these lines of rules.rs:",
            "      4 | let filled = count(self);",
            "      5 | if filled < 80 { return false; }",
        ];
        assert_eq!(lines.unwrap().text, expected.join("\n"));
    }

    #[test]
    fn a_role_with_too_many_lines_is_left_out() {
        let long = format!(
            "fn is_solved(&self) -> bool {{ {} done() }}",
            "look();\n".repeat(MAX_QUOTED)
        );
        let lines = of_is_solved(long)
            .lines_to_look_at(&[Any, Answer], None)
            .unwrap()
            .text;
        assert!(
            lines.starts_with("Start from this line") && lines.contains("done()"),
            "{lines}"
        );
    }

    #[test]
    fn any_jumble_of_words_is_quoted_by_lines_that_it_has() {
        let words: Vec<&str> = "{ } { } ( ) [ ] ; ; , . .. ..= = == => + * ' \" é \n \n // fn for \
                                in while if else let mut return break row col 0 9 4294967295 get \
                                is_solved"
            .split(' ')
            .collect();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let jumble: Vec<&str> = (0..40)
                .filter_map(|_| random.choice(&words).copied())
                .collect();
            let code = of_is_solved(format!("fn is_solved() -> bool {{ {}", jumble.join(" ")));
            let roles = [
                Test,
                Guard,
                Origin,
                Recursion,
                Place,
                Listing,
                Record,
                Count,
                Clue("( ~ _ é", "So."),
                Says("é".to_owned()),
                Any,
            ];
            let lines = code
                .lines_to_look_at(&roles, Some(UnitKind::Box))
                .unwrap_or_default()
                .text;
            let is_a_quote = |line: &&str| line.contains(" | ");
            let mut quotes = lines.lines().filter(is_a_quote);
            assert!(
                quotes.all(|line| line
                    .split(" | ")
                    .next()
                    .is_some_and(|it| (1..=41).contains(&it.trim().parse().unwrap()))),
                "{lines}"
            );
        }
    }
}
