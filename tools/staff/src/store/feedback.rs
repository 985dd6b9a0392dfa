//! One student's marks. As `feedback.json` this is also the store, so its form is a file format.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use sudoku_course::course::{Part, Step};
use sudoku_runner::{Outcome, Verdict};

use super::people::Identity;

/// Each format only added fields. Their defaults, and `upgrade`, say what an older one meant.
pub const FORMAT: u32 = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Feedback {
    pub format: u32,
    pub student: String,
    #[serde(default)]
    pub identity: Identity,
    /// By the part's name. A part that has never been graded is absent.
    pub parts: BTreeMap<String, Graded>,
    /// The markers' rows for this student, as of the last run.
    #[serde(default)]
    pub adjustments: Vec<Adjustment>,
    /// By the part's name.
    #[serde(default)]
    pub sent: BTreeMap<String, Sent>,
}

/// What went into the uploads for one part. A mark is the text of the site's cell.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sent {
    /// The mark in the last upload, which may or may not have been imported.
    pub last: Option<String>,
    /// The last of our marks that an export showed, and that export's checksum. In that export it
    /// stays ours, whatever we upload afterwards.
    pub seen: String,
    /// A checksum of the last feedback.
    pub feedback: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    /// A part's name, or `extra`.
    pub part: String,
    #[serde(default)]
    pub kind: Kind,
    /// For [`Kind::Percent`], the percentage.
    pub points: f64,
    pub reason: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Add,
    Set,
    Percent,
    Excuse,
    /// The partner who handed the work in.
    SameAs(String),
    Comment,
}

/// Without the reason.
impl fmt::Display for Adjustment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Adjustment { part, points, .. } = self;
        match &self.kind {
            Kind::Add => write!(f, "{points:+} in {part}"),
            Kind::Set => write!(f, "{part} set to {points}"),
            Kind::Percent => write!(f, "{points:+}% in {part}"),
            Kind::Excuse => write!(f, "{part} excused"),
            Kind::SameAs(partner) => write!(f, "{part} shared with {partner}"),
            Kind::Comment => write!(f, "on {part}"),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Graded {
    /// With neither a mark nor a problem, nothing was handed in.
    pub mark: Option<Mark>,
    /// The marks that it replaced, oldest first.
    #[serde(default)]
    pub earlier: Vec<Mark>,
    #[serde(default)]
    pub is_late: bool,
    /// A checksum of the whole hand-in that the mark is for, later parts included.
    #[serde(default)]
    pub hand_in: Option<String>,
    /// What was odd about the way in which the mark took the place of the one before.
    #[serde(default)]
    pub oddity: Option<String>,
    /// Why the last attempt gave no mark. An older `mark` still stands.
    pub problem: Option<String>,
    /// What was ignored in the submission, or missing from it.
    pub notes: Vec<String>,
    /// Why a grader should look at the submission.
    pub warning: Option<String>,
    /// For a mark of format 1, whose sources were not kept: the command that gives it again.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reproduce: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    #[serde(flatten)]
    pub basis: Basis,
    /// Whether the earlier parts were the reference's.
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

impl Feedback {
    pub fn new(student: &str) -> Feedback {
        Feedback {
            format: FORMAT,
            student: student.to_owned(),
            identity: Identity::default(),
            parts: BTreeMap::new(),
            adjustments: Vec::new(),
            sent: BTreeMap::new(),
        }
    }

    /// By their part's name.
    pub fn marks(&self) -> impl Iterator<Item = (&str, &Mark)> {
        self.parts
            .iter()
            .filter_map(|(name, graded)| Some((name.as_str(), graded.mark.as_ref()?)))
    }

    /// As markers see it: the name, if there is one, and the id.
    pub fn who(&self) -> String {
        match &self.identity.name {
            Some(name) => format!("{name} ({})", self.student),
            None => self.student.clone(),
        }
    }

    /// Each once, though several parts may have it.
    pub fn warnings(&self) -> Vec<&String> {
        let mut warnings: Vec<_> = self.parts.values().flat_map(|it| &it.warning).collect();
        warnings.dedup();
        warnings
    }

    /// Takes over what was stored for the same student under another name, as the older work.
    pub fn absorb(&mut self, other: Feedback) {
        for (part, sent) in other.sent {
            self.sent.entry(part).or_insert(sent);
        }
        for (part, mut older) in other.parts {
            let graded = self.parts.entry(part).or_default();
            if graded.mark.is_some() {
                older.earlier.extend(older.mark);
                graded.earlier.splice(..0, older.earlier);
            } else if older.mark.is_some() || graded.problem.is_none() {
                *graded = older;
            }
        }
    }

    pub fn problems(&self) -> impl Iterator<Item = (&str, &str)> {
        self.parts
            .iter()
            .filter_map(|(name, graded)| Some((name.as_str(), graded.problem.as_deref()?)))
    }
}

impl Graded {
    pub fn replace(&mut self, mark: Mark) {
        let is_other = |old: &Mark| old.basis != mark.basis || old.total() != mark.total();
        self.earlier.extend(self.mark.take().filter(is_other));
        self.mark = Some(mark);
    }
}

impl Mark {
    /// In the required steps, or in the extra credit. `None` if there is no such step.
    pub fn earned(&self, extra_credit: bool) -> Option<f64> {
        let steps = self
            .steps
            .iter()
            .filter(|step| step.extra_credit == extra_credit);
        steps
            .map(|step| f64::from(step.earned))
            .reduce(|a, b| a + b)
    }

    /// One compile error fails every step in the same words, so only the first of those is here.
    pub fn failures(&self) -> Vec<&StepMark> {
        let mut failures: Vec<_> = self.steps.iter().filter(|step| !step.passed()).collect();
        failures.dedup_by(|a, b| a.message == b.message);
        failures
    }

    /// With extra credit.
    pub fn total(&self) -> u32 {
        self.steps.iter().map(|step| step.earned).sum()
    }

    /// Whether every required step passed.
    pub fn works(&self) -> bool {
        (self.steps.iter()).all(|step| step.passed() || step.kind().is_some())
    }

    /// Why no test was run, if the hand-in had none of the part's files.
    pub fn why_empty(&self) -> Option<&str> {
        let is_untested = |it: &StepMark| it.verdict == Verdict::NotStarted && it.test.is_none();
        let first = self
            .steps
            .first()
            .filter(|_| self.steps.iter().all(is_untested))?;
        Some(&first.message)
    }

    pub fn is_zero_for_a_compile_error(&self) -> bool {
        self.total() == 0 && (self.steps.iter()).any(|it| it.verdict == Verdict::DoesNotCompile)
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

    /// Whether other earlier parts would change nothing: all that is missing is optional, and
    /// not for want of time.
    pub fn could_not_be_better(&self) -> bool {
        self.steps
            .iter()
            .all(|step| step.passed() || (step.kind().is_some() && step.verdict == Verdict::Wrong))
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

    /// What a step that is not required is called.
    pub fn kind(&self) -> Option<&'static str> {
        match (self.possible, self.extra_credit) {
            (0, _) => Some("optional"),
            (_, true) => Some("extra credit"),
            (_, false) => None,
        }
    }

    /// For the student. Only a required step can be failed.
    pub fn result(&self) -> String {
        match self.verdict {
            Verdict::Wrong if self.kind().is_some() => "not earned".to_owned(),
            verdict => verdict.to_string(),
        }
    }
}
