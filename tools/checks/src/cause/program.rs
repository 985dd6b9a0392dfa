//! The program in `main.rs`.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use sudoku_grid::Grid;

use super::{Finding, Work, print};
use crate::runner::Verdict;
use crate::source::Role::*;
use crate::{Kind, boards, plain, scratch_file, scratch_path, sdk_text};

/// More than any board needs.
const ENDLESS_BYTES: usize = 64 << 10;

const ITS_OWN_NAME: &str = "The program's own name is an argument too, so one file makes 2.";

pub fn examine(work: &Work) -> Option<Finding> {
    let text = work.text.as_ref()?;
    let boards = boards(&[Kind::Solved]);
    let expected = plain(&(text.print)(&boards[0]));
    if let Some(finding) = print::examine(work) {
        return Some(finding);
    }
    let run = |arguments: &[&Path]| run_on(text.program, arguments).ok();
    let first = scratch_file("first.sdk", sdk_text(&boards[0]));
    let (succeeded, said) = run(&[&first])?;
    if said.len() >= ENDLESS_BYTES {
        let text = "The program prints without end. It should print the board once.";
        return Some(Finding::new(text, &[Any]).called(Verdict::EndlessOutput));
    }
    let (_, said_of_other) = run(&[&scratch_file("second.sdk", sdk_text(&boards[1]))])?;
    let shows = |said: &str, expected: &str| plain(said).contains(expected.trim());
    let works_with = |arguments: &[&Path]| Some(shows(&run(arguments)?.1, &expected));
    let own_name = Path::new(text.program).file_name()?.to_str()?;
    let unused = Path::new("unused");
    let cause = if shows(&said, &expected) {
        let (succeeds_without_a_file, complaint) = run(&[&scratch_path("missing.sdk")])?;
        let stdout = Command::new(text.program)
            .arg(&first)
            .stdin(Stdio::null())
            .output()
            .ok()?
            .stdout;
        if !succeeded {
            "The program prints the board, but then reports a failure. When all is well, main must \
             end with Ok(())."
        } else if !shows(&String::from_utf8_lossy(&stdout), &expected) {
            "The program prints the board to standard error, as eprintln! and dbg! do. Use \
             println!."
        } else if succeeds_without_a_file {
            "The program reports success although the file is missing. An error must leave main as \
             an Err: the ? operator does that. Printing it, ignoring it, or exit(0) does not."
        } else if !complaint.contains("missing.sdk")
            && (text.load)(Path::new("missing.sdk")).is_err_and(|it| it.contains("missing.sdk"))
        {
            "The error from from_file names the file, but main drops it or puts another in its \
             place. Pass it on with ?."
        } else {
            return None;
        }
    } else if !succeeded
        && [
            format!("{own_name}\""),
            format!("{own_name}:"),
            format!("{own_name}\n"),
        ]
        .iter()
        .any(|name| said.contains(name))
    {
        "The program tries to load itself. Argument 0 is the program's own name, so the file is \
         argument 1."
    } else if said.contains("Ok(") && said.contains("SudokuBoard") {
        "The program prints with {:?}, which shows the struct. Take the board out of its Result \
         with ?, and print it with {}, which calls your fmt."
    } else if said.contains("SudokuBoard") {
        "The program prints with {:?}, which shows the struct. Print it with {}, which calls your \
         fmt."
    } else if works_with(&[unused, &first])? {
        "The program takes the file from argument 2. Argument 0 is its own name, so the file is \
         argument 1."
    } else if works_with(&[&first, unused])? {
        "The program wants one argument too many, or its condition on their number is the wrong \
         way round. With its own name and one file, there are 2."
    } else if succeeded && said.trim().is_empty() {
        "The program succeeds, but prints nothing. The board must reach a println!."
    } else if succeeded && shows(&said, &plain(&(text.print)(&Grid::EMPTY))) {
        "The program prints an empty board. Print the one that from_file returns."
    } else if succeeded && said.contains("first.sdk") {
        "The program prints the file's name, and not the board that is in the file."
    } else if succeeded && said.trim() == sdk_text(&boards[0]).trim() {
        "The program prints the file's text as it is. Load it with from_file, and print that board."
    } else if said.contains("first.sdk") && said.contains("os error") {
        "The file exists, but the program cannot open it. So it changes the path. Use argument 1 \
         just as it is."
    } else if said == said_of_other {
        match (text.parse)(&first.to_string_lossy()) {
            Err(error) if said.contains(&error) => {
                "The program parses the file's name as if it were a board. Load the file with \
                 from_file."
            }
            _ if succeeded && !run(&[&scratch_path("missing.sdk")])?.0 => {
                "The program loads the file, but prints the same whichever board is in it. So what \
                 it prints is not that board: println! needs the board's variable, in braces."
            }
            _ => {
                "The program does the same whichever file it is given, so what it prints does not \
                 come from argument 1. Look at how it takes its arguments, counts them, and uses \
                 them. With its own name and one file, there are 2."
            }
        }
    } else {
        return None;
    };
    Some(Finding::new(
        cause,
        &[
            Clue("len ( ) != 1 unless skip", ITS_OWN_NAME),
            Clue("len ( ) > 1 ~ bail unless skip", ITS_OWN_NAME),
            Any,
            Text(&["arg", "from_file", "print"]),
        ],
    ))
}

/// Whether the program succeeded, and how its output began.
fn run_on(program: &str, arguments: &[&Path]) -> io::Result<(bool, String)> {
    let (reader, writer) = io::pipe()?;
    let mut command = Command::new(program);
    command
        .args(arguments)
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let mut child = command.spawn()?;
    drop(command);
    let mut said = Vec::new();
    // Closing the pipe ends a program that is still printing.
    reader.take(ENDLESS_BYTES as u64).read_to_end(&mut said)?;
    Ok((
        child.wait()?.success(),
        String::from_utf8_lossy(&said).into_owned(),
    ))
}
