//! One step of reasoning.

use sudoku_words::listed;

use super::notes::{ByDigit, DIGITS, Notes};
use super::small_set::SmallSet;
use super::technique::Technique;
use crate::cells::{Cell, Cells};

pub struct Deduction {
    pub technique: Technique,
    pub effect: Effect,
    /// The cells to look at.
    pub pattern: Cells,
    /// Where digits must already be impossible for the reasoning to hold.
    pub relies_on: Marks,
    /// Why, in words, given the notes before the step. Rating a puzzle never asks.
    pub reason: Box<dyn Fn(&Notes) -> String>,
}

pub enum Effect {
    Place(Cell, usize),
    RuleOut(Marks),
}

/// Each of these digits in each of these cells.
#[derive(Clone, Copy)]
pub struct Marks(ByDigit);

impl Marks {
    pub fn new(digits: SmallSet, cells: Cells) -> Marks {
        let mut marks = [Cells::NONE; 10];
        for digit in digits.iter() {
            marks[digit] = cells;
        }
        Marks(marks)
    }

    /// Every digit but the candidates, in each of the cells.
    pub fn missing_from(cells: Cells, notes: &Notes) -> Marks {
        Marks(std::array::from_fn(|digit| cells - notes.places(digit)))
    }

    /// Those of the marks that are candidates, unless none is.
    pub fn among(mut self, notes: &Notes) -> Option<Marks> {
        for digit in DIGITS.iter() {
            self.0[digit] = self.0[digit] & notes.places(digit);
        }
        self.iter().next().map(|_| self)
    }

    pub fn cells(&self, digit: usize) -> Cells {
        self.0[digit]
    }

    /// Each digit that has any cells, with those.
    pub fn iter(self) -> impl Iterator<Item = (usize, Cells)> {
        DIGITS
            .iter()
            .map(move |digit| (digit, self.0[digit]))
            .filter(|(_, cells)| !cells.is_empty())
    }
}

impl Effect {
    pub fn apply(&self, notes: &mut Notes) {
        match *self {
            Effect::Place(cell, digit) => notes.place(cell, digit),
            Effect::RuleOut(marks) => marks
                .iter()
                .for_each(|(digit, cells)| notes.rule_out(digit, cells)),
        }
    }
}

impl Deduction {
    /// The step in words, given the notes before it. A placement comes before its reason, and
    /// what is ruled out comes after, since that may be a long list.
    pub fn describe(&self, notes: &Notes) -> String {
        let reason = (self.reason)(notes);
        match self.effect {
            Effect::Place(cell, digit) => format!("{cell} is {digit}: {reason}."),
            Effect::RuleOut(marks) => format!("{reason}, so {}.", describe_losses(marks)),
        }
    }
}

/// `r1c2 and r1c3 cannot be 5; r1c4 cannot be 5 or 6`.
fn describe_losses(marks: Marks) -> String {
    let lost_by = |cell| DIGITS.filter(|digit| marks.cells(digit).contains(cell));
    let mut left: Cells = marks.iter().map(|(_, cells)| cells).collect();
    let mut clauses = Vec::new();
    while let Some(digits) = left.iter().next().map(lost_by) {
        let alike: Cells = left
            .iter()
            .filter(|&cell| lost_by(cell) == digits)
            .collect();
        clauses.push(format!("{alike} cannot be {}", listed(digits.iter(), "or")));
        left = left - alike;
    }
    clauses.join("; ")
}
