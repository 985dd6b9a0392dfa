//! The class as it is shown: the stored marks, with the markers' rows laid over them.

use std::collections::BTreeMap;

use anyhow::Result;
use sudoku_course::archive::is_plain;
use sudoku_course::course::Course;

use super::Store;
use super::adjustments::Row;
use super::feedback::{Adjustment, Feedback, Graded, Kind};
use super::people::{Directory, People};
use super::points::{EXTRA, columns, possible, takes_extra_rows};
use crate::spelling::{is_rounded, loose};

/// Something for a person to check.
pub struct Look {
    pub student: String,
    pub who: String,
    pub what: String,
}

#[derive(Default)]
pub struct Class {
    pub students: BTreeMap<String, Feedback>,
    /// Their keys, in the order of their names.
    pub order: Vec<String>,
    /// What is wrong with each stored result that cannot be read.
    pub damaged: BTreeMap<String, String>,
    /// Beyond what each student's stored warnings say.
    pub looks: Vec<Look>,
    /// About no one student.
    pub warnings: Vec<String>,
}

impl Look {
    pub fn at(student: &str, what: &str) -> Look {
        Feedback::new(student).look(what)
    }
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
    /// `show` is given the order of the class, and each student whole. After that their messages are
    /// dropped, so that a class takes little memory.
    pub fn load(
        course: &Course,
        store: &Store,
        rows: &[Row],
        mut show: impl FnMut(&[String], &Feedback) -> Result<()>,
    ) -> Result<Class> {
        let (mut class, mut people) = (Class::default(), store.people()?);
        let rows = class.address(rows, &mut people);
        let mut order = Vec::new();
        for student in people.keys().cloned() {
            match store.load(&student) {
                Ok(_) => order.push(student),
                Err(error) => drop(class.damaged.insert(student, format!("{error:#}"))),
            }
        }
        order.sort_by_cached_key(|key| loose(people[key].name.as_ref().unwrap_or(key)));
        for student in &order {
            let mut shown = class.adjusted(course, &store.load(student)?, &rows, store);
            class.check(course, &shown);
            if !store.has(student) {
                let what = "is known only from the adjustments, so check the spelling";
                class.looks.push(shown.look(what));
            }
            show(&order, &shown)?;
            for graded in shown.parts.values_mut() {
                graded.earlier = Vec::new();
                let steps = graded.mark.iter_mut().flat_map(|mark| &mut mark.steps);
                steps.for_each(|step| step.message = String::new());
            }
            class.students.insert(student.clone(), shown);
        }
        Ok(Class { order, ..class })
    }

    pub fn in_order(&self) -> impl Iterator<Item = &Feedback> {
        self.order.iter().map(|key| &self.students[key])
    }

    fn reject(&mut self, row: &Row, why: &str) {
        self.warnings
            .push(format!("{}, was not applied: {why}", row.place));
    }

    /// Without a site's list, a row may be all that is known of a student who handed in nothing.
    fn address<'a>(&mut self, rows: &'a [Row], people: &mut People) -> Rows<'a> {
        let directory = Directory::of(people);
        let has_list = people.values().any(|identity| !identity.ids.is_empty());
        let find = |name: &str, may_be_new: bool| {
            // The name may come from `grades.csv`, with the quote that keeps it from being a formula.
            let mut found = directory.find(name);
            found.extend(
                name.strip_prefix('\'')
                    .iter()
                    .flat_map(|it| directory.find(it)),
            );
            found.dedup();
            match found[..] {
                [student] => Ok(student.to_owned()),
                [] if is_rounded(name) => Err(format!(
                    "a spreadsheet has rounded the id {name:?}. Format that column as text"
                )),
                [] if may_be_new && is_plain(name) && !name.contains('/') => Ok(name.to_owned()),
                [] => Err(format!("nobody is called {name:?}")),
                _ => Err(format!(
                    "{name:?} could be more than one student. Write {}",
                    directory.choices(name, &found)
                )),
            }
        };
        let mut addressed = Rows::new();
        for row in rows {
            let mut adjustment = row.adjustment.clone();
            let stands_alone =
                matches!(adjustment.kind, Kind::Set | Kind::Excuse | Kind::SameAs(_));
            let student = find(&row.student, stands_alone && !has_list);
            let student = student.and_then(|student| {
                if let Kind::SameAs(partner) = &mut adjustment.kind {
                    *partner = find(partner, false)?;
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
                let own = shown.parts.get(part).filter(|own| own.mark.is_some());
                let is_late = own.unwrap_or(&work).is_late;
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
        for part in course.parts.iter().map(|part| &part.name) {
            if shown.is_excused(part) {
                shown.parts.insert(part.clone(), Graded::default());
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
            match feedback
                .points_without_floor(column)
                .filter(|_| is_adjusted)
            {
                Some(points) if points < 0.0 => {
                    look(format!("{column} would come to {points}, and stays at 0"));
                }
                Some(points) if points > most => {
                    look(format!("{column} comes to {points}, which is over {most}"));
                }
                _ => {}
            }
        }
    }
}
