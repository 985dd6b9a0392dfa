//! The output forms and exit codes of the first release, which every later one keeps.

use assert_cmd::Command;
use pretty_assertions::assert_eq;

/// What the first release printed on standard output. Do not write it anew from a later one.
const TRANSCRIPT: &str = include_str!("release.txt");

#[test]
fn every_output_form_and_exit_code_is_as_it_was() {
    for run in TRANSCRIPT.split("$ play-sudoku ").skip(1) {
        let (arguments, expected) = run.split_once('\n').unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_play-sudoku"))
            .current_dir("..")
            .args(arguments.split(' '))
            .output()
            .unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let code = output.status.code().unwrap();
        assert_eq!(format!("{stdout}exit {code}\n"), expected, "{arguments}");
    }
}
