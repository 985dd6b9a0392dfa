//! `from_file`, beside `from_str` on the same text.

use sudoku_grid::Grid;

use super::{Finding, Work, answer, errors};
use crate::source::Role::{self, *};
use crate::{
    Kind, as_editors_save, boards, scratch_file, scratch_path, sdk_lines, sdk_text, text_of,
};

const READS: Role = Text(&[
    "read_to",
    "File::",
    ".exists(",
    ".parse",
    "from_str(",
    "context(",
]);

pub fn examine(work: &Work) -> Option<Finding> {
    of_good_files(work).or_else(|| of_bad_files(work).map(|finding| finding.of("file")))
}

pub fn of_good_files(work: &Work) -> Option<Finding> {
    let work = work.text.as_ref()?;
    let puzzle = boards(&[Kind::Unfinished])[0];
    let good = sdk_text(&puzzle);
    let path = scratch_file("good.sdk", &good);
    let (parsed, loaded) = ((work.parse)(&good).ok()?, (work.load)(&path));
    let is_from =
        |error: &str, text: &str| (work.parse)(text).is_err_and(|cause| error.contains(&cause));
    let text = match loaded {
        Ok(Grid::EMPTY) if parsed != Grid::EMPTY => "from_file returns an empty board for a good \
                                                     file. Return the board that parse() gives."
            .to_owned(),
        Ok(board) if board != parsed => {
            "from_file returns another board than from_str makes of the same text. It should read \
             the file that `path` names, and return what parse() makes of that text, unchanged."
                .to_owned()
        }
        Ok(_) => {
            let mut texts = as_editors_save(&puzzle).into_iter();
            let differs =
                |text: &str| (work.load)(&scratch_file("good.sdk", text)) != (work.parse)(text);
            let (what, _) = texts.find(|(_, text)| differs(text))?;
            format!(
                "from_str loads a text that has {what}, but from_file does not. So it changes or \
                 checks the text itself. Hand all of it to parse(), unchanged."
            )
        }
        Err(error) if is_from(&error, "") && is_from(&error, &good[..9]) => {
            "from_file parses the file's name, or only a piece of the file, and not the whole text."
                .to_owned()
        }
        Err(error) if is_from(&error, "") => "from_file parses an empty text. What it reads from \
                                              the file does not reach parse()."
            .to_owned(),
        Err(error) if is_from(&error, &good[..9]) || is_from(&error, &good.replace('\n', "")) => {
            "from_file parses a text of one line. That is the file's name, or its first line, or \
             its lines without their line ends. Parse the whole text, unchanged."
                .to_owned()
        }
        Err(error) if error.contains("os error") => "The file exists, but from_file cannot open \
                                                     it. So it opens another path than the one \
                                                     that it is given."
            .to_owned(),
        Err(_) => "from_str accepts this text, but from_file does not. So a check of its own \
                   fires, or it changes the text. It should read the file that `path` names, and \
                   parse all of it."
            .to_owned(),
    };
    Some(Finding::new(text, &[Any, READS]).of("file"))
}

fn without_its_path(source: &str) -> Finding {
    let text = format!(
        "The error that comes from {source} does not have the path in it. Add the path to this \
         error with .with_context(...), and see that the message names `path`."
    );
    Finding::new(text, &[Any, READS])
}

fn of_bad_files(work: &Work) -> Option<Finding> {
    let work = work.text.as_ref()?;
    let rows = sdk_lines(&boards(&[Kind::Unfinished])[0]);
    let missing = answer(|| (work.load)(&scratch_path("missing.sdk")));
    if let Some(Ok(_)) = missing {
        // The test's own advice says what to do.
        return Some(Finding::new("", &[Any, READS]));
    } else if let Some(Err(error)) = missing
        && !error.contains("missing.sdk")
    {
        return errors::unformatted(&error).or_else(|| Some(without_its_path("reading the file")));
    }
    let bad_character = text_of(&rows).replacen('.', "%", 1);
    let long_row = text_of(&rows).replacen('\n', ".\n", 1);
    let bad_texts = [
        bad_character,
        long_row,
        text_of(&rows[..8]),
        text_of(&rows) + &rows[0],
    ];
    let mut is_refused = Vec::new();
    for bad in bad_texts {
        let Some(Err(cause)) = answer(|| (work.parse)(&bad)) else {
            continue;
        };
        let loaded = (work.load)(&scratch_file("bad.sdk", bad));
        if let Err(error) = &loaded {
            if let Some(finding) = errors::unformatted(error) {
                return Some(finding);
            } else if !error.contains("bad.sdk") {
                return Some(without_its_path("parse()"));
            } else if !error.contains(&cause) {
                let text = "from_file replaces the error from parse() with one of its own, so the \
                            line is lost. with_context adds the path and keeps the cause.";
                return Some(Finding::new(text, &[Any, READS]));
            }
        }
        is_refused.push(loaded.is_err());
    }
    let text = match (is_refused.contains(&false), is_refused.contains(&true)) {
        (false, _) => return None,
        (true, false) => {
            "from_str refuses a bad text, but from_file returns a board all the same. Pass that \
             error on with ?."
        }
        (true, true) => {
            "from_file accepts a bad text that from_str refuses. So it cuts or changes the text \
             first, or has a loader of its own. Hand all of it to parse()."
        }
    };
    Some(Finding::new(text, &[Any, READS]))
}
