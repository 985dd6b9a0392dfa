//! The search for a failure's cause.
//!
//! It asks the student's functions many small questions, and describes where the answers are wrong.
//! Each function of this module returns `None` unless it has seen a wrong answer and can say
//! something true about it. It runs after a failure, in a process of its own, so it changes no mark.

mod can_place;
mod cells;
mod conflicts;
mod describe;
mod errors;
mod false_alarms;
mod file;
mod finding;
mod inside;
mod is_solved;
mod is_valid;
mod last_cell;
mod limits;
mod missed_repeats;
mod moves;
mod parse;
mod peers;
mod print;
mod program;
mod recursion;
mod report;
mod search;
mod stuck;
mod units;
mod work;

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::OnceLock;

use sudoku_grid::UnitKind;

use crate::runner::Verdict;
use crate::source::{Code, Lines, Role};
pub(crate) use finding::Finding;
pub use inside::{Inside, NoInside};
pub use work::{OnMove, RulesWork, TextWork, Work};

type Examine = fn(&Work) -> Option<Finding>;

struct Step {
    name: &'static str,
    part: usize,
    /// The student's functions that it tests.
    functions: &'static [&'static str],
    /// What the step builds on comes first.
    examinations: &'static [Examine],
}

const STEPS: [Step; 19] = {
    use {cells::examine as cells, is_solved::examine as solved, parse::refusals};
    use {recursion::*, search::*};
    const ROWS: Examine = |work| is_valid::examine(work, UnitKind::Row);
    const COLUMNS: Examine = |work| is_valid::examine(work, UnitKind::Column);
    const BOXES: Examine = |work| is_valid::examine(work, UnitKind::Box);
    const RECURSE: Examine = |work| {
        let part2: [Examine; 4] = [cells, BOXES, can_place::examine, solved];
        first_of(&part2, work).or_else(|| first_of(&[endless, limit_as_depth, recursion], work))
    };
    const fn step(
        name: &'static str,
        part: usize,
        functions: &'static [&'static str],
        examinations: &'static [Examine],
    ) -> Step {
        Step {
            name,
            part,
            functions,
            examinations,
        }
    }
    [
        step("cells", 1, &["empty", "get", "set"], &[cells]),
        step("print", 1, &["fmt"], &[cells, print::examine]),
        step("parse", 1, &["from_str"], &[cells, parse::examine]),
        step(
            "errors",
            1,
            &["from_str"],
            &[cells, refusals, errors::examine],
        ),
        step("file", 1, &["from_file"], &[cells, refusals, file::examine]),
        step(
            "main",
            1,
            &["main"],
            &[
                cells,
                refusals,
                file::of_good_files,
                program::examine,
                parse::examine,
            ],
        ),
        step("rows", 2, &["is_valid"], &[cells, ROWS]),
        step("columns", 2, &["is_valid"], &[cells, COLUMNS]),
        step("boxes", 2, &["is_valid"], &[cells, BOXES]),
        step("solved", 2, &["is_solved"], &[cells, solved, BOXES]),
        step("can_place", 2, &["can_place"], &[cells, can_place::examine]),
        step("conflicts", 2, &["conflicts"], &[cells, conflicts::examine]),
        step(
            "base_case",
            3,
            SEARCH,
            &[cells, BOXES, solved, endless, limit_as_depth, base_case],
        ),
        step("recurse", 3, SEARCH, &[RECURSE, moves::of_the_search]),
        step("backtrack", 3, SEARCH, &[RECURSE, dead_ends, backtracking]),
        step(
            "report",
            3,
            SEARCH,
            &[RECURSE, dead_ends, report::examine, backtracking],
        ),
        step(
            "several",
            3,
            SEARCH,
            &[
                RECURSE,
                dead_ends,
                backtracking,
                limits::examine,
                overwrites,
            ],
        ),
        step("fewest_candidates", 3, SEARCH, &[overwrites]),
        step("fewest_places", 3, SEARCH, &[overwrites]),
    ]
};
const SEARCH: &[&str] = &["search"];

