//! What a statement is for.

use super::outline::{End, Statement, is_name};
use super::relations::{guards, origins, units_named};
use super::{axis, solutions};

/// A kind of statement in which a fault could lie.
#[derive(Clone, PartialEq)]
pub enum Role {
    /// It decides something.
    Test,
    /// It gives a function's result, or leaves a loop.
    Answer,
    /// It makes or changes a variable that can change, or a board.
    Store,
    /// It is the head of a loop, other than a plain count from 0 to 8.
    Loop,
    /// It reads, writes or hands on a cell.
    Place,
    /// It works out a number.
    Sum,
    /// It is in the arm of a `match` that lists the cells of a unit.
    Listing,
    /// It calls a function that calls itself.
    Recursion,
    /// It changes the list of solutions, or gives some other list in its place.
    Record,
    /// It asks how many solutions there are.
    Count,
    /// It [fits](Statement::fits) this pattern, and so bears out a guess. It gets this remark.
    /// The pattern may end in `beside WORDS` or `unless WORDS`, which asks whether its function has any of them.
    Clue(&'static str, &'static str),
    /// It holds one of these pieces of text.
    Text(&'static [&'static str]),
    /// It makes this error.
    Says(String),
    /// It makes an error, but none of these.
    RefusesBeside(Vec<String>),
    /// A statement that is quoted already gets a value from it, or is its `else`.
    Origin,
    /// It decides whether a statement that is quoted already runs.
    Guard,
    /// It is in the same function as one of these pieces of text.
    Beside(&'static [&'static str]),
    /// Any statement, for a function of a few lines.
    Any,
}

const TESTS: [&str; 13] = [
    "if", "while", "==", "!=", "<=", ">=", "&&", "||", "filter", "find", "any", "all", "ensure",
];
const CHANGES: [&str; 13] = [
    "push", "insert", "extend", "append", "set", "clear", "pop", "remove", "truncate", "retain",
    "+=", "-=", "|=",
];

const REFUSALS: [&str; 12] = [
    "println", "eprintln", "return", "break", "continue", "bail", "Err", "anyhow", "ensure",
    "panic", "ok_or", "context",
];

impl Role {
    pub(super) fn remark_on(&self, it: Statement<'_>) -> Option<&'static str> {
        match *self {
            Role::Clue(pattern, remark) if bears_out(it, pattern) => Some(remark),
            _ => None,
        }
    }

    /// The statements that have this role, beside those that are `quoted` already.
    pub(super) fn among<'a>(
        &self,
        all: &[Statement<'a>],
        quoted: &[Statement<'a>],
    ) -> Vec<Statement<'a>> {
        let keep = |fits: &dyn Fn(Statement<'a>) -> bool| {
            all.iter().copied().filter(|&it| fits(it)).collect()
        };
        match self {
            Role::Test => keep(&|it| {
                sees_digits(it) && (it.has(&TESTS) || it.starts(&["let"]) && it.has(&["else"]))
            }),
            Role::Answer => {
                keep(&|it| sees_digits(it) && !is_routine(it) && (it.is_exit() || it.is_result()))
            }
            Role::Store => keep(&|it| {
                let assigns = it.has(&["="]) && !it.has(&["let"]);
                sees_digits(it) && (assigns || it.has(&CHANGES) || it.starts(&["let", "mut"]))
            }),
            Role::Loop => keep(&|it| (it.is_loop() || it.has(&["..", "..="])) && !is_routine(it)),
            Role::Place => keep(&is_about_a_cell),
            Role::Sum => keep(&|it| it.has(&["/", "%", "+", "-"]) || it.holds(&["*", "3"])),
            Role::Listing => keep(&|it| {
                let is_an_arm = |it: Statement<'_>| it.has(&["=>"]) && !units_named(it).is_empty();
                it.around().any(is_an_arm) || is_an_arm(it) && it.end() != End::Brace
            }),
            Role::Recursion => {
                let recursive = all.iter().filter(|it| it.recurses());
                let names: Vec<&str> = recursive
                    .filter_map(|it| it.function()?.defines())
                    .collect();
                keep(&|it| {
                    it.recurses() || names.iter().any(|name| it.calls(name)) && !only_hands_on(it)
                })
            }
            Role::Record => keep(&solutions::are_changed_by),
            Role::Count => keep(&solutions::are_counted_by),
            Role::Clue(pattern, _) => keep(&|it| bears_out(it, pattern)),
            Role::Text(pieces) => keep(&|it| pieces.iter().any(|piece| it.contains(piece))),
            Role::Says(error) => keep(&|it| says(it, error)),
            Role::RefusesBeside(errors) => {
                keep(&|it| it.has(&REFUSALS) && !errors.iter().any(|error| says(it, error)))
            }
            Role::Origin => {
                let mut found: Vec<Statement<'a>> =
                    quoted.iter().copied().flat_map(origins).collect();
                // What is worked out is a likelier fault than what is only handed on.
                found.retain(|&it| all.contains(&it) && (!is_routine(it) || it.starts(&["match"])));
                found.sort_by_key(|&it| only_hands_on(it));
                let is_first = |at: &usize| !found[..*at].contains(&found[*at]);
                (0..found.len())
                    .filter(is_first)
                    .map(|at| found[at])
                    .collect()
            }
            Role::Guard => keep(&|it| quoted.iter().any(|other| guards(it, *other))),
            Role::Beside(pieces) => {
                let mut holders = Role::Text(pieces).among(all, quoted);
                // A helper that only reads one cell decides nothing.
                let walks = |it: Statement<'_>| it.is_loop() || it.has(&["|", "if"]);
                holders.retain(|it| it.function().is_some_and(|head| head.inside().any(walks)));
                let is_beside = |it: Statement<'a>| {
                    holders
                        .iter()
                        .any(|other| other.function() == it.function())
                };
                keep(&|it| sees_digits(it) && !is_routine(it) && is_beside(it))
            }
            Role::Any => keep(&|it| sees_digits(it) && !is_routine(it)),
        }
    }
}

