//! Opening what a command line names.

use std::path::Path;
use std::{env, fs};

use sudoku_formats::{Entry, Input};

use crate::samples::*;

#[track_caller]
fn only_error(path: &Path) -> String {
    let [entry] = &Input::from_arg(path).open().collect::<Vec<Entry>>()[..] else {
        panic!("not exactly one entry");
    };
    let error = entry.grid.as_ref().unwrap_err();
    assert_eq!((entry.line, error.excerpt()), (None, None));
    error.to_string()
}

#[test]
fn each_fault_of_a_whole_file_is_one_entry_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("énigme 1.sdk");
    assert!(only_error(folder.path()).contains("this is a folder"));
    assert!(only_error(&path).ends_with("énigme 1.sdk: no such file"));
    fs::write(&path, " \n").unwrap();
    assert!(only_error(&path).ends_with("it is empty"));
    fs::write(&path, "Dear diary,\nno puzzle today.\n").unwrap();
    assert!(only_error(&path).contains("no puzzle found"));
}

#[test]
fn a_dash_is_standard_input() {
    let input = Input::from_arg(Path::new("-"));
    assert_eq!(
        (input.path(), &*input.to_string()),
        (None, "standard input")
    );
}

#[test]
fn a_file_name_cannot_control_the_terminal() {
    assert!(only_error(Path::new("a\u{1b}[2J")).starts_with(r"a\u{1b}[2J: "));
}

/// No other test here depends on the current folder.
#[test]
fn a_bare_name_is_looked_for_here_and_then_in_data() {
    let folder = tempfile::tempdir().unwrap();
    let before = env::current_dir().unwrap();
    env::set_current_dir(folder.path()).unwrap();
    fs::create_dir("data").unwrap();
    fs::write("data/a.sdk", FIRST).unwrap();
    let read = |arg: &str| {
        Input::from_arg(Path::new(arg))
            .open()
            .next()
            .unwrap()
            .grid
            .ok()
    };
    let in_data = [read("a.sdk"), read("./a.sdk")];
    fs::write("a.sdk", SECOND).unwrap();
    let here = read("a.sdk");
    env::set_current_dir(before).unwrap();
    assert_eq!(in_data, [Some(grid(FIRST)), None]);
    assert_eq!(here, Some(grid(SECOND)));
}

#[test]
fn an_excerpt_points_at_the_fault_and_cannot_control_the_terminal() {
    let text = with_line(&packed(FIRST), 3, "\t.1.2\u{1b}3.8.\n");
    let error = entries(text).remove(0).grid.unwrap_err();
    assert_eq!(error.excerpt().unwrap(), " .1.2\\u{1b}3.8.\n     ^");
}
