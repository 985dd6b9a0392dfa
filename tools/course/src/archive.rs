//! Reads a folder or a zip that somebody else made. It follows no link, and unpacks nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::{self, File};
use std::io::{BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use zip::ZipArchive;
use zip::result::ZipError;

/// Folders that tools fill, and that hold nothing a person wrote.
const LITTER: [&str; 3] = ["target", ".git", "__MACOSX"];
const MAX_FILES: usize = 10_000;
/// A zip's table of contents is read into memory, and this bounds it.
const MAX_ZIP_BYTES: u64 = 1 << 30;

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
    Zip(BTreeMap<String, usize>, ZipArchive<BufReader<File>>),
}

/// The archive itself is at fault, as opposed to the machine that is reading it.
#[derive(Debug)]
pub struct BadArchive(pub String);

impl fmt::Display for BadArchive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadArchive {}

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
            let mut zip = ZipArchive::new(BufReader::new(file)).map_err(unreadable)?;
            Source::Zip(list_zip(&mut zip, &mut skipped)?, zip)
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
        let mut contents = Vec::new();
        let missing = || format!("there is no {path:?}");
        self.bytes_left += self.sizes.remove(path).unwrap_or(0);
        // A zip may lie about sizes, so count what comes out.
        let allowance = self.bytes_left.saturating_add(1);
        match &mut self.source {
            Source::Folder(files) => {
                let file = files.get(path).with_context(missing)?;
                let read = File::open(file)
                    .and_then(|file| file.take(allowance).read_to_end(&mut contents));
                read.with_context(|| format!("cannot read {file:?}"))?;
            }
            Source::Zip(files, zip) => {
                let file = zip
                    .by_index(*files.get(path).with_context(missing)?)
                    .map_err(unreadable)?;
                file.take(allowance)
                    .read_to_end(&mut contents)
                    .map_err(unreadable)?;
            }
        }
        let size = contents.len() as u64;
        if size > self.bytes_left {
            let limit = self.max_bytes >> 20;
            return Err(
                BadArchive(format!("its files take more than {limit} MiB, at {path:?}")).into(),
            );
        }
        self.bytes_left -= size;
        self.sizes.insert(path.to_owned(), size);
        Ok(contents)
    }
}

/// Only corrupt data is the zip's fault. A failing disk is not, nor a method that we lack.
fn unreadable(error: impl Into<ZipError>) -> anyhow::Error {
    match error.into() {
        // A corrupt offset makes the system refuse a seek as invalid.
        ZipError::Io(error)
            if error.raw_os_error().is_some() && error.kind() != ErrorKind::InvalidInput =>
        {
            anyhow!(error).context("cannot read the zip")
        }
        error @ (ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_)) => {
            anyhow!("{error}: unpack the zip with another program, and use the folder")
        }
        error => BadArchive(format!("it is not a zip that can be read ({error})")).into(),
    }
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
    let mut folders = vec![(String::new(), root.to_owned())];
    while let Some((prefix, folder)) = folders.pop() {
        for entry in fs::read_dir(&folder).with_context(|| format!("cannot read {folder:?}"))? {
            let entry = entry?;
            let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
            let kind = entry.file_type()?;
            if let Some(litter) = litter(&path) {
                skipped.insert(litter);
            } else if kind.is_dir() {
                folders.push((path + "/", entry.path()));
            } else if kind.is_file() && is_plain(&path) {
                files.insert(path, entry.path());
            } else {
                skipped.insert(format!("{path} (a link, or not an ordinary file)"));
            }
            if files.len() + skipped.len() > MAX_FILES {
                return Err(too_many_files());
            }
        }
    }
    Ok(files)
}

fn list_zip(
    zip: &mut ZipArchive<BufReader<File>>,
    skipped: &mut BTreeSet<String>,
) -> Result<BTreeMap<String, usize>> {
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(unreadable)?;
        // Some Windows tools write backslashes.
        let name = entry.name().replace('\\', "/");
        let path = name.trim_start_matches("./");
        if let Some(litter) = litter(path) {
            skipped.insert(litter);
        } else if entry.is_symlink() {
            skipped.insert(format!("{path} (a link)"));
        } else if path.is_empty() || path.ends_with('/') {
            continue;
        } else if is_plain(path) {
            files.insert(path.to_owned(), index);
        } else {
            skipped.insert(format!("{path} (not a plain path inside the zip)"));
        }
        if files.len() + skipped.len() > MAX_FILES {
            return Err(too_many_files());
        }
    }
    Ok(files)
}

/// Whether a path can be joined to a folder, on any system, and stay inside it.
pub fn is_plain(path: &str) -> bool {
    let is_name = |name: &str| !matches!(name, "" | "." | "..") && name.len() <= 255;
    let has_drive = path.get(1..2) == Some(":");
    path.len() <= 1024 && path.split('/').all(is_name) && !path.contains(['\\', '\0']) && !has_drive
}
