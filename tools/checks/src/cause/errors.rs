//! `from_str`, on bad texts.

use std::path::Path;

use sudoku_grid::{Cell, all_cells};
use sudoku_runner::catch;

use super::{Finding, Work, answer, describe, is_written};
use crate::source::Role::{self, *};
use crate::{Kind, boards, lines_named, sdk_lines, text_of};

/// The lines that make an error, with their tests and what those go by.
pub fn leading_to(error: Role) -> [Role; 3] {
    [error, Origin, Origin]
}

#[derive(PartialEq)]
enum Loaded {
    Accepted,
    Panicked,
    Refused(String),
}

impl Loaded {
    fn error(&self) -> Option<String> {
        match self {
            Loaded::Refused(message) => Some(message.clone()),
            _ => None,
        }
    }
}

/// Loads a good text after a change to its lines.
type Load<'a> = &'a dyn Fn(&dyn Fn(&mut Vec<String>)) -> Loaded;

pub fn examine(work: &Work) -> Option<Finding> {
    let parse = work.text.as_ref()?.parse;
    let rows = sdk_lines(&boards(&[Kind::Unfinished])[0]);
    let load: Load = &|change| {
        let mut lines = rows.clone();
        change(&mut lines);
        match answer(|| parse(&text_of(&lines))) {
            Some(Ok(_)) => Loaded::Accepted,
            Some(Err(message)) => Loaded::Refused(message),
            None => Loaded::Panicked,
        }
    };
    (load(&|_| {}) == Loaded::Accepted).then_some(())?;
    // Such a panic follows a check that works, and the test's own message explains it.
    let is_unwrapped = |text: String| {
        catch(|| parse(&text)).is_err_and(|panic| panic.message.contains("`Err` value"))
    };
    if is_unwrapped(text_of(&rows).replacen('.', "", 1)) || is_unwrapped(text_of(&rows[..8])) {
        return None;
    }
    let of_rows = |count| load(&|lines| lines.resize(count, rows[0].clone()));
    let of_length = |row: usize, length| load(&|lines| lines[row] = ".".repeat(length));
    let with = |bad: char, (row, col): Cell| {
        load(&|lines| lines[row].replace_range(col..=col, &bad.to_string()))
    };

    let samples = [
        of_rows(8),
        of_rows(10),
        of_length(4, 8),
        of_length(4, 10),
        with('%', (4, 4)),
    ];
    if samples.iter().all(|loaded| loaded.error().is_none()) {
        let text = "from_str does not refuse any bad text yet. It has three things to check: the \
                    number of rows, the length of each row, and each character.";
        let from_file = work.text.as_ref()?.load;
        return Some(
            Finding::new(text, &[]).not_started_unless(is_written(|| from_file(Path::new("")))),
        );
    }
    if let Some(finding) = samples
        .iter()
        .find_map(|loaded| unformatted(&loaded.error()?))
    {
        return Some(finding);
    }
    let takes_any_row = samples[2..]
        .iter()
        .all(|loaded| *loaded == Loaded::Accepted);
    // A check that is right about other faults is not the one to look at.
    let errors =
        |of: &[usize]| -> Vec<String> { of.iter().filter_map(|&at| samples[at].error()).collect() };
    let beside = |of: &'static [usize]| {
        move |text| Finding::new(text, &leading_to(RefusesBeside(errors(of))))
    };
    let unchecked_rows = || {
        let unchecked: Vec<usize> = (0..9)
            .filter(|&row| of_length(row, 8) == Loaded::Accepted)
            .collect();
        let rows = describe::units(sudoku_grid::UnitKind::Row, &unchecked);
        (!unchecked.is_empty()).then(|| format!("from_str does not check the length of {rows}."))
    };
    let dropped = "from_str accepts every bad row, whether it is short or long, or has a bad \
                   character. If you have written those checks, their error is dropped on its way \
                   out. Pass it on with ?.";
    (wrong_counts("a text of", "rows", 0, &of_rows).map(beside(&[2, 3, 4])))
        .or_else(|| {
            takes_any_row.then(|| {
                Finding::new(
                    dropped,
                    &[
                        RefusesBeside(errors(&[0, 1])),
                        Text(&["Ok(", ".ok()", "unwrap_or", "let _"]),
                    ],
                )
            })
        })
        .or_else(|| {
            wrong_counts("a row of", "characters", 1, &|length| of_length(0, length))
                .or_else(unchecked_rows)
                .map(beside(&[0, 1, 4]))
        })
        .or_else(|| wrong_characters(&with).map(beside(&[0, 1, 2, 3])))
        .or_else(|| {
            let text = "from_str drops a bad character without a word: it accepts a row of nine \
                        cells with a '%' among them. So the error here is only about the length \
                        of what is left.";
            let roles = [
                Says(samples[4].error()?),
                Origin,
                Text(&["chars()", "from_char", "continue"]),
                Origin,
            ];
            (load(&|lines| lines[4].insert(4, '%')) == Loaded::Accepted)
                .then(|| Finding::new(text, &roles))
        })
        .or_else(|| {
            let text = "from_str drops a short row without a word: it accepts nine good rows with \
                        a short one among them. So the error here is only about the number of \
                        rows that are left.";
            let roles = [Text(&["filter", "continue", "retain"]), Origin];
            (load(&|lines| lines.insert(4, ".".repeat(8))) == Loaded::Accepted)
                .then(|| Finding::new(text, &roles))
        })
        .or_else(|| wrong_line("a short row", load, &|row| _ = row.pop()))
        .or_else(|| wrong_line("a bad character", load, &|row| row.replace_range(4..5, "%")))
        .or_else(|| wrong_line("a long row", load, &|row| row.push('.')))
        .or_else(|| unquoted(samples[4].error()?))
}

