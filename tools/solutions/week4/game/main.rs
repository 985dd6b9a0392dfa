//! Plays a puzzle in the terminal: `cargo run data/data1.sdk`.

use anyhow::Context;
use part1_board::SudokuBoard;
use part2_rules::Rules;
use sudoku_game::{Command, Game};

fn main() -> anyhow::Result<()> {
    let path = std::env::args().nth(1).context("name a .sdk file")?;
    let mut game = Game::new(SudokuBoard::from_file(path)?);
    println!("{}", game.board());

    for line in std::io::stdin().lines() {
        let result = match line?.parse() {
            Ok(Command::Place { row, col, digit }) => game.place(row, col, digit),
            Ok(Command::Undo) => game.undo(),
            Ok(Command::Hint) => game.hint(),
            Ok(Command::Quit) => break,
            Err(error) => Err(error),
        };
        match result {
            Ok(()) => println!("{}", game.board()),
            Err(error) => eprintln!("Sorry, {error}."),
        }
        if Rules::is_solved(game.board()) {
            println!("You have won!");
            break;
        }
    }
    Ok(())
}
