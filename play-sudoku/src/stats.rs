//! `--stats`: how much work a search did.

use std::fmt;
use std::time::Instant;

use part3_solver::Step;

pub struct Stats {
    placements: u64,
    undos: u64,
    greatest_depth: u64,
    started: Instant,
}

impl Stats {
    pub fn start() -> Stats {
        Stats {
            placements: 0,
            undos: 0,
            greatest_depth: 0,
            started: Instant::now(),
        }
    }

    pub fn count(&mut self, step: Step) {
        match step {
            Step::Place { .. } => self.placements += 1,
            Step::Undo { .. } => self.undos += 1,
        }
        let depth = self.placements.saturating_sub(self.undos);
        self.greatest_depth = self.greatest_depth.max(depth);
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} placements, {} undos, depth {}, time {:.3} ms",
            self.placements,
            self.undos,
            self.greatest_depth,
            self.started.elapsed().as_secs_f64() * 1000.0
        )
    }
}
