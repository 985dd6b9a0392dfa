//! Where a command line says that puzzles are.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use crate::{ReadError, Reader};
use sudoku_words::printable;

/// A file or standard input. It displays as a name that is safe in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input(Option<PathBuf>);

impl Input {
    /// A FILE argument as the course's programs take it: `-` is standard input, and a bare name
    /// that is not in the current folder is looked for in `./data/`, and then in the `data/` of a
    /// Cargo project further up.
    pub fn from_arg(arg: &Path) -> Input {
        if arg == Path::new("-") {
            return Input::stdin();
        }
        let is_bare = arg.file_name() == Some(arg.as_os_str());
        let in_data = (is_bare && !arg.exists()).then(|| find_in_data(arg));
        Input::file(in_data.flatten().unwrap_or_else(|| arg.to_owned()))
    }

    /// The file at exactly this path.
    pub fn file(path: impl Into<PathBuf>) -> Input {
        Input(Some(path.into()))
    }

    /// Standard input.
    pub fn stdin() -> Input {
        Input(None)
    }

    /// The file's path, or `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.0.as_deref()
    }

    /// Starts reading. If the file cannot be opened, the reader's only entry says why.
    pub fn open(&self) -> Reader {
        let name = self.to_string();
        let Some(path) = self.path() else {
            return Reader::new(name, io::stdin());
        };
        let cause = match File::open(path) {
            _ if path.is_dir() => "this is a folder; name the puzzle files in it".to_owned(),
            Ok(file) if path.is_file() => return Reader::never_waiting(name, file),
            Ok(pipe) => return Reader::new(name, pipe),
            Err(error) if error.kind() == ErrorKind::NotFound => "no such file".to_owned(),
            Err(error) => format!("cannot open it: {error}"),
        };
        Reader::failed(name, ReadError::of_file(cause))
    }
}

/// Further up only a project's folder counts, so that an unrelated `/data` is never read.
fn find_in_data(name: &Path) -> Option<PathBuf> {
    let depth = env::current_dir().map_or(0, |here| here.ancestors().count() - 1);
    let above = (1..=depth).map(|levels| PathBuf::from_iter(vec![".."; levels]));
    let projects = above.filter(|folder| folder.join("Cargo.toml").exists());
    let folders = [PathBuf::new()].into_iter().chain(projects);
    let mut paths = folders.map(|folder| folder.join("data").join(name));
    paths.find(|path| path.exists())
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path() {
            Some(path) => f.pad(&printable(&path.to_string_lossy())),
            None => f.pad("standard input"),
        }
    }
}
