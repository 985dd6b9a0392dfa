//! Turns the paths on the command line into hand-ins, one for each student.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::paths::resolved;
use crate::site::download::{Download, Upload};
use crate::site::export::Export;
use crate::site::names::Label;
use crate::submission::Source;

pub struct HandIn {
    /// Their key.
    pub student: String,
    pub source: Source,
    pub is_late: bool,
    /// There is a gradebook, and they are not in it.
    pub is_stranger: bool,
}

impl HandIn {
    pub fn new(student: &str, source: Source) -> HandIn {
        HandIn {
            student: student.to_owned(),
            source,
            is_late: false,
            is_stranger: false,
        }
    }

    pub fn upload(&self) -> Option<&Upload> {
        match &self.source {
            Source::Path(_) => None,
            Source::Upload(upload) => Some(upload),
        }
    }

    pub fn label(&self) -> Option<&Label> {
        self.upload().map(Upload::label)
    }

    pub fn origin(&self) -> String {
        match &self.source {
            Source::Path(path) => format!("{path:?}"),
            Source::Upload(upload) => format!("{:?} in the download", upload.label().name),
        }
    }
}

/// Those from a download have no key yet.
pub fn collect(
    submissions: &[PathBuf],
    export: Option<&Export>,
    warnings: &mut Vec<String>,
) -> Result<Vec<HandIn>> {
    let is_enrolled = |id: &str| export.is_some_and(|it| it.students.iter().any(|it| it.id == id));
    let listed = Download::among(submissions, &is_enrolled);
    let (mut hand_ins, mut uploads) = (Vec::new(), Vec::new());
    for path in submissions {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if listed.is_some() && Label::parse(&name, &is_enrolled).is_some() {
            continue;
        } else if let Some(download) = Download::open(path, &is_enrolled) {
            let stray = |stray| format!("{stray:?} in {name:?} is no student's, and was left out");
            warnings.extend(download.strays.iter().map(stray));
            uploads.extend(download.uploads);
        } else {
            hand_ins.push(HandIn::new(&name_of(path)?, Source::Path(path.clone())));
        }
    }
    uploads.extend(listed.into_iter().flat_map(|download| download.uploads));
    hand_ins.extend((uploads.into_iter()).map(|it| HandIn::new("", Source::Upload(it))));
    Ok(hand_ins)
}

/// A zip or a folder is named after its student.
fn name_of(submission: &Path) -> Result<String> {
    let real = resolved(submission)?;
    let name = submission.file_name().or(real.file_name());
    let name = name.unwrap_or_default().to_string_lossy();
    let name = match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("zip") && !real.is_dir() => stem,
        _ => &name,
    };
    ensure!(
        !matches!(name, "" | "." | ".."),
        "{submission:?} has no name that could be a student's"
    );
    Ok(name.to_owned())
}
