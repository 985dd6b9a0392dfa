//! `from_str`, on good texts.

use sudoku_grid::{Cell, Grid, all_cells};
use sudoku_runner::catch;

use super::errors::leading_to;
use super::{Finding, Work, answer, cells, describe, inside};
use crate::source::Code;
use crate::source::Role::*;
use crate::{Kind, as_editors_save, boards, differences, only, sdk_text, text_of, with};

pub fn examine(work: &Work) -> Option<Finding> {
    let parse = work.text.as_ref()?.parse;
    let load = |grid: &Grid| answer(|| parse(&sdk_text(grid)))?.ok();
    if let Some(finding) = refusals(work) {
        return Some(finding);
    }
    let puzzle = boards(&[Kind::Unfinished])[0];
    let text = if load(&Grid::EMPTY)? != Grid::EMPTY {
        let filled = describe::cells(&differences(&load(&Grid::EMPTY)?, &Grid::EMPTY));
        format!(
            "from_str does not leave a '.' empty. A text of nothing but dots has digits in \
             {filled}"
        )
    } else if let Some(pattern) = after_a_dot(&load) {
        format!("from_str loads a full board rightly, but {pattern}")
    } else if let Some(pattern) = cells::misplaced(&|cell, digit| load(&only(digit, &[cell]))) {
        format!("In from_str, a digit of the text {pattern}")
    } else if let Some(finding) = as_stored(work) {
        return Some(finding);
    } else if let Some(wrong) = [puzzle, only(5, &[(0, 0), (0, 4)])]
        .into_iter()
        .find(|grid| load(grid) != Some(*grid))
    {
        let small = describe::smallest(wrong, |grid| load(grid) != Some(*grid));
        format!(
            "from_str loads any one digit rightly, but not these together, so one disturbs \
             another:\n\n{}",
            describe::picture(&small)
        )
    } else {
        let texts = as_editors_save(&puzzle).into_iter();
        let failing = texts.filter(|(_, text)| answer(|| parse(text)) != Some(Ok(puzzle)));
        let (whats, texts): (Vec<&str>, Vec<String>) = failing.unzip();
        let text = texts.first()?;
        let seen = format!(
            "from_str loads a plain text, but not one that has {}.",
            whats.join(", or ")
        );
        if Code::of(&["from_str"]).count("sdk_rows ( text )") > 0
            && let Some(Err(error)) = answer(|| parse(text))
        {
            let text = format!(
                "{seen} sdk_rows takes care of that, so look at the check that refuses it. A line \
                 number counts the comments and blank lines too."
            );
            return Some(Finding::new(text, &leading_to(Says(error))).of("parse"));
        }
        format!("{seen} Give the whole text to sdk_rows(text), which takes care of that.")
    };
    Some(Finding::new(text, &[Place, Origin, Guard, Origin, Loop]).of("parse"))
}

/// Where `from_str` stores something else than `set` does.
fn as_stored(work: &Work) -> Option<Finding> {
    let work = work.text.as_ref()?;
    let parsed = |grid: &Grid| (work.inside_parsed)(&sdk_text(grid));
    let (empty, dots, five) = (
        (work.inside)(&[]),
        parsed(&Grid::EMPTY),
        parsed(&only(5, &[(4, 4)])),
    );
    let is_lost = (work.parse)(&sdk_text(&only(5, &[(4, 4)]))) == Ok(Grid::EMPTY);
    if let Some(finding) = cells::two_kinds_of_empty(work) {
        return Some(finding);
    }
    let text = if let Some((dot, new)) = inside::difference(&dots, &empty) {
        format!(
            "An empty cell is stored in two ways: empty() stores {new}, but from_str stores {dot} \
             for a dot. Use one everywhere."
        )
    } else if let Some((value, by_set)) = inside::difference(&five, &dots)
        .and(inside::difference(&five, &(work.inside)(&[((4, 4), 5)])))
    {
        format!(
            "For a 5, set() stores {by_set}, but from_str stores {value}{}.",
            inside::meaning_of(value)
        )
    } else if is_lost {
        "from_str returns an empty board, whatever digits the text has. So follow one digit. Its \
         character must become a Digit, and that must be stored in the very board that is returned."
            .to_owned()
    } else {
        return None;
    };

    Some(
        Finding::new(
            text,
            &[inside::CHARACTER_CODE, Place, Guard, Origin, Answer, Origin],
        )
        .of("parse"),
    )
}

/// What one dot does to the digits after it, if the fault lies there.
fn after_a_dot(load: &dyn Fn(&Grid) -> Option<Grid>) -> Option<&'static str> {
    let full = boards(&[Kind::Solved])[0];
    let (wanted, row) = (with(full, 0, &[(4, 4)]), 4);
    let found = load(&wanted).filter(|found| *found != wanted && load(&full) == Some(full))?;
    Some(
        match (found.get(row, 4), found.get(row, 5), found.get(row + 1, 0)) {
            (0, 0, 0) => {
                "it stops at the first '.', and loads nothing after that. A dot should only leave \
                 its own cell empty."
            }
            (0, 0, _) => {
                "it loses the rest of a row after a '.'. At a dot, go on to the next character: \
                 `continue`, not `break`."
            }
            (digit, _, _) if digit == full.get(row, 5) => {
                "the digits after a '.' slip to the left. A dot takes up a column too, so count it."
            }
            (digit, _, _) if digit == full.get(row, 3) => {
                "a '.' gets the digit of the cell before it."
            }
            _ => return None,
        },
    )
}

