//! Bad texts, and what their errors must say.

use sudoku_grid::all_cells;
use sudoku_runner::{Failure, catch};
use sudoku_words::{counted, listed, numbered};

use super::code::BoardCode;
use super::loading::Loader;
use super::texts::{some_rows, text_of, with_character, with_row_count, with_row_length};
use crate::probe::off_by_one;

/// No message has these unless it quotes them.
const RARE: &str = "%@Zq&~+";
/// What other formats take for a cell, the neighbours of the digits, and characters of two, three
/// and four bytes.
const AWKWARD: &str = "x-/:#é٣€🙂";

impl BoardCode {
    pub fn must_refuse_too_few_or_too_many_rows(self) {
        Loader::FromStr(self).check_row_counts();
    }

    pub fn must_refuse_short_and_long_rows(self) {
        Loader::FromStr(self).check_row_lengths();
    }

    pub fn must_quote_each_bad_character(self) {
        Loader::FromStr(self).check_bad_characters();
    }

    pub fn must_count_every_line_of_the_text(self) {
        let loader = Loader::FromStr(self);
        let above = "# a comment\n\n";
        let text = format!("{above}{}", with_character('%', (3, 0)));
        loader
            .refusal(&text, "a bad character")
            .with_line(6)
            .with_character('%');
        let text = format!("{above}{}", with_row_length(3, 8));
        loader.refusal(&text, "a row of 8 cells").with_line(6);
    }
}

impl Loader {
    pub fn check_row_counts(self) {
        // Refusing everything earns nothing.
        let good = with_row_count(9);
        if let Err(error) = self.load(&good, "a good text") {
            let symptom = format!("{} refused a good text: {error}", self.name());
            Failure::new(symptom, numbered(&good)).raise();
        }
        for count in [8, 10, 0, 1, 18] {
            let probe = move || {
                format!(
                    "Of the texts with 0 to 12 rows, {}",
                    self.accepted(0, &with_row_count)
                )
            };
            self.probed_refusal(&with_row_count(count), &counted(count as u64, "row"), probe);
        }
    }

    pub fn check_row_lengths(self) {
        for row in 0..9 {
            for length in [8, 10, 1, 20] {
                let fault = format!("a row of {}", counted(length as u64, "cell"));
                let probe = move || {
                    let accepted = self.accepted(1, &|length| with_row_length(row, length));
                    format!("Of the texts with 1 to 12 cells in that row, {accepted}")
                };
                let text = with_row_length(row, length);
                self.probed_refusal(&text, &fault, probe).with_line(row + 1);
            }
        }
        let mut rows = some_rows();
        let moved = rows[2].split_off(8);
        rows[3].insert_str(0, &moved);
        self.refusal(&text_of(&rows), "81 cells, but not nine in each row");
    }

    pub fn check_bad_characters(self) {
        let everywhere = all_cells().zip(RARE.chars().cycle());
        for (cell, bad) in everywhere.chain(AWKWARD.chars().map(|bad| ((4, 4), bad))) {
            let probe = move || {
                let is_accepted = |bad| self.grid(&with_character(bad, cell)).is_some();
                characters_that("accepts", "does not accept", &is_accepted)
            };
            let (text, fault) = (
                with_character(bad, cell),
                format!("the bad character {bad:?}"),
            );
            self.probed_refusal(&text, &fault, probe)
                .with_line(cell.0 + 1)
                .with_character(bad);
        }
        // A space is hard to quote, and a message may fairly call this row a short one.
        self.refusal(&with_character(' ', (4, 4)), "a space for a cell")
            .with_line(5);
        let mut rows = some_rows();
        rows[4].replace_range(..2, "é");
        self.refusal(&text_of(&rows), "a row of 8 characters that takes 9 bytes")
            .with_line(5);
    }

    fn refusal(self, text: &str, fault: &str) -> Refusal {
        self.probed_refusal(text, fault, String::new)
    }

