//! A slip in counting is often made twice, as in two nested loops.

use super::changes::{Change, Changes};
use crate::edit::Kind;

/// Adds each two like changes on the same or neighbouring lines, as one.
pub fn add_pairs(changes: &mut Changes) {
    let text = changes.text;
    let is_about_counting = |change: &&Change| match (
        text.of_span(&change.span).parse::<u64>(),
        change.text.parse(),
    ) {
        (Ok(old), Ok(new)) => old.abs_diff(new) == 1,
        _ => change.text.starts_with(" * "),
    };
    let singles = Vec::from_iter(changes.found.iter().filter(is_about_counting).cloned());
    for first in &singles {
        for second in singles
            .iter()
            .filter(|it| it.span.start > first.span.end && it.text == first.text)
        {
            let between = text.of_span(&(first.span.end..second.span.start));
            if text.of_span(&first.span) == text.of_span(&second.span)
                && between.matches('\n').count() <= 1
            {
                let both = format!("{0}{between}{0}", first.text);
                changes.add(
                    Kind::Twice,
                    first.about,
                    first.span.start..second.span.end,
                    both,
                );
            }
        }
    }
}
