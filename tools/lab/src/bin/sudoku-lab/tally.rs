//! How many puzzles had each status.

use std::fmt;
use std::ops::AddAssign;

use sudoku_formats::Status;

use crate::output;

const STATUSES: [(Status, &str); 5] = [
    (Status::Solved, "with one solution"),
    (Status::Multiple, "with more than one solution"),
    (Status::Invalid, "invalid"),
    (Status::NoSolution, "with no solution"),
    (Status::Unreadable, "unreadable"),
];

/// It displays as `3 puzzles: 2 with one solution, 1 invalid`.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    counts: [u64; STATUSES.len()],
    /// A closed pipe ended the run, so these are not all the puzzles.
    pub cut_short: bool,
}

impl Tally {
    pub fn add(&mut self, status: Status) {
        self.counts[status as usize] += 1;
    }

    pub fn of(&self, status: Status) -> u64 {
        self.counts[status as usize]
    }

    /// A closed pipe ends a run quietly, with the exit code so far. Any other failure is an error.
    pub fn stopped_by(mut self, error: anyhow::Error) -> anyhow::Result<Tally> {
        self.cut_short = true;
        if output::is_closed_pipe(&error) {
            Ok(self)
        } else {
            Err(error)
        }
    }

    /// The highest exit code of any puzzle.
    pub fn exit_code(&self) -> u8 {
        self.seen()
            .map(|(status, _)| status.exit_code())
            .max()
            .unwrap_or(0)
    }

    fn seen(&self) -> impl Iterator<Item = (Status, &str)> {
        STATUSES
            .into_iter()
            .filter(|&(status, _)| self.of(status) > 0)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        for (count, more) in self.counts.iter_mut().zip(other.counts) {
            *count += more;
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self
            .seen()
            .map(|(status, words)| format!("{} {words}", self.of(status)))
            .collect();
        let count: u64 = self.counts.iter().sum();
        let puzzles = if count == 1 { "puzzle" } else { "puzzles" };
        write!(f, "{count} {puzzles}: {}", parts.join(", "))
    }
}