    /// Fails the test, with the facts of `probe`, if the text is accepted.
    fn probed_refusal(
        self,
        text: &str,
        fault: &str,
        probe: impl FnOnce() -> String + Send + 'static,
    ) -> Refusal {
        let what = format!("a text with {fault}");
        let Err(message) = self.load(text, &what) else {
            let symptom = format!("{} accepted {what}.", self.name());
            Failure::new(symptom, numbered(text))
                .with_probe(probe)
                .raise();
        };
        let text = text.to_owned();
        Refusal {
            loader: self,
            text,
            what,
            message,
        }
    }

    /// For which sizes from `least` to 12 a text is accepted.
    fn accepted(self, least: usize, text_of_size: &dyn Fn(usize) -> String) -> String {
        let sizes = (least..=12).filter(|&size| self.grid(&text_of_size(size)).is_some());
        format!("it accepts those with {}.", listed(sizes, "or"))
    }

    /// For a probe: the error's message, or nothing if there is none.
    fn message(self, text: &str) -> String {
        let result = catch(|| self.load(text, "a text"));
        result.ok().and_then(Result::err).unwrap_or_default()
    }
}

/// A bad text that was rightly refused.
struct Refusal {
    loader: Loader,
    text: String,
    what: String,
    message: String,
}

impl Refusal {
    /// Fails the test unless the error names this line.
    fn with_line(self, line: usize) -> Refusal {
        if lines_named(&self.message).contains(&line) {
            return self;
        }
        let (loader, text) = (self.loader, self.text.clone());
        // The same fault, further and further down.
        let probe = move || {
            let named = |blanks: usize| {
                let message = loader.message(&("\n".repeat(blanks) + &text));
                Some((line + blanks, *lines_named(&message).first()?))
            };
            let Some(lines) = (0..4).map(named).collect::<Option<Vec<_>>>() else {
                return String::new();
            };
            let how = off_by_one(&lines).map_or(String::new(), |how| format!(" Each is {how}."));
            let named = listed(lines.iter().map(|it| it.1), "and");
            format!(
                "With 0, 1, 2 and 3 blank lines added at the top, it names the lines {named}.{how}"
            )
        };
        self.lacks(&format!("\"line {line}\""))
            .with_probe(probe)
            .raise()
    }

    /// Fails the test unless the error quotes this character.
    fn with_character(self, bad: char) {
        if !quotes(&self.message, bad) {
            let (loader, text) = (self.loader, self.text.clone());
            let probe = move || {
                let message = |other: char| loader.message(&text.replace(bad, &other.to_string()));
                characters_that("quotes", "does not quote", &|other| {
                    quotes(&message(other), other)
                })
            };
            self.lacks(&format!("the {bad:?}"))
                .with_probe(probe)
                .raise();
        }
    }

    fn lacks(&self, fact: &str) -> Failure {
        let Refusal {
            loader,
            text,
            what,
            message,
        } = self;
        Failure::new(
            format!(
                "{} rightly refused {what}, but its error lacks {fact}.",
                loader.name()
            ),
            format!("{}\nThe error: {message}", numbered(text)),
        )
    }
}

/// Sorts a few bad characters, each put in the same cell, by what the loader does with them.
fn characters_that(does: &str, does_not: &str, holds: &dyn Fn(char) -> bool) -> String {
    let (yes, no): (Vec<char>, Vec<char>) = "%@Zé٣€".chars().partition(|&bad| holds(bad));
    let sides = [(does, yes, "and"), (does_not, no, "or")].into_iter();
    let clauses = sides
        .filter(|side| !side.1.is_empty())
        .map(|(verb, characters, word)| {
            format!(
                "it {verb} {}",
                listed(characters.iter().map(|c| format!("{c:?}")), word)
            )
        });
    format!(
        "In that cell, {}.",
        clauses.collect::<Vec<_>>().join(", but ")
    )
}

fn quotes(message: &str, character: char) -> bool {
    message.contains(character) || message.contains(&character.escape_default().to_string())
}

/// The numbers that follow the word "line" in a message.
fn lines_named(message: &str) -> Vec<usize> {
    let number = |after: &str| {
        let digits: String = after.chars().take_while(char::is_ascii_digit).collect();
        digits.parse().ok()
    };
    let message = message.to_lowercase();
    message.split("line ").skip(1).filter_map(number).collect()
}
