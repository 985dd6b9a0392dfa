//! Seeded checks over many random boards.

use fastrand::Rng;
use sudoku_formats::{Format, Grid, Record, Status, Writer};

use crate::layouts::{BARE, EXPLICIT, LOSSY, UNREAD};
use crate::samples::{assert_reads, entries, outcomes, packed, rows};

/// `PROPERTY_SEED` tries other boards than the usual ones.
fn seeded(test: u64) -> Rng {
    let seed = std::env::var("PROPERTY_SEED").map_or(0, |seed| seed.parse().unwrap());
    Rng::with_seed(10 * seed + test)
}

/// Any cells, legal or not: the reader does not know the rules. Some rows are empty.
fn random_puzzle(rng: &mut Rng) -> String {
    let density = rng.u8(25..80);
    let empty_row = rng.usize(0..20);
    let cell = |index: usize| match rng.u8(0..100) < density && index / 9 != empty_row {
        true => rng.char('1'..='9'),
        false => '.',
    };
    (0..81).map(cell).collect()
}

/// An empty row at an edge looks like a rule, and so can hide damage. No puzzle has under 17 givens.
fn with_filled_corners(rng: &mut Rng) -> String {
    loop {
        let puzzle = format!("1{}2", &random_puzzle(rng)[1..80]);
        if puzzle.matches('.').count() <= 81 - 17 {
            return puzzle;
        }
    }
}

#[test]
fn what_a_writer_writes_reads_back_the_same() {
    let mut rng = seeded(1);
    for &format in Format::ALL {
        for _ in 0..200 {
            let mut grids: Vec<Grid> = (0..rng.usize(1..5))
                .map(|_| random_puzzle(&mut rng).parse().unwrap())
                .collect();
            if rng.u8(0..10) == 0 {
                grids.insert(rng.usize(..grids.len()), Grid::EMPTY);
            }
            let mut out = Vec::new();
            let mut writer = Writer::new(&mut out, format);
            for grid in &grids {
                writer
                    .write_puzzle(rng.bool().then_some("A name"), grid)
                    .unwrap();
            }
            let written: Vec<String> = grids.iter().map(Grid::to_string).collect();
            assert_eq!(outcomes(out), written, "{format}");
        }
    }
}

#[test]
fn a_result_without_a_solution_reads_back_as_one_bad_puzzle() {
    let mut rng = seeded(2);
    for format in [
        Format::Judge,
        Format::Sdk,
        Format::Line,
        Format::Euler,
        Format::Json,
    ] {
        for _ in 0..100 {
            let boards: Vec<Option<Grid>> = (0..4)
                .map(|_| rng.bool().then(|| random_puzzle(&mut rng).parse().unwrap()))
                .collect();
            let mut out = Vec::new();
            let mut writer = Writer::new(&mut out, format);
            for &board in &boards {
                let status = if board.is_some() {
                    Status::Solved
                } else {
                    Status::Unreadable
                };
                let record = Record {
                    name: None,
                    line: None,
                    puzzle: board,
                    status,
                    solution: board,
                    message: None,
                };
                writer.write(&record).unwrap();
            }
            let read: Vec<Option<Grid>> = entries(out)
                .into_iter()
                .map(|entry| entry.grid.ok())
                .collect();
            assert_eq!(read, boards, "{format}");
        }
    }
}

#[test]
fn every_layout_reads_with_every_gap_between_puzzles() {
    let mut rng = seeded(3);
    for layout in EXPLICIT.iter().chain(LOSSY).chain(BARE) {
        for gap in layout.gaps {
            for count in [1, 3] {
                let puzzles: Vec<String> = (0..count).map(|_| random_puzzle(&mut rng)).collect();
                let texts: Vec<String> = puzzles
                    .iter()
                    .map(|puzzle| (layout.write)(puzzle))
                    .collect();
                assert_reads(
                    texts.join(gap),
                    &puzzles.iter().map(String::as_str).collect::<Vec<_>>(),
                );
            }
        }
    }
}

/// `puzzle` written out, and where one of its givens stands in the text.
fn with_a_given_located(write: fn(&str) -> String, puzzle: &str, rng: &mut Rng) -> (String, usize) {
    let givens: Vec<usize> = (0..81)
        .filter(|&cell| &puzzle[cell..=cell] != ".")
        .collect();
    let cell = givens[rng.usize(..givens.len())];
    let mut other = puzzle.to_owned();
    other.replace_range(
        cell..=cell,
        if &puzzle[cell..=cell] == "1" {
            "2"
        } else {
            "1"
        },
    );
    let (text, other) = (write(puzzle), write(&other));
    let at = text
        .bytes()
        .zip(other.bytes())
        .position(|(a, b)| a != b)
        .unwrap();
    (text, at)
}

