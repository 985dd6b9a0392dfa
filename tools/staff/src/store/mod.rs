//! The output folder. Each student's `feedback.json` is saved as soon as a part is marked, beside the
//! sources that were marked, and every other file is made from those.

pub mod adjustments;
pub mod class;
pub mod feedback;
pub mod people;
pub mod points;
pub mod uploads;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use sudoku_course::archive::read_all;
use sudoku_course::course::Part;
use sudoku_files::write_whole;
use sudoku_files::{Files, write_all};

use feedback::{FORMAT, Feedback, Mark};
use people::People;

/// Where `similar` puts its overview.
pub const SIMILAR_PAIRS: &str = "similar/results/index.html";
const FEEDBACK: &str = "feedback.json";
const SEED: &str = "seed.txt";
const VERSIONS: &str = "versions";

pub struct Store {
    pub dir: PathBuf,
    /// Held until the run ends.
    _lock: Option<File>,
}

impl Store {
    /// To write in. It makes the folder if there is none.
    pub fn open(dir: &Path) -> Result<Store> {
        fs::create_dir_all(dir).with_context(|| format!("cannot make {dir:?}"))?;
        let is_ours = dir.join(".lock").exists() || dir.join(SEED).exists();
        ensure!(
            is_ours || !dir.join("grades.csv").exists(),
            "{dir:?} holds a grades.csv that this command did not write; choose another folder"
        );
        let lock =
            File::create(dir.join(".lock")).with_context(|| format!("cannot write in {dir:?}"))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another run is grading into {dir:?}");
        }
        Ok(Store {
            dir: dir.to_owned(),
            _lock: Some(lock),
        })
    }

    /// To write in, for a command that needs the marks of an earlier run.
    pub fn open_graded(dir: &Path) -> Result<Store> {
        ensure!(
            !Store::view(dir).people()?.is_empty(),
            "{dir:?} holds no marks; name the folder that `grade --out` wrote"
        );
        Store::open(dir)
    }

    /// To read only. The folder need not exist.
    pub fn view(dir: &Path) -> Store {
        Store {
            dir: dir.to_owned(),
            _lock: None,
        }
    }

    /// The seed to use: the one asked for, or the folder's last, or a new one.
    pub fn settle_seed(&self, asked: Option<u64>) -> Result<u64> {
        let path = self.dir.join(SEED);
        let last = read_if_there(&path).with_context(|| format!("cannot read {path:?}"))?;
        let seed = match (asked, last) {
            (Some(seed), _) => seed,
            (None, Some(last)) => last
                .trim()
                .parse()
                .with_context(|| format!("{path:?} is not a number"))?,
            (None, None) => sudoku_hidden::new_seed(),
        };
        write_whole(&path, format!("{seed}\n"))?;
        Ok(seed)
    }

    pub fn folder_of(&self, student: &str) -> PathBuf {
        self.dir.join("students").join(student)
    }

    pub fn has(&self, student: &str) -> bool {
        self.folder_of(student).join(FEEDBACK).exists()
    }

    /// Everyone who has been graded into this folder, with damaged results or not.
    pub fn people(&self) -> Result<People> {
        let (folder, mut people) = (self.dir.join("students"), People::new());
        if !folder.exists() {
            return Ok(people);
        }
        for entry in fs::read_dir(&folder).with_context(|| format!("cannot read {folder:?}"))? {
            let student = entry?.file_name().to_string_lossy().into_owned();
            if self.has(&student) {
                let identity = self.load(&student).map(|feedback| feedback.identity);
                people.insert(student, identity.unwrap_or_default());
            }
        }
        Ok(people)
    }

    /// A damaged file is an error, not a fresh start: it may hold other weeks' marks.
    pub fn load(&self, student: &str) -> Result<Feedback> {
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }
        let Some(json) = read_if_there(&self.folder_of(student).join(FEEDBACK)).transpose() else {
            return Ok(Feedback::new(student));
        };
        // The class page shows these errors, and no page holds the staff's folder.
        let path = format!("students/{student}/{FEEDBACK}");
        let damaged = || {
            format!("{path:?} is damaged; restore it, or delete it and grade that student again")
        };
        let json = json.with_context(damaged)?;
        let Head { format } = serde_json::from_str(&json).with_context(damaged)?;
        ensure!(
            (1..=FORMAT).contains(&format),
            "{path:?} has format {format}, and this program reads up to {FORMAT}"
        );
        let mut feedback: Feedback = serde_json::from_str(&json).with_context(damaged)?;
        // Renaming a student's folder renames the student.
        feedback.student = student.to_owned();
        feedback.upgrade();
        Ok(feedback)
    }

    pub fn save(&self, feedback: &Feedback) -> Result<()> {
        let json = serde_json::to_string_pretty(feedback)? + "\n";
        self.write(&feedback.student, FEEDBACK, &json)
    }

    /// A file that would not change is left alone, so its date says when it last did.
    pub fn write(&self, student: &str, file: &str, text: &str) -> Result<()> {
        let path = self.folder_of(student).join(file);
        if fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            return Ok(());
        }
        write_whole(&path, text)
    }

    /// Where the sources of a mark are kept.
    pub fn version(&self, student: &str, part: &str, mark: &Mark) -> PathBuf {
        let digits = mark.basis.sources.chars().filter(char::is_ascii_hexdigit);
        let name = format!("{part}-{}", digits.take(12).collect::<String>());
        self.folder_of(student).join(VERSIONS).join(name)
    }

    pub fn keep_sources(
        &self,
        student: &str,
        part: &str,
        mark: &Mark,
        sources: &Files,
    ) -> Result<()> {
        let folder = self.version(student, part, mark);
        if folder.exists() {
            return Ok(());
        }
        let draft = folder.with_file_name("draft");
        let _ = fs::remove_dir_all(&draft);
        fs::create_dir_all(&draft).with_context(|| format!("cannot make {draft:?}"))?;
        write_all(&draft, sources)?;
        fs::rename(draft, &folder).with_context(|| format!("cannot make {folder:?}"))
    }

    /// The part's own files. `None` for a mark of format 1, which kept no sources.
    pub fn sources(&self, student: &str, part: &Part, mark: &Mark) -> Option<Files> {
        let mut files = read_all(&self.version(student, &part.name, mark)).ok()?;
        files.retain(|path, _| part.contains(path));
        Some(files)
    }

    /// Makes one student of two. An interruption leaves both, and the next run does it again.
    pub fn merge(&self, name: &str, student: &str) -> Result<()> {
        let (from, to) = (self.folder_of(name), self.folder_of(student));
        // This fails only if both have results. On some disks the two names are one folder.
        if fs::rename(&from, &to).is_ok() {
            return Ok(());
        }
        let (old, mut feedback) = (self.load(name)?, self.load(student)?);
        feedback.absorb(old);
        self.save(&feedback)?;
        for (file, contents) in read_all(&from)? {
            if !to.join(&file).exists() {
                write_whole(&to.join(&file), contents)?;
            }
        }
        fs::remove_dir_all(&from).with_context(|| format!("cannot remove {from:?}"))
    }
}

fn read_if_there(path: &Path) -> io::Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}
