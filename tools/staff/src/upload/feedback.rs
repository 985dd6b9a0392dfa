//! `PART-feedback.zip`: each student's feedback, under a name and in a form that the site can show.

use std::fs::{self, File};
use std::io::{BufWriter, Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::checksum::checksum;
use crate::report::{FEEDBACK_PAGE, FEEDBACK_TEXT};
use crate::site::Site;
use crate::site::download::Upload;
use crate::site::export::Enrolled;
use crate::site::names::moodle_feedback;
use crate::store::Store;
use crate::store::feedback::Feedback;
use crate::store::points::EXTRA;

#[derive(Clone, Copy)]
enum Form {
    ZippedPage,
    Page,
    Text,
}

/// Canvas shows feedback under the name of one of the student's own files. These are the endings
/// under which ours will open, the best first.
const CANVAS_FORMS: [(&str, Form); 5] = [
    ("zip", Form::ZippedPage),
    ("rs", Form::Text),
    ("html", Form::Page),
    ("txt", Form::Text),
    ("md", Form::Text),
];

pub struct Page<'a> {
    student: &'a str,
    /// In the zip.
    name: String,
    form: Form,
}

impl Page<'_> {
    /// `None` if the site has no way to show it.
    pub fn new<'a>(
        site: Site,
        enrolled: &'a Enrolled,
        upload: Option<&Upload>,
    ) -> Option<Page<'a>> {
        let (name, form) = match site {
            Site::Moodle => (moodle_feedback(&enrolled.name, &enrolled.id), Form::Page),
            Site::Canvas => CANVAS_FORMS.iter().find_map(|&(ending, form)| {
                let files = upload?.labels();
                let fitting =
                    files.filter(|it| it.file.to_lowercase().ends_with(&format!(".{ending}")));
                let newest = fitting.max_by_key(|label| label.attachment)?;
                Some((newest.canvas_feedback(ending)?, form))
            })?,
        };
        Some(Page {
            student: &enrolled.student,
            name,
            form,
        })
    }

    /// Of where it goes and what it says of this part. The other parts have uploads of their own.
    pub fn checksum(&self, feedback: &Feedback, part: &str) -> Result<String> {
        let said = feedback.parts.get(part).map(|graded| {
            let mark = graded
                .mark
                .as_ref()
                .map(|it| (&it.basis.sources, &it.steps));
            (mark, &graded.problem, &graded.notes, graded.is_late)
        });
        let rows = feedback.adjustments.iter();
        let rows = Vec::from_iter(rows.filter(|it| it.part == part || it.part == EXTRA));
        Ok(checksum([&*serde_json::to_vec(&(&self.name, said, rows))?]))
    }

    fn contents(&self, store: &Store) -> Result<Vec<u8>> {
        let read = |file| fs::read(store.folder_of(self.student).join(file));
        Ok(match self.form {
            Form::Page => read(FEEDBACK_PAGE)?,
            Form::Text => read(FEEDBACK_TEXT)?,
            Form::ZippedPage => {
                let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
                zip.start_file(FEEDBACK_PAGE, quickly())?;
                zip.write_all(&read(FEEDBACK_PAGE)?)?;
                zip.finish()?.into_inner()
            }
        })
    }
}

fn quickly() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_level(Some(1))
}

/// A page at a time, and whole or not at all.
pub fn zip<'a>(
    path: &Path,
    pages: impl Iterator<Item = &'a Page<'a>>,
    store: &Store,
) -> Result<()> {
    let write = || {
        // The library's own would be a file that only its owner can read.
        let draft = tempfile::Builder::new()
            .make_in(path.with_file_name(""), |path| File::create_new(path))?;
        let mut zip = ZipWriter::new(BufWriter::new(draft.as_file()));
        for page in pages {
            zip.start_file(&page.name, quickly())?;
            zip.write_all(&page.contents(store)?)?;
        }
        zip.finish()?.flush()?;
        anyhow::Ok(draft.persist(path)?)
    };
    (write().map(drop)).with_context(|| format!("cannot write {path:?}"))
}
