//! Drives the `sudoku` crate for the benchmark: `sudoku-peer solve FILE`, `sudoku-peer generate N`.

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::{env, fs};

use sudoku::{Sudoku, Symmetry};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    match arguments.as_slice() {
        [command, path] if command == "solve" => {
            for line in fs::read_to_string(path)?.lines() {
                match Sudoku::from_str_line(line)?.solutions_up_to(2).first() {
                    Some(solution) => out.write_all(solution.to_str_line().as_bytes())?,
                    None => out.write_all(b"no-solution")?,
                }
                out.write_all(b"\n")?;
            }
        }
        [command, count] if command == "generate" => {
            for _ in 0..count.parse::<u64>()? {
                let puzzle = Sudoku::generate_with_symmetry(Symmetry::None);
                writeln!(out, "{}", puzzle.to_str_line())?;
            }
        }
        _ => return Err("usage: sudoku-peer solve FILE | generate N".into()),
    }
    Ok(out.flush()?)
}
