//! Each folder in `tests/examples` shows one behaviour. Its `expected` file says what each input gives.
//!
//! To add an input, save it there and run the tests with `BLESS=1`. Then check the change by eye.

use std::path::{Path, PathBuf};
use std::{env, fs};

use sudoku_formats::{Entry, Reader};

fn sorted_files(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).unwrap();
    let mut paths: Vec<PathBuf> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
}

fn describe(file: &str, entry: Entry) -> String {
    let line = entry.line.map_or("-".into(), |line| line.to_string());
    let name = entry.name.map_or("-".into(), |name| format!("{name:?}"));
    match entry.grid {
        Ok(grid) => format!("{line} {name} {file}: {grid}\n"),
        Err(error) => format!("{line} {name} {error}\n"),
    }
}

#[test]
fn every_example_gives_what_is_expected() {
    let mut folders = sorted_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/examples"));
    folders.retain(|path| path.is_dir());
    assert!(folders.len() > 90, "the examples are missing");
    for folder in folders {
        let (mut found, expected) = (String::new(), folder.join("expected"));
        for input in sorted_files(&folder).iter().filter(|it| **it != expected) {
            let file = input.file_name().unwrap().to_str().unwrap();
            let entries = Reader::from_bytes(file, fs::read(input).unwrap());
            found.extend(entries.map(|entry| describe(file, entry)));
        }
        if env::var_os("BLESS").is_some() {
            fs::write(&expected, &found).unwrap();
        }
        let wanted = fs::read_to_string(&expected).unwrap();
        assert!(found == wanted, "{expected:?}\n{wanted}\nfound:\n{found}");
    }
}
