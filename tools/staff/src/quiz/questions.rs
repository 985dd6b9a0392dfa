//! What can be asked about each part. No answer here comes from anyone's solution.

use anyhow::{Result, bail};
use fastrand::Rng;
use serde::Serialize;
use sudoku_course::course::Part;
use sudoku_grid::{Grid, Picture, UnitKind, all_cells, fitting_digits, repeats};
use sudoku_words::{UNIT_WORDS, cell_name, listed};

use super::boards::{MOVES, cell, plain_moves, puzzle, solved, with_conflicts, with_gaps};

#[derive(Clone, Serialize)]
pub struct Question {
    /// The board, or the text of its file.
    pub picture: String,
    pub words: String,
    /// As `templates/quiz_driver.rs` takes it.
    #[serde(skip)]
    pub call: String,
    /// As the driver would give it.
    pub answer: String,
}

/// One student's draw.
pub struct Questions {
    /// Its answer is whatever their code gives.
    pub predict: Question,
    /// Calls with one right answer, on which an edit may fail. Their words are Rust.
    pub examples: Vec<Question>,
    /// For a student whose code does not work.
    pub board_alone: [Question; 2],
}

/// The driver's name for a part, and its questions.
pub type Subject = (&'static str, fn(&mut Rng) -> Questions);

pub fn subject(part: &Part) -> Result<Subject> {
    Ok(match part.package.as_str() {
        "part1-board" => ("part1", of_the_board),
        "part2-rules" => ("part2", of_the_rules),
        "part3-solver" => ("part3", of_the_solver),
        other => bail!("the quiz has no questions for {other}"),
    })
}

fn of_the_board(rng: &mut Rng) -> Questions {
    let [grid, faulty] = [solved(rng), solved(rng)].map(|it| with_gaps(rng, it, 45, 9));
    let rows = |cells: &[u8]| -> Vec<String> {
        let rows = cells.chunks(9).map(String::from_utf8_lossy);
        rows.map(String::from).collect()
    };
    let [right, faulty] = [grid, faulty].map(|it| rows(&it.to_ascii(b'.')));
    let mut lines = rng.choose_multiple(0..9, 2);
    rng.shuffle(&mut lines);
    let (letter, col) = (rng.lowercase().to_string(), rng.usize(..8));
    let (mut with_letter, mut with_short_row) = (faulty.clone(), faulty.clone());
    with_letter[lines[0]].replace_range(col..=col, &letter);
    with_short_row[lines[1]].pop();
    let mut with_both = with_letter.clone();
    with_both[lines[1]].pop();

    let ask = |name: &str, rows: &[String], words: &str, answer: String| Question {
        picture: rows.join("\n"),
        words: words.to_owned(),
        call: format!("{name} {}", rows.join("\n")),
        answer,
    };
    let read = |rows: &[String], answer: &str| ask("read", rows, "from_str(text)", answer.into());
    let filled = Vec::from_iter(all_cells().filter(|&(row, col)| grid.get(row, col) != 0));
    let (row, col) = filled[rng.usize(..filled.len())];
    let held = |row, col| match grid.get(row, col) {
        0 => "None".to_owned(),
        digit => format!("the digit {digit}"),
    };
    Questions {
        predict: ask(
            "error",
            &with_both,
            "This text has two faults. Which does your from_str report? Write its message as nearly as you can.",
            String::new(),
        ),
        examples: vec![
            read(&right, &grid.to_string()),
            read(&with_letter, "an error"),
            read(&with_short_row, "an error"),
            read(&right[..8], "an error"),
        ],
        board_alone: [
            ask(
                "",
                &with_both,
                "This text has two faults. Write a good error message for each.",
                format!(
                    "Line {} has the character {letter}. Line {} has only eight cells.",
                    lines[0] + 1,
                    lines[1] + 1
                ),
            ),
            ask(
                "",
                &right,
                &format!("This text is loaded. What must get({row}, {col}) and get(0, 8) return?"),
                format!("{}, and {}", held(row, col), held(0, 8)),
            ),
        ],
    }
}

fn of_the_rules(rng: &mut Rng) -> Questions {
    let (crowded, full) = (with_conflicts(rng, &UnitKind::ALL), solved(rng));
    let (nearly_full, sparse) = (with_gaps(rng, full, 1, 9), with_gaps(rng, full, 66, 9));
    let conflicts = repeats(&crowded).into_iter();
    let conflicts = conflicts.map(|it| {
        format!(
            "{} in {} {}",
            it.digit,
            UNIT_WORDS[it.unit as usize],
            it.index + 1
        )
    });
    let conflicts = format!("[{}]", Vec::from_iter(conflicts).join(", "));

    let mut examples = vec![
        ask(&sparse, "is_valid", &[], "true"),
        ask(&full, "is_solved", &[], "true"),
        ask(&nearly_full, "is_solved", &[], "false"),
        ask(&crowded, "conflicts", &[], &conflicts),
    ];
    for kind in UnitKind::ALL {
        examples.push(ask(&with_conflicts(rng, &[kind]), "is_valid", &[], "false"));
    }
    for _ in 0..8 {
        let ((row, col), digit) = (cell(rng), rng.u8(1..=9));
        let fits = fitting_digits(&sparse, (row, col)).contains(&digit);
        let numbers = [row, col, digit.into()];
        examples.push(ask(&sparse, "can_place", &numbers, &fits.to_string()));
    }
    Questions {
        predict: ask(&crowded, "conflicts_in_order", &[], "").in_words(
            "What does your conflicts() return for this board? Give each digit and its unit, in the order in which your code finds them.",
        ),
        examples,
        board_alone: [
            ask(&crowded, "", &[], &conflicts)
                .in_words("List this board's conflicts. Give each digit and its unit."),
            candidates(rng),
        ],
    }
}

fn of_the_solver(rng: &mut Rng) -> Questions {
    let [(first, _), (second, solution)] = [puzzle(rng), puzzle(rng)];
    let mut invalid = solution;
    invalid.set(8, 8, solution.get(8, 0));
    let search = |grid, limit, answer: &str| Question {
        words: format!("search(&board, {limit}, on_step)"),
        ..ask(grid, "search", &[limit], answer)
    };
    let moves = "A move is a placement, such as \"place 4 at r1c9\", or an undo.";
    Questions {
        predict: ask(&first, "moves", &[MOVES], "").in_words(&format!(
            "Write the first {MOVES} moves that your search makes on this board. {moves}"
        )),
        examples: vec![
            search(&second, 1, &solution.to_string()),
            search(&second, 2, &solution.to_string()),
            search(&invalid, 1, "no solution"),
        ],
        board_alone: [
            ask(&first, "", &[], &plain_moves(&first)).in_words(&format!(
                "A search takes the first empty cell in reading order, and places each digit that fits there, from 1 up. Write its first {MOVES} moves. {moves}"
            )),
            candidates(rng),
        ],
    }
}

fn candidates(rng: &mut Rng) -> Question {
    let solution = solved(rng);
    let grid = with_gaps(rng, solution, 54, 9);
    let empty = Vec::from_iter(all_cells().filter(|&(row, col)| grid.get(row, col) == 0));
    let cell = empty[rng.usize(..empty.len())];
    Question {
        picture: Picture::new(&grid).marked([cell]).to_string(),
        words: format!(
            "Which digits can be placed at {}? Name the units that you had to look at.",
            cell_name(cell)
        ),
        call: String::new(),
        answer: format!(
            "{}, by looking at {}",
            listed(fitting_digits(&grid, cell), "and"),
            listed(
                UnitKind::ALL.map(|it| format!("{} {}", UNIT_WORDS[it as usize], it.of(cell) + 1)),
                "and"
            )
        ),
    }
}

fn ask(grid: &Grid, name: &str, numbers: &[usize], answer: &str) -> Question {
    let numbers = Vec::from_iter(numbers.iter().map(usize::to_string));
    Question {
        picture: Picture::new(grid).to_string(),
        words: format!("{name}({})", numbers.join(", ")),
        call: [&[name.to_owned(), grid.to_string()], &numbers[..]]
            .concat()
            .join(" "),
        answer: answer.to_owned(),
    }
}

impl Question {
    fn in_words(self, words: &str) -> Question {
        let words = words.to_owned();
        Question { words, ..self }
    }
}

/// An answer for a person to read. A board is told by a cell in which it differs from the other's.
pub fn told(answer: &str, other: &str) -> String {
    match (answer.parse::<Grid>(), other.parse::<Grid>()) {
        (Ok(grid), Ok(other)) => {
            let mut cells = all_cells().filter(|&(r, c)| grid.get(r, c) != other.get(r, c));
            let cell @ (row, col) = cells.next().unwrap_or_default();
            match grid.get(row, col) {
                0 => format!("a board with {} empty", cell_name(cell)),
                digit => format!("a board with {digit} at {}", cell_name(cell)),
            }
        }
        (Ok(_), Err(_)) => "one board".to_owned(),
        (Err(_), _) => answer.to_owned(),
    }
}
