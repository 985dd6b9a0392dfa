//! Lets the compiler work under Landlock's first version, which Linux 5.13 to 5.18 have.
//!
//! That version refuses to move a file between any two folders. But the compiler writes a library
//! in a temporary folder, moves it out, and deletes the folder. So the sandbox only pretends to
//! move and to delete, and the grader moves the library once the compiler has ended.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// A program is the linker's work. The linker moves files within one folder, which must really happen.
#[cfg(target_os = "linux")]
pub fn builds_a_library(command: &[std::ffi::OsString]) -> bool {
    command.iter().any(|word| word == "--crate-type=lib")
}

/// Moves the library that the compiler left in a folder beside `wanted`.
pub fn move_library_to(wanted: &Path) -> io::Result<()> {
    for folder in entries(wanted.parent().unwrap_or(wanted), fs::FileType::is_dir)? {
        let files = entries(&folder, fs::FileType::is_file)?;
        if let Some(library) = files.iter().find(|file| is_archive(file)) {
            return fs::rename(library, wanted);
        }
    }
    Err(io::ErrorKind::NotFound.into())
}

/// A link is neither a file nor a folder here, so it is never followed.
fn entries(folder: &Path, is_wanted: fn(&fs::FileType) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if is_wanted(&entry.file_type()?) {
            paths.push(entry.path());
        }
    }
    Ok(paths)
}

/// Goes by the first bytes, because the temporary names change between versions of Rust.
fn is_archive(file: &Path) -> bool {
    let mut start = [0; 8];
    let read = File::open(file).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && &start == b"!<arch>\n"
}
