//! The program in `main.rs`.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use super::{Finding, Work, print};
use crate::runner::Verdict;
use crate::{Kind, boards, plain, scratch_file, scratch_path, sdk_text};

/// More than any board needs.
const ENDLESS_BYTES: usize = 64 << 10;

pub fn examine(work: &Work) -> Option<Finding> {
    let text = work.text.as_ref()?;
    let boards = boards(&[Kind::Solved]);
    let expected = plain(&(text.print)(&boards[0]));
    if expected.trim().is_empty() {
        return print::examine(work);
    }
    let run = |file: &Path| run_on(text.program, &[file]).ok();
    let first = scratch_file("first.sdk", sdk_text(&boards[0]));
    let (succeeded, said) = run(&first)?;
    if said.len() >= ENDLESS_BYTES {
        let text = "The program prints without end. It should print the board once.";
        return Some(Finding::new(text).called(Verdict::EndlessOutput));
    }
    let (_, said_of_other) = run(&scratch_file("second.sdk", sdk_text(&boards[1])))?;
    let own_name = Path::new(text.program).file_name()?.to_str()?;
    let names_itself = !succeeded && said.contains(&format!("{own_name}\""));
    Some(Finding::new(if names_itself {
        "The program tries to load itself. Argument 0 is the program's own name, so the file is \
         argument 1."
    } else if said.contains("SudokuBoard") && succeeded {
        "The program prints with {:?}, which shows the struct. Take the board out of its Result \
         with ?, and print it with {}, which calls your fmt."
    } else if said.trim().is_empty() && succeeded {
        "The program succeeds, but prints nothing."
    } else if !succeeded && run_on(text.program, &[Path::new("unused"), &first]).ok()?.0 {
        "The program takes the file from argument 2. Argument 0 is its own name, so the file is argument 1."
    } else if succeeded && said.contains("first.sdk") && !plain(&said).contains(expected.trim()) {
        "The program prints the file's name, and not the board that is in the file."
    } else if succeeded
        && said.trim() == sdk_text(&boards[0]).trim()
        && said.trim() != expected.trim()
    {
        "The program prints the file's text as it is. Load it with from_file, and print that board."
    } else if said == said_of_other {
        "The program does the same whichever file it is given, so what it prints does not come \
         from argument 1."
    } else if succeeded && run(&scratch_path("missing.sdk"))?.0 {
        "The program reports success although the file is missing. An error must leave main as \
         an Err: the ? operator does that, and printing it does not."
    } else {
        return None;
    }))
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
