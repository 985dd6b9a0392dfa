//! A page of puzzles to print, with the answers on leaves of their own.

use std::fmt::{self, Write};
use std::path::Path;

use anyhow::ensure;
use sudoku_files::PageFile;
use sudoku_formats::Grid;
use sudoku_lab::{Generated, rate};

const STYLE: &str = include_str!("sheet.css");
const PUZZLES_A_SHEET: usize = 6;
const ANSWERS_A_SHEET: usize = 12;
/// That is 2,500 pages to print.
const MOST_PUZZLES: usize = 10_000;

/// Refuses, before any work is done, what is more likely a slip than a wish.
pub fn check(path: &Path, puzzles: usize) -> anyhow::Result<PageFile> {
    ensure!(
        puzzles <= MOST_PUZZLES,
        "--sheet takes at most {MOST_PUZZLES} puzzles, not {puzzles}"
    );
    ensure!(
        path != Path::new("-"),
        "--sheet needs a file name, such as puzzles.html"
    );
    PageFile::check(path, &[])
}

pub fn write(file: &PageFile, puzzles: &[Generated], seed: u64) -> anyhow::Result<()> {
    let mut html = String::new();
    write_page(&mut html, puzzles, seed)?;
    file.write(&html)
}

fn write_page(out: &mut impl Write, puzzles: &[Generated], seed: u64) -> fmt::Result {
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
            let caption = format!(
                "Puzzle {} <span>{}</span>",
                label(*number, puzzle),
                rate(puzzle).level
            );
            write_board(out, &caption, puzzle, puzzle)?;
        }
        writeln!(out, "</section>")?;
    }
    // CSS can ask for a right-hand page, but browsers do not leave one blank to get there.
    if puzzles.len().div_ceil(PUZZLES_A_SHEET) % 2 == 1 {
        let why = "This page is blank, so that no answer is printed on the back of a puzzle.";
        writeln!(out, "<section class=\"blank\"><p>{why}</p></section>")?;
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
            let caption = format!("Answer {}", label(*number, puzzle));
            write_board(out, &caption, puzzle, solution)?;
        }
        writeln!(out, "</section>")?;
    }
    writeln!(out, "</html>")
}

/// Every sheet has a puzzle 1, so a code made from the givens says which answer belongs to it.
fn label(number: usize, puzzle: &Grid) -> String {
    const LARGEST_16_BIT_PRIME: u32 = 65_521;
    let mix = |code: u32, cell: u8| (code * 31 + u32::from(cell)) % LARGEST_16_BIT_PRIME;
    let code = puzzle.to_string().bytes().fold(0, mix);
    format!("{number} <small>#{code:04X}</small>")
}

/// Draws `board`, with the givens of `puzzle` in bold.
fn write_board(out: &mut impl Write, caption: &str, puzzle: &Grid, board: &Grid) -> fmt::Result {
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
