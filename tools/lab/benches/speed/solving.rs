//! `sudoku-lab solve` against the `sudoku` crate.

use anyhow::{Result, ensure};
use sudoku_lab::{InstructionSet, solve_all};

use crate::list::List;
use crate::runner::{Runner, lab};

/// A short list is repeated until the peer takes about this long, so that start-up hardly counts.
const PEER_SECONDS: f64 = 3.0;

pub fn print_table(runner: &Runner, lists: &[List]) -> Result<()> {
    let sets = InstructionSet::available();
    let names: Vec<_> = sets.iter().map(InstructionSet::to_string).collect();
    println!(
        "| list | `sudoku` crate, µs | {}, µs | two threads against one |",
        names.join(", µs | ")
    );
    println!("{}|", "|---".repeat(3 + sets.len()));
    lists
        .iter()
        .try_for_each(|list| print_row(runner, list, &sets))
}

fn print_row(runner: &Runner, list: &List, sets: &[InstructionSet]) -> Result<()> {
    let write_list = |copies| {
        let lines: String = list
            .shuffled(copies)
            .map(|puzzle| format!("{puzzle}\n"))
            .collect();
        runner.write("puzzles.txt", &lines)
    };
    let mut peer = runner.peer("solve puzzles.txt");
    write_list(1)?;
    let copies = (PEER_SECONDS / runner.run(&mut peer)?.0).ceil() as usize;
    write_list(copies)?;

    let ours = |threads, set| {
        lab(&format!(
            "solve puzzles.txt --threads {threads} --simd {set}"
        ))
    };
    let mut commands = vec![peer, ours(2, sets[0])];
    commands.extend(sets.iter().map(|&set| ours(1, set)));
    let is_proper: Vec<_> = solve_all(list.puzzles.clone())
        .map(|found| found.count() == 1)
        .collect();
    let seconds = runner.medians(&mut commands, |outputs| check(outputs, &is_proper))?;

    let (peer, two_threads, one_thread) = (seconds[0], seconds[1], &seconds[2..]);
    let each = |seconds: f64| 1e6 * seconds / (copies * list.puzzles.len()) as f64;
    print!("| {} | {:.2} ", list.name, each(peer));
    for &ours in one_thread {
        print!("| {:.2} ({:.1}x) ", each(ours), peer / ours);
    }
    println!("| {:.2}x |", one_thread[0] / two_threads);
    Ok(())
}

/// All our runs must agree, and agree with the peer wherever there is only one right answer.
fn check(outputs: &[String], is_proper: &[bool]) -> Result<()> {
    let (peers, ours) = (&outputs[0], &outputs[1]);
    ensure!(
        outputs[2..].iter().all(|other| other == ours),
        "our own answers differ"
    );
    ensure!(
        peers.lines().count() == ours.lines().count(),
        "answers are missing"
    );
    let mut answers = peers
        .lines()
        .zip(ours.lines())
        .zip(is_proper.iter().cycle());
    ensure!(
        answers.all(|((peers, ours), is_proper)| !is_proper || peers == ours),
        "the peer disagrees"
    );
    Ok(())
}
