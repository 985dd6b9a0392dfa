//! Numbers and lists, as the tools' messages write them.

use std::fmt::Display;

/// `1,234,567`
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 step`, `1,234 steps`
pub fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// `4`, `4 or 8`, `4, 6 and 8`
pub fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!(counted(1, "step"), "1 step");
        assert_eq!(counted(999, "step"), "999 steps");
        assert_eq!(counted(57_001_020, "step"), "57,001,020 steps");
    }

    #[test]
    fn only_the_last_two_of_a_list_are_joined_by_a_word() {
        assert_eq!(listed([4], "and"), "4");
        assert_eq!(listed([4, 6, 8], "or"), "4, 6 or 8");
    }
}
