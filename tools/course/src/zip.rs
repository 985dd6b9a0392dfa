//! The zip format, on libraries that are quick to compile.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Result, anyhow, bail, ensure};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::time::UtcDateTime;
use rawzip::{
    CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter,
};
use sudoku_files::{Files, write_whole};

/// An entry's name, extra fields and comment take up to 64 KiB each.
const HEADER_BYTES: usize = 4 << 16;
const USUAL_COMPRESSION: u8 = 6;
/// Many programs read a zip's dates as local time, and cargo rebuilds for as long as a source is
/// dated in the future. So the dates are those of the last time zone, this many seconds behind UTC.
const FURTHEST_WEST: u64 = 12 * 60 * 60;

pub struct Zip(ZipArchive<FileReader>);

pub struct Entry {
    pub name: String,
    pub is_link: bool,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
    crc: u32,
}

/// The archive itself is at fault, as opposed to the machine that is reading it.
#[derive(Debug)]
pub struct BadArchive(pub String);

impl std::fmt::Display for BadArchive {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadArchive {}

impl Zip {
    pub fn open(file: File) -> Result<Zip> {
        let archive = ZipArchive::from_file(file, &mut vec![0; HEADER_BYTES]);
        Ok(Zip(archive.map_err(unreadable)?))
    }

    pub fn has_label(&self, label: &str) -> bool {
        io::read_to_string(self.0.comment()).is_ok_and(|comment| comment == label)
    }

    pub fn each_entry(&self, mut visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let mut buffer = vec![0; HEADER_BYTES];
        let mut entries = self.0.entries(&mut buffer);
        let mut count = 0;
        while let Some(entry) = entries.next_entry().map_err(unreadable)? {
            count += 1;
            visit(Entry {
                name: String::from_utf8_lossy(entry.file_path().as_bytes()).into_owned(),
                is_link: entry.mode().is_symlink(),
                place: entry.wayfinder(),
                method: entry.compression_method(),
                is_encrypted: entry.flags().is_encrypted(),
                crc: entry.crc32(),
            })?;
        }
        if count < self.0.entries_hint() {
            return Err(corrupt("its table of contents is cut short"));
        }
        Ok(())
    }

    /// `None` if more than `max_bytes` come out, whatever size the zip claims.
    pub fn read(&self, entry: &Entry, max_bytes: u64) -> Result<Option<Vec<u8>>> {
        let advice = "unpack the zip with another program, and use the folder";
        let is_deflated = entry.method == CompressionMethod::DEFLATE;
        if entry.is_encrypted {
            bail!("it needs a password: {advice}");
        } else if !is_deflated && entry.method != CompressionMethod::STORE {
            bail!("it is compressed with method {}: {advice}", entry.method);
        }
        let mut contents = Vec::new();
        let packed = self.0.get_entry(entry.place).map_err(unreadable)?.reader();
        // Compression makes some files larger, but never by this much.
        let mut packed = packed.take(max_bytes.saturating_mul(2).saturating_add(1024));
        packed.read_to_end(&mut contents).map_err(unreadable)?;
        let max_bytes = usize::try_from(max_bytes).unwrap_or(usize::MAX);
        if is_deflated && !contents.is_empty() {
            contents = match decompress_to_vec_with_limit(&contents, max_bytes.saturating_add(1)) {
                Err(error) if error.status == TINFLStatus::HasMoreOutput => return Ok(None),
                unpacked => unpacked.map_err(corrupt)?,
            };
        }
        if contents.len() > max_bytes {
            return Ok(None);
        } else if rawzip::crc32(&contents) != entry.crc {
            return Err(corrupt(format!("{:?} is damaged", entry.name)));
        }
        Ok(Some(contents))
    }
}

/// Writes a zip, and replaces a file only if it is a zip with the same `label`. A file that starts
/// with `#!/` is marked as a program.
pub fn write_zip(path: &Path, files: &Files, label: &str) -> Result<()> {
    ensure!(
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("zip")),
        "{path:?} must end in .zip"
    );
    if path.exists() {
        let existing = File::open(path).ok().and_then(|file| Zip::open(file).ok());
        ensure!(
            existing.is_some_and(|zip| zip.has_label(label)),
            "{path:?} is already there, and this command did not make it; choose another name"
        );
    }
    write_whole(path, pack(files, label)?)
}

