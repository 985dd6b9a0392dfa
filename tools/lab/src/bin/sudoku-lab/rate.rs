//! `sudoku-lab rate`.

use std::io::{self, Write};

use serde::Serialize;
use sudoku_formats::{Format, Grid, Status};
use sudoku_lab::{backtracker_placements, rate};
use sudoku_words::printable;

use crate::args;
use crate::bulk::{self, Answer, Bottleneck, Page};

/// A line of `--format json`.
#[derive(Serialize)]
struct Rated<'a> {
    name: Option<&'a str>,
    line: Option<usize>,
    puzzle: Option<&'a Grid>,
    status: Status,
    givens: Option<usize>,
    level: Option<String>,
    technique: Option<String>,
    placements: Option<u64>,
    /// Whether the backtracker makes more than `placements`.
    capped: Option<bool>,
    message: Option<String>,
}

pub fn run(args: &args::Rate) -> anyhow::Result<u8> {
    let report = |answer: Answer, page: &mut Page| {
        let rated = Rated::new(&answer, page.note_status(&answer), args.cap);
        if args.format == Format::Json {
            return rated.write_json(&mut page.results);
        }
        if page.index == 0 {
            write_row(
                &mut page.results,
                [
                    "givens",
                    "level",
                    "hardest technique",
                    "placements",
                    "puzzle",
                ],
            )?;
        }
        rated.write_row(&mut page.results, &answer.place())
    };
    let tally = bulk::run(
        &args.files.inputs()?,
        &args.machine,
        2,
        Bottleneck::Reporting,
        report,
    )?;
    Ok(tally.exit_code())
}

impl<'a> Rated<'a> {
    fn new(answer: &Answer<'a>, status: Status, cap: u64) -> Self {
        let puzzle = answer.entry.grid.as_ref().ok();
        let proper = puzzle.filter(|_| status == Status::Solved);
        let rating = proper.map(rate);
        let placements = proper.map(|puzzle| backtracker_placements(puzzle, cap));
        Rated {
            name: answer.entry.name.as_deref(),
            line: answer.entry.line,
            puzzle,
            status,
            givens: puzzle.map(Grid::givens),
            level: rating.map(|rating| rating.level.to_string()),
            technique: rating
                .and_then(|rating| rating.hardest)
                .map(|hardest| hardest.to_string()),
            placements: placements.map(|placements| placements.unwrap_or(cap)),
            capped: placements.map(|placements| placements.is_none()),
            message: answer.message(),
        }
    }

    fn write_row(&self, out: &mut Vec<u8>, place: &str) -> io::Result<()> {
        let more_than = if self.capped == Some(true) { ">" } else { "" };
        let givens = self.givens.map(|givens| givens.to_string());
        let placements = self
            .placements
            .map(|placements| format!("{more_than}{placements}"));
        let [givens, technique, placements] =
            [&givens, &self.technique, &placements].map(|text| text.as_deref().unwrap_or("-"));
        let level = self
            .level
            .clone()
            .unwrap_or_else(|| self.status.to_string());
        write_row(out, [givens, &level, technique, placements, place])
    }

    /// JSON allows some characters in a name that a terminal would act on, so those are escaped.
    fn write_json(&self, out: &mut Vec<u8>) -> io::Result<()> {
        for character in serde_json::to_string(self)?.chars() {
            let mut bytes = [0; 4];
            let text = &*character.encode_utf8(&mut bytes);
            if printable(text) == text {
                out.write_all(text.as_bytes())?;
            } else {
                write!(out, "\\u{:04x}", u32::from(character))?;
            }
        }
        writeln!(out)
    }
}

fn write_row(
    out: &mut Vec<u8>,
    [givens, level, technique, placements, place]: [&str; 5],
) -> io::Result<()> {
    writeln!(
        out,
        "{givens:>6}  {level:<11}  {technique:<17}  {placements:>10}  {place}"
    )
}
