//! A range that no walk of a board, a box or the digits has.

use crate::source::axis;
use crate::source::outline::Statement;
use crate::source::variables::declaration;

/// The first and the last number of a unit, the rows of a band, the board, and all the units.
const USUAL: [(u32, u32); 6] = [(0, 8), (0, 2), (3, 5), (6, 8), (0, 80), (0, 26)];

pub fn unusual(it: Statement<'_>) -> Option<String> {
    let words = with_constants(it);
    if let ["while", counter, sign @ ("<" | "<="), end]
    | ["while", counter, sign @ ("<" | "<="), end, "&&", ..] = words[..]
    {
        let [.., "=", start] = declaration(it, counter)?.words()[..] else {
            return None;
        };
        return of_numbers(it, counter, number(start)?, last(end, sign == "<=")?);
    }
    let is_operand = |word: &&&str| !["in", "(", ")", "[", "]", "=", ",", "."].contains(word);
    let counter = if it.starts(&["for"]) {
        words.get(1)?
    } else {
        ""
    };
    (0..words.len())
        .filter(|&at| words[at].starts_with(".."))
        .find_map(|at| {
            let start = &words[at - words[..at].iter().rev().take_while(is_operand).count()..at];
            let end = &words[at + 1..][..words[at + 1..].iter().take_while(is_operand).count()];
            let is_inclusive = words[at] == "..=";
            let is_a_place = |part| axis::of(part).is_some();
            let is_odd = match (start, end) {
                ([first], [end, less @ ..])
                    if number(first).and(number(end)).is_some()
                        && matches!(less, [] | ["-", "1"]) =>
                {
                    let last = last(end, is_inclusive)?.checked_sub(u32::from(!less.is_empty()))?;
                    return of_numbers(it, counter, number(first)?, last);
                }
                (_, [same @ .., "+", more]) if same == start => {
                    let size = last(more, is_inclusive)?
                        .checked_add(1)
                        .filter(|size| ![1, 3].contains(size))?;
                    return Some(format!(
                        "This range holds {size} numbers, and a box is 3 wide."
                    ));
                }
                (["0"], [_] | [_, "+", "3"]) => is_a_place(end),
                ([_], [end]) if number(end).is_some() => is_a_place(start) || *end == "3",
                _ => axis::differ(start, end),
            };
            let (start, end) = (start.join(" "), end.join(" "));
            is_odd.then(|| {
                format!(
                    "This range goes from `{start}` to `{end}`, so it is not the same size \
                     everywhere."
                )
            })
        })
}

/// A loop through a list by its indexes, which misses the list or its end.
pub fn of_a_list(it: Statement<'_>) -> Option<String> {
    const LENGTH: [&str; 4] = [".", "len", "(", ")"];
    let words = it.words();
    let at = words.windows(LENGTH.len()).position(|run| run == LENGTH)?;
    let (&list, head) = words[..at].split_last()?;
    let rest = &words[at + LENGTH.len()..];
    let one_past = || format!("This goes one past the last item of `{list}`.");
    if let ["while", counter, "<="] = *head {
        let reads = |it: Statement<'_>| it.holds(&[list, "[", counter, "]"]);
        let is_so = matches!(rest, [] | ["&&", ..]) && it.inside().next().is_some_and(reads);
        return is_so.then(one_past);
    }
    let ["for", counter, "in", start, sign] = *head else {
        return None;
    };
    let looks_at = |sign| it.inside().any(|inner| inner.holds(&[counter, sign]));
    Some(match (start, sign, rest) {
        (_, "..", ["-", "1"]) if !looks_at("+") => format!(
            "`..` stops before its end already, so this leaves out the last item of `{list}`."
        ),
        (_, "..=", []) if !looks_at("-") => one_past(),
        ("1", ..) if !looks_at("-") && !looks_at(".") && !it.inside().any(|it| it.has(&[".."])) => {
            format!("This leaves out the first item of `{list}`, whose index is 0.")
        }
        ("0", ..) if !it.inside().any(|inner| inner.mentions(list)) => {
            format!("This counts the items of `{list}`, but the loop never looks in `{list}`.")
        }
        _ => return None,
    })
}

/// An inner loop that starts where the outer one has got to.
pub fn starts_at_the_outer_counter(it: Statement<'_>) -> Option<String> {
    let ["for", inner, "in", outer, ".." | "..=", ref end @ ..] = it.words()[..] else {
        return None;
    };
    let is_meant = end.contains(&outer)
        || it
            .inside()
            .any(|it| it.fits(&format!("{inner} ~ != {outer}")) || it.holds(&[outer, "!=", inner]));
    let is_so = !is_meant && it.nearest_loop()?.starts(&["for", outer, "in", "0", ".."]);
    is_so.then(|| {
        format!(
            "`{inner}` starts out equal to `{outer}`. It does not start at 0, or after `{outer}`."
        )
    })
}

/// Its words, with each constant's value in the place of its name.
pub fn with_constants(it: Statement<'_>) -> Vec<&str> {
    let constants = it
        .outline
        .statements()
        .filter(|other| other.starts(&["const"]));
    let constants: Vec<&[&str]> = constants.map(Statement::words).collect();
    let value_of = |word| {
        constants.iter().find_map(|constant| match constant[..] {
            [_, name, ":", _, "=", value] if name == word => Some(value),
            _ => None,
        })
    };
    it.words()
        .iter()
        .map(|&word| value_of(word).unwrap_or(word))
        .collect()
}

fn of_numbers(it: Statement<'_>, counter: &str, first: u32, last: u32) -> Option<String> {
    let compares_pairs = it.inside().any(|inner| inner.holds(&[counter, "+", "1"]));
    // A place within a box is added to the box's corner.
    let names_a_cell = |inner: Statement<'_>| {
        ["[ ? ]", "get ( ? ,", "get ( _ , ? )"]
            .iter()
            .any(|pattern| inner.fits(&pattern.replace('?', counter)))
            && !inner.holds(&["+", counter])
            && !inner.holds(&[counter, "+"])
    };
    let is_all_of_a_line = axis::of_name(counter).is_some() && it.inside().any(names_a_cell)
        || it
            .inside()
            .any(|inner| inner.fits(&format!("Unit :: _ ( {counter} )")));
    let is_usual = USUAL.contains(&(first, last)) && !(is_all_of_a_line && last == 2)
        || (first, last) == (1, 9) && axis::of_name(counter).is_none()
        || (first, last) == (0, 7) && compares_pairs
        || it.has(&["step_by", "=>", "matches"]);
    let usual = match last {
        _ if is_all_of_a_line => "Rows, columns and boxes are 0 to 8",
        70.. => "The 81 cells are 0 to 80",
        _ => "Rows and columns are 0 to 8, those within a box 0 to 2, and digits 1 to 9",
    };
    (!is_usual).then(|| format!("This counts from {first} to {last}. {usual}."))
}

fn number(word: &str) -> Option<u32> {
    word.parse().ok()
}

fn last(end: &str, is_inclusive: bool) -> Option<u32> {
    number(end)?.checked_sub(u32::from(!is_inclusive))
}
