//! `upload/`: one part's marks and feedback, in the forms that the site imports.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use sudoku_course::course::{Course, Part};
use sudoku_files::write_whole;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Site;
use super::export::Export;
use super::names::moodle_feedback;
use crate::grade::roster::HandIn;
use crate::grade::store::Store;
use crate::report::{Class, FEEDBACK_PAGE};
use crate::table::BYTE_ORDER_MARK;

/// Canvas's word for an excused student.
const EXCUSED: &str = "EX";

/// Whatever the site cannot take is added to what the class needs looked at.
pub fn write(
    (course, part): (&Course, &Part),
    export: &Export,
    hand_ins: &[HandIn],
    store: &Store,
    class: &mut Class,
) -> Result<()> {
    let on_canvas: BTreeMap<&String, String> = (hand_ins.iter())
        .filter_map(|hand_in| Some((&hand_in.student, hand_in.label()?.canvas_feedback()?)))
        .collect();
    let worth = [part.points(false), part.points(false) + part.points(true)];
    if let Some(possible) = export
        .possible
        .filter(|it| !worth.map(f64::from).contains(it))
    {
        class.warnings.push(format!(
            "the gradebook's column is out of {possible}, and {} out of {}. The marks are not scaled",
            part.name, worth[0]
        ));
    }
    let (mut rows, mut pages) = (export.table.rows.clone(), Vec::new());
    for enrolled in &export.students {
        let Some(feedback) = class.students.get(&enrolled.student) else {
            continue;
        };
        let mut look = |what: &str| class.looks.push(feedback.look(what));
        let cells = &mut rows[enrolled.row].cells;
        cells.resize(cells.len().max(export.column + 1), String::new());
        let cell = &mut cells[export.column];
        let points = feedback.points_with_extra(course, part);
        match (points, export.site) {
            (None, _) if !feedback.is_excused(&part.name) => {}
            (None, Site::Canvas) => *cell = EXCUSED.to_owned(),
            (None, Site::Moodle) => look("Moodle imports no excuse, so exclude this grade there"),
            (Some(_), Site::Canvas) if cell.trim().eq_ignore_ascii_case(EXCUSED) => {
                look("excused on Canvas, so the mark is not in the upload");
            }
            (Some(points), Site::Canvas) => *cell = points.to_string(),
            (Some(points), Site::Moodle) => {
                let taken = points.min(export.possible.unwrap_or(points)).max(0.0);
                if taken != points {
                    look(&format!(
                        "Moodle would skip {points} as out of range, so the upload has {taken}"
                    ));
                }
                *cell = taken.to_string();
            }
        }
        let name = match export.site {
            Site::Canvas => on_canvas.get(&enrolled.student).cloned(),
            Site::Moodle => Some(moodle_feedback(&enrolled.name, &enrolled.id)),
        };
        let has_news = points.is_some() || feedback.problems().any(|(it, _)| it == part.name);
        match name.filter(|_| has_news) {
            Some(name) => pages.push((name, &enrolled.student)),
            None if has_news => {
                look("has no file in this download for Canvas to attach feedback to")
            }
            None => {}
        }
    }

    let start = if export.table.has_byte_order_mark {
        BYTE_ORDER_MARK
    } else {
        ""
    };
    let mut table = csv::WriterBuilder::new()
        .delimiter(export.table.delimiter)
        .flexible(true)
        .from_writer(Vec::from(start));
    table.write_record(&export.table.header)?;
    rows.iter()
        .try_for_each(|row| table.write_record(&row.cells))?;
    let path = |ending: &str| {
        store
            .dir
            .join("upload")
            .join(format!("{}-{ending}", part.name))
    };
    write_whole(&path("grades.csv"), table.into_inner()?)?;
    let zip = path("feedback.zip");
    zip_pages(&zip, &pages, store).with_context(|| format!("cannot write {zip:?}"))
}

/// A page at a time, and whole or not at all.
fn zip_pages(path: &Path, pages: &[(String, &String)], store: &Store) -> Result<()> {
    // The library's own would be a file that only its owner can read.
    let draft =
        tempfile::Builder::new().make_in(path.with_file_name(""), |path| File::create_new(path))?;
    let mut zip = ZipWriter::new(BufWriter::new(draft.as_file()));
    for (name, student) in pages {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_level(Some(1)),
        )?;
        let page = store.folder_of(student).join(FEEDBACK_PAGE);
        io::copy(&mut File::open(page)?, &mut zip)?;
    }
    zip.finish()?.flush()?;
    draft.persist(path)?;
    Ok(())
}
