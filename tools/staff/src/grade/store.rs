//! The output folder. Each student's `feedback.json` is saved as soon as a part is marked, and every
//! other file is made from those.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sudoku_course::files::write_whole;

use super::feedback::{FORMAT, Feedback};

const FEEDBACK: &str = "feedback.json";
const SEED: &str = "seed.txt";

pub struct Store {
    pub dir: PathBuf,
    /// Held until the run ends.
    _lock: File,
}

impl Store {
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
            _lock: lock,
        })
    }

    /// The seed to use: the one asked for, or the folder's last, or a new one.
    pub fn settle_seed(&self, asked: Option<u64>) -> Result<u64> {
        let path = self.dir.join(SEED);
        let seed = match (asked, read_if_there(&path)?) {
            (Some(seed), _) => seed,
            (None, Some(last)) => last
                .trim()
                .parse()
                .with_context(|| format!("{path:?} is not a number"))?,
            (None, None) => crate::cases::new_seed(),
        };
        write_whole(&path, format!("{seed}\n"))?;
        Ok(seed)
    }

    pub fn folder_of(&self, student: &str) -> PathBuf {
        self.dir.join("students").join(student)
    }

    /// The names of everyone who has been graded into this folder, sorted.
    pub fn students(&self) -> Result<Vec<String>> {
        let folder = self.dir.join("students");
        fs::create_dir_all(&folder)?;
        let mut names = Vec::new();
        for entry in fs::read_dir(&folder).with_context(|| format!("cannot read {folder:?}"))? {
            let entry = entry?;
            if entry.path().join(FEEDBACK).exists() {
                names.push(entry.file_name().to_string_lossy().into_owned());
            }
        }
        names.sort();
        Ok(names)
    }

    /// A damaged file is an error, not a fresh start: it may hold other weeks' marks.
    pub fn load(&self, student: &str) -> Result<Feedback> {
        let path = self.folder_of(student).join(FEEDBACK);
        let Some(json) = read_if_there(&path)? else {
            return Ok(Feedback::new(student));
        };
        let damaged = || {
            format!("{path:?} is damaged; restore it, or delete it and grade that student again")
        };
        let json: serde_json::Value = serde_json::from_str(&json).with_context(damaged)?;
        let format = &json["format"];
        ensure!(
            *format == FORMAT,
            "{path:?} has format {format}, and this program reads {FORMAT}"
        );
        let feedback: Feedback = serde_json::from_value(json).with_context(damaged)?;
        // Renaming a student's folder renames the student.
        Ok(Feedback {
            student: student.to_owned(),
            ..feedback
        })
    }

    pub fn save(&self, feedback: &Feedback) -> Result<()> {
        let path = self.folder_of(&feedback.student).join(FEEDBACK);
        write_whole(&path, serde_json::to_string_pretty(feedback)? + "\n")
    }
}

fn read_if_there(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read
            .map(Some)
            .with_context(|| format!("cannot read {path:?} as UTF-8 text")),
    }
}
