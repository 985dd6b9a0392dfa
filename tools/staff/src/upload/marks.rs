//! `PART-grades.csv`. A site takes every cell of it as a change, so it holds only the marks that we
//! mean to change.

use anyhow::Result;

use crate::site::Site;
use crate::site::export::{Enrolled, Export, number};
use crate::store::feedback::Sent;
use crate::table::BYTE_ORDER_MARK;

/// Canvas's word for an excused student.
const EXCUSED: &str = "EX";

pub struct Column<'a> {
    pub export: &'a Export,
    pub checksum: String,
    pub maximum: f64,
    /// What our points are multiplied by.
    pub factor: f64,
}

impl Column<'_> {
    fn on_site(&self, enrolled: &Enrolled) -> &str {
        self.export.table.rows[enrolled.row].cell(self.export.column)
    }

    /// On the site.
    pub fn is_excused(&self, enrolled: &Enrolled) -> bool {
        is_same(self.on_site(enrolled), EXCUSED)
    }

    /// What the student's cell is to become, if it is to change.
    pub fn cell(
        &self,
        enrolled: &Enrolled,
        (points, is_excused): (Option<f64>, bool),
        sent: &mut Sent,
        look: &mut impl FnMut(&str),
    ) -> Option<String> {
        let theirs = self.on_site(enrolled);
        let is_our_last = (sent.last.as_ref()).is_some_and(|last| is_same(last, theirs));
        let sighting = format!("{theirs} in {}", self.checksum);
        let is_ours = is_our_last || sent.seen == sighting;
        if is_ours {
            sent.seen = sighting;
        }
        if enrolled.is_draft && points.is_some() {
            look("the hand-in that was graded is a draft, which they never submitted");
        }
        let ours = match (points, self.export.site) {
            (Some(points), _) => self.written(points, look),
            (None, Site::Canvas) if is_excused => EXCUSED.to_owned(),
            (None, _) => {
                if is_excused {
                    look("Moodle imports no excuse, so exclude this grade there");
                } else if is_ours {
                    look(&format!(
                        "has no mark now, so clear our {theirs} on the site"
                    ));
                }
                return None;
            }
        };
        // The export may be older than our last upload, which must then be taken back.
        let may_have_moved = is_ours && !is_our_last;
        if is_same(&ours, theirs) && !may_have_moved {
            return None;
        } else if enrolled.is_locked {
            look(&format!(
                "the grade is locked on Moodle, so the upload lacks our {ours}"
            ));
            return None;
        } else if !theirs.is_empty() && !is_ours {
            look(&format!(
                "the site has {theirs}, which our last upload did not put there, so it stays. To send our {ours}, empty that cell of the gradebook, and run again"
            ));
            return None;
        }
        sent.last = Some(ours.clone());
        Some(ours)
    }

    /// With the two decimals that the sites show, and the export's own decimal mark.
    fn written(&self, points: f64, look: &mut impl FnMut(&str)) -> String {
        let mut points = (points * self.factor * 100.0).round() / 100.0;
        if self.export.site == Site::Moodle && points > self.maximum {
            let most = self.maximum;
            look(&format!(
                "Moodle would skip {points} as out of range, so the upload has {most}"
            ));
            points = most;
        }
        let has_comma = self.export.possible.contains(',');
        (points.to_string()).replace('.', if has_comma { "," } else { "." })
    }

    /// `cells` has the new mark for each of those rows of the export.
    pub fn table(&self, cells: &[(usize, String)]) -> Result<Vec<u8>> {
        let Export { table, column, .. } = self.export;
        let start = match table.has_byte_order_mark {
            true => BYTE_ORDER_MARK,
            false => "",
        };
        let mut upload = csv::WriterBuilder::new()
            .delimiter(table.delimiter)
            .from_writer(Vec::from(start));
        let mut kept = [&self.export.needed_columns[..], &[*column]].concat();
        kept.sort();
        upload.write_record(kept.iter().map(|&at| &table.header[at]))?;
        let possible = (self.export.points_row).map(|row| (row, self.export.possible.clone()));
        for (row, mark) in possible.iter().chain(cells) {
            upload.write_record(kept.iter().map(|at| match at == column {
                true => mark,
                false => table.rows[*row].cells.get(*at).map_or("", String::as_str),
            }))?;
        }
        Ok(upload.into_inner()?)
    }
}

fn is_same(one: &str, other: &str) -> bool {
    match (number(one), number(other)) {
        (Some(one), Some(other)) => (one - other).abs() <= 0.005,
        _ => one.eq_ignore_ascii_case(other),
    }
}
