//! Downloads the crates that other commands will need, while the student has a network.

use anyhow::{Context, Result, ensure};
use sudoku_course::cargo::cargo_in;
use sudoku_course::course::Course;
use sudoku_course::rustc;

/// It needs no network once they are all there.
pub fn the_rest(course: &Course) -> Result<()> {
    let host = rustc::compiler().arg("--print=host-tuple").output();
    let host = String::from_utf8(host.context("cannot run rustc")?.stdout)?;
    let mut fetch = cargo_in(&course.root);
    fetch.args(["fetch", "--config=net.retry=0", "--target", host.trim()]);
    ensure!(
        fetch.output().context("cannot run cargo")?.status.success(),
        "some crates could not be downloaded. Run `cargo course` again when you are online, and \
         after that no command needs the network"
    );
    Ok(())
}
