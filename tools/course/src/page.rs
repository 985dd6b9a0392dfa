//! Paragraphs that know how much they matter, so that a small window can keep the best of them.

use std::fmt;

use sudoku_course::style::wrapped_to;

/// What matters most comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Verdict,
    /// What went wrong, in words.
    Symptom,
    Detail,
    /// The points, and where to turn next.
    /// Nobody need be told that this, or what follows, was left out.
    Advice,
    Aside,
    Extra,
}

#[derive(Default, PartialEq)]
pub struct Page(Vec<(Rank, String)>);

impl Page {
    pub fn add(&mut self, rank: Rank, paragraph: impl Into<String>) {
        match self.0.last_mut() {
            // A label and its board are shown together or not at all.
            Some((Rank::Detail, label)) if rank == Rank::Detail && label.ends_with(':') => {
                *label += &format!("\n\n{}", paragraph.into());
            }
            _ => self.0.push((rank, paragraph.into())),
        }
    }

    /// For a reader who has no footer with the points and the keys for help.
    pub fn with_advice_first(mut self) -> Page {
        let advice = self.0.iter_mut().filter(|(rank, _)| *rank == Rank::Advice);
        advice.for_each(|(rank, _)| *rank = Rank::Verdict);
        self
    }

    /// The paragraphs that fit, and whether anything of note was left out.
    pub fn fitted(&self, rows: usize, columns: usize) -> (Page, bool) {
        let height = |line: &str| {
            let text = anstream::adapter::strip_str(line).to_string();
            text.chars().count().div_ceil(columns.max(1)).max(1)
        };
        let mut by_rank: Vec<usize> = (0..self.0.len()).collect();
        by_rank.sort_by_key(|&index| self.0[index].0);
        // The first paragraph needs no blank line before it.
        let (mut room, mut is_cut, mut kept) = (rows + 1, false, Vec::new());
        for index in by_rank {
            let (rank, paragraph) = &self.0[index];
            let paragraph = wrapped_to(paragraph, columns);
            let (mut lines, mut used) = (Vec::new(), 1);
            for line in paragraph.lines() {
                if used + height(line) > room {
                    break;
                }
                used += height(line);
                lines.push(line);
            }
            let is_whole = lines.len() == paragraph.lines().count();
            is_cut |= !is_whole && *rank < Rank::Advice;
            // Half a board would mislead, so only the weightiest words are shown in part.
            if !lines.is_empty() && (is_whole || *rank <= Rank::Symptom) {
                room -= used;
                kept.push((index, (*rank, lines.join("\n"))));
            }
        }
        kept.sort_by_key(|(index, _)| *index);
        (Page(kept.into_iter().map(|(_, it)| it).collect()), is_cut)
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paragraphs: Vec<&str> = self.0.iter().map(|(_, text)| text.as_str()).collect();
        f.write_str(&paragraphs.join("\n\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_gives_way_to_the_lines_after_it_and_is_never_cut() {
        let mut page = Page::default();
        page.add(Rank::Detail, " x\n x\n x");
        page.add(Rank::Symptom, "line 7");
        assert_eq!(page.fitted(4, 80).0.to_string(), "line 7");
    }

    #[test]
    fn a_label_is_left_out_with_its_board() {
        let mut page = Page::default();
        page.add(Rank::Verdict, "wrong");
        page.add(Rank::Detail, "The puzzle:");
        page.add(Rank::Detail, " x\n x");
        let fitted = |rows| page.fitted(rows, 80).0.to_string();
        assert_eq!(fitted(6), "wrong\n\nThe puzzle:\n\n x\n x");
        assert_eq!(fitted(5), "wrong");
    }

    #[test]
    fn a_small_window_keeps_the_symptom_and_the_order() {
        let mut page = Page::default();
        page.add(Rank::Extra, "steps");
        page.add(Rank::Verdict, "wrong");
        page.add(Rank::Detail, " board\n board\n board");
        page.add(Rank::Symptom, "it misses boxes");
        let fitted = |rows, columns| {
            let (page, is_cut) = page.fitted(rows, columns);
            (page.to_string(), is_cut)
        };
        assert_eq!(fitted(9, 80), (page.to_string(), false));
        let without_steps = "wrong\n\n board\n board\n board\n\nit misses boxes";
        assert_eq!(fitted(7, 80), (without_steps.to_owned(), false));
        assert_eq!(
            fitted(4, 10),
            ("wrong\n\nit misses\nboxes".to_owned(), true)
        );
    }
}