#[test]
fn one_damaged_cell_gives_one_error_and_spares_the_neighbours() {
    const DAMAGE: [&str; 14] = [
        "", "", "", "55", "a", "é", "#", "%", "@", "10", "oops", " ", "|", "\u{1b}",
    ];
    let mut rng = seeded(4);
    let explicit = EXPLICIT.iter().map(|layout| (layout, &DAMAGE[..]));
    for (layout, damage) in explicit.chain(LOSSY.iter().map(|layout| (layout, &DAMAGE[3..10]))) {
        for _ in 0..15 {
            let puzzles = [(); 3].map(|()| with_filled_corners(&mut rng));
            let (mut text, at) = with_a_given_located(layout.write, &puzzles[1], &mut rng);
            text.replace_range(at..=at, damage[rng.usize(..damage.len())]);
            let file = [
                (layout.write)(&puzzles[0]),
                text,
                (layout.write)(&puzzles[2]),
            ]
            .join("\nNext one\n");
            assert_reads(file, &[&puzzles[0], ", line ", &puzzles[2]]);
        }
    }
}

#[test]
fn losing_or_doubling_any_line_or_character_never_gives_another_board_silently() {
    let mut rng = seeded(5);
    for layout in EXPLICIT {
        for _ in 0..25 {
            let puzzles = [(); 3].map(|()| with_filled_corners(&mut rng));
            let gap = layout.gaps[rng.usize(..layout.gaps.len())];
            let text = puzzles
                .each_ref()
                .map(|puzzle| (layout.write)(puzzle))
                .join(gap);
            let by_line = rng.bool();
            let mut parts: Vec<&str> = text.split_inclusive(|c| c == '\n' || !by_line).collect();
            let at = rng.usize(..parts.len());
            let changes_lines = parts[at].ends_with('\n');
            if rng.bool() {
                parts.remove(at);
            } else {
                parts.insert(at, parts[at]);
            }
            let damaged = parts.concat();
            let grids: Vec<_> = entries(&damaged)
                .into_iter()
                .map(|entry| entry.grid)
                .collect();
            let is_known = |grid: &Grid| puzzles.contains(&grid.to_string());
            assert!(
                grids.iter().flatten().all(is_known),
                "{damaged}\n{:#?}",
                outcomes(&damaged)
            );
            let may_lose_a_puzzle = changes_lines || grids.iter().any(Result::is_err);
            assert!(
                grids.len() == 3 || may_lose_a_puzzle,
                "{damaged}\n{:#?}",
                outcomes(&damaged)
            );
        }
    }
}

#[test]
fn one_board_in_part_1s_grammar_is_one_entry_whatever_its_comments_hold() {
    let mut rng = seeded(6);
    for _ in 0..500 {
        let cells = random_puzzle(&mut rng);
        let odd_rows = ["123456789", "25.3.1987", "12.345678", "........."];
        let mut lines = rows(&cells, "ccccccccc", ".");
        lines[rng.usize(..9)] = format!("{}\n", odd_rows[rng.usize(..4)]);
        let puzzle = lines.concat().replace('\n', "");
        let padding = ["", " ", "\t\t\t", "\t\t\t\t\t\t\t\t", "\u{a0}"][rng.usize(..5)];
        lines[rng.usize(..9)].insert_str(0, padding);
        let extras = [
            "",
            "#54...71.",
            "#N/A",
            "# 1 2 3 # 4 5 6 # 7 8 9 #",
            "# board = [",
            &format!("#{}", &cells[1..]),
        ];
        for _ in 0..rng.usize(1..12) {
            let extra = format!("{}\n", extras[rng.usize(..extras.len())]);
            lines.insert(rng.usize(..=lines.len()), extra);
        }
        assert_reads(lines.concat(), &[&puzzle]);
    }
}

#[test]
fn of_any_two_inputs_joined_no_board_is_lost_without_an_error() {
    let mut rng = seeded(7);
    let saved_game = |p: &str| format!("[Puzzle]\n{0}[State]\n{0}", packed(p));
    let layouts = [EXPLICIT, LOSSY, BARE, UNREAD].into_iter().flatten();
    let mut writers: Vec<fn(&str) -> String> = layouts.map(|layout| layout.write).collect();
    writers.push(saved_game);
    for first in &writers {
        for second in writers.iter().skip(rng.usize(..8)).step_by(8) {
            let puzzles = [(); 2].map(|()| with_filled_corners(&mut rng));
            let gap = ["", "\n", "Next one\n"][rng.usize(..3)];
            let text = [first(&puzzles[0]), second(&puzzles[1])].join(gap);

            let (errors, boards): (Vec<_>, Vec<_>) = outcomes(&text)
                .into_iter()
                .partition(|outcome| outcome.starts_with("in.txt"));
            assert!(
                boards.iter().all(|board| puzzles.contains(board))
                    && (boards == puzzles || !errors.is_empty()),
                "{text}\n{boards:#?}"
            );
        }
    }
}

#[test]
fn a_board_in_an_unread_layout_gives_one_error_and_spares_its_neighbours() {
    let mut rng = seeded(8);
    for layout in UNREAD {
        for _ in 0..20 {
            let puzzles = [(); 3].map(|()| with_filled_corners(&mut rng));
            let text = [
                packed(&puzzles[0]),
                (layout.write)(&puzzles[1]),
                packed(&puzzles[2]),
            ];
            assert_reads(text.join("\n"), &[&puzzles[0], ", line ", &puzzles[2]]);
        }
    }
}
