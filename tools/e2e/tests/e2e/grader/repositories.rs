//! The instructors' page's routine for one git repository a student, run as it is printed.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use sudoku_files::write_all;

use super::class::with;
use crate::common::*;

fn commit(repository: &Path, board: &str, date: &str) {
    write_all(repository, &with(right("plain"), &[(BOARD, board)])).unwrap();
    let who = "-c user.name=Student -c user.email=student@example.org";
    for arguments in ["init -q", "add .", &format!("{who} commit -q -m Work")] {
        let mut git = Command::new("git");
        git.current_dir(repository).env("GIT_COMMITTER_DATE", date);
        git.args(arguments.split(' ')).assert().success();
    }
}

#[test]
fn the_last_commit_before_the_deadline_is_taken() {
    let dir = fresh_folder("repositories");
    commit(&dir.join("a"), "early", "2027-02-01 12:00 +0000");
    commit(&dir.join("a"), "just in time", "2027-02-05 15:59 +0000");
    commit(&dir.join("a"), "late", "2027-02-05 16:01 +0000");
    commit(&dir.join("b"), "late", "2027-02-06 12:00 +0000");
    fs::write(dir.join("repos.txt"), "s2 b\r\n\r\ns3 lost\r\ns1 a").unwrap();

    let page = fs::read_to_string(course().root.join("docs/instructors.md")).unwrap();
    let routine = page.split("```sh\n").nth(1).unwrap().split("```").next();
    let mut shell = Command::new("sh");
    let run = shell
        .current_dir(&dir)
        .args(["-c", routine.unwrap()])
        .assert();
    run.success()
        .stdout("Took nothing from s2.\nTook nothing from s3.\n");

    let hand_ins = read_folder(&dir.join("handins/week1"));
    assert_eq!(Vec::from_iter(hand_ins.keys()), ["s1.zip"]);
    assert_eq!(
        read_folder(&dir.join("handins/week1/s1.zip"))[BOARD],
        b"just in time"
    );
}
