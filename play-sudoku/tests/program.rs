//! The whole program, run as a user runs it. These pass once all three parts work, and earn no
//! points. Run them with `cargo test -p play-sudoku`.

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use part1_board::SudokuBoard;
use predicates::str::contains;

/// The program, started in the course's top folder.
fn play_sudoku() -> Command {
    let mut command = cargo_bin_cmd!("play-sudoku");
    command.current_dir("..").env("NO_COLOR", "1");
    command
}

/// A board in the look that part 1 gives it, without any colours.
fn look_of(board: &SudokuBoard) -> String {
    let text = anstream::adapter::strip_str(&format!("{board}")).to_string();
    text.trim_end_matches('\n').to_owned()
}

#[test]
fn it_prints_a_board_and_then_its_solution() {
    let board = SudokuBoard::from_file("../data/data1.sdk").unwrap();
    let solution = "278145693\n\
                    354698712\n\
                    916273485\n\
                    692817354\n\
                    837564129\n\
                    145329876\n\
                    423751968\n\
                    581936247\n\
                    769482531\n";
    let solution: SudokuBoard = solution.parse().unwrap();

    play_sudoku()
        .arg("data1.sdk")
        .assert()
        .success()
        .stdout(contains(look_of(&board)))
        .stdout(contains(format!("Solution:\n{}", look_of(&solution))));
}

#[test]
fn it_answers_the_online_judges_sample() {
    play_sudoku()
        .args(["--format", "judge"])
        .write_stdin(include_str!("../../data/judge.txt"))
        .assert()
        .success()
        .stdout(contains(
            "3 1 6 5 7 8 4 9 2 \n\
             5 2 9 1 3 4 7 6 8 \n\
             4 8 7 6 2 9 5 3 1 \n\
             2 6 3 4 1 5 9 8 7 \n\
             9 7 4 8 6 3 1 2 5 \n\
             8 5 1 7 9 2 6 4 3 \n\
             1 3 8 9 4 7 2 5 6 \n\
             6 9 2 3 5 1 8 7 4 \n\
             7 4 5 2 8 6 3 1 9 \n",
        ));
}

#[test]
fn it_adds_up_the_first_three_digits_of_each_solution() {
    play_sudoku()
        .args(["--sum", "example.txt", "data1.sdk"])
        .assert()
        .success()
        .stdout(contains("4+8+3 = 15\n"))
        .stdout(contains("2+7+8 = 17\n"))
        .stdout(contains("Sum of digits: 32\n"))
        .stdout(contains("Sum of three-digit numbers: 761\n"));
}

#[test]
fn a_missing_file_is_an_error_that_names_it() {
    play_sudoku()
        .arg("missing.sdk")
        .assert()
        .code(2)
        .stderr(contains("missing.sdk"));
}
