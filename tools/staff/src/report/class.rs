//! The class as it is shown: the stored marks, with the markers' rows laid over them.

use std::collections::BTreeMap;

use anyhow::Result;
use sudoku_course::archive::is_plain;
use sudoku_course::course::Course;

use crate::grade::adjustments::Row;
use crate::grade::feedback::{Feedback, Graded};
use crate::grade::people::{Directory, People};
use crate::grade::points::{Adjustment, EXTRA, Kind, columns, possible, takes_extra_rows};
use crate::grade::store::Store;

/// Something for a person to check.
pub struct Look {
    pub student: String,
    pub who: String,
    pub what: String,
}

#[derive(Default)]
pub struct Class {
    pub students: BTreeMap<String, Feedback>,
    /// What is wrong with each stored result that cannot be read.
    pub damaged: BTreeMap<String, String>,
    /// Beyond what each student's stored warnings say.
    pub looks: Vec<Look>,
    /// About no one student.
    pub warnings: Vec<String>,
}

impl Feedback {
    pub fn look(&self, what: &str) -> Look {
        Look {
            student: self.student.clone(),
            who: self.who(),
            what: what.to_owned(),
        }
    }
}

type Rows<'a> = BTreeMap<String, Vec<(&'a Row, Adjustment)>>;

impl Class {
    /// `show` is given each student whole. After that their messages are dropped, so that a class
    /// takes little memory.
    pub fn load(
        course: &Course,
        store: &Store,
        rows: &[Row],
        mut show: impl FnMut(&Feedback) -> Result<()>,
    ) -> Result<Class> {
        let (mut class, mut people) = (Class::default(), store.people()?);
        let rows = class.address(rows, &mut people);
        for student in people.keys() {
            let mut stored = match store.load(student) {
                Ok(stored) => stored,
                Err(error) => {
                    class.damaged.insert(student.clone(), format!("{error:#}"));
                    continue;
                }
            };
            let mut shown = class.adjusted(course, &stored, &rows, store);
            stored.adjustments.clone_from(&shown.adjustments);
            class.check(course, &shown);
            if stored.parts.is_empty() && stored.identity.ids.is_empty() {
                let what = "is known only from the adjustments, so check the spelling";
                class.looks.push(stored.look(what));
            } else {
                store.save(&stored)?;
            }
            show(&shown)?;
            for graded in shown.parts.values_mut() {
                graded.earlier = Vec::new();
                let steps = graded.mark.iter_mut().flat_map(|mark| &mut mark.steps);
                steps.for_each(|step| step.message = String::new());
            }
            class.students.insert(student.clone(), shown);
        }
        Ok(class)
    }

    fn reject(&mut self, row: &Row, why: &str) {
        self.warnings
            .push(format!("{}, was not applied: {why}", row.place));
    }

