//! `from_str`, on good texts.

use sudoku_grid::Grid;
use sudoku_guard::catch;

use super::{Finding, Work, answer, cells, describe};
use crate::{Kind, as_editors_save, boards, differences, only, sdk_text, with};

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
            "from_str does not leave a '.' empty. A text of nothing but dots has digits in {filled}"
        )
    } else if let Some(pattern) = after_a_dot(&load) {
        format!("from_str loads a full board rightly, but {pattern}")
    } else if let Some(pattern) = cells::misplaced(&|cell, digit| load(&only(digit, &[cell]))) {
        format!("In from_str, a digit of the text {pattern}")
    } else if load(&puzzle)? != puzzle {
        let small = describe::smallest(puzzle, |grid| load(grid) != Some(*grid));
        format!(
            "from_str loads any one digit rightly, but not these together:\n\n{}",
            describe::picture(&small)
        )
    } else {
        let texts = as_editors_save(&puzzle).into_iter();
        let failing = texts.filter(|(_, text)| answer(|| parse(text)) != Some(Ok(puzzle)));
        let failing: Vec<&str> = failing.map(|(what, _)| what).collect();
        (!failing.is_empty()).then_some(())?;
        format!(
            "from_str loads a plain text, but not one that has {}. Give the whole text to \
             sdk_rows(text), which takes care of that.",
            failing.join(", or ")
        )
    };
    Some(Finding::new(text).of("parse"))
}

/// What one dot does to the digits after it, if the fault lies there.
fn after_a_dot(load: &dyn Fn(&Grid) -> Option<Grid>) -> Option<&'static str> {
    let full = boards(&[Kind::Solved])[0];
    let (wanted, row) = (with(full, 0, &[(4, 4)]), 4);
    let found = load(&wanted).filter(|found| *found != wanted && load(&full) == Some(full))?;
    Some(
        match (found.get(row, 4), found.get(row, 5), found.get(row + 1, 0)) {
            (0, 0, 0) => {
                "it stops at the first '.', and loads nothing after that. A dot should only leave its own cell empty."
            }
            (0, 0, _) => {
                "it loses the rest of a row after a '.'. At a dot, go on to the next character: `continue`, not `break`."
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
    let text = if uses_the_line {
        "from_str uses the line number as the row. The line number counts from 1, and counts \
         comments too, so it is only for messages. Number the rows with enumerate()."
            .to_owned()
    } else if refuses(&Grid::EMPTY) && !refuses(&full) {
        "from_str loads a full board, but not a text with a '.' in it. Digit::from_char gives None \
         for a dot, and that None is an empty cell, not a fault."
            .to_owned()
    } else if let Some(digits) =
        describe::only_some_digits(|digit| refuses(&only(digit, &[(4, 4)])))
    {
        format!("from_str refuses any text that holds {digits}.")
    } else if !refuses(&Grid::EMPTY) && refuses(&only(5, &[(4, 4)])) {
        "from_str loads a text of dots, but refuses any text with a digit in it.".to_owned()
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
        "from_str counts the lines of the text, so a comment or a blank line passes for a row. Count what sdk_rows gives.".to_owned()
    } else {
        let error = answer(|| parse(&sdk_text(&full)))?.err()?;
        let for_dots = answer(|| parse(&sdk_text(&Grid::EMPTY)))?.err()?;
        if for_dots != error {
            let text = "from_str calls every character bad, digits and dots alike. A character is bad only \
                        if it is not a digit and also not a dot: && and not ||.";
            return Some(Finding::new(text).of("parse"));
        }
        format!(
            "from_str refuses every good text, so the check that says {error:?} fires when it should not."
        )
    };
    Some(Finding::new(text).of("parse"))
}
