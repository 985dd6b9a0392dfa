//! A whole class's download, zipped or unpacked. Only its names are held in memory, and a student's
//! files are taken out when their turn comes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use sudoku_course::archive::{Archive, MAX_ZIP_BYTES, is_plain};
use sudoku_course::given::MAX_SOURCE_BYTES;
use zip::ZipArchive;

use super::Site;
use super::names::{Label, original_and_copy};
use crate::spelling::loose;

pub struct Download {
    pub uploads: Vec<Upload>,
    /// The entries that are no student's.
    pub strays: Vec<String>,
}

/// All that one student has in a download. It is never empty.
pub struct Upload(Vec<(Label, Place)>);

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    Zip(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
}

impl Download {
    /// `None` unless the names inside are a site's.
    pub fn open(path: &Path, is_enrolled: &dyn Fn(&str) -> bool) -> Option<Download> {
        let mut entries = match path {
            _ if path.is_dir() => in_folder(path, is_enrolled)?,
            _ if path.is_file() => in_zip(path, is_enrolled)?,
            _ => return None,
        };
        entries.retain(|(name, _)| !is_litter(name));
        let is_named_so = (path.file_name()?.to_string_lossy()).contains("submissions");
        let download = Download::of(entries, is_enrolled, path.is_file() || is_named_so)?;
        // One student's own files may have names such as `photo_1_2_a.png`.
        let mut files = download.uploads.iter().flat_map(|upload| &upload.0);
        let has_work = files.any(|(label, _)| is_work(&label.file));
        let is_own = |name: &String| name.ends_with(".rs") || !has_work;
        let is_one_students =
            download.strays.len() > download.uploads.len() || download.strays.iter().any(is_own);
        (download.uploads[0].label().site == Site::Moodle || !is_one_students).then_some(download)
    }

    /// The entries of an unpacked download, named one by one, as a shell does for `folder/*`.
    pub fn among(paths: &[PathBuf], is_enrolled: &dyn Fn(&str) -> bool) -> Option<Download> {
        Download::of(
            paths.iter().map(|path| on_disk(path)).collect(),
            is_enrolled,
            false,
        )
    }

    fn of(
        entries: Vec<(String, Place)>,
        is_enrolled: &dyn Fn(&str) -> bool,
        may_be_of_one: bool,
    ) -> Option<Download> {
        let mut by_id: BTreeMap<String, Vec<(Label, Place)>> = BTreeMap::new();
        let mut strays = Vec::new();
        for (name, place) in entries {
            match Label::parse(&name, is_enrolled) {
                Some(label) => by_id
                    .entry(label.id.clone())
                    .or_default()
                    .push((label, place)),
                None => strays.push(name),
            }
        }
        // A date in a name looks like Canvas's numbers, but does not go with one name as an id does.
        let (first, _) = &by_id.values().next()?[0];
        let is_of_one_student = |files: &Vec<(Label, Place)>| {
            let name = loose(&files[0].0.name);
            (files.iter()).all(|(label, _)| label.site == first.site && loose(&label.name) == name)
        };
        let is_likely = first.site == Site::Moodle
            || by_id.len() > 1
            || may_be_of_one
            || is_enrolled(&first.id);
        (is_likely && by_id.values().all(is_of_one_student)).then(|| Download {
            uploads: by_id.into_values().map(Upload).collect(),
            strays,
        })
    }
}

fn on_disk(path: &Path) -> (String, Place) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    (name.into_owned(), Place::Disk(path.to_owned()))
}

fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

fn is_work(name: &str) -> bool {
    is_zip(name) || name.to_lowercase().ends_with(".rs")
}

/// What an operating system adds. A student's own name may start with a dot too.
fn is_litter(path: &str) -> bool {
    let is_hidden = path.starts_with('.') && Label::parse(path, &|_| false).is_none();
    is_hidden || path.starts_with("._") || path.starts_with("__MACOSX")
}

/// Unpacking often adds a folder round everything.
fn in_folder(path: &Path, is_enrolled: &dyn Fn(&str) -> bool) -> Option<Vec<(String, Place)>> {
    let entries = fs::read_dir(path).ok()?.flatten();
    let ordinary = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
    let mut entries: Vec<_> = ordinary.map(|entry| on_disk(&entry.path())).collect();
    entries.retain(|(name, _)| !is_litter(name));
    match &entries[..] {
        [(name, Place::Disk(only))] if Label::parse(name, is_enrolled).is_none() => {
            in_folder(only, is_enrolled)
        }
        _ => Some(entries),
    }
}

/// So does zipping it again.
fn in_zip(path: &Path, is_enrolled: &dyn Fn(&str) -> bool) -> Option<Vec<(String, Place)>> {
    let zip = ZipArchive::new(BufReader::new(File::open(path).ok()?)).ok()?;
    let shared = Arc::new(Mutex::new(zip));
    let mut zip = shared.lock().ok()?;
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).ok()?;
        // Some programs write UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        let name = name.replace('\\', "/");
        let inner = name.split_once('/').map(|(_, inner)| inner);
        let is_wrapped = !is_litter(&name) && Label::parse(&name, is_enrolled).is_none();
        let inner = inner.filter(|inner| is_wrapped && Label::parse(inner, is_enrolled).is_some());
        if entry.is_file() {
            let name = inner.unwrap_or(&name).to_owned();
            entries.push((name, Place::Zip(shared.clone(), index)));
        }
    }
    Some(entries)
}

