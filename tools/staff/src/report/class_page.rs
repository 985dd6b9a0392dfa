//! `class.html`: the spread of marks, the steps that most students failed, and everyone's row.

use std::fmt::Write;

use anyhow::Result;
use html_escape::encode_text;
use sudoku_course::course::Course;
use sudoku_formats::printable;

use super::{cells, columns, remarks};
use crate::grade::feedback::{EXTRA, Feedback};

const STYLE: &str = include_str!("class_page.css");
const BAND_POINTS: f64 = 10.0;

pub fn render(course: &Course, class: &[Feedback]) -> Result<String> {
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>Sudoku course: the class</title>\n<style>\n{STYLE}</style>\n<h1>The class</h1>\n"
    );
    spread(&mut page, class)?;
    failed_steps(&mut page, course, class)?;
    students(&mut page, course, class)?;
    Ok(page)
}

fn spread(page: &mut String, class: &[Feedback]) -> Result<()> {
    let mut totals: Vec<f64> = class.iter().filter_map(Feedback::total).collect();
    totals.sort_by(f64::total_cmp);
    writeln!(
        page,
        "<p>{} of {} students have a total.",
        totals.len(),
        class.len()
    )?;
    let Some(&highest) = totals.last() else {
        return Ok(());
    };
    let median = (totals[totals.len() / 2] + totals[(totals.len() - 1) / 2]) / 2.0;
    let mean = totals.iter().sum::<f64>() / totals.len() as f64;
    writeln!(
        page,
        "Median {median:.1}, mean {mean:.1}, lowest {}, highest {highest}.</p>",
        totals[0]
    )?;

    writeln!(
        page,
        "<h2>Spread of totals</h2>\n<table>\n<tr><th>points<th class=n>students<th>"
    )?;
    let band_of = |total: f64| (total / BAND_POINTS) as usize;
    for band in (0..=band_of(highest)).rev() {
        let count = totals
            .iter()
            .filter(|&&total| band_of(total) == band)
            .count();
        let from = band as f64 * BAND_POINTS;
        let label = if band == 0 {
            format!("under {BAND_POINTS}")
        } else {
            format!("{from} to under {}", from + BAND_POINTS)
        };
        writeln!(
            page,
            "<tr><td>{label}<td class=n>{count}{}",
            bar(count, totals.len())
        )?;
    }
    Ok(writeln!(page, "</table>")?)
}

fn failed_steps(page: &mut String, course: &Course, class: &[Feedback]) -> Result<()> {
    let mut rows = Vec::new();
    for (part, step) in course.steps() {
        let marks = class
            .iter()
            .flat_map(Feedback::marks)
            .flat_map(|(_, mark)| &mark.steps);
        let marks: Vec<_> = marks.filter(|mark| mark.name == step.name).collect();
        let mut failed: Vec<_> = marks
            .iter()
            .filter(|mark| !mark.passed())
            .map(|mark| mark.verdict.to_string())
            .collect();
        failed.sort();
        if !failed.is_empty() {
            let causes = failed.chunk_by(|a, b| a == b);
            let causes: Vec<_> = causes
                .map(|same| format!("{} {}", same.len(), same[0]))
                .collect();
            let causes = causes.join("<br>");
            let extra = if step.extra_credit {
                " (extra credit)"
            } else {
                ""
            };
            let name = encode_text(&format!("{}: {}{extra}", part.name, step.name)).into_owned();
            let (count, all) = (failed.len(), marks.len());
            let row = format!(
                "<tr><td>{name}<td class=verdict>{causes}<td class=n>{count} of {all}{}",
                bar(count, all)
            );
            rows.push((step.extra_credit, std::cmp::Reverse(count), row));
        }
    }
    rows.sort_by_key(|&(is_extra, count, _)| (is_extra, count));
    writeln!(page, "<h2>Steps that most students failed</h2>")?;
    if rows.is_empty() {
        return Ok(writeln!(page, "<p>Nobody failed a step.</p>")?);
    }
    writeln!(page, "<table>\n<tr><th>step<th>why<th class=n>failed<th>")?;
    for (_, _, row) in rows {
        writeln!(page, "{row}")?;
    }
    Ok(writeln!(page, "</table>")?)
}

fn students(page: &mut String, course: &Course, class: &[Feedback]) -> Result<()> {
    let heading = |column: &str| {
        let is_extra = column == EXTRA;
        let parts = course
            .parts
            .iter()
            .filter(|part| is_extra || part.name == column);
        let possible: u32 = parts.map(|part| part.points(is_extra)).sum();
        format!("<th class=n>{}<br>of {possible}", encode_text(column))
    };
    let headings: String = columns(course).map(heading).collect();
    writeln!(
        page,
        "<h2>Students</h2>\n<table>\n<tr><th>student{headings}<th class=n>total<th class=n>adjusted by<th>remarks"
    )?;
    for feedback in class {
        let link: String = feedback
            .student
            .bytes()
            .map(|byte| format!("%{byte:02X}"))
            .collect();
        let name = printable(&feedback.student);
        write!(
            page,
            "<tr><td><a href=\"students/{link}/feedback.md\">{}</a>",
            encode_text(&name)
        )?;
        for points in cells(course, feedback) {
            write!(page, "<td class=n>{points}")?;
        }
        writeln!(
            page,
            "<td class=remarks>{}",
            encode_text(&printable(&remarks(course, feedback)))
        )?;
    }
    Ok(writeln!(page, "</table>")?)
}

fn bar(count: usize, all: usize) -> String {
    format!(
        "<td class=bar><div style=\"width:{:.1}%\"></div>",
        100.0 * count as f64 / all as f64
    )
}
