//! A solver for the rare puzzle that a lane gives up on.
//!
//! A sparse board can hide a small contradiction in one corner. A search that guesses elsewhere
//! finds that contradiction again under each of millions of guesses. This one notes which
//! requirement failed at each dead end, and guesses there first from then on.
//!
//! It sees a Sudoku as 324 requirements (a digit in each cell, and each digit in each unit), every
//! one of which must be met by exactly one of the 729 placements.

use sudoku_formats::Grid;

use super::Solutions;

const REQUIREMENTS: usize = 4 * 81;
/// `9 * cell + digit`, with digits counted from 0.
const PLACEMENTS: usize = 9 * 81;
/// Stands for the number of ways to meet a requirement that is met.
const MET: u8 = u8::MAX;

/// The four requirements that each placement meets.
static MEETS: [[u16; 4]; PLACEMENTS] = {
    let mut meets = [[0; 4]; PLACEMENTS];
    let mut placement = 0;
    while placement < PLACEMENTS {
        let (cell, digit) = (placement as u16 / 9, placement as u16 % 9);
        let (row, column) = (cell / 9, cell % 9);
        let square = row / 3 * 3 + column / 3;
        meets[placement] = [
            cell,
            81 + 9 * row + digit,
            162 + 9 * column + digit,
            243 + 9 * square + digit,
        ];
        placement += 1;
    }
    meets
};

/// The nine placements that meet each requirement.
static MET_BY: [[u16; 9]; REQUIREMENTS] = {
    let mut met_by = [[0; 9]; REQUIREMENTS];
    let mut listed = [0; REQUIREMENTS];
    let mut pair = 0;
    while pair < 4 * PLACEMENTS {
        let requirement = MEETS[pair / 4][pair % 4] as usize;
        met_by[requirement][listed[requirement]] = pair as u16 / 4;
        listed[requirement] += 1;
        pair += 1;
    }
    met_by
};

/// Counts the puzzle's solutions, up to `limit`.
pub fn solve(puzzle: &Grid, limit: u64) -> Solutions {
    let mut position = Position {
        grid: Grid::EMPTY,
        possible: [true; _],
        ways: [9; _],
    };
    for (cell, &digit) in puzzle
        .cells()
        .iter()
        .enumerate()
        .filter(|&(_, &digit)| digit != 0)
    {
        let placement = 9 * cell + usize::from(digit - 1);
        if !position.possible[placement] {
            return Solutions::NONE;
        }
        position.place(placement);
    }
    let mut search = Search {
        found: Solutions::NONE,
        limit,
        blame: [1; _],
    };
    search.explore(position);
    search.found
}

#[derive(Clone)]
struct Position {
    grid: Grid,
    possible: [bool; PLACEMENTS],
    /// How many possible placements meet each requirement.
    ways: [u8; REQUIREMENTS],
}

impl Position {
    fn place(&mut self, placement: usize) {
        self.grid
            .set(placement / 81, placement / 9 % 9, (placement % 9) as u8 + 1);
        for requirement in MEETS[placement] {
            for rival in MET_BY[usize::from(requirement)] {
                self.rule_out(rival.into());
            }
            self.ways[usize::from(requirement)] = MET;
        }
    }

    fn rule_out(&mut self, placement: usize) {
        if std::mem::take(&mut self.possible[placement]) {
            for requirement in MEETS[placement] {
                self.ways[usize::from(requirement)] -= 1;
            }
        }
    }

    fn first_way(&self, requirement: usize) -> usize {
        let mut placements = MET_BY[requirement].into_iter().map(usize::from);
        placements
            .find(|&placement| self.possible[placement])
            .expect("there is a way")
    }
}

struct Search {
    found: Solutions,
    limit: u64,
    /// One more than the number of dead ends at each requirement.
    blame: [u64; REQUIREMENTS],
}

impl Search {
    fn explore(&mut self, mut position: Position) {
        while self.found.count < self.limit {
            let fewest = position
                .ways
                .iter()
                .fold(MET, |fewest, &ways| fewest.min(ways));
            match fewest {
                MET => return self.found.add(&position.grid),
                0 => return self.note_dead_end(&position),
                1 => {
                    let forced = memchr::memchr(1, &position.ways).expect("it is the minimum");
                    position.place(position.first_way(forced));
                }
                _ => {
                    let guess = position.first_way(self.most_suspect(&position));
                    let mut attempt = position.clone();
                    attempt.place(guess);
                    self.explore(attempt);
                    position.rule_out(guess);
                }
            }
        }
    }

    fn note_dead_end(&mut self, position: &Position) {
        for requirement in memchr::memchr_iter(0, &position.ways) {
            self.blame[requirement] += 1;
        }
    }

    /// The open requirement with the most blame for each way to meet it.
    fn most_suspect(&self, position: &Position) -> usize {
        let (mut best, mut best_blame, mut best_ways) = (0, 0, 1);
        for (requirement, (&ways, &blame)) in position.ways.iter().zip(&self.blame).enumerate() {
            if ways != MET && blame * best_ways > best_blame * u64::from(ways) {
                (best, best_blame, best_ways) = (requirement, blame, ways.into());
            }
        }
        best
    }
}
