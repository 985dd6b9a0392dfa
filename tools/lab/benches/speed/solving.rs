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
        "| list | `sudoku` crate, µs | {}, µs | two threads | two processes |",
        names.join(", µs | ")
    );
    println!("{}|", "|---".repeat(4 + sets.len()));
    lists
        .iter()
        .try_for_each(|list| print_row(runner, list, &sets))
}

fn print_row(runner: &Runner, list: &List, sets: &[InstructionSet]) -> Result<()> {
    let write_list = |copies| {
        let lines: Vec<_> = list
            .shuffled(copies)
            .map(|puzzle| format!("{puzzle}\n"))
            .collect();
        let (first, second) = lines.split_at(lines.len() / 2);
        runner.write("first-half.txt", &first.concat())?;
        runner.write("second-half.txt", &second.concat())?;
        runner.write("all.txt", &lines.concat())
    };
    let mut peer = vec![runner.peer("solve all.txt")];
    write_list(1)?;
    let copies = (PEER_SECONDS / runner.run(&mut peer)?.0).ceil() as usize;
    write_list(copies)?;

    let ours = |file, threads, set| {
        lab(&format!(
            "solve {file}.txt --threads {threads} --simd {set}"
        ))
    };
    // Two processes share nothing, so they show what a second core is worth on this machine.
    let two_processes = vec![
        ours("first-half", 1, sets[0]),
        ours("second-half", 1, sets[0]),
    ];
    let mut jobs = vec![peer, two_processes, vec![ours("all", 2, sets[0])]];
    jobs.extend(sets.iter().map(|&set| vec![ours("all", 1, set)]));
    let is_proper: Vec<_> = solve_all(list.puzzles.clone())
        .map(|found| found.count() == 1)
        .collect();
    let seconds = runner.medians(&mut jobs, |outputs| check(outputs, &is_proper))?;

    let (peer, two_processes, two_threads) = (seconds[0], seconds[1], seconds[2]);
    let one_thread = &seconds[3..];
    let each = |seconds: f64| 1e6 * seconds / (copies * list.puzzles.len()) as f64;
    print!("| {} | {:.2} ", list.name, each(peer));
    for &ours in one_thread {
        print!("| {:.2} ({:.1}x) ", each(ours), peer / ours);
    }
    println!(
        "| {:.2}x | {:.2}x |",
        one_thread[0] / two_threads,
        one_thread[0] / two_processes
    );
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