impl Upload {
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.0.iter().map(|(label, _)| label)
    }

    /// That of the newest file.
    pub fn label(&self) -> &Label {
        (self.labels().max_by_key(|label| label.attachment)).unwrap_or(&self.0[0].0)
    }

    /// Copies the files that count into a folder, and returns the names of the older ones.
    pub fn unpack(&self, dir: &Path) -> Result<BTreeSet<String>> {
        let mut files = self.files()?;
        files.sort_by_key(|(label, _)| (label.attachment, original_and_copy(&label.file).1));
        let mut names = files.iter().rev().map(|(label, _)| &label.file);
        // Only Canvas says which of two files with different names is the newer.
        let newest = names.find(|name| is_work(name) && self.label().site == Site::Canvas);

        let (mut taken, mut older) = (BTreeSet::new(), BTreeSet::new());
        for (Label { file: name, .. }, place) in files.iter().rev() {
            let is_rival = newest.is_some_and(|newest| {
                name != newest && is_work(name) && (is_zip(name) || is_zip(newest))
            });
            if is_rival || !taken.insert(original_and_copy(name).0.to_lowercase()) {
                older.extend(is_work(name).then(|| name.clone()));
            } else if is_plain(name) {
                // What is cut short here is too large for the next reader as well.
                let limit = if is_zip(name) {
                    MAX_ZIP_BYTES
                } else {
                    MAX_SOURCE_BYTES
                };
                (place.copy(&dir.join(name), limit + 1))
                    .with_context(|| format!("cannot take {name:?} out of the download"))?;
            }
        }
        Ok(older)
    }

    /// With what is in each folder in its place.
    fn files(&self) -> Result<Vec<(Label, Place)>> {
        let mut files = Vec::new();
        for (label, place) in &self.0 {
            match place {
                Place::Disk(folder) if folder.is_dir() => {
                    files.extend(Archive::open(folder, 0)?.paths().into_iter().map(|file| {
                        let place = Place::Disk(folder.join(&file));
                        (
                            Label {
                                file,
                                ..label.clone()
                            },
                            place,
                        )
                    }));
                }
                _ => files.push((label.clone(), place.clone())),
            }
        }
        Ok(files)
    }
}

impl Place {
    fn copy(&self, to: &Path, max_bytes: u64) -> Result<u64> {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        let copy =
            |from: &mut dyn Read| io::copy(&mut from.take(max_bytes), &mut File::create(to)?);
        Ok(match self {
            Place::Disk(path) if path.is_file() => copy(&mut File::open(path)?)?,
            Place::Disk(_) => anyhow::bail!("it is not an ordinary file"),
            Place::Zip(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                copy(&mut zip.by_index(*index)?)?
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use sudoku_course::zip::write_zip;
    use sudoku_files::{Files, write_all};

    use super::*;

    /// Each student's id and files. It must be the same from a zip and from a folder.
    fn taken(names: &[&str]) -> Option<Vec<String>> {
        let dir = tempfile::tempdir().unwrap();
        let files: Files = names
            .iter()
            .map(|name| (name.to_string(), vec![]))
            .collect();
        let (zip, folder) = (dir.path().join("a.zip"), dir.path().join("a"));
        write_zip(&zip, &files, "").unwrap();
        write_all(&folder, &files).unwrap();
        let list = |upload: &Upload| {
            let out = tempfile::tempdir().unwrap();
            upload.unpack(out.path()).unwrap();
            let files = Archive::open(out.path(), 0).unwrap().paths();
            format!("{}: {}", upload.label().id, files.join(" "))
        };
        let [zipped, unpacked] = [zip, folder].map(|path| {
            Download::open(&path, &|_| false).map(|it| it.uploads.iter().map(list).collect())
        });
        assert_eq!(zipped, unpacked);
        zipped
    }

    #[test]
    fn on_canvas_the_highest_attachment_is_the_newest() {
        let names = [
            "x/a_1_9_board.rs",
            "x/a_1_10_board-1.rs",
            "x/a_1_11_notes.pdf",
            "x/a_1_8_main.rs",
            "x/b_2_21_old.zip",
            "x/b_2_22_board.rs",
            "x/b_2_23_new.zip",
            "__MACOSX/x/._b_2_24_new.zip",
        ];
        assert_eq!(
            taken(&names).unwrap(),
            ["1: board-1.rs main.rs notes.pdf", "2: new.zip"]
        );
    }

    #[test]
    fn on_moodle_a_students_folders_are_one_hand_in() {
        let names = [
            "A_1_assignsubmission_file/work.zip",
            "A_1_assignsubmission_file/work (1).zip",
            "A_1_assignsubmission_onlinetext/onlinetext.html",
            "A_2_assignsubmission_file_/src/board.rs",
            ". B_3_assignsubmission_file_board.rs",
            "._B_4_assignsubmission_file_board.rs",
        ];
        let expected = [
            "1: onlinetext.html work (1).zip",
            "2: src/board.rs",
            "3: board.rs",
        ];
        assert_eq!(taken(&names).unwrap(), expected);
    }

    #[test]
    fn numbers_in_a_name_do_not_make_a_download() {
        assert_eq!(taken(&["work.zip", "img_1_2_a.png", "img_3_4_a.png"]), None);
        assert_eq!(
            taken(&["a_2026_10_01.zip", "b_2026_10_02.zip", "c_2027_1_1.zip"]),
            None
        );
    }
}
