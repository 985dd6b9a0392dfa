//! Other people's text, as it appears in messages.

use sudoku_words::printable;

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
    fn clipping_counts_characters_and_disarms_escapes() {
        assert_eq!(clipped("ééé", 3), "ééé");
        assert_eq!(clipped("éééé", 3), "éé…");
        assert_eq!(clipped("\x1b[2J", 20), r"\u{1b}[2J");
    }
}
