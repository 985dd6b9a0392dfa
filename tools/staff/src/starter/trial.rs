//! Compiles a starter before it is handed out.

use std::fs::{self, File};

use anyhow::{Context, Result, ensure};
use sudoku_course::archive::read_all;
use sudoku_course::cargo::cargo_as_graded;
use sudoku_course::state_dir;
use sudoku_files::{Files, write_all};

use super::steps::HOW_TO_DROP;

/// The copy is kept, so that next time cargo compiles only what has changed.
pub fn ensure_it_builds(starter: &Files) -> Result<()> {
    let state = state_dir()?;
    let turn = File::create(state.join("starter.lock")).and_then(|it| it.lock().map(|()| it));
    let _turn = turn.with_context(|| format!("cannot write in {state:?}"))?;

    let (copy, mut changed) = (state.join("starter"), starter.clone());
    fs::create_dir_all(&copy)?;
    for (path, contents) in read_all(&copy)? {
        match starter.get(&path) == Some(&contents) {
            true => drop(changed.remove(&path)),
            false => fs::remove_file(copy.join(path))?,
        }
    }
    write_all(&copy, &changed)?;

    let mut cargo = cargo_as_graded(&copy);
    cargo.args(["check", "--workspace", "--all-targets", "--locked"]);
    cargo.args(["--quiet", "--message-format=short", "--target-dir=target"]);
    let output = cargo.output().context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "that starter would not build, so it was not written:\n\n{}\nA starter has only the \
         functions that have a `todo` in the course file. {HOW_TO_DROP}.",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
