//! The steps that go on the page, in bounded memory.
//!
//! A search is cut into *clips* of consecutive steps, each of which can be played by itself. When
//! there are too many, those in the middle are thinned out evenly:
//!
//! ```text
//! ########..#..#..#..#..#..#..########      # kept   . only counted
//! ```

use std::mem;

use part3_solver::Step;
use serde::{Serialize, Serializer};

use super::position::cell_of;
use super::worker::STEPS_SENT_SINGLY;

const CLIP_STEPS: usize = 2_000;
const MAX_CLIPS: usize = 500;
/// The first and the last this many clips are never dropped.
const CLIPS_AT_EACH_END: usize = 50;
/// Past this length, a route stops growing with the digits that failed.
const MAX_ROUTE_STEPS: usize = 800;
const MAX_PRINTED_LINES: usize = 1_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    clips: Vec<Clip>,
    /// The undos of each cell, in reading order.
    undos: Vec<u64>,
    /// Lines that the search printed, each after this many steps.
    printed: Vec<(u64, String)>,
    printed_left_out: u64,
    #[serde(skip)]
    steps: u64,
    /// In the middle, one clip in this many is kept.
    #[serde(skip)]
    stride: u64,
    /// A short way to the current position: the steps so far, less all that happened beneath
    /// placements since undone. It tells the page which digits have failed at each depth.
    #[serde(skip)]
    route: Vec<Code>,
    /// Where in the route each placement of the stack is.
    #[serde(skip)]
    stack: Vec<usize>,
}

#[derive(Serialize)]
struct Clip {
    /// How many steps came before it. The route and the undos are as they left them.
    start: u64,
    #[serde(serialize_with = "as_text")]
    route: Vec<Code>,
    undos: Vec<u64>,
    #[serde(serialize_with = "as_text")]
    steps: Vec<Code>,
    /// The range of depths until the next clip, dropped steps included.
    shallowest: usize,
    deepest: usize,
}

/// A step as `10 * cell + digit`, where the digit of an undo is 0.
#[derive(Clone, Copy)]
struct Code(u16);

impl Recording {
    pub fn new() -> Recording {
        let mut recording = Recording {
            clips: Vec::new(),
            undos: vec![0; 81],
            printed: Vec::new(),
            printed_left_out: 0,
            steps: 0,
            stride: 1,
            route: Vec::new(),
            stack: Vec::new(),
        };
        recording.start_clip();
        recording
    }

    /// Records a step that fills an empty cell, or undoes the latest placement.
    pub fn step(&mut self, step: Step) {
        if self.steps > 0 && self.steps.is_multiple_of(CLIP_STEPS as u64) {
            self.start_clip();
        }
        self.steps += 1;
        let (row, col) = cell_of(step);
        let cell = 9 * row + col;
        let code = match step {
            Step::Place { digit, .. } => {
                self.place(Code(10 * cell as u16 + u16::from(digit.get())))
            }
            Step::Undo { .. } => self.undo(cell),
        };
        if let Some(clip) = self.clips.last_mut() {
            clip.steps.push(code);
            clip.shallowest = clip.shallowest.min(self.stack.len());
            clip.deepest = clip.deepest.max(self.stack.len());
        }
    }

    pub fn printed(&mut self, line: &str) {
        // Once steps arrive in batches, it is not known which of them a line belongs to.
        if self.printed.len() < MAX_PRINTED_LINES && self.steps < STEPS_SENT_SINGLY {
            self.printed.push((self.steps, line.to_owned()));
        } else {
            self.printed_left_out += 1;
        }
    }

    fn place(&mut self, code: Code) -> Code {
        self.stack.push(self.route.len());
        self.route.push(code);
        code
    }

    fn undo(&mut self, cell: usize) -> Code {
        let code = Code(10 * cell as u16);
        self.undos[cell] += 1;
        let placed_at = self.stack.pop().unwrap_or_default();
        if placed_at < MAX_ROUTE_STEPS {
            self.route.truncate(placed_at + 1);
            self.route.push(code);
        } else {
            self.route.truncate(placed_at);
        }
        code
    }