/// An error that shows a placeholder, where its value belongs.
pub fn unformatted(message: &str) -> Option<Finding> {
    let name = message.split_once('{')?.1.split_once('}')?.0;
    let is_a_placeholder = name
        .chars()
        .all(|c| c.is_alphanumeric() || "_:?".contains(c));
    let text = format!(
        "The error says {{{name}}} just as you typed it. Only a macro such as format! or bail! \
         fills in the braces, so put format!(...) round that text."
    );
    is_a_placeholder.then(|| Finding::new(text, &[Says(message.to_owned())]))
}

/// `message` is the error for a percent sign.
fn unquoted(message: String) -> Option<Finding> {
    (!message.contains('%')).then_some(())?;
    let text = match message.contains("37") {
        true => "The error gives the bad character's code, 37 for '%'. Put the char itself into \
                 the message."
            .to_owned(),
        false => "The error for a bad character does not show it. Put the char that you are \
                  looking at into that message."
            .to_owned(),
    };
    Some(Finding::new(text, &[Says(message), Origin]))
}

fn wrong_counts(
    what: &str,
    noun: &str,
    least: usize,
    load: &dyn Fn(usize) -> Loaded,
) -> Option<String> {
    let counts = |loaded: Loaded| {
        let counts = (least..=12).filter(|&count| count != 9 && load(count) == loaded);
        let counts: Vec<usize> = counts.collect();
        let (fewer, more) = counts.split_at(counts.partition_point(|&count| count < 9));
        match (fewer.len() == 9 - least, more.len() == 3) {
            _ if counts.is_empty() => None,
            (true, true) => Some("any number of".to_owned()),
            (true, false) if more.is_empty() => Some("fewer than 9".to_owned()),
            (false, true) if fewer.is_empty() => Some("more than 9".to_owned()),
            _ => Some(describe::numbers(&counts).replace(" and ", " or ")),
        }
    };
    let accepts = counts(Loaded::Accepted).map(|counts| format!("accepts {what} {counts} {noun}"));
    let panics = counts(Loaded::Panicked).map(|counts| format!("panics on {what} {counts} {noun}"));
    let when = if panics.is_some() {
        ", before you use any of them, and make sure that the error is returned"
    } else {
        ". Count all of them, and make sure that the error is returned"
    };
    let faults = describe::list(accepts.iter().chain(&panics));
    (!faults.is_empty())
        .then(|| format!("from_str {faults}. Check that there are exactly 9 {noun}{when}."))
}

fn wrong_characters(with: &dyn Fn(char, Cell) -> Loaded) -> Option<String> {
    let bad = ['%', 'Z', 'x', '-', '/', ':', '#', ' ', 'é', '٣'];
    let are = |loaded: Loaded| -> Vec<String> {
        let same = bad.iter().filter(|&&c| with(c, (4, 4)) == loaded);
        same.map(|c| format!("{c:?}")).collect()
    };
    let (accepted, panicking) = (are(Loaded::Accepted), are(Loaded::Panicked));
    let unchecked: Vec<Cell> = all_cells()
        .filter(|&cell| with('%', cell) == Loaded::Accepted)
        .collect();
    Some(if unchecked.len() == 81 && accepted.len() == bad.len() {
        "from_str takes any character for a cell. So follow a '%' through it. A condition must \
         tell it from a digit and from a dot, and the error must be returned."
            .to_owned()
    } else if !panicking.is_empty() {
        let and = match accepted.is_empty() {
            true => String::new(),
            false => format!(", and accepts {}", describe::list(accepted)),
        };
        format!(
            "from_str panics on {}{and}. Only '1' to '9' and '.' are cells. Test for those before \
             you use the character, and return an error with bail! for any other.",
            describe::list(panicking)
        )
    } else if !unchecked.is_empty() && unchecked.len() < 81 {
        format!(
            "from_str notices a bad character, {}",
            describe::overlooked(&unchecked)
        )
    } else if !accepted.is_empty() {
        format!(
            "from_str refuses other bad characters, but accepts {}. Only '1' to '9' and '.' are \
             cells.",
            describe::list(accepted)
        )
    } else {
        return None;
    })
}

fn wrong_line(fault: &str, load: Load<'_>, spoil: &dyn Fn(&mut String)) -> Option<Finding> {
    // The seventh row is spoilt, with this many comments above it.
    let named = |comments: usize| {
        let loaded = load(&|lines| {
            spoil(&mut lines[6]);
            lines.splice(..0, vec!["#".to_owned(); comments]);
        });
        Some(lines_named(&loaded.error()?))
    };
    let quotes_the_row = load(&|lines| {
        lines[6] = "123456789".to_owned();
        spoil(&mut lines[6]);
    });
    let how = match (&named(0)?[..], &named(20)?[..]) {
        (plain, commented) if plain.contains(&7) && commented.contains(&27) => return None,
        _ if quotes_the_row.error()?.contains("line 1234") => {
            "has the row's text where the line's number belongs"
        }
        ([], _) => "does not say \"line N\". Those are the words that a person looks for",
        ([6], [6]) => "gives the row's index, which counts from 0, as its line",
        ([7], [7]) => {
            "gives the row's number as its line. They differ once there is a comment or a blank \
             line"
        }
        ([6], [26]) => "gives a line that is one too low",
        ([8], [28]) => "gives a line that is one too high",
        ([4 | 5], [4 | 5]) => "gives the column as its line",
        (plain, commented) if plain == commented => {
            "gives a number that does not come from the row's line"
        }
        _ => "gives a number that is not its line",
    };
    let text =
        format!("The error for {fault} {how}. Use the line number from sdk_rows, just as it is.");
    Some(Finding::new(
        text,
        &leading_to(Says(quotes_the_row.error()?)),
    ))
}