fn bears_out(it: Statement<'_>, pattern: &str) -> bool {
    let is_near = |words: &str| {
        let words: Vec<&str> = words.split(' ').collect();
        it.function()
            .is_some_and(|head| head.inside().any(|other| other.has(&words)))
    };
    match (
        pattern.split_once(" beside "),
        pattern.split_once(" unless "),
    ) {
        (Some((pattern, words)), _) => it.fits(pattern) && is_near(words),
        (_, Some((pattern, words))) => it.fits(pattern) && !is_near(words),
        _ => it.fits(pattern),
    }
}

/// False in a helper that only lists cells or units.
fn sees_digits(it: Statement<'_>) -> bool {
    const OTHER_TYPES: [&str; 8] = [
        "self",
        "Self",
        "SudokuBoard",
        "Digit",
        "bool",
        "Result",
        "char",
        "str",
    ];
    it.function()
        .is_some_and(|head| !head.has(&["usize", "Unit"]) || head.has(&OTHER_TYPES))
}

/// A statement with too little in it to be wrong.
fn is_routine(it: Statement<'_>) -> bool {
    match it.words()[..] {
        ["else"] | ["match", ..] => true,
        ["true" | "false" | "return"] | ["return", "true" | "false"] => false,
        [name] | ["return", name] | ["Ok" | "Some", "(", name, ")"] => {
            is_name(name) && it.nearest_loop().is_none()
        }
        ["let", "mut", _, "=", "Vec", "::", "new", "(", ")"]
        | ["let", "mut", _, "=", "board", ".", "clone", "(", ")"] => it.nearest_loop().is_none(),
        _ => it.is_plain_count(),
    }
}

/// A call with nothing but variables and zeros in it, whose answer is not needed.
fn only_hands_on(it: Statement<'_>) -> bool {
    let is_plain = |word: &&str| is_name(word) || ["(", ")", ",", "&", ".", "0"].contains(word);
    it.end() == End::Semicolon && it.words().iter().all(is_plain)
}

fn is_about_a_cell(it: Statement<'_>) -> bool {
    let names_a_place = it.words().iter().any(|word| axis::of_name(word).is_some());
    let has_a_pair = it.has(&[",", "["]) && it.end() != End::Brace && !it.has(&["Step"]);
    let has_an_index = it
        .words()
        .windows(4)
        .any(|four| is_name(four[0]) && four[1] == "[" && four[3] == "]");
    has_an_index
        || it.holds(&["]", "="])
        || it.has(&["get", "set", "can_place"]) && it.has(&[","])
        || has_a_pair && names_a_place
}

/// Whether it has a text whose pieces outside the braces are all in the message.
fn says(it: Statement<'_>, message: &str) -> bool {
    let is_its_pattern = |text: &str| {
        let mut pieces = text
            .split('{')
            .map(|piece| piece.rsplit('}').next().unwrap_or(piece));
        text.contains(' ') && pieces.all(|piece| message.contains(piece))
    };
    it.texts().any(is_its_pattern)
}
