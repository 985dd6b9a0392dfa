//! Puts the quiz's calls to a student's code. The grader compiles it with `--cfg part1`, or so.
//!
//! Each argument is a call: a name, a board, and some numbers. Each answer is a line of the file
//! `answers`, since the code may print.

use std::io::Write;

use part1_board::{Digit, SudokuBoard};

fn main() {
    let mut answers = std::fs::File::create("answers").unwrap();
    for call in std::env::args().skip(1) {
        let words: Vec<&str> = call.split(' ').collect();
        let numbers: Vec<usize> = words[2..].iter().map(|it| it.parse().unwrap()).collect();
        let answer = std::panic::catch_unwind(|| answer(words[0], words[1], &numbers));
        let answer = answer.unwrap_or("a panic".to_owned());
        writeln!(answers, "{}", answer.replace(['\r', '\n'], " ")).unwrap();
    }
}

#[cfg(part1)]
fn answer(name: &str, text: &str, _: &[usize]) -> String {
    match (name, text.parse::<SudokuBoard>()) {
        (_, Ok(board)) => cells_of(&board),
        ("error", Err(error)) => format!("the error \"{error:#}\""),
        (_, Err(_)) => "an error".to_owned(),
    }
}

#[cfg(part2)]
fn answer(name: &str, cells: &str, numbers: &[usize]) -> String {
    use part2_rules::Rules;
    let board = board_of(cells);
    match (name, numbers) {
        ("is_valid", _) => Rules::is_valid(&board).to_string(),
        ("is_solved", _) => Rules::is_solved(&board).to_string(),
        ("can_place", &[row, col, digit]) => {
            Rules::can_place(&board, row, col, Digit::ALL[digit - 1]).to_string()
        }
        _ => {
            let mut conflicts = Rules::conflicts(&board);
            if name != "conflicts_in_order" {
                conflicts.sort();
            }
            let each = conflicts
                .iter()
                .map(|it| format!("{} in {}", it.digit, it.unit));
            format!("[{}]", each.collect::<Vec<_>>().join(", "))
        }
    }
}

#[cfg(part3)]
fn answer(name: &str, cells: &str, numbers: &[usize]) -> String {
    let mut moves = Vec::new();
    let limit = if name == "moves" { 1 } else { numbers[0] };
    let solutions = part3_solver::search(&board_of(cells), limit, &mut |step| moves.push(step));
    if name == "moves" {
        let first = moves.iter().take(numbers[0]).map(|step| step.to_string());
        return first.collect::<Vec<_>>().join(", ");
    }
    match &solutions[..] {
        [] => "no solution".to_owned(),
        [solution] => cells_of(solution),
        several => format!("{} boards", several.len()),
    }
}

fn board_of(cells: &str) -> SudokuBoard {
    let mut board = SudokuBoard::empty();
    for (at, cell) in cells.chars().enumerate() {
        board.set(at / 9, at % 9, Digit::from_char(cell));
    }
    board
}

fn cells_of(board: &SudokuBoard) -> String {
    let cells = (0..81).map(|at| board.get(at / 9, at % 9));
    cells.map(|cell| cell.map_or('.', Digit::to_char)).collect()
}