    /// Without a site's list, a row may be all that is known of a student who handed in nothing.
    fn address<'a>(&mut self, rows: &'a [Row], people: &mut People) -> Rows<'a> {
        let directory = Directory::of(people);
        let has_list = people.values().any(|identity| !identity.ids.is_empty());
        let find = |name: &str| {
            // The name may come from `grades.csv`, with the quote that keeps it from being a formula.
            let found = [name, name.trim_start_matches('\'')].map(|name| directory.find(name));
            match found.iter().find(|it| !it.is_empty()).map(Vec::as_slice) {
                Some([student]) => Ok(student.to_string()),
                Some(several) => Err(format!("{name:?} could be {}", several.join(" or "))),
                None => Err(format!("nobody is called {name:?}")),
            }
        };
        let mut addressed = Rows::new();
        for row in rows {
            let (name, mut adjustment) = (&row.student, row.adjustment.clone());
            let stands_alone =
                matches!(adjustment.kind, Kind::Set | Kind::Excuse | Kind::SameAs(_));
            let may_be_new = stands_alone && !has_list && is_plain(name) && !name.contains('/');
            let student = find(name).or_else(|why| may_be_new.then(|| name.clone()).ok_or(why));
            let student = student.and_then(|student| {
                if let Kind::SameAs(partner) = &mut adjustment.kind {
                    *partner = find(partner)?;
                }
                Ok(student)
            });
            match student {
                Ok(student) => {
                    people.entry(student.clone()).or_default();
                    addressed
                        .entry(student)
                        .or_default()
                        .push((row, adjustment));
                }
                Err(why) => self.reject(row, &why),
            }
        }
        addressed
    }

    fn adjusted(
        &mut self,
        course: &Course,
        stored: &Feedback,
        rows: &Rows,
        store: &Store,
    ) -> Feedback {
        let mut shown = Feedback {
            adjustments: Vec::new(),
            ..stored.clone()
        };
        let rows_of = |student: &String| rows.get(student).into_iter().flatten();
        let needs_a_mark = |it: &Adjustment| matches!(it.kind, Kind::Add | Kind::Percent);
        for (row, adjustment) in rows_of(&stored.student) {
            let part = &adjustment.part;
            if let Kind::SameAs(partner) = &adjustment.kind {
                let theirs = rows_of(partner).map(|(_, it)| it).filter(|it| {
                    it.part == *part || (it.part == EXTRA && takes_extra_rows(course, part))
                });
                let is_shared = theirs.clone().any(|it| matches!(it.kind, Kind::SameAs(_)));
                let work = store
                    .load(partner)
                    .ok()
                    .and_then(|mut it| it.parts.remove(part));
                let Some(work) = work.filter(|work| work.mark.is_some() && !is_shared) else {
                    self.reject(
                        row,
                        &format!("{partner:?} has no mark of their own for {part}"),
                    );
                    continue;
                };
                let is_late = shown
                    .parts
                    .get(part)
                    .map_or(work.is_late, |own| own.is_late);
                let work = Graded { is_late, ..work };
                let own = shown
                    .parts
                    .insert(part.clone(), work)
                    .and_then(|own| own.mark);
                if let Some(own) = own.filter(|own| own.total() > 0) {
                    let what = format!(
                        "their own {} for {part} gave way to their partner's mark",
                        own.total()
                    );
                    self.looks.push(shown.look(&what));
                }
                shown
                    .adjustments
                    .extend(theirs.filter(|it| it.kind != Kind::Excuse).cloned());
            }
            shown.adjustments.push(adjustment.clone());
        }
        for (row, adjustment) in rows_of(&stored.student) {
            if needs_a_mark(adjustment) && shown.points(&adjustment.part).is_none() {
                self.reject(
                    row,
                    &format!("{:?} has no mark for {}", row.student, adjustment.part),
                );
                shown.adjustments.retain(|it| it != adjustment);
            }
        }
        shown
    }

    fn check(&mut self, course: &Course, feedback: &Feedback) {
        let mut look = |what: String| self.looks.push(feedback.look(&what));
        for (index, adjustment) in feedback.adjustments.iter().enumerate() {
            let repeats = |other: &Adjustment| match (&other.kind, &adjustment.kind) {
                _ if other.part != adjustment.part => false,
                (Kind::Set, Kind::Set) | (Kind::SameAs(_), Kind::SameAs(_)) => true,
                (one, another) => {
                    (one, other.points) == (another, adjustment.points)
                        && other.reason.eq_ignore_ascii_case(&adjustment.reason)
                }
            };
            if feedback.adjustments[..index].iter().any(repeats) {
                look(format!(
                    "the adjustment \"{adjustment}\" repeats another row"
                ));
            }
        }
        for column in columns(course) {
            let most = f64::from(possible(course, column));
            let is_adjusted = feedback.adjustments.iter().any(|it| it.part == column);
            if let Some(points) = feedback
                .points(column)
                .filter(|it| is_adjusted && !(0.0..=most).contains(it))
            {
                look(format!(
                    "{column} comes to {points}, which is outside 0 to {most}"
                ));
            }
        }
    }
}
