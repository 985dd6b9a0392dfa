//! Sets of files in memory, and writing them out whole or not at all.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
pub use sudoku_files::write_whole;

use crate::zip::{self, Zip};

/// Contents by relative path, with `/` between folders on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A link to a large folder is a mistake, and following it to the end would look like a hang.
const MAX_ENTRIES: usize = 10_000;

/// The wanted files below a folder of one's own workspace, by their paths from `root`.
///
/// It follows links as the compiler does, but only to Rust sources.
pub fn read_tree(root: &Path, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Files> {
    let (mut files, mut seen, mut count) = (Files::new(), HashSet::new(), 0);
    // Last in, first out, and links wait until the end: a folder keeps its own name if it can.
    let mut waiting = vec![(folder.to_owned(), false)];
    while let Some((path, is_linked)) = waiting.pop() {
        let file = root.join(&path);
        let failed = || format!("cannot read {file:?}");
        if file.is_file() && is_wanted(&path) && (!is_linked || path.ends_with(".rs")) {
            files.insert(path, fs::read(&file).with_context(failed)?);
        } else if file.is_dir() && seen.insert(fs::canonicalize(&file).unwrap_or(file.clone())) {
            for entry in fs::read_dir(&file).with_context(failed)? {
                let entry = entry.with_context(failed)?;
                let name = entry.file_name().to_string_lossy().into_owned();
                let inner = format!("{path}/{name}").trim_start_matches('/').to_owned();
                match entry.file_type().with_context(failed)?.is_symlink() {
                    _ if name.starts_with('.') => {}
                    true => waiting.insert(0, (inner, true)),
                    false => waiting.push((inner, is_linked)),
                }
                count += 1;
                anyhow::ensure!(
                    count <= MAX_ENTRIES,
                    "{folder} holds over {MAX_ENTRIES} files"
                );
            }
        }
    }
    Ok(files)
}

/// Tells contents apart, on this machine and with this compiler.
pub fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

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
