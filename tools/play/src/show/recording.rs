//! The steps that go on the page, in bounded memory.
//!
//! A search is cut into *clips* of consecutive steps, each of which can be played by itself. When
//! there are too many, those in the middle are thinned out evenly:
//!
//! ```text
//! ########..#..#..#..#..#..#..########      # kept   . only counted
//! ```

use std::mem;

use serde_json::{Value, json};
use sudoku_moves::Move;

use super::wire::STEPS_SENT_SINGLY;

const CLIP_STEPS: usize = 2_000;
const MAX_CLIPS: usize = 500;
/// The first and the last this many clips are never dropped.
const CLIPS_AT_EACH_END: usize = 50;
/// Past this length, a route stops growing with the digits that failed.
const MAX_ROUTE_STEPS: usize = 800;
const MAX_PRINTED_LINES: usize = 1_000;

pub struct Recording {
    clips: Vec<Clip>,
    /// The undos of each cell, in reading order.
    undos: Vec<u64>,
    /// Lines that the search printed, each after this many steps.
    printed: Vec<(u64, String)>,
    printed_left_out: u64,
    steps: u64,
    /// In the middle, one clip in this many is kept.
    stride: u64,
    /// A short way to the current position: the steps so far, less all that happened beneath
    /// placements since undone. It tells the page which digits have failed at each depth.
    route: Vec<Code>,
}

struct Clip {
    /// How many steps came before it. The route and the undos are as they left them.
    start: u64,
    route: Vec<Code>,
    undos: Vec<u64>,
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
        };
        recording.start_clip(0);
        recording
    }

    /// Records a step that a replay has taken, and the depth that it led to.
    pub fn step(&mut self, step: Move, depth: usize) {
        let (row, col) = step.cell();
        let cell = 9 * row + col;
        let depth_before = match step {
            Move::Place(..) => depth - 1,
            Move::Undo(_) => depth + 1,
        };
        if self.steps > 0 && self.steps.is_multiple_of(CLIP_STEPS as u64) {
            self.start_clip(depth_before);
        }
        self.steps += 1;
        let code = Code(10 * cell as u16 + u16::from(step.digit()));
        match step {
            Move::Place(..) => self.route.push(code),
            Move::Undo(_) => self.undo(cell, code),
        }
        if let Some(clip) = self.clips.last_mut() {
            clip.steps.push(code);
            clip.shallowest = clip.shallowest.min(depth);
            clip.deepest = clip.deepest.max(depth);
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

    pub fn to_json(&self) -> Value {
        let clip = |clip: &Clip| {
            json!({
                "start": clip.start,
                "route": as_text(&clip.route),
                "undos": clip.undos,
                "steps": as_text(&clip.steps),
                "shallowest": clip.shallowest,
                "deepest": clip.deepest,
            })
        };
        json!({
            "clips": Value::from_iter(self.clips.iter().map(clip)),
            "undos": self.undos,
            "printed": self.printed,
            "printedLeftOut": self.printed_left_out,
        })
    }

    fn undo(&mut self, cell: usize, code: Code) {
        self.undos[cell] += 1;
        // While a cell is filled, no other step names it.
        let is_in_cell = |earlier: &Code| usize::from(earlier.0 / 10) == cell;
        let placed_at = self.route.iter().rposition(is_in_cell).unwrap_or_default();
        if placed_at < MAX_ROUTE_STEPS {
            self.route.truncate(placed_at + 1);
            self.route.push(code);
        } else {
            self.route.truncate(placed_at);
        }
    }

    fn start_clip(&mut self, depth: usize) {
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
            shallowest: depth,
            deepest: depth,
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
fn as_text(codes: &[Code]) -> String {
    (codes.iter())
        .flat_map(|&Code(code)| [code / 36, code % 36])
        .filter_map(|value| char::from_digit(value.into(), 36))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(cell: usize, digit: u8) -> Move {
        Move::Place((cell / 9, cell % 9), digit)
    }

    fn undo(cell: usize) -> Move {
        Move::Undo((cell / 9, cell % 9))
    }

    fn go_two_deep_and_back(recording: &mut Recording) {
        for (step, depth) in [
            (place(0, 1), 1),
            (place(1, 2), 2),
            (undo(1), 1),
            (undo(0), 0),
        ] {
            recording.step(step, depth);
        }
    }

    /// Places and undoes one digit, over and over.
    fn churn(recording: &mut Recording, steps: u64) {
        for _ in 0..steps / 2 {
            recording.step(place(80, 9), 1);
            recording.step(undo(80), 0);
        }
    }

    #[test]
    fn the_route_keeps_failed_digits_but_not_what_lay_beneath_them() {
        let mut recording = Recording::new();
        go_two_deep_and_back(&mut recording);
        recording.step(place(0, 3), 1);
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
        go_two_deep_and_back(&mut recording);
        churn(&mut recording, 3_997_996);

        let starts: Vec<u64> = recording.clips.iter().map(|clip| clip.start).collect();
        assert!(!starts.contains(&2_002_000));
        assert_eq!((starts[49], starts[starts.len() - 50]), (98_000, 5_900_000));
        assert!(recording.clips.iter().any(|clip| clip.deepest == 2));
        assert_eq!(recording.undos.iter().sum::<u64>(), 3_000_000);
        assert_eq!(recording.printed_left_out, 1_000);
        assert!(recording.to_json().to_string().len() < 3_500_000);
    }
}
