//! A page of puzzles to print, with the answers on separate pages.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use sudoku_formats::{Grid, printable};
use sudoku_lab::{Generated, rate};

const STYLE: &str = include_str!("sheet.css");
const PUZZLES_A_SHEET: usize = 6;
const ANSWERS_A_SHEET: usize = 12;
/// That is 2,500 pages to print.
const MOST_PUZZLES: usize = 10_000;

/// Refuses, before any work is done, what is more likely a slip than a wish.
pub fn check(path: &Path, puzzles: usize) -> anyhow::Result<()> {
    ensure!(
        puzzles <= MOST_PUZZLES,
        "--sheet takes at most {MOST_PUZZLES} puzzles, not {puzzles}"
    );
    ensure!(
        path != Path::new("-"),
        "--sheet needs a file name, such as puzzles.html"
    );
    let is_page = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
    ensure!(
        is_page || !path.is_file(),
        "{} exists and is not an .html file, so the sheet will not replace it",
        name(path)
    );
    Ok(())
}

pub fn write(path: &Path, puzzles: &[Generated], seed: u64) -> anyhow::Result<()> {
    File::create(path)
        .and_then(|file| write_page(&mut BufWriter::new(file), puzzles, seed))
        .with_context(|| format!("cannot write {}", name(path)))
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

fn write_page(out: &mut impl Write, puzzles: &[Generated], seed: u64) -> io::Result<()> {
    writeln!(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">"
    )?;
    writeln!(
        out,
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
    )?;
    writeln!(out, "<title>Sudoku</title>\n<style>\n{STYLE}</style>")?;
    let numbered: Vec<_> = (1..).zip(puzzles).collect();
    for sheet in numbered.chunks(PUZZLES_A_SHEET) {
        let rules = "Fill every row, column and box with the digits 1 to 9.";
        writeln!(
            out,
            "<section class=\"puzzles\">\n<header><h1>Sudoku</h1><p>{rules}</p></header>"
        )?;
        for (number, Generated { puzzle, .. }) in sheet {
            let caption = format!("Puzzle {number} <span>{}</span>", rate(puzzle).level);
            write_board(out, &caption, puzzle, puzzle)?;
        }
        writeln!(out, "</section>")?;
    }
    for sheet in numbered.chunks(ANSWERS_A_SHEET) {
        writeln!(
            out,
            "<section class=\"answers\">\n<header><h1>Answers</h1><p>Seed {seed}</p></header>"
        )?;
        for (
            number,
            Generated {
                puzzle, solution, ..
            },
        ) in sheet
        {
            write_board(out, &format!("Answer {number}"), puzzle, solution)?;
        }
        writeln!(out, "</section>")?;
    }
    writeln!(out, "</html>")?;
    out.flush()
}

/// Draws `board`, with the givens of `puzzle` in bold.
fn write_board(out: &mut impl Write, caption: &str, puzzle: &Grid, board: &Grid) -> io::Result<()> {
    writeln!(out, "<table>\n<caption>{caption}</caption>")?;
    for row in 0..9 {
        write!(out, "<tr>")?;
        for column in 0..9 {
            match (puzzle.get(row, column), board.get(row, column)) {
                (_, 0) => write!(out, "<td></td>")?,
                (0, digit) => write!(out, "<td>{digit}</td>")?,
                (_, given) => write!(out, "<td><b>{given}</b></td>")?,
            }
        }
        writeln!(out, "</tr>")?;
    }
    writeln!(out, "</table>")
}
