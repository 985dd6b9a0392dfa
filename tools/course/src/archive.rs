//! Reads a folder or a zip that somebody else made. It follows no link, and unpacks nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudoku_files::{Files, walk};

use crate::zip::{BadArchive, Entry, Zip};

/// Folders that tools fill, and that hold nothing a person wrote.
const LITTER: [&str; 3] = ["target", ".git", "__MACOSX"];
const MAX_FILES: usize = 10_000;
/// Bounds the time that it takes to read a zip's table of contents.
pub const MAX_ZIP_BYTES: u64 = 1 << 30;

pub struct Archive {
    source: Source,
    /// What was passed over, each with the reason.
    pub skipped: BTreeSet<String>,
    bytes_left: u64,
    /// The size of each file that has been read, so that reading it again costs nothing.
    sizes: BTreeMap<String, u64>,
    max_bytes: u64,
}

enum Source {
    Folder(BTreeMap<String, PathBuf>),
    Zip(BTreeMap<String, Entry>, Zip),
}

impl Archive {
    /// `max_bytes` is the most that the files given by [`Archive::read`] may take together.
    pub fn open(path: &Path, max_bytes: u64) -> Result<Archive> {
        let mut skipped = BTreeSet::new();
        let about = fs::metadata(path).with_context(|| format!("cannot open {path:?}"))?;
        let source = if about.is_dir() {
            Source::Folder(list_folder(path, &mut skipped)?)
        } else if !about.is_file() {
            return Err(BadArchive("it is neither a folder nor a zip".to_owned()).into());
        } else if about.len() > MAX_ZIP_BYTES {
            return Err(BadArchive("the zip is larger than 1 GiB".to_owned()).into());
        } else {
            let file = File::open(path).with_context(|| format!("cannot open {path:?}"))?;
            let zip = Zip::open(file)?;
            Source::Zip(list_zip(&zip, &mut skipped)?, zip)
        };
        Ok(Archive {
            source,
            skipped,
            bytes_left: max_bytes,
            sizes: BTreeMap::new(),
            max_bytes,
        })
    }

    /// The paths of its ordinary files, sorted.
    pub fn paths(&self) -> Vec<String> {
        match &self.source {
            Source::Folder(files) => files.keys().cloned().collect(),
            Source::Zip(files, _) => files.keys().cloned().collect(),
        }
    }

    pub fn read(&mut self, path: &str) -> Result<Vec<u8>> {
        let missing = || format!("there is no {path:?}");
        self.bytes_left += self.sizes.remove(path).unwrap_or(0);
        let contents = match &self.source {
            Source::Folder(files) => {
                let (file, mut contents) = (files.get(path).with_context(missing)?, Vec::new());
                let allowance = self.bytes_left.saturating_add(1);
                let read = File::open(file)
                    .and_then(|file| file.take(allowance).read_to_end(&mut contents));
                let size = read.with_context(|| format!("cannot read {file:?}"))?;
                (size as u64 <= self.bytes_left).then_some(contents)
            }
            Source::Zip(files, zip) => {
                zip.read(files.get(path).with_context(missing)?, self.bytes_left)?
            }
        };
        let Some(contents) = contents else {
            let limit = self.max_bytes >> 20;
            return Err(
                BadArchive(format!("its files take more than {limit} MiB, at {path:?}")).into(),
            );
        };
        let size = contents.len() as u64;
        self.bytes_left -= size;
        self.sizes.insert(path.to_owned(), size);
        Ok(contents)
    }
}

/// Every file of a folder or a zip that is ours, and so needs no limit.
pub fn read_all(path: &Path) -> Result<Files> {
    let mut archive = Archive::open(path, u64::MAX)?;
    let paths = archive.paths().into_iter();
    paths
        .map(|path| archive.read(&path).map(|contents| (path, contents)))
        .collect()
}

fn too_many_files() -> anyhow::Error {
    BadArchive(format!("it holds more than {MAX_FILES} files")).into()
}

/// The part of a path that makes it litter, if any does. A module may be called `target`.
fn litter(path: &str) -> Option<String> {
    let names: Vec<&str> = path.split('/').collect();
    let is_litter = |(index, name): (usize, &&str)| {
        let is_module = *name == "target" && names[..index].contains(&"src");
        (LITTER.contains(name) && !is_module) || name.starts_with("._") || *name == ".DS_Store"
    };
    let index = names.iter().enumerate().position(is_litter)?;
    Some(format!("{} (made by a tool)", names[..=index].join("/")))
}

fn list_folder(root: &Path, skipped: &mut BTreeSet<String>) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    walk(root, |path, place, kind| {
        if let Some(litter) = litter(path) {
            skipped.insert(litter);
        } else if kind.is_dir() {
            return Ok(true);
        } else if kind.is_file() && is_plain(path) {
            files.insert(path.to_owned(), place.to_owned());
        } else {
            skipped.insert(format!("{path} (a link, or not an ordinary file)"));
        }
        if files.len() + skipped.len() > MAX_FILES {
            return Err(too_many_files());
        }
        Ok(false)
    })?;
    Ok(files)
}

fn list_zip(zip: &Zip, skipped: &mut BTreeSet<String>) -> Result<BTreeMap<String, Entry>> {
    let mut files = BTreeMap::new();
    zip.each_entry(|entry| {
        // Some Windows tools write backslashes.
        let name = entry.name.replace('\\', "/");
        let path = name.trim_start_matches("./");
        if let Some(litter) = litter(path) {
            skipped.insert(litter);
        } else if entry.is_link {
            skipped.insert(format!("{path} (a link)"));
        } else if is_plain(path) {
            files.insert(path.to_owned(), entry);
        } else if !path.is_empty() && !path.ends_with('/') {
            skipped.insert(format!("{path} (not a plain path inside the zip)"));
        }
        if files.len() + skipped.len() > MAX_FILES {
            return Err(too_many_files());
        }
        Ok(())
    })?;
    Ok(files)
}

/// Whether a path can be joined to a folder, on any system, and stay inside it.
pub fn is_plain(path: &str) -> bool {
    let is_name = |name: &str| !matches!(name, "" | "." | "..") && name.len() <= 255;
    let has_drive = path.get(1..2) == Some(":");
    path.len() <= 1024 && path.split('/').all(is_name) && !path.contains(['\\', '\0']) && !has_drive
}
