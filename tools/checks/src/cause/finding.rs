//! What is wrong with the student's code, and its way from the test's process to the runner.

use sudoku_grid::UnitKind;

use super::describe;
use crate::runner::Verdict;
use crate::source::{Lines, Role};

/// The verdicts that a finding can give.
const VERDICTS: [Verdict; 2] = [Verdict::NotStarted, Verdict::EndlessOutput];
const BETWEEN_FIELDS: &str = "\u{1f}";

const INFERS: [&str; 4] = [". So ", ". Either ", ". If you have written ", ". Look "];

#[derive(Default)]
pub struct Finding {
    /// The step that it belongs to. `None` is the step that failed.
    pub step: Option<String>,
    /// What the failure should be called, if it is more than `wrong`.
    pub verdict: Option<Verdict>,
    /// What was seen, and then perhaps what follows from it. Such an inference starts with one of
    /// [`INFERS`]. The text is empty if the answers show no pattern.
    pub text: String,
    /// The student's lines. They are looked up last, by `roles` and `unit`.
    pub lines: String,
    /// If not, it was left behind in case the next question hangs.
    pub is_final: bool,
    pub(super) roles: Vec<Role>,
    pub(super) unit: Option<UnitKind>,
}

impl Finding {
    /// `roles` are the kinds of statement that could do what the text says, the likeliest first.
    pub(super) fn new(text: impl Into<String>, roles: &[Role]) -> Finding {
        Finding {
            text: text.into(),
            roles: roles.to_vec(),
            ..Finding::default()
        }
    }

    pub(super) fn of(mut self, step: &str) -> Finding {
        self.step = Some(step.to_owned());
        self
    }

    /// Clears the code that is only for the other kinds of unit.
    pub(super) fn about(mut self, unit: UnitKind) -> Finding {
        self.unit = Some(unit);
        self
    }

    /// For `is_valid`, which has a step for each kind of unit.
    pub(super) fn of_the(self, unit: UnitKind) -> Finding {
        self.about(unit).of(describe::plural(unit))
    }

    pub(super) fn called(mut self, verdict: Verdict) -> Finding {
        self.verdict = Some(verdict);
        self
    }

    /// Some steps have no `todo!`, so only what they fail to do shows that they are not begun.
    pub(super) fn not_started_unless(self, is_begun: bool) -> Finding {
        match is_begun {
            true => self,
            false => self.called(Verdict::NotStarted),
        }
    }

    /// Under a failure's board, a finding's cells would seem to be that board's.
    pub(super) fn beside_a_failure_of(mut self, step: &str) -> Finding {
        let is_its_own = self.step.as_deref().is_none_or(|it| it == step);
        if is_its_own && self.verdict.is_none() && !self.text.is_empty() {
            self.text
                .insert_str(0, "Your code was then tried on other examples. ");
        }
        self
    }

    pub(super) fn to_text(&self, lines: &Lines, token: &str) -> String {
        let verdict = self.verdict.map_or(String::new(), |it| it.to_string());
        let step = self.step.as_deref().unwrap_or_default();
        let text = if lines.has_an_odd_one {
            without_inference(&self.text)
        } else {
            self.text.clone()
        };
        let lines = lines.text.replace(BETWEEN_FIELDS, "");
        let is_final = self.is_final.to_string();
        let fields = [step, &verdict, &is_final, &lines, &text].join(BETWEEN_FIELDS);
        format!("{token}{fields}{token}")
    }

    /// The last finding in a test's output, unless that says nothing.
    pub fn read(stdout: &str, token: &str) -> Option<Finding> {
        let pieces: Vec<&str> = stdout.split(token).collect();
        // A finding that the time limit cut off has no token after it.
        let last = pieces
            .split_last()?
            .1
            .iter()
            .rfind(|it| it.contains(BETWEEN_FIELDS))?;
        let fields: Vec<&str> = last.splitn(5, BETWEEN_FIELDS).collect();
        let [step, verdict, is_final, lines, text] = fields.try_into().ok()?;
        (!text.is_empty() || !lines.is_empty()).then(|| Finding {
            step: (!step.is_empty()).then(|| step.to_owned()),
            verdict: VERDICTS.into_iter().find(|it| it.to_string() == verdict),
            lines: lines.to_owned(),
            is_final: is_final == "true",
            ..Finding::new(text, &[])
        })
    }
}

/// A remark on the student's own line is better evidence, and the two might disagree.
fn without_inference(text: &str) -> String {
    let (words, picture) = text.split_at(text.find("\n\n").unwrap_or(text.len()));
    let Some(end) = INFERS.iter().filter_map(|start| words.find(start)).min() else {
        return text.to_owned();
    };
    // The last sentence says what a picture shows.
    let caption = words.rfind(". ").filter(|_| words.ends_with(':'));
    format!(
        "{}.{}{picture}",
        &words[..end],
        caption.map_or("", |at| &words[at + 1..])
    )
}

#[cfg(test)]
mod tests {
    use super::without_inference;

    #[test]
    fn what_was_seen_stays_with_its_picture() {
        assert_eq!(
            without_inference("It misses row 9. So it stops. Mend that."),
            "It misses row 9."
        );
        assert_eq!(
            without_inference("It misses some. Either a or b. They are:\n\n x"),
            "It misses some. They are:\n\n x"
        );
        assert_eq!(
            without_inference("It is wrong. Very."),
            "It is wrong. Very."
        );
    }
}