/// Why good texts give no board at all. The later steps cannot work until they do.
pub fn refusals(work: &Work) -> Option<Finding> {
    let parse = work.text.as_ref()?.parse;
    let refuses =
        |grid: &Grid| answer(|| parse(&sdk_text(grid))).is_none_or(|board| board.is_err());
    let full = boards(&[Kind::Solved])[0];
    // An index that grows with the comments above the board can only be a line number.
    let commented = "#\n".repeat(40) + &sdk_text(&full);
    let uses_the_line = catch(|| parse(&commented)).is_err_and(|panic| {
        ["is 40", "is 41"]
            .iter()
            .any(|index| panic.message.ends_with(index))
    });
    let its_check = || {
        let digits = (1..=9).map(|digit| only(digit, &[(4, 4)]));
        let grids = [full, Grid::EMPTY, only(5, &[(0, 0), (0, 1)])]
            .into_iter()
            .chain(digits);
        let mut texts = grids.map(|grid| sdk_text(&grid)).chain([commented.clone()]);
        leading_to(
            texts
                .find_map(|text| answer(|| parse(&text))?.err())
                .map_or(Test, Says),
        )
    };
    let text = if uses_the_line {
        let text = "from_str uses the line number as the row. The line number counts from 1, and \
                    counts comments too, so it is only for messages. Number the rows with \
                    enumerate().";
        return Some(Finding::new(text, &[Place, Origin]).of("parse"));
    } else if refuses(&Grid::EMPTY) && !refuses(&full) {
        let dots: Vec<Cell> = all_cells()
            .filter(|&cell| refuses(&with(full, 0, &[cell])))
            .collect();
        match dots.len() {
            0 => "from_str loads a board with one dot, but not one with many. Any number of cells \
                  may be empty."
                .to_owned(),
            81 => "from_str loads a full board, but not a text with a '.' in it. So follow a dot \
                   through its conditions. It is a good character, although it is no digit, and \
                   it takes up a cell."
                .to_owned(),
            _ => format!(
                "from_str takes a dot in most places, but refuses one in {} Does something trim \
                 the dots off a row?",
                describe::cells(&dots)
            ),
        }
    } else if let Some(digits) =
        describe::only_some_digits(|digit| refuses(&only(digit, &[(4, 4)])))
    {
        format!(
            "from_str refuses any text that holds {digits}. Look at the range of digits that it \
             allows."
        )
    } else if !refuses(&Grid::EMPTY) && refuses(&only(5, &[(4, 4)])) {
        "from_str loads a text of dots, but refuses any text with a digit in it. Look at how it \
         turns a character into a digit, and tests it."
            .to_owned()
    } else if !refuses(&full) && refuses(&only(5, &[(0, 0), (0, 1)])) {
        "from_str refuses a board that repeats a digit. Loading does not check the rules: that is \
         part 2's business."
            .to_owned()
    } else if !refuses(&full)
        && parse(&commented).is_err()
        && parse(&format!("{}\n", sdk_text(&full))).is_err()
        && answer(|| parse(&sdk_text(&full).replace('\n', " \n")))
            .is_some_and(|board| board.is_ok())
    {
        "from_str counts the lines of the text, so a comment or a blank line passes for a row. \
         Count what sdk_rows gives."
            .to_owned()
    } else {
        let error = answer(|| parse(&sdk_text(&full)))?.err()?;
        let for_dots = answer(|| parse(&sdk_text(&Grid::EMPTY)))?.err()?;
        let fires = format!(
            "from_str refuses every good text, so the check that says \"{error}\" fires when it \
             should not."
        );
        let loads = |rows, length| {
            answer(|| parse(&text_of(&vec!["1".repeat(length); rows]))).is_none_or(|it| it.is_ok())
        };
        let sizes = [(8, 9), (10, 9), (9, 8), (9, 10)];
        if let Some((rows, length)) = sizes
            .into_iter()
            .find(|&(rows, length)| loads(rows, length))
        {
            let noun = if rows == 9 { "characters" } else { "rows" };
            let text = format!(
                "{fires} It lets {rows} rows of {length} characters pass. So it compares the \
                 number of {noun} wrongly, or drops or adds one before it counts."
            );
            return Some(Finding::new(text, &its_check()).of("parse"));
        }
        match for_dots != error
            && error.contains(&full.get(0, 0).to_string())
            && for_dots.contains('.')
        {
            true => format!(
                "{fires} It calls every character bad. A character is bad only if it is no digit \
                 and also no dot."
            ),
            false => {
                format!("{fires} Look at its condition, and at where the value in it comes from.")
            }
        }
    };
    Some(Finding::new(text, &its_check()).of("parse"))
}
