//! Sets of files in memory.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::walk::walk;
use crate::whole::write_whole;

/// Contents by relative path, with `/` between folders on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A link to a large folder is a mistake, and following it to the end would look like a hang.
const MAX_ENTRIES: usize = 10_000;

/// The wanted files below a folder of one's own workspace, by their paths from `root`.
///
/// It leaves out hidden files. It follows links as the compiler does, but only to Rust sources.
pub fn read_tree(root: &Path, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Files> {
    let (mut files, mut count) = (Files::new(), 0);
    let Ok(top) = fs::canonicalize(root.join(folder)) else {
        return Ok(files);
    };
    let mut linked = vec![top.clone()];
    walk(&top, |inner, place, kind| {
        count += 1;
        ensure!(
            count <= MAX_ENTRIES,
            "{folder} holds over {MAX_ENTRIES} files"
        );
        let is_hidden = inner
            .rsplit('/')
            .next()
            .is_some_and(|it| it.starts_with('.'));
        let Some(real) = fs::canonicalize(place).ok().filter(|_| !is_hidden) else {
            return Ok(false);
        };
        if real.is_dir() {
            // A second way into a folder may be a loop.
            let is_known = kind.is_symlink() && linked.iter().any(|it| real.starts_with(it));
            linked.extend((kind.is_symlink() && !is_known).then_some(real));
            return Ok(!is_known);
        }
        let path = format!("{folder}/{inner}")
            .trim_start_matches('/')
            .to_owned();
        if real.is_file() && is_wanted(&path) && (real == place || path.ends_with(".rs")) {
            let contents = fs::read(place).with_context(|| format!("cannot read {place:?}"))?;
            files.insert(path, contents);
        }
        Ok(false)
    })?;
    Ok(files)
}

pub fn write_all(root: &Path, files: &Files) -> Result<()> {
    files
        .iter()
        .try_for_each(|(path, contents)| write_whole(&root.join(path), contents))
}

/// Tells contents apart, on this machine and with this compiler.
pub fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Text with LF line ends, whichever it had. Anything else is left as it is.
pub fn with_lf(contents: &[u8]) -> Vec<u8> {
    match str::from_utf8(contents) {
        Ok(text) => text.replace("\r\n", "\n").into_bytes(),
        Err(_) => contents.to_vec(),
    }
}
