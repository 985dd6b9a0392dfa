//! The starter's README and book, in the instructor's words, for the parts that are handed out.
//!
//! A comment at the end of a line says what becomes of that line:
//!
//! - `<!-- name -->`, `<!-- hand_in -->`: the course file's text takes its place, if there is one.
//! - `<!-- points -->`: the table of the weeks takes its place.
//! - `<!-- part3 -->`: it is left out until that part is handed out.

use std::collections::BTreeMap;

use anyhow::Result;
use sudoku_course::course::{Course, Part};
use sudoku_files::Files;

use super::manifest::edit;
use super::sources::{joined, read, read_text};
use super::steps;

/// The contents of the students' book. They get the pages that it links, and no others.
const SUMMARY: &str = include_str!("../../templates/SUMMARY.md");
const README: &str = include_str!("../../templates/README.md");
const BOOK: &str = "docs/book.toml";

pub fn all(course: &Course, parts: usize) -> Result<Files> {
    let is_later = |link: &str| {
        let path = joined("docs", link);
        course.parts[parts..].iter().any(|it| it.handout == path)
    };
    let summary = filled(course, parts, SUMMARY);
    let summary = summary.split_inclusive('\n');
    let summary: String = summary.filter(|line| !links(line).any(is_later)).collect();

    let mut pages = BTreeMap::from([("README.md".to_owned(), README.to_owned())]);
    for path in links(&summary).map(|link| joined("docs", link)) {
        pages.insert(path.clone(), read_text(&course.root, &path)?);
    }
    for part in &course.parts[..parts] {
        let handout = steps::in_handout(part, read_text(&course.root, &part.handout)?);
        pages.insert(part.handout.clone(), with_due_date(part, &handout));
    }
    pages.insert("docs/SUMMARY.md".to_owned(), summary);

    let mut files = read(&course.root, &[BOOK.to_owned()])?;
    if let Some(name) = &course.name {
        edit(&mut files, BOOK, |book| {
            book["book"]["title"] = toml_edit::value(name);
            Ok(())
        })?;
    }
    for (path, page) in &pages {
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let is_there = |page: &str| pages.contains_key(&joined(folder, page));
        let page = without_dead_links(&filled(course, parts, page), is_there);
        files.insert(path.clone(), page.into_bytes());
    }

    let text = files.values().flatten().copied().collect::<Vec<u8>>();
    let text = String::from_utf8_lossy(&text);
    let mut assets = read(
        &course.root,
        &["docs/assets/".into(), "docs/images/".into()],
    )?;
    assets.retain(|path, _| text.contains(path.trim_start_matches("docs/")));
    files.extend(assets);
    Ok(files)
}

fn filled(course: &Course, parts: usize, page: &str) -> String {
    let fill = |line: &str| {
        let marked = line.trim_end().strip_suffix(" -->");
        let Some((text, key)) = marked.and_then(|it| it.rsplit_once("<!-- ")) else {
            return Some(line.to_owned());
        };
        let heading = if text.starts_with("# ") { "# " } else { "" };
        let own = |words: &Option<String>| match words {
            Some(words) => format!("{heading}{}", escaped(words)),
            None => text.trim_end().to_owned(),
        };
        match (key, course.part_index(key)) {
            ("name", _) => Some(own(&course.name)),
            ("hand_in", _) => Some(own(&course.hand_in)),
            ("points", _) => Some(table_of_weeks(course)),
            (_, Ok(part)) => (part < parts).then(|| own(&None)),
            _ => Some(line.to_owned()),
        }
    };
    page.lines().filter_map(fill).map(|it| it + "\n").collect()
}

fn with_due_date(part: &Part, handout: &str) -> String {
    match (&part.due, handout.split_once('\n')) {
        (Some(due), Some((title, rest))) => format!("{title}\n\n**Due:** {}\n{rest}", escaped(due)),
        _ => handout.to_owned(),
    }
}

fn table_of_weeks(course: &Course) -> String {
    let has_dates = course.parts.iter().any(|part| part.due.is_some());
    let row = |cells: [&str; 5]| format!("| {} |", cells[..4 + usize::from(has_dates)].join(" | "));
    let heading = ["week", "handout", "your files", "points", "due"];
    let mut rows = vec![row(heading), row(["---"; 5])];
    for (week, part) in (1..).zip(&course.parts) {
        let handout = format!("[{}]({})", escaped(&part.title), part.handout);
        let files = format!("`{}`", part.owned.join("` and `"));
        let points = match (part.points(false), part.points(true)) {
            (required, 0) => required.to_string(),
            (required, extra) => format!("{required}, and {extra} extra"),
        };
        let due = escaped(part.due.as_deref().unwrap_or_default());
        rows.push(row([&format!("{week}"), &handout, &files, &points, &due]));
    }
    rows.join("\n")
}

/// Markdown that shows one line of text as it is.
fn escaped(text: &str) -> String {
    // A list begins with a dash or a plus, or with a number and a dot or a bracket.
    let after_number = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let mut markdown = String::new();
    for (place, c) in text.char_indices() {
        let starts_a_list = place == after_number && "-+.)".contains(c);
        if starts_a_list || "\\`*_[]<>&|#~".contains(c) {
            markdown.push('\\');
        }
        markdown.push(c);
    }
    markdown
}

/// Where the links in some Markdown lead.
fn links(markdown: &str) -> impl Iterator<Item = &str> {
    let ends = markdown.split("](").skip(1);
    ends.filter_map(|rest| Some(rest.split_once(')')?.0))
}

/// A link to a page that students do not get becomes its text.
fn without_dead_links(page: &str, is_there: impl Fn(&str) -> bool) -> String {
    let mut mended = page.to_owned();
    for link in links(page) {
        let target = link.split('#').next().unwrap_or(link);
        let is_dead = target.ends_with(".md") && !target.contains("://") && !is_there(target);
        let end = format!("]({link})");
        if let Some((before, after)) = mended.split_once(&end).filter(|_| is_dead)
            && let Some((before, text)) = before.rsplit_once('[')
        {
            mended = format!("{before}{text}{after}");
        }
    }
    mended
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_instructors_words_stay_plain_text() {
        let mut course = Course::find().unwrap();
        course.name = Some("C# <b>101</b>".to_owned());
        course.hand_in = Some("1. Push to *main*".to_owned());
        let page = "# Ours <!-- name -->\nZip it. <!-- hand_in -->\nOne <!-- part1 -->\n\
                    Two <!-- part2 -->\n<!-- other -->\n";
        assert_eq!(
            filled(&course, 1, page),
            "# C\\# \\<b\\>101\\</b\\>\n1\\. Push to \\*main\\*\nOne\n<!-- other -->\n"
        );
    }

    #[test]
    fn the_table_follows_the_course_file() {
        let mut course = Course::find().unwrap();
        course.parts[1].steps[0].points += 7;
        course.parts[1].steps[1].extra_credit = true;
        course.parts[1].due = Some("Mon | Tue".to_owned());
        let week = "| `part2-rules/src/rules.rs` | 33, and 4 extra | Mon \\| Tue |\n";
        assert!(table_of_weeks(&course).contains(week));
    }

    #[test]
    fn only_a_link_to_a_missing_page_becomes_text() {
        let page = "[A](a.md) [B](b.md#top) [C](https://c.example/b.md) [again](b.md#top)";
        assert_eq!(
            without_dead_links(page, |page| page == "a.md"),
            "[A](a.md) B [C](https://c.example/b.md) again"
        );
    }
}
