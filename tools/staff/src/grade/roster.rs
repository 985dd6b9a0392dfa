//! Who is being graded: a student for each submission, by its name.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub struct Student {
    pub name: String,
    pub submission: PathBuf,
}

/// Fails before anything is written, if a name is taken twice or results would land in a submission.
pub fn roster(submissions: &[PathBuf], out: &Path) -> Result<Vec<Student>> {
    let out = resolved(out)?;
    let mut taken: HashMap<String, &PathBuf> = HashMap::new();
    let mut students = Vec::new();
    for submission in submissions {
        // A mistyped name stops the run. A link to nothing is one student's problem, for later.
        submission
            .symlink_metadata()
            .with_context(|| format!("cannot open {submission:?}"))?;
        let real = resolved(submission)?;
        ensure!(
            !out.starts_with(&real),
            "the results would be written into the submission {submission:?}"
        );
        let name = submission
            .file_name()
            .or(real.file_name())
            .unwrap_or_default()
            .to_string_lossy();
        let name = match name.rsplit_once('.') {
            Some((stem, extension)) if extension.eq_ignore_ascii_case("zip") && !real.is_dir() => {
                stem
            }
            _ => &name,
        };
        ensure!(
            !matches!(name, "" | "." | ".."),
            "{submission:?} has no name that could be a student's"
        );
        // Each student gets a folder, and some disks ignore case.
        if let Some(first) = taken.insert(name.to_lowercase(), submission) {
            bail!(
                "{first:?} and {submission:?} are both for the student {name:?}; rename or remove one"
            );
        }
        students.push(Student {
            name: name.to_owned(),
            submission: submission.clone(),
        });
    }
    Ok(students)
}

/// Course sites put numbers in a name that change with each upload, which would make one student
/// two. The sign of that is that some names have come while others have gone.
pub fn changed_names(earlier: &[String], now: &[Student]) -> Option<String> {
    let come = now
        .iter()
        .find(|student| !earlier.contains(&student.name))?;
    let is_gone = |name: &&String| now.iter().all(|student| student.name != **name);
    let shared_start = |name: &&String| {
        name.chars()
            .zip(come.name.chars())
            .take_while(|(a, b)| a == b)
            .count()
    };
    let gone = earlier.iter().filter(is_gone).max_by_key(shared_start)?;
    Some(format!(
        "{:?} is new to this folder, and {gone:?} is not in this run. A student's name must be the same every week",
        come.name
    ))
}

/// The real path of something that may not exist yet.
pub fn resolved(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let existing = path
        .ancestors()
        .find(|ancestor| ancestor.exists())
        .unwrap_or(&path);
    Ok(existing.canonicalize()?.join(path.strip_prefix(existing)?))
}
