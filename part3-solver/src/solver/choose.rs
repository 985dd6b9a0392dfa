//! What to try next. This is all that separates a clever solver from a plain one.

mod candidates;
mod need;

use part1_board::SudokuBoard;

use super::Placement;
use candidates::Candidates;
use need::Need;

pub struct Chooser {
    /// Every need of a board, with the number of times that it has been a dead end.
    needs: Vec<(Need, u32)>,
}

impl Chooser {
    pub fn new() -> Chooser {
        let needs = Need::all().into_iter().map(|need| (need, 0)).collect();
        Chooser { needs }
    }

    /// Placements of which every solution makes exactly one, or `None` if the board is full.
    ///
    /// The plain choice is the candidates of the first empty cell. But a shorter list has fewer
    /// wrong turns, so this takes the need with the fewest ways to meet it.
    ///
    /// It also favours needs that were dead ends before. Otherwise, when one corner of the board
    /// is hopeless, the search can spend minutes on all the ways to fill the other corners.
    pub fn placements_to_try(&mut self, board: &SudokuBoard) -> Option<Vec<Placement>> {
        let candidates = Candidates::of(board);
        let mut best = None;
        let mut best_urgency = 0.0;
        for (need, dead_ends) in &mut self.needs {
            if need.is_met(&candidates) {
                continue;
            }
            let ways = need.count_ways(&candidates);
            if ways == 0 {
                *dead_ends = dead_ends.saturating_add(1);
            }
            if ways <= 1 {
                return Some(need.ways(&candidates));
            }
            let urgency = (f64::from(*dead_ends) + 1.0) / ways as f64;
            if urgency > best_urgency {
                (best, best_urgency) = (Some(*need), urgency);
            }
        }
        best.map(|need| need.ways(&candidates))
    }
}
