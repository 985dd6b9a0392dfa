//! Downloads the crates that other commands will need, while the student has a network.

use std::fs;

use anyhow::{Context, Result, ensure};
use sudoku_course::cargo::cargo_in;
use sudoku_course::course::Course;
use sudoku_course::{rustc, state_dir};
use sudoku_files::{fingerprint, write_whole};

/// Does nothing if it has been done for this lock file.
pub fn the_rest(course: &Course) -> Result<()> {
    let lock_file = fingerprint(&fs::read(course.root.join("Cargo.lock")).ok());
    let note = state_dir()?.join("fetched");
    if fs::read_to_string(&note).is_ok_and(|noted| noted == lock_file) {
        return Ok(());
    }
    let host = rustc::compiler().arg("--print=host-tuple").output();
    let host = String::from_utf8(host.context("cannot run rustc")?.stdout)?;
    let mut fetch = cargo_in(&course.root);
    fetch.args(["fetch", "--config=net.retry=0", "--target", host.trim()]);
    ensure!(
        fetch.output().context("cannot run cargo")?.status.success(),
        "some crates could not be downloaded. Run `cargo course` again when you are online, and \
         after that no command needs the network"
    );
    write_whole(&note, lock_file)
}