/// The lines that could keep a function from ending. They stand whenever no other finding does,
/// until the examinations are over.
const REPEATS_ITSELF: &[Role] = &[
    Role::Text(&["while ", "loop "]),
    Role::Recursion,
    Role::Text(&[".set(", "+= "]),
    Role::Origin,
];

/// The step that failed, and the token by which the runner knows a finding.
static TASK: OnceLock<(&Step, String)> = OnceLock::new();

fn step_called(name: &str) -> Option<&'static Step> {
    STEPS.iter().find(|step| step.name == name)
}

pub(crate) fn can_examine(step: &str) -> bool {
    step_called(step).is_some()
}

/// ` of part N` if a step is in another part than the one that failed, and otherwise nothing.
pub(crate) fn other_part(step: &str, failed: &str) -> String {
    let part = |step| Some(step_called(step)?.part);
    part(step)
        .filter(|&its| Some(its) != part(failed))
        .map_or(String::new(), |part| format!(" of part {part}"))
}

/// Looks for the cause of a step's failure, and writes what it finds to standard output.
pub(crate) fn search_for(step: &str, work: &Work, token: &str) {
    if let Some(step) = step_called(step) {
        TASK.get_or_init(|| (step, token.to_owned()));
        announce(&Finding::new("", REPEATS_ITSELF));
        let finding = first_of(step.examinations, work)
            .map(|finding| finding.beside_a_failure_of(step.name))
            .or_else(|| stuck::search_panics(work));
        announce(&Finding {
            is_final: true,
            ..finding.unwrap_or_default()
        });
    }
}

/// A panic in the student's code ends one examination. The test's own message explains it.
fn first_of(examinations: &[Examine], work: &Work) -> Option<Finding> {
    examinations
        .iter()
        .find_map(|examine| answer(|| examine(work))?)
}

/// Whether a call gets past its `todo!`.
fn is_written<T>(call: impl FnOnce() -> T) -> bool {
    !sudoku_runner::catch(call).is_err_and(|panic| panic.todo().is_some())
}

/// Asks a question that may hang or overflow the stack. If so, the finding stands.
fn if_it_hangs<T>(finding: &Finding, question: impl FnOnce() -> T) -> Option<T> {
    announce(finding);
    let answer = answer(question);
    announce(&Finding::new("", REPEATS_ITSELF));
    answer
}

/// `None` if the student's code panics.
fn answer<T>(question: impl FnOnce() -> T) -> Option<T> {
    sudoku_runner::catch(question).ok()
}

/// Only the last finding counts. It goes out first without its lines, in case time runs out.
fn announce(finding: &Finding) {
    let Some((failed, token)) = TASK.get() else {
        return;
    };
    let write = |lines: &Lines| _ = writeln!(io::stdout(), "{}", finding.to_text(lines, token));
    write(&Lines::default());
    let step = finding
        .step
        .as_deref()
        .and_then(step_called)
        .unwrap_or(failed);
    if finding.verdict != Some(Verdict::NotStarted) {
        write(&lines_for((
            step.functions,
            finding.roles.clone(),
            finding.unit,
        )));
    }
}

type Request = (&'static [&'static str], Vec<Role>, Option<UnitKind>);

/// Most findings are announced in case of a hang, and those share their lines.
fn lines_for(request: Request) -> Lines {
    thread_local!(static KNOWN: RefCell<Vec<(Request, Lines)>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| {
        if let Some((_, lines)) = known.iter().find(|it| it.0 == request) {
            return lines.clone();
        }
        let (functions, roles, unit) = &request;
        let lines = answer(|| Code::of(functions).lines_to_look_at(roles, *unit));
        let lines = lines.flatten().unwrap_or_default();
        known.push((request, lines.clone()));
        lines
    })
}

/// Whether `search` could be read, and has no such statement.
fn search_lacks(pattern: &str) -> bool {
    count_in_search("_") > 0 && count_in_search(pattern) == 0
}

/// How many statements of `search` and its helpers fit this pattern.
fn count_in_search(pattern: &str) -> usize {
    Code::of(SEARCH).count(pattern)
}
