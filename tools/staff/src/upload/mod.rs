//! `upload/`: one part's marks and feedback, in the forms that the site imports.

mod feedback;
mod marks;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use sudoku_course::course::{Course, Part};
use sudoku_files::write_whole;
use sudoku_words::counted;

use crate::site::Site;
use crate::site::download::Upload;
use crate::site::export::{Export, number};
use crate::store::Store;
use crate::store::class::Class;
use crate::store::uploads::UploadFiles;
use feedback::Page;
use marks::Column;

/// A part, and the site's column for it.
pub struct Target<'a> {
    course: &'a Course,
    part: &'a Part,
    column: Column<'a>,
}

impl<'a> Target<'a> {
    pub fn new(
        course: &'a Course,
        part: &'a Part,
        export: &'a Export,
        scale: bool,
    ) -> Result<Self> {
        let maximum = number(&export.possible).unwrap_or(0.0);
        let [required, extra] = [false, true].map(|extra| f64::from(part.points(extra)));
        let fits = [required, required + extra].contains(&maximum);
        let can_scale = maximum > 0.0 && required > 0.0;
        ensure!(
            if scale { can_scale } else { fits },
            "{:?} in the gradebook is out of {maximum}, and {} is out of {required}. Change the assignment's points{}",
            export.table.header[export.column],
            part.name,
            if can_scale { ", or add --scale" } else { "" }
        );
        let column = Column {
            export,
            checksum: export.checksum(),
            maximum,
            factor: if scale { maximum / required } else { 1.0 },
        };
        Ok(Target {
            course,
            part,
            column,
        })
    }

    /// Returns what to do next. Whatever the site cannot take is added to what the class needs
    /// looked at.
    pub fn write(
        &self,
        uploads: &BTreeMap<&str, &Upload>,
        store: &Store,
        class: &mut Class,
    ) -> Result<Vec<String>> {
        let (export, part) = (self.column.export, &self.part.name);
        let (mut cells, mut pages, mut records) = (Vec::new(), Vec::new(), Vec::new());
        for enrolled in &export.students {
            let Some(feedback) = class.students.get(&enrolled.student) else {
                continue;
            };
            let mut look = |what: &str| class.looks.push(feedback.look(what));
            let mut sent = feedback.sent.get(part).cloned().unwrap_or_default();
            let points = feedback.points_with_extra(self.course, self.part);
            let is_excused = feedback.is_excused(part);
            let cell = (self.column).cell(enrolled, (points, is_excused), &mut sent, &mut look);
            let stays_excused = cell.is_none() && self.column.is_excused(enrolled);
            cells.extend(cell.map(|cell| (enrolled.row, cell)));

            let has_news = points.is_some() || feedback.problems().any(|(it, _)| it == part);
            if has_news && !stays_excused {
                let upload = uploads.get(&*enrolled.student).copied();
                match Page::new(export.site, enrolled, upload) {
                    Some(page) => {
                        let checksum = page.checksum(feedback, part)?;
                        pages.push((page, checksum != sent.feedback));
                        sent.feedback = checksum;
                    }
                    None => look(
                        "has no zip or text file in this download, which Canvas needs to show feedback. Send their feedback.html by hand",
                    ),
                }
            }
            records.push((&enrolled.student, sent));
        }

        let files = UploadFiles::of(store, self.part);
        files.remove()?;
        write_whole(&files.grades, self.column.table(&cells)?)?;
        feedback::zip(&files.feedback, pages.iter().map(|(page, _)| page), store)?;
        let all = pages.len();
        pages.retain(|&(_, has_changed)| has_changed);
        let changed = pages.iter().map(|(page, _)| page);
        feedback::zip(&files.changed_feedback, changed, store)?;
        files.note_marks(self.course, class)?;
        for (student, sent) in records {
            let mut stored = store.load(student)?;
            stored.sent.insert(part.clone(), sent);
            store.save(&stored)?;
        }
        Ok(self.next_steps(&files, cells.len(), [all, pages.len()]))
    }

    fn next_steps(
        &self,
        files: &UploadFiles,
        marks: usize,
        [all, changed]: [usize; 2],
    ) -> Vec<String> {
        let export = self.column.export;
        let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        let instead = match changed {
            _ if changed == all => String::new(),
            0 => " It is the same as the last run's.".to_owned(),
            _ => format!(
                " If you uploaded the last run's, use {}, which has only the {} that changed.",
                name(&files.changed_feedback),
                counted(changed as u64, "page")
            ),
        };
        let mut lines = vec![
            format!(
                "Upload to {} from {}, in this order:",
                export.site,
                files.grades.with_file_name("").display()
            ),
            format!(
                "  1. {}, which changes {} in {:?}.",
                name(&files.grades),
                counted(marks as u64, "mark"),
                export.table.header[export.column]
            ),
            format!("  2. {}.{instead}", name(&files.feedback)),
        ];
        lines.extend((export.site == Site::Moodle).then(|| {
            "For a correction, tick \"Allow updating records that have been modified more recently\"."
                .to_owned()
        }));
        lines
    }
}
