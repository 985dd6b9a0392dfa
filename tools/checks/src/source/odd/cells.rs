//! Rows and columns that are mixed up, as far as their names tell.

use sudoku_grid::UnitKind::{self, Column, Row};

use crate::source::axis;
use crate::source::outline::Statement;
use crate::source::relations::units_of;

type Words<'a> = &'a [&'a str];

pub fn not_row_then_column(it: Statement<'_>) -> Option<String> {
    let (words, function) = (it.words(), it.function()?);
    // In a loader, `c` is a character and `(col, c)` is no cell.
    let reads_text = function
        .inside()
        .any(|it| it.has(&["chars", "'.'", "enumerate"]));
    (1..words.len()).find_map(|at| {
        let (row, col) = pair_at(&words[at..])?;
        let is_used = words[at] != "(" || ["get", "set", "can_place"].contains(&words[at - 1]);
        let is_handed_on = ["Some", "push"].contains(&words[at.saturating_sub(2)]) && !function.defines()?.contains("next");
        let is_a_cell = is_used || is_handed_on;
        let is_fixed = |part: Words<'_>| matches!(part, [only] if only.parse::<u8>().is_ok());
        let is_shifted = |part: Words<'_>| matches!(part, [name, "+" | "-", "1"] if axis::of_name(name).is_some());
        let [first, second] = [row, col].map(|part| part.join(" ").replace(" . ", "."));
        Some(match (axis::of(row), axis::of(col)) {
            _ if !is_a_cell && reads_text => return None,
            (Some(Column), Some(Row)) if is_swapped_on_purpose(it, words[at]) => return None,
            (Some(Column), Some(Row)) => format!("This has `{first}` before `{second}`, but the row comes first."),
            (other, Some(Row)) if is_a_cell || other.is_some() => format!("This has `{second}` where the column belongs."),
            (Some(Column), other) if is_a_cell || other.is_some() => format!("This has `{first}` where the row belongs."),
            _ if !is_a_cell => return None,
            _ if is_fixed(row) || is_fixed(col) => "This has a fixed number for a row or a column.".to_owned(),
            _ if is_shifted(row) || is_shifted(col) => "This shifts the cell by 1, but rows and columns count from 0 everywhere.".to_owned(),
            _ if row == col => format!("This has `{first}` for both the row and the column."),
            _ => return None,
        })
    })
}

/// A board may be stored column by column, and a copy of the rows' loops may walk the columns.
fn is_swapped_on_purpose(it: Statement<'_>, bracket: &str) -> bool {
    let has_the_row_first = |it: Statement<'_>| {
        let words = it.words();
        words
            .windows(3)
            .any(|three| axis::of_name(three[0]) == Some(Row) && three[1..] == ["]", "["])
    };
    match bracket {
        "[" => !it.outline.statements().any(has_the_row_first),
        _ => units_of(it) == [Column] && it.around().filter(|it| it.is_plain_count()).count() > 1,
    }
}

/// The two in `(row, col)`, `(board, row, col)`, `[row][col]` or `{ row: r, col: c }`.
fn pair_at<'a>(words: Words<'a>) -> Option<(Words<'a>, Words<'a>)> {
    let closing = [("(", ")"), ("[", "]"), ("{", "}")]
        .iter()
        .find(|it| it.0 == words[0])?
        .1;
    let end = words.iter().position(|word| *word == closing)?;
    let parts: Vec<Words<'_>> = words[1..end].split(|word| *word == ",").collect();
    let (row, col) = match (words[0], &parts[..], &words[end + 1..]) {
        ("[", [row], ["[", rest @ ..]) => (*row, rest.split(|word| *word == "]").next()?),
        ("{", [row @ ["row", ..], col @ ["col", ..], ..], _) => {
            (row.get(2..).unwrap_or(row), col.get(2..).unwrap_or(col))
        }
        ("(", [[.., "self" | "board"], row, col, ..] | [row, col, ..], _) => (*row, *col),
        _ => return None,
    };
    let is_plain = |part: Words<'_>| !part.iter().any(|word| word.starts_with(['(', '[', '"']));
    (is_plain(row) && is_plain(col)).then_some((row, col))
}

/// A row that is compared with a column, or worked out from one.
pub fn mixed_axes(it: Statement<'_>) -> Option<String> {
    let words = it.words();
    if let ["let", name, "=", value @ ..]
    | ["let", "mut", name, "=", value @ ..]
    | [name, "=", value @ ..] = words
        && !it.has(&["(", "["])
        && axis::differ(&[name], value)
    {
        return Some(format!(
            "This works out `{name}` from the {}.",
            axis::of(value)?.name()
        ));
    }
    let is_mixed = |three: &Words<'_>| {
        ["==", "!="].contains(&three[1]) && axis::differ(&three[..1], &three[2..])
    };
    let compared = words.windows(3).find(is_mixed)?;
    Some(format!(
        "This compares a row with a column: `{}` with `{}`.",
        compared[0], compared[2]
    ))
}

/// In the walk of a row or a column, a test of the one number that all of its cells share.
pub fn skips_its_whole_unit(it: Statement<'_>) -> Option<String> {
    let walk = it
        .nearest_loop()
        .filter(|walk| walk.starts(&["for", "("]))?;
    let is_walked = |unit: &UnitKind| walk.holds(&["Unit", "::", &format!("{unit:?}")]);
    let [unit] = UnitKind::ALL
        .into_iter()
        .filter(is_walked)
        .collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let words = it.words();
    let is_compared =
        |three: &Words<'_>| ["==", "!="].contains(&three[1]) && axis::of_name(three[0]).is_some();
    let [&[a, _, b]] = words.windows(3).filter(is_compared).collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_so = [a, b].map(axis::of_name) == [Some(unit); 2];
    is_so.then(|| format!("All along this {}, `{a}` is equal to `{b}`.", unit.name()))
}

/// A cell that is looked at, and then handed on with its two numbers the other way round.
pub fn turned_round(it: Statement<'_>) -> Option<String> {
    let (a, b) = it.words().windows(6).find_map(|six| match six {
        ["get", "(", a, ",", b, ")"] if a != b => Some((a, b)),
        _ => None,
    })?;
    it.fits(&format!("( ( {b} , {a}"))
        .then(|| format!("This looks at ({a}, {b}), but hands on ({b}, {a})."))
}

/// A `set` with the numbers of another line's cell, the other way round.
pub fn set_the_other_way(it: Statement<'_>) -> Option<String> {
    let (a, b) = it.words().windows(6).find_map(|six| match six {
        ["set" | "can_place", "(", a, ",", b, ","] if a != b => Some((a, b)),
        _ => None,
    })?;
    let with = |a, b| {
        let statements = it.function().into_iter().flat_map(Statement::inside);
        statements
            .filter(move |other| other.holds(&["(", a, ",", b]))
            .collect::<Vec<_>>()
    };
    let others = with(b, a);
    let line = others.first()?.first_line();
    (with(a, b).len() < others.len())
        .then(|| format!("This has ({a}, {b}), but line {line} has ({b}, {a})."))
}
