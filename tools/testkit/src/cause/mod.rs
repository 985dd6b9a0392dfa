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
mod inside;
mod is_solved;
mod is_valid;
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

use std::io::{self, Write};
use std::sync::OnceLock;

use sudoku_grid::UnitKind;

use crate::runner::Verdict;
use crate::source;
pub use inside::{Inside, NoInside};
pub use work::{OnMove, RulesWork, TextWork, Work};

type Examine = fn(&Work) -> Option<Finding>;

/// For each step, its part and the examinations to try. What it builds on comes first.
const EXAMINATIONS: [(&str, usize, &[Examine]); 19] = {
    use {cells::examine as cells, is_solved::examine as solved, parse::refusals};
    use {recursion::*, search::*};
    const ROWS: Examine = |work| is_valid::examine(work, UnitKind::Row);
    const COLUMNS: Examine = |work| is_valid::examine(work, UnitKind::Column);
    const BOXES: Examine = |work| is_valid::examine(work, UnitKind::Box);
    const RECURSE: Examine = |work| {
        let part2: [Examine; 4] = [cells, BOXES, can_place::examine, solved];
        first_of(&part2, work).or_else(|| first_of(&[endless, limit_as_depth, recursion], work))
    };
    [
        ("cells", 1, &[cells]),
        ("print", 1, &[cells, print::examine]),
        ("parse", 1, &[cells, parse::examine]),
        ("errors", 1, &[cells, refusals, errors::examine]),
        ("file", 1, &[cells, refusals, file::examine]),
        (
            "main",
            1,
            &[cells, refusals, file::of_good_files, program::examine],
        ),
        ("rows", 2, &[cells, ROWS]),
        ("columns", 2, &[cells, COLUMNS]),
        ("boxes", 2, &[cells, BOXES]),
        ("solved", 2, &[cells, solved, BOXES]),
        ("can_place", 2, &[cells, can_place::examine]),
        ("conflicts", 2, &[cells, conflicts::examine]),
        (
            "base_case",
            3,
            &[cells, BOXES, solved, endless, limit_as_depth, base_case],
        ),
        ("recurse", 3, &[RECURSE, moves::of_the_search]),
        ("backtrack", 3, &[RECURSE, dead_ends, backtracking]),
        (
            "report",
            3,
            &[RECURSE, dead_ends, report::examine, backtracking],
        ),
        (
            "several",
            3,
            &[
                RECURSE,
                dead_ends,
                backtracking,
                limits::examine,
                overwrites,
            ],
        ),
        ("fewest_candidates", 3, &[overwrites]),
        ("fewest_places", 3, &[overwrites]),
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

    /// Some steps have no `todo!`, so only what they fail to do shows that they are not begun.
    fn not_started_unless(self, is_begun: bool) -> Finding {
        match is_begun {
            true => self,
            false => self.called(Verdict::NotStarted),
        }
    }

    /// Adds the lines of a student's file that hold one of these words.
    fn quoting(mut self, file: &str, words: &[&str]) -> Finding {
        if let Some(lines) = source::lines_with(file, words) {
            let name = file.rsplit('/').next().unwrap_or(file);
            self.text = format!(
                "{}\n\nRelated lines in {name}:\n{lines}",
                self.text.trim_end()
            );
        }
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
    EXAMINATIONS.iter().any(|(name, ..)| *name == step)
}

/// ` of part N` if a step is in another part than the one that failed, and otherwise nothing.
pub(crate) fn other_part(step: &str, failed: &str) -> String {
    let part = |step| Some(EXAMINATIONS.iter().find(|(name, ..)| *name == step)?.1);
    part(step)
        .filter(|&its| Some(its) != part(failed))
        .map_or(String::new(), |part| format!(" of part {part}"))
}

/// Looks for the cause of a step's failure, and writes what it finds to standard output.
pub(crate) fn search_for(step: &str, work: &Work, token: &str) {
    TOKEN.get_or_init(|| token.to_owned());
    if let Some((.., examinations)) = EXAMINATIONS.iter().find(|(name, ..)| *name == step) {
        let finding = first_of(examinations, work).or_else(|| stuck::search_panics(work));
        announce(finding.as_ref());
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
    !sudoku_guard::catch(call).is_err_and(|panic| panic.todo().is_some())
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
