//! Numbers and other people's text, as they appear in messages.

use sudoku_formats::printable;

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

/// One harmless line of at most `width` characters.
pub fn clipped(text: &str, width: usize) -> String {
    let text = printable(text);
    if text.chars().nth(width).is_none() {
        return text.into_owned();
    }
    let kept = text.chars().take(width.saturating_sub(1));
    kept.chain(['…']).collect()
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
    fn clipping_counts_characters_and_disarms_escapes() {
        assert_eq!(clipped("ééé", 3), "ééé");
        assert_eq!(clipped("éééé", 3), "éé…");
        assert_eq!(clipped("\x1b[2J", 20), r"\u{1b}[2J");
    }
}
