use std::collections::HashSet;

use sudoku_lab::{Generator, InstructionSet, Level, Symmetry, rate, solve_all};

use crate::{boards, plain};

#[test]
fn puzzles_have_one_solution_the_level_asked_and_the_symmetry_asked() {
    type Partner = fn(usize, usize) -> (usize, usize);
    let symmetries: [(Symmetry, Partner); 4] = [
        (Symmetry::None, |row, col| (row, col)),
        (Symmetry::Rotational, |row, col| (8 - row, 8 - col)),
        (Symmetry::Mirror, |row, col| (row, 8 - col)),
        (Symmetry::Diagonal, |row, col| (col, row)),
    ];
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        for (symmetry, partner) in symmetries {
            let made: Vec<_> = Generator::new(7)
                .level(level)
                .symmetry(symmetry)
                .generate(4)
                .collect();
            assert_eq!(
                made.iter()
                    .map(|made| made.puzzle)
                    .collect::<HashSet<_>>()
                    .len(),
                4
            );
            for (puzzle, solution) in made.iter().map(|made| (made.puzzle, made.solution)) {
                assert_eq!(plain::solutions(&puzzle, 2), [solution]);
                assert_eq!(rate(&puzzle).level, level);
                let is_empty = |(row, col)| puzzle.get(row, col) == 0;
                assert!(
                    plain::cells().all(|cell| is_empty(cell) == is_empty(partner(cell.0, cell.1))),
                    "{puzzle} is not {symmetry}"
                );
            }
        }
    }
}

#[test]
fn no_given_can_be_left_out() {
    let weakened = boards::proper(8, 50).into_iter().flat_map(|puzzle| {
        plain::cells()
            .filter(move |&(row, col)| puzzle.get(row, col) != 0)
            .map(move |(row, col)| {
                let mut weaker = puzzle;
                weaker.set(row, col, 0);
                weaker
            })
    });
    assert!(solve_all(weakened).all(|answer| answer.count() == 2));
}

#[test]
fn a_seed_gives_the_same_puzzles_for_any_threads_instructions_and_count() {
    let generator = Generator::new(9).level(Level::Medium);
    // Fewer puzzles would be made on one thread, however many are allowed.
    let expected: Vec<_> = generator.generate(300).collect();
    for (threads, instructions) in (2..).zip(InstructionSet::available()) {
        let made = generator
            .threads(threads)
            .instructions(instructions)
            .generate(200 + 20 * threads);
        assert_eq!(
            made.collect::<Vec<_>>(),
            expected[..200 + 20 * threads],
            "{instructions}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_machine() {
    assert_eq!(
        boards::proper(1, 1),
        [boards::grid(
            "...3....16............268..3.....1....4.82.....891.4......78.46...1..7.2.29......"
        )]
    );
    assert_ne!(boards::proper(2, 1), boards::proper(1, 1));
}