    fn start_clip(&mut self) {
        if self.clips.len() == MAX_CLIPS {
            self.thin();
        }
        if self.clips.len() == MAX_CLIPS {
            self.stride *= 2;
            self.thin();
        }
        self.clips.push(Clip {
            start: self.steps,
            route: self.route.clone(),
            undos: self.undos.clone(),
            steps: Vec::with_capacity(CLIP_STEPS),
            shallowest: self.stack.len(),
            deepest: self.stack.len(),
        });
    }

    fn thin(&mut self) {
        let middle = CLIPS_AT_EACH_END..self.clips.len() - CLIPS_AT_EACH_END;
        let spacing = self.stride * CLIP_STEPS as u64;
        for (index, clip) in mem::take(&mut self.clips).into_iter().enumerate() {
            match self.clips.last_mut() {
                Some(before) if middle.contains(&index) && !clip.start.is_multiple_of(spacing) => {
                    before.shallowest = before.shallowest.min(clip.shallowest);
                    before.deepest = before.deepest.max(clip.deepest);
                }
                _ => self.clips.push(clip),
            }
        }
    }
}

/// Two base-36 characters for each step.
fn as_text<S: Serializer>(codes: &[Code], serializer: S) -> Result<S::Ok, S::Error> {
    let text: String = (codes.iter())
        .flat_map(|&Code(code)| [code / 36, code % 36])
        .filter_map(|value| char::from_digit(value.into(), 36))
        .collect();
    serializer.serialize_str(&text)
}

#[cfg(test)]
mod tests {
    use part1_board::Digit;

    use super::*;

    fn place(cell: usize, digit: usize) -> Step {
        let (row, col, digit) = (cell / 9, cell % 9, Digit::ALL[digit - 1]);
        Step::Place { row, col, digit }
    }

    fn undo(cell: usize) -> Step {
        let (row, col) = (cell / 9, cell % 9);
        Step::Undo { row, col }
    }

    /// Places and undoes one digit, over and over.
    fn churn(recording: &mut Recording, steps: u64) {
        for _ in 0..steps / 2 {
            recording.step(place(80, 9));
            recording.step(undo(80));
        }
    }

    #[test]
    fn the_route_keeps_failed_digits_but_not_what_lay_beneath_them() {
        let mut recording = Recording::new();
        for step in [place(0, 1), place(1, 2), undo(1), undo(0), place(0, 3)] {
            recording.step(step);
        }
        let route: Vec<u16> = recording.route.iter().map(|code| code.0).collect();
        assert_eq!(route, [1, 0, 3]);
    }

    #[test]
    fn a_million_steps_are_kept_whole() {
        let mut recording = Recording::new();
        churn(&mut recording, 1_000_000);
        let kept: usize = recording.clips.iter().map(|clip| clip.steps.len()).sum();
        assert_eq!(kept, 1_000_000);
    }

    #[test]
    fn a_longer_search_keeps_both_ends_and_every_count_in_bounded_space() {
        let mut recording = Recording::new();
        for _ in 0..2 * MAX_PRINTED_LINES {
            recording.printed("line");
        }
        churn(&mut recording, 2_002_000);
        // One deep moment, in a clip that will be dropped.
        for step in [place(0, 1), place(1, 2), undo(1), undo(0)] {
            recording.step(step);
        }
        churn(&mut recording, 3_997_996);

        let starts: Vec<u64> = recording.clips.iter().map(|clip| clip.start).collect();
        assert!(!starts.contains(&2_002_000));
        assert_eq!((starts[49], starts[starts.len() - 50]), (98_000, 5_900_000));
        assert!(recording.clips.iter().any(|clip| clip.deepest == 2));
        assert_eq!(recording.undos.iter().sum::<u64>(), 3_000_000);
        assert_eq!(recording.printed_left_out, 1_000);
        assert!(serde_json::to_string(&recording).unwrap().len() < 3_500_000);
    }
}
