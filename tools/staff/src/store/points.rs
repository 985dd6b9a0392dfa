//! A student's points: what the tests gave, and then what the markers made of it.

use std::collections::BTreeSet;

use sudoku_course::course::{Course, Part};

use super::feedback::{Adjustment, FORMAT, Feedback, Graded, Kind};

/// The column for extra credit, which an adjustment may name as its part.
pub const EXTRA: &str = "extra";

/// The columns of points, before the total.
pub fn columns(course: &Course) -> impl Iterator<Item = &str> {
    course
        .parts
        .iter()
        .map(|part| part.name.as_str())
        .chain([EXTRA])
}

pub fn possible(course: &Course, column: &str) -> u32 {
    let is_extra = column == EXTRA;
    let parts = course
        .parts
        .iter()
        .filter(|part| is_extra || part.name == column);
    parts.map(|part| part.points(is_extra)).sum()
}

/// Where extra credit goes with a part, the adjustments to it go with the last part that has any.
pub fn takes_extra_rows(course: &Course, part: &str) -> bool {
    let last = course.parts.iter().rfind(|part| part.points(true) > 0);
    last.is_some_and(|last| last.name == part)
}

impl Feedback {
    fn amounts(&self, column: &str, kind: Kind) -> impl Iterator<Item = f64> {
        let fits = move |it: &&Adjustment| it.part == column && it.kind == kind;
        self.adjustments.iter().filter(fits).map(|it| it.points)
    }

    /// The student whose hand-in a part's mark is for.
    pub fn author(&self, part: &str) -> &str {
        let partner = self.adjustments.iter().rev().find_map(|it| match &it.kind {
            Kind::SameAs(partner) if it.part == part => Some(partner),
            _ => None,
        });
        partner.unwrap_or(&self.student)
    }

    /// Whether nothing was handed in for a part, and no marker has dealt with that.
    pub fn is_absent(&self, part: &str) -> bool {
        let is_empty = |it: &Graded| it.mark.is_none() && it.problem.is_none();
        self.parts.get(part).is_some_and(is_empty)
            && self.points(part).is_none()
            && !self.is_excused(part)
    }

    pub fn is_excused(&self, column: &str) -> bool {
        self.amounts(column, Kind::Excuse).next().is_some()
    }

    /// What the tests gave.
    fn earned(&self, column: &str) -> Option<f64> {
        let is_extra = column == EXTRA;
        let counts = |part: &str| (is_extra || part == column) && !self.is_excused(part);
        (self.marks().filter(|(part, _)| counts(part)))
            .filter_map(|(_, mark)| mark.earned(is_extra))
            .reduce(|a, b| a + b)
    }

    /// The points in a part's column or in [`EXTRA`]. `None` is not graded, or excused. The last
    /// `set` comes first, wherever its row is. Then points are added, and then percentages.
    pub fn points(&self, column: &str) -> Option<f64> {
        self.points_without_floor(column).map(|it| it.max(0.0))
    }

    /// Deductions can take this below 0.
    pub fn points_without_floor(&self, column: &str) -> Option<f64> {
        let set = self.amounts(column, Kind::Set).last();
        let points = set.or(self.earned(column))? + self.amounts(column, Kind::Add).sum::<f64>();
        let percent: f64 = self.amounts(column, Kind::Percent).sum();
        let taken = points.max(0.0) * percent.max(-100.0) / 100.0;
        (!self.is_excused(column)).then(|| rounded(points + taken))
    }

    /// For a site, where extra credit has no column.
    pub fn points_with_extra(&self, course: &Course, part: &Part) -> Option<f64> {
        let mark = self.marks().find(|(name, _)| *name == part.name);
        let mut extra = mark.and_then(|(_, mark)| mark.earned(true)).unwrap_or(0.0);
        if takes_extra_rows(course, &part.name) {
            extra += self.points(EXTRA).unwrap_or(0.0) - self.earned(EXTRA).unwrap_or(0.0);
        }
        Some(rounded(self.points(&part.name)? + extra))
    }

    /// Before format 3 nothing noted what was uploaded, but an upload held the points of its run.
    pub fn upgrade(&mut self) {
        if self.format < 3 && !self.identity.ids.is_empty() {
            for (part, graded) in &self.parts {
                let has_extra = graded.mark.iter().any(|it| it.earned(true).is_some());
                let extra = self.points(EXTRA).filter(|_| has_extra).unwrap_or(0.0);
                let points = self.points(part).map(|it| rounded(it + extra).to_string());
                self.sent.entry(part.clone()).or_default().last = points;
            }
        }
        self.format = FORMAT;
    }

    fn columns(&self) -> BTreeSet<&str> {
        let adjusted = self.adjustments.iter().map(|it| &it.part);
        self.parts
            .keys()
            .chain(adjusted)
            .map(String::as_str)
            .chain([EXTRA])
            .collect()
    }

    /// `None` while a part waits for a grader: a total without it would pass for a low mark.
    pub fn total(&self) -> Option<f64> {
        let is_waiting = |part: &str| self.points(part).is_none() && !self.is_excused(part);
        let points = self.columns().into_iter().filter_map(|it| self.points(it));
        let total = points.reduce(|a, b| a + b)?;
        (!self.problems().any(|(part, _)| is_waiting(part))).then_some(rounded(total))
    }

    pub fn adjusted_by(&self) -> Option<f64> {
        let counts = |it: &Adjustment| matches!(it.kind, Kind::Add | Kind::Set | Kind::Percent);
        let change = |column| Some(self.points(column)? - self.earned(column).unwrap_or(0.0));
        let changes = self.columns().into_iter().filter_map(change);
        self.adjustments
            .iter()
            .any(counts)
            .then(|| rounded(changes.sum()))
    }
}

/// Keeps 0.1 + 0.2 from reaching a gradebook as 0.30000000000000004, and -0 as -0.
fn rounded(points: f64) -> f64 {
    (points * 1000.0).round() / 1000.0 + 0.0
}
