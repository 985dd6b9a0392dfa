//! Sets of files in memory, and writing them out whole or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
pub use sudoku_guard::write_whole;

use crate::zip::{self, Zip};

/// Contents by relative path, with `/` between folders on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn write_all(root: &Path, files: &Files) -> Result<()> {
    files
        .iter()
        .try_for_each(|(path, contents)| write_whole(&root.join(path), contents))
}

/// Writes a zip, and replaces a file only if it is a zip with the same `label`. A file that starts
/// with `#!/` is marked as a program.
pub fn write_zip(path: &Path, files: &Files, label: &str) -> Result<()> {
    anyhow::ensure!(
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("zip")),
        "{path:?} must end in .zip"
    );
    if path.exists() {
        let existing = fs::File::open(path)
            .ok()
            .and_then(|file| Zip::open(file).ok());
        anyhow::ensure!(
            existing.is_some_and(|zip| zip.has_label(label)),
            "{path:?} is already there, and this command did not make it; choose another name"
        );
    }
    write_whole(path, zip::pack(files, label)?)
}

/// Text with LF line ends, whichever it had. Anything else is left as it is.
pub fn with_lf(contents: &[u8]) -> Vec<u8> {
    match str::from_utf8(contents) {
        Ok(text) => text.replace("\r\n", "\n").into_bytes(),
        Err(_) => contents.to_vec(),
    }
}