/// A zip with `label` as its comment. A file that starts with `#!/` is marked as a program.
pub fn pack(files: &Files, label: &str) -> Result<Vec<u8>> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    zip.set_comment(label);
    let seconds = UNIX_EPOCH
        .elapsed()?
        .as_secs()
        .saturating_sub(FURTHEST_WEST);
    let date = UtcDateTime::from_unix(seconds.try_into()?);
    for (name, contents) in files {
        let is_program = contents.starts_with(b"#!/");
        let (mut entry, tally) = zip
            .new_file(name)
            .compression_method(CompressionMethod::DEFLATE)
            .unix_permissions(if is_program { 0o100_755 } else { 0o100_644 })
            .last_modified(date)
            .start()?;
        entry.write_all(&compress_to_vec(contents, USUAL_COMPRESSION))?;
        let mut tally = tally.wrap(io::sink());
        tally.write_all(contents)?;
        entry.finish(tally.finish()?.1)?;
    }
    Ok(zip.finish()?)
}

/// Only corrupt data is the zip's fault. A failing disk is not.
fn unreadable(error: impl Into<rawzip::Error>) -> anyhow::Error {
    match error.into().into_kind() {
        // A corrupt offset makes the system refuse a seek as invalid.
        rawzip::ErrorKind::IO(error)
            if error.raw_os_error().is_some() && error.kind() != ErrorKind::InvalidInput =>
        {
            anyhow!(error).context("cannot read the zip")
        }
        error => corrupt(error),
    }
}

fn corrupt(cause: impl std::fmt::Display) -> anyhow::Error {
    BadArchive(format!("it is not a zip that can be read ({cause})")).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_back(bytes: &[u8], max_bytes: u64) -> Result<Vec<Option<Vec<u8>>>> {
        let mut file = tempfile::tempfile()?;
        file.write_all(bytes)?;
        let (zip, mut contents) = (Zip::open(file)?, Vec::new());
        zip.each_entry(|entry| zip.read(&entry, max_bytes).map(|read| contents.push(read)))?;
        Ok(contents)
    }

    #[test]
    fn its_dates_are_not_in_the_future_twelve_hours_west_of_greenwich() {
        let zip = pack(&Files::from([("a".to_owned(), Vec::new())]), "").unwrap();
        let zip = ZipArchive::from_slice(&zip).unwrap();
        let date = zip.entries().next_entry().unwrap().unwrap().last_modified();
        let rawzip::time::ZipDateTimeKind::Utc(date) = date else {
            panic!("it has no time zone");
        };
        let now = UNIX_EPOCH.elapsed().unwrap().as_secs();
        assert!(date.to_unix() + 12 * 3600 <= now as i64);
    }

    #[test]
    fn a_file_comes_back_whole_or_not_at_all() {
        let text = b"a board, a board, a board".to_vec();
        let files = Files::from([
            ("a".to_owned(), Vec::new()),
            ("é/b".to_owned(), text.clone()),
        ]);
        let zip = pack(&files, "label").unwrap();
        let (size, whole) = (text.len() as u64, [Some(Vec::new()), Some(text)]);
        assert_eq!(read_back(&zip, size).unwrap(), whole);
        assert_eq!(read_back(&zip, size - 1).unwrap(), [Some(Vec::new()), None]);

        for at in 0..zip.len() {
            let mut damaged = zip.clone();
            damaged[at] ^= 0x10;
            if let Ok(contents) = read_back(&damaged, 1000) {
                assert_eq!(contents, whole, "byte {at}");
            }
        }
    }
}
