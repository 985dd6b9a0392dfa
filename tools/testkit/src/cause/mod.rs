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
mod file;
mod is_solved;
mod is_valid;
mod moves;
mod parse;
mod print;
mod program;
mod recursion;
mod search;
mod units;
mod work;

use std::io::{self, Write};
use std::sync::OnceLock;

use sudoku_grid::UnitKind;

use crate::runner::Verdict;
pub use work::{OnMove, RulesWork, TextWork, Work};

type Examine = fn(&Work) -> Option<Finding>;

const STEPS_IN_A_PART: usize = 6;

/// For each step, the examinations to try. What it builds on comes first.
const EXAMINATIONS: [(&str, &[Examine]); 19] = {
    use {cells::examine as cells, parse::examine as parse, print::examine as print};
    use {is_solved::examine as solved, recursion::*, search::*};
    const ROWS: Examine = |work| is_valid::examine(work, UnitKind::Row);
    const COLUMNS: Examine = |work| is_valid::examine(work, UnitKind::Column);
    const BOXES: Examine = |work| is_valid::examine(work, UnitKind::Box);
    const PART2: Examine = |work| {
        let earlier: [Examine; 4] = [cells, BOXES, can_place::examine, solved];
        earlier.iter().find_map(|examine| examine(work))
    };
    [
        ("cells", &[cells]),
        ("print", &[cells, print]),
        ("parse", &[cells, parse]),
        ("errors", &[cells, parse::refusals, errors::examine]),
        ("file", &[cells, parse::refusals, file::examine]),
        (
            "main",
            &[cells, parse::refusals, file::examine, program::examine],
        ),
        ("rows", &[cells, ROWS]),
        ("columns", &[cells, COLUMNS]),
        ("boxes", &[cells, BOXES]),
        ("solved", &[cells, solved, BOXES]),
        ("can_place", &[cells, can_place::examine]),
        ("conflicts", &[cells, conflicts::examine]),
        (
            "base_case",
            &[cells, BOXES, solved, endless, limit_as_depth, base_case],
        ),
        ("recurse", &[PART2, endless, limit_as_depth, recursion]),
        (
            "backtrack",
            &[
                PART2,
                endless,
                limit_as_depth,
                recursion,
                dead_ends,
                backtracking,
            ],
        ),
        (
            "report",
            &[
                PART2,
                endless,
                limit_as_depth,
                recursion,
                dead_ends,
                moves::examine,
                backtracking,
            ],
        ),
        (
            "several",
            &[
                PART2,
                endless,
                limit_as_depth,
                recursion,
                dead_ends,
                backtracking,
                limits,
                overwrites,
            ],
        ),
        ("fewest_candidates", &[overwrites]),
        ("fewest_places", &[overwrites]),
    ]
};

/// What is wrong with the student's code.
pub(crate) struct Finding {
    /// The step that it belongs to. `None` is the step that failed.
    pub step: Option<String>,
    /// What the failure should be called, if it is more than `wrong`.
    pub verdict: Option<Verdict>,
    pub text: String,
}

/// The verdicts that a finding can give.
const VERDICTS: [Verdict; 2] = [Verdict::NotStarted, Verdict::EndlessOutput];
/// What the runner knows a finding by.
static TOKEN: OnceLock<String> = OnceLock::new();

impl Finding {
    fn new(text: impl Into<String>) -> Finding {
        Finding {
            step: None,
            verdict: None,
            text: text.into(),
        }
    }

    fn of(mut self, step: &str) -> Finding {
        self.step = Some(step.to_owned());
        self
    }

    fn called(mut self, verdict: Verdict) -> Finding {
        self.verdict = Some(verdict);
        self
    }

    /// The last finding in the output of [`search_for`].
    pub fn read(stdout: &str, token: &str) -> Option<Finding> {
        let mut fields = stdout.rsplit(token).nth(1)?.splitn(3, '|');
        let (step, verdict, text) = (fields.next()?, fields.next()?, fields.next()?);
        Some(Finding {
            step: (!step.is_empty()).then(|| step.to_owned()),
            verdict: VERDICTS
                .into_iter()
                .find(|known| known.to_string() == verdict),
            text: text.to_owned(),
        })
    }
}

pub(crate) fn can_examine(step: &str) -> bool {
    EXAMINATIONS.iter().any(|(name, _)| *name == step)
}

/// ` of part N` if a step is in another part than the one that failed, and otherwise nothing.
pub(crate) fn other_part(step: &str, failed: &str) -> String {
    let part = |step| {
        EXAMINATIONS
            .iter()
            .position(|(name, _)| *name == step)
            .map(|at| at / STEPS_IN_A_PART + 1)
    };
    part(step)
        .filter(|&its| Some(its) != part(failed))
        .map_or(String::new(), |part| format!(" of part {part}"))
}

/// Looks for the cause of a step's failure, and writes what it finds to standard output.
pub(crate) fn search_for(step: &str, work: &Work, token: &str) {
    TOKEN.get_or_init(|| token.to_owned());
    let examinations = EXAMINATIONS.iter().filter(|(name, _)| *name == step);
    let mut examinations = examinations.flat_map(|(_, examinations)| *examinations);
    // A panic in the student's code ends one examination. The test's own message explains it.
    announce(
        examinations
            .find_map(|examine| answer(|| examine(work))?)
            .as_ref(),
    );
}

/// Asks a question that may hang or overflow the stack. If so, the finding stands.
fn if_it_hangs<T>(finding: &Finding, question: impl FnOnce() -> T) -> Option<T> {
    announce(Some(finding));
    let answer = answer(question);
    announce(None);
    answer
}

/// `None` if the student's code panics.
fn answer<T>(question: impl FnOnce() -> T) -> Option<T> {
    sudoku_guard::catch(question).ok()
}

fn announce(finding: Option<&Finding>) {
    let fields = finding.map_or(
        String::new(),
        |Finding {
             step,
             verdict,
             text,
         }| {
            let verdict = verdict.map_or(String::new(), |verdict| verdict.to_string());
            format!("{}|{verdict}|{text}", step.as_deref().unwrap_or_default())
        },
    );
    let token = TOKEN.get().map_or("", String::as_str);
    let _ = writeln!(io::stdout(), "{token}{fields}{token}");
}
