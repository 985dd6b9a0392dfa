//! One student's marks. As `feedback.json` this is also the store, so its form is a file format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_course::course::{Part, Step};
use sudoku_testkit::runner::{Outcome, Verdict};

pub const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Feedback {
    pub format: u32,
    pub student: String,
    /// By the part's name. A part that has never been graded is absent.
    pub parts: BTreeMap<String, Graded>,
    /// The rows of `adjustments.csv` for this student, as of the last run.
    #[serde(default)]
    pub adjustments: Vec<Adjustment>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Graded {
    pub mark: Option<Mark>,
    /// Why the last attempt gave no mark. While this is set, an older `mark` does not count.
    pub problem: Option<String>,
    /// What was ignored in the submission, or missing from it.
    pub notes: Vec<String>,
    /// Why a grader should look at the submission.
    pub warning: Option<String>,
    /// The command that gives this mark again.
    pub reproduce: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    #[serde(flatten)]
    pub basis: Basis,
    /// Whether the earlier parts were the model answer's.
    pub on_reference: bool,
    pub steps: Vec<StepMark>,
}

/// A stored mark is reused only if all of this is the same.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Basis {
    /// A checksum of the student's files for this part and the earlier ones.
    pub sources: String,
    /// A checksum of the tests, the hidden cases and the given code.
    pub tests: String,
    pub points: String,
    pub seed: u64,
    /// The compiler, the system and the sandbox. Code that one compiler refuses, a newer may take.
    pub machine: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StepMark {
    pub name: String,
    pub extra_credit: bool,
    pub earned: u32,
    pub possible: u32,
    #[serde(with = "StoredVerdict")]
    pub verdict: Verdict,
    /// The first test that failed.
    pub test: Option<String>,
    pub message: String,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict", rename_all = "kebab-case")]
enum StoredVerdict {
    Passed,
    NotStarted,
    DoesNotCompile,
    Wrong,
    TooSlow,
    StackOverflow,
    EndlessOutput,
    OverLimit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Adjustment {
    /// A part's name, or `extra`.
    pub part: String,
    pub points: f64,
    pub reason: String,
}

/// The column for extra credit, which an adjustment may name as its part.
pub const EXTRA: &str = "extra";

impl Feedback {
    pub fn new(student: &str) -> Feedback {
        Feedback {
            format: FORMAT,
            student: student.to_owned(),
            parts: BTreeMap::new(),
            adjustments: Vec::new(),
        }
    }

    /// The marks that count, by their part's name.
    pub fn marks(&self) -> impl Iterator<Item = (&str, &Mark)> {
        self.parts
            .iter()
            .filter_map(|(name, graded)| Some((name.as_str(), graded.current_mark()?)))
    }

    /// The points in a part's column or in [`EXTRA`], with adjustments. `None` is not graded.
    pub fn points(&self, column: &str) -> Option<f64> {
        let is_extra = column == EXTRA;
        let marks = self.marks().filter(|&(name, _)| is_extra || name == column);
        let steps = marks
            .flat_map(|(_, mark)| &mark.steps)
            .filter(|step| step.extra_credit == is_extra);
        let earned = steps
            .map(|step| f64::from(step.earned))
            .reduce(|a, b| a + b)?;
        let adjustments = self
            .adjustments
            .iter()
            .filter(|adjustment| adjustment.part == column);
        Some(rounded(
            earned + adjustments.map(|adjustment| adjustment.points).sum::<f64>(),
        ))
    }

    /// `None` while any part has a problem: a total without it would pass for a low mark.
    pub fn total(&self) -> Option<f64> {
        let columns = self.parts.keys().map(String::as_str).chain([EXTRA]);
        let total = columns
            .filter_map(|column| self.points(column))
            .reduce(|a, b| a + b)?;
        self.problems().next().is_none().then_some(rounded(total))
    }

    pub fn adjusted_by(&self) -> Option<f64> {
        let points = self.adjustments.iter().map(|adjustment| adjustment.points);
        points.reduce(|a, b| a + b).map(rounded)
    }

    pub fn problems(&self) -> impl Iterator<Item = (&str, &str)> {
        self.parts
            .iter()
            .filter_map(|(name, graded)| Some((name.as_str(), graded.problem.as_deref()?)))
    }
}

impl Graded {
    pub fn current_mark(&self) -> Option<&Mark> {
        self.mark.as_ref().filter(|_| self.problem.is_none())
    }
}

impl Mark {
    /// With extra credit.
    pub fn total(&self) -> u32 {
        self.steps.iter().map(|step| step.earned).sum()
    }

    /// Whether it was made with the points that the part has now.
    pub fn has_points_of(&self, part: &Part) -> bool {
        let then = self.steps.iter().map(|step| (&step.name, step.possible));
        then.eq(part.steps.iter().map(|step| (&step.name, step.points)))
    }

    /// Whether the same basis is sure to give this mark again. Only on Linux is a time limit one of
    /// processor time; elsewhere, a busy machine may have stopped a test or the compiler.
    pub fn is_repeatable(&self) -> bool {
        let may_be_the_clock =
            |step: &StepMark| matches!(step.verdict, Verdict::TooSlow | Verdict::DoesNotCompile);
        cfg!(target_os = "linux") || !self.steps.iter().any(may_be_the_clock)
    }

    /// Whether other earlier parts would change nothing: all that is missing is extra credit, and
    /// not for want of time.
    pub fn could_not_be_better(&self) -> bool {
        self.steps
            .iter()
            .all(|step| step.passed() || (step.extra_credit && step.verdict == Verdict::Wrong))
    }
}

impl StepMark {
    pub fn new(part: &Part, step: &Step, outcome: &Outcome) -> StepMark {
        let passed = outcome.verdict == Verdict::Passed;
        let message = match outcome.test {
            Some(_) => format!("{outcome}\n\n{}", part.where_to_read(step)),
            None => outcome.to_string(),
        };
        StepMark {
            name: step.name.clone(),
            extra_credit: step.extra_credit,
            earned: if passed { step.points } else { 0 },
            possible: step.points,
            verdict: outcome.verdict,
            test: outcome.test.clone(),
            message,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }
}

/// Keeps 0.1 + 0.2 from reaching a gradebook as 0.30000000000000004, and -0 as -0.
fn rounded(points: f64) -> f64 {
    (points * 1000.0).round() / 1000.0 + 0.0
}
