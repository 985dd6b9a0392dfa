//! The names of the files in a download, and of the feedback that goes back.
//!
//! ```text
//! Canvas   NAME[_LATE]_USER_ATTACHMENT_FILE     NAME[_LATE]_USER_text.html     [LATE_]anon_ID_ATTACHMENT_FILE
//! Moodle   NAME_PARTICIPANT_assignsubmission_PLUGIN[_]/FILE     NAME_PARTICIPANT_assignsubmission_PLUGIN_FILE
//! ```

use unicode_normalization::UnicodeNormalization;

use super::Site;
use crate::spelling::{is_number, loose};

/// What a name in a download says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub site: Site,
    pub name: String,
    /// Canvas's user, or Moodle's participant.
    pub id: String,
    pub is_late: bool,
    /// On Canvas, a later upload has a higher number.
    pub attachment: Option<u64>,
    /// The student's own name for the file. It is empty for Moodle's folder itself.
    pub file: String,
}

impl Label {
    pub fn parse(path: &str, is_enrolled: &dyn Fn(&str) -> bool) -> Option<Label> {
        let path: String = path.nfc().collect();
        of_moodle(&path).or_else(|| of_canvas(&path, is_enrolled))
    }

    /// Moodle's participants, and Canvas's anonymous students, get another id with each assignment.
    pub fn has_lasting_id(&self) -> bool {
        self.site == Site::Canvas && is_number(&self.id)
    }

    /// Canvas takes the first two numbers in the name as the user and one of their attachments.
    pub fn canvas_feedback(&self, extension: &str) -> Option<String> {
        let name = loose(&self.name).replace(char::is_numeric, "");
        let (id, attachment) = (&self.id, self.attachment?);
        Some(format!("{name}_{id}_{attachment}_feedback.{extension}"))
    }
}

/// Moodle takes what follows the first `_` as the participant.
pub fn moodle_feedback(name: &str, participant: &str) -> String {
    let name = name.replace('_', " ");
    let name = name.replace(|c: char| c.is_control() || "&<>\"`|':\\/".contains(c), "");
    // Whoever unpacks the zip may skip a name that starts with a dot.
    let name = name.trim_start_matches('.');
    format!("{name}_{participant}_assignsubmission_file/feedback.html")
}

fn of_moodle(path: &str) -> Option<Label> {
    let (student, rest) = path.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_')?;
    let (_plugin, file) = rest.split_once(['_', '/']).unwrap_or_default();
    (is_number(id) && !name.contains('/')).then(|| Label {
        site: Site::Moodle,
        name: name.to_owned(),
        id: id.to_owned(),
        is_late: false,
        attachment: None,
        file: file.trim_start_matches('/').to_owned(),
    })
}

fn of_canvas(path: &str, is_enrolled: &dyn Fn(&str) -> bool) -> Option<Label> {
    let words: Vec<&str> = path.split('_').collect();
    let is_anonymous = |at: usize| matches!(words[..at], ["anon"] | ["LATE", "anon"]);
    let is_id = |at: usize| {
        let is_followed = match words[at..] {
            [_, "text.html" | "link.html"] => true,
            [_, attachment, _, ..] => is_number(attachment),
            _ => false,
        };
        is_followed && (is_number(words[at]) || is_anonymous(at))
    };
    let mut at = (1..words.len()).find(|&at| is_id(at))?;
    // A name may end in a number, as `team_1` does.
    if !is_enrolled(words[at]) && is_id(at + 1) && is_enrolled(words[at + 1]) {
        at += 1;
    }
    let is_late =
        |word: &&str| *word == "LATE" || (*word == "late" && at > 1 && words[at - 1] == "late");
    let name: Vec<&str> = words[..at]
        .iter()
        .copied()
        .filter(|word| !is_late(word))
        .collect();
    let attachment = words[at + 1].parse().ok();
    (!path.contains('/')).then(|| Label {
        site: Site::Canvas,
        name: name.join("_"),
        id: format!(
            "{}{}",
            if is_anonymous(at) { "anon_" } else { "" },
            words[at]
        ),
        is_late: name.len() < at,
        attachment,
        file: words[at + 1 + usize::from(attachment.is_some())..].join("_"),
    })
}

