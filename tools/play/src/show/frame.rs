//! One picture of the animation. It is only as high as a board, to fit an editor's terminal panel.
//!
//! ```text
//!  2  7  6 │ 1  4  5 │ 9 [8] 3    step 19: place 8 at r1c8
//!  3  5  4 │ x  x  . │ 7  1  .    depth 5 of 45  ██░░░░░░░░░░░░░░░░░░
//! ```

use anstyle::{AnsiColor, Style};
use part1_board::Digit;
use sudoku_moves::{Move, Replay};
use sudoku_words::{counted, grouped};

use super::verdict::Verdict;
use super::words::clipped;

pub const HEIGHT: usize = 11;
pub const MIN_WIDTH: usize = 60;

const BAND_RULE: &str = "─────────┼─────────┼─────────";
const BOARD_AND_GAP_WIDTH: usize = 32;
const GAUGE_WIDTH: usize = 20;
const PLACEMENTS_SHOWN: usize = 3;

const GIVEN: Style = Style::new().bold();
const PLACED: Style = AnsiColor::Cyan.on_default();
const BEING_TRIED: Style = AnsiColor::Cyan.on_default().bold().invert();
const UNDONE: Style = AnsiColor::Yellow.on_default().bold();
const FAULTY: Style = AnsiColor::Red.on_default().bold();
const QUIET: Style = Style::new().dimmed();

pub struct Frame<'a> {
    pub replay: &'a Replay,
    /// Only the last frame has one.
    pub verdict: Option<&'a Verdict>,
    pub last_printed: Option<&'a str>,
    /// What the keys do now.
    pub keys: &'a str,
    pub coloured: bool,
    pub width: usize,
}

impl Frame<'_> {
    pub fn lines(&self) -> impl Iterator<Item = String> {
        // A line that wrapped would push the next frame down.
        let room = self.width.saturating_sub(BOARD_AND_GAP_WIDTH + 1);
        (self.board().into_iter().zip(self.panel())).map(move |(board, (style, text))| {
            format!("{board}   {}", self.paint(style, &clipped(&text, room)))
        })
    }

    fn board(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for row in 0..9 {
            if row == 3 || row == 6 {
                lines.push(self.paint(QUIET, BAND_RULE));
            }
            let three = |first| (first..first + 3).map(|col| self.cell(row, col)).collect();
            let boxes: [String; 3] = [0, 3, 6].map(three);
            lines.push(boxes.join(&self.paint(QUIET, "│")));
        }
        lines
    }

    fn cell(&self, row: usize, col: usize) -> String {
        let (replay, cell) = (self.replay, (row, col));
        // A search may take its solution apart again before it returns.
        let solution = self.verdict.and_then(|verdict| verdict.solution.as_ref());
        let digit = solution.unwrap_or(replay.position()).get(row, col);
        let symbol = Digit::new(digit).map_or('.', Digit::to_char);
        let fault = self.verdict.and_then(|verdict| verdict.fault.as_ref());
        let fault = fault.filter(|fault| fault.position == *replay.position());

        let (style, text) = if fault.is_some_and(|fault| fault.cells().contains(&cell)) {
            (FAULTY, format!("!{symbol}!"))
        } else if replay.puzzle().get(row, col) != 0 {
            (GIVEN, format!(" {symbol} "))
        } else if solution.is_none() && replay.just_undone().contains(&cell) {
            (UNDONE, " x ".to_owned())
        } else if solution.is_none() && replay.latest().map(Move::cell) == Some(cell) {
            (BEING_TRIED, format!("[{symbol}]"))
        } else {
            (
                if digit == 0 { QUIET } else { PLACED },
                format!(" {symbol} "),
            )
        };
        self.paint(style, &text)
    }

    fn panel(&self) -> Vec<(Style, String)> {
        let replay = self.replay;
        let placements = counted(replay.tally().placements, "placement");
        let undos = counted(replay.tally().undos, "undo");
        let mut lines = vec![
            (GIVEN, self.latest_step()),
            (Style::new(), self.depth_gauge()),
            (Style::new(), format!("{placements}, {undos}")),
            (Style::new(), String::new()),
            (QUIET, "the stack, newest first".to_owned()),
        ];
        let newest = replay
            .stack()
            .iter()
            .enumerate()
            .rev()
            .take(PLACEMENTS_SHOWN);
        lines.extend(newest.map(|(below, step)| (PLACED, format!("{:>2}  {step}", below + 1))));
        lines.resize(HEIGHT - 3, Default::default());

        let printed = self.last_printed.map(|line| format!("> {line}"));
        lines.push((Style::new(), printed.unwrap_or_default()));
        if self.verdict.is_none() {
            lines.push((QUIET, "[5] being tried   x undone".to_owned()));
            lines.push((QUIET, self.keys.to_owned()));
        }
        lines.resize(HEIGHT, Default::default());
        lines
    }

    fn latest_step(&self) -> String {
        let steps = self.replay.tally().steps();
        match (
            self.verdict.and_then(Verdict::refused_step),
            self.replay.latest(),
        ) {
            (Some(refused), _) => format!("step {}: {refused}", grouped(steps + 1)),
            (None, Some(step)) => format!("step {}: {step}", grouped(steps)),
            (None, None) => "no step yet".to_owned(),
        }
    }

    fn depth_gauge(&self) -> String {
        let (depth, empty) = (self.replay.stack().len(), self.replay.cells_to_fill());
        let full = (depth * GAUGE_WIDTH)
            .checked_div(empty)
            .unwrap_or(GAUGE_WIDTH);
        let (done, left) = ("█".repeat(full), "░".repeat(GAUGE_WIDTH - full));
        format!("depth {depth:>2} of {empty}  {done}{left}")
    }

    fn paint(&self, style: Style, text: &str) -> String {
        let style = if self.coloured { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}
