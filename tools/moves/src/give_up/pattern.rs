//! What a search's suspicious give-ups have in common.
//!
//! Each pattern is a guess at how the solver behaves. It is claimed only if it explains every
//! give-up, no step contradicts it, and no other pattern does as well.

use super::board::{Board, Digits, mirrored};
use super::finding::GiveUp;

/// A short search leaves many digits untried by chance. For a pattern, it must have skipped few
/// and placed many.
const MAX_NEVER_TRIED: u32 = 2;
const MIN_DIGITS_PLACED: u32 = 4;

/// Why a search gives up early, as far as its steps show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// These digits are never placed, wherever they fit.
    NeverTried(Vec<u8>),
    /// It skips just the digits that were undone nearby.
    UndoLeavesDigits,
    /// After a cell's first digit has failed, it never tries a second.
    NoSecondDigit,
    /// Both of the last two explain every step.
    UndoLeavesDigitsOrNoSecondDigit,
    /// It tries 1, 2, 3 and so on, but only as far as the first digit that does not fit.
    StopsAtMisfit,
    /// The steps do not say.
    Unknown,
}

/// A position that the search left too early.
pub struct Suspect {
    pub step_number: u64,
    pub board: Board,
    /// The cell and the digits that it had tried there, if it had tried any.
    pub tried: Option<(usize, Digits)>,
    pub is_explained_by_leftovers: bool,
}

pub struct Evidence {
    pub suspects: Vec<Suspect>,
    /// It has gone deeper from a position that would break a rule if undone digits were left.
    pub goes_on_from_a_clash: bool,
    /// It has placed a digit that breaks a rule, or one that would if undone digits were left.
    pub places_misfits: bool,
    pub ignores_leftovers: bool,
    pub tries_a_second_digit: bool,
    pub placed: Digits,
    passes_a_misfit: bool,
    /// For each of [`next_cells`], whether the search has always chosen that one.
    keeps_order: [bool; 4],
}

/// The first and the last empty cell along the rows, and then down the columns.
fn next_cells(board: &Board) -> [usize; 4] {
    let [along, down] = board.empty;
    let first = |bits: u128| bits.trailing_zeros() as usize;
    let last = |bits: u128| (bits | 1).ilog2() as usize;
    [
        first(along),
        mirrored(first(down)),
        last(along),
        mirrored(last(down)),
    ]
}

impl Evidence {
    pub fn new() -> Evidence {
        Evidence {
            suspects: Vec::new(),
            goes_on_from_a_clash: false,
            places_misfits: false,
            ignores_leftovers: false,
            placed: Digits::default(),
            tries_a_second_digit: false,
            passes_a_misfit: false,
            keeps_order: [true; 4],
        }
    }

    /// `board` is the position before the placement.
    pub fn note_placement(&mut self, board: &Board, cell: usize, digit: u8) {
        self.passes_a_misfit = self.passes_a_misfit || !board.fitting(cell).has_all_up_to(digit);
        for (keeps, next) in self.keeps_order.iter_mut().zip(next_cells(board)) {
            *keeps &= next == cell;
        }
    }

    pub fn conclude(&self) -> Option<GiveUp> {
        let first = self.suspects.first()?;
        let (cell, digits) = self.skipped(first)?;
        Some(GiveUp {
            step_number: first.step_number,
            position: first.board.grid,
            cell: (cell / 9, cell % 9),
            digits: digits.to_vec(),
            tried: first.tried.map_or(Vec::new(), |(_, tried)| tried.to_vec()),
            pattern: self.pattern(),
        })
    }

    /// The cell that the search gave up on, and the digits that it skipped there. If it tried
    /// nothing, this is the cell that it most likely had in view.
    fn skipped(&self, suspect: &Suspect) -> Option<(usize, Digits)> {
        let board = &suspect.board;
        if let Some((cell, tried)) = suspect.tried {
            return Some((cell, board.fitting(cell).without(tried)));
        }
        let rank = |&cell: &usize| {
            let fitting = board.fitting(cell);
            (
                !fitting.without(self.never_placed()).is_empty(),
                fitting.len(),
            )
        };
        let in_order = next_cells(board).into_iter().zip(self.keeps_order);
        let in_order = in_order.filter_map(|(cell, keeps)| keeps.then_some(cell));
        let cell = (in_order.min_by_key(rank)).or_else(|| board.empty_cells().min_by_key(rank))?;
        Some((cell, board.fitting(cell)))
    }

    fn never_placed(&self) -> Digits {
        Digits::ALL.without(self.placed)
    }

    fn pattern(&self) -> Pattern {
        if self.suspects.len() < 2 {
            return Pattern::Unknown;
        }
        let all = |explains: fn(&Suspect) -> bool| self.suspects.iter().all(explains);
        let skipped = self.suspects.iter().filter_map(|each| self.skipped(each));
        let skipped = skipped.fold(Digits::default(), |all, (_, digits)| all.with_all(digits));

        let has_order = self.keeps_order.contains(&true);
        let never_tried =
            skipped.len() <= MAX_NEVER_TRIED && skipped.without(self.never_placed()).is_empty();
        // A solver that looks before it places would have seen any leftovers, and one that looks
        // afterwards would have seen the clash.
        let undo_clears = match self.places_misfits {
            true => self.goes_on_from_a_clash,
            false => self.ignores_leftovers,
        };
        let leftovers = !undo_clears && all(|each| each.is_explained_by_leftovers);
        let no_second = !self.tries_a_second_digit && all(|each| each.tried.is_some());
        let misfit = !self.passes_a_misfit && all(stopped_at_a_misfit);
        // Without an order the cells are guesses, which may add a second digit by chance.
        let saw_enough =
            (has_order || skipped.len() == 1) && self.placed.len() >= MIN_DIGITS_PLACED;
        match (never_tried, leftovers, no_second, misfit) {
            (true, false, false, false) if saw_enough => Pattern::NeverTried(skipped.to_vec()),
            (false, true, false, false) => Pattern::UndoLeavesDigits,
            // Leftovers could steer a search that has no fixed order in ways that we cannot tell.
            (false, false, true, false) if has_order => Pattern::NoSecondDigit,
            (false, _, true, false) => Pattern::UndoLeavesDigitsOrNoSecondDigit,
            // A search that has placed nothing but 1 may never try another digit at all.
            (false, false, false, true) if self.placed.len() > 1 => Pattern::StopsAtMisfit,
            _ => Pattern::Unknown,
        }
    }
}

fn stopped_at_a_misfit(suspect: &Suspect) -> bool {
    let board = &suspect.board;
    match suspect.tried {
        Some((cell, tried)) => !board.fitting(cell).has(tried.len() as u8 + 1),
        None => board.empty_cells().any(|cell| !board.fitting(cell).has(1)),
    }
}