/// `board-2.rs` and `board (2).rs` are copy 2 of `board.rs`, as sites and browsers name them.
/// After the seventh copy, Canvas puts a UUID in place of the number.
pub fn original_and_copy(path: &str) -> (String, u16) {
    let split = || {
        let (stem, extension) = path.rsplit_once('.')?;
        let (stem, number) = match (without_uuid(stem), stem.strip_suffix(')')) {
            (Some(stem), _) => (stem, "8"),
            (None, Some(stem)) => stem.rsplit_once('(')?,
            (None, None) => stem.rsplit_once('-')?,
        };
        let number: u16 = number.parse().ok().filter(|_| !extension.contains('/'))?;
        let (original, _) = original_and_copy(&format!("{}.{extension}", stem.trim_end()));
        Some((original, number))
    };
    split().unwrap_or((path.to_owned(), 0))
}

fn without_uuid(stem: &str) -> Option<&str> {
    [12, 4, 4, 4, 8].iter().try_fold(stem, |stem, &length| {
        let (rest, group) = stem.rsplit_once('-')?;
        (group.len() == length && group.bytes().all(|it| it.is_ascii_hexdigit())).then_some(rest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(path: &str) -> String {
        Label::parse(path, &|id| id == "42").map_or(String::new(), |it| {
            let late = if it.is_late { " late" } else { "" };
            format!("{} {}|{}{late}|{}", it.site, it.name, it.id, it.file)
        })
    }

    #[test]
    fn a_name_says_whose_file_it_is() {
        for (path, meaning) in [
            ("doejo_42_7_board-1.rs", "Canvas doejo|42|board-1.rs"),
            (
                "de_la_doe_LATE_42_7_my_work.zip",
                "Canvas de_la_doe|42 late|my_work.zip",
            ),
            (
                "doe_42_7_43_8_LATE_board.rs",
                "Canvas doe|42|43_8_LATE_board.rs",
            ),
            ("team_1_42_7_board.rs", "Canvas team_1|42|board.rs"),
            ("late_42_text.html", "Canvas late|42|text.html"),
            (
                "LATE_anon_x7Yz9_7_a.zip",
                "Canvas anon|anon_x7Yz9 late|a.zip",
            ),
            (
                "Zoe\u{308} Doe_9_assignsubmission_file/a/b.rs",
                "Moodle Zoë Doe|9|a/b.rs",
            ),
            (
                "Jo_Doe_9_assignsubmission_file_/b.rs",
                "Moodle Jo_Doe|9|b.rs",
            ),
            (
                "Jo_9_assignsubmission_file_my_work.zip",
                "Moodle Jo|9|my_work.zip",
            ),
            ("Jo_9_assignsubmission_onlinetext", "Moodle Jo|9|"),
            ("s1042.zip", ""),
            ("jo_2_final.zip", ""),
            ("jo_1_2", ""),
        ] {
            assert_eq!(read(path), meaning, "{path}");
        }
    }

    #[test]
    fn no_number_in_a_name_can_send_feedback_to_somebody_else() {
        let label = Label::parse("team_1_42_7_board.rs", &|id| id == "42").unwrap();
        assert_eq!(
            label.canvas_feedback("rs").unwrap(),
            "team_42_7_feedback.rs"
        );
        assert_eq!(
            moodle_feedback("a_8_b/c", "9"),
            "a 8 bc_9_assignsubmission_file/feedback.html"
        );
    }

    #[test]
    fn a_copy_has_its_number() {
        for (path, original, copy) in [
            ("board.rs", "board.rs", 0),
            ("a/board-12.rs", "a/board.rs", 12),
            ("board (1)-2.rs", "board.rs", 2),
            (
                "board-3f2504e0-4f89-41d3-9a0c-030500000001.rs",
                "board.rs",
                8,
            ),
            ("week-1.old/board", "week-1.old/board", 0),
        ] {
            assert_eq!(original_and_copy(path), (original.to_owned(), copy));
        }
    }
}
