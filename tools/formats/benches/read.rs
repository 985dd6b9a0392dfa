//! The reader's speed beside `md5sum` on the same files, and its peak memory.
//!
//! Run it with `cargo bench -p sudoku-formats`. It needs `md5sum` and 420 MB of temporary files.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use sudoku_formats::{Grid, Input};
use sudoku_grid::Shuffle;

const PUZZLE: &str =
    "306508400520000000087000031003010080900863005050090600130000250000000074005206300";
const SOLUTION: &str =
    "316578492529134768487629531263415987974863125851792643138947256692351874745286319";
const RUNS: usize = 5;
const VARIETY: usize = 1000;

/// A puzzle and its solution as text.
type Layout = fn(&str, &str) -> String;

fn main() -> io::Result<()> {
    let files: [(&str, usize, Layout); 5] = [
        ("81 characters, LF", 5_000_000, |puzzle, _| {
            format!("{puzzle}\n")
        }),
        ("81 characters, CRLF", 5_000_000, |puzzle, _| {
            format!("{puzzle}\r\n")
        }),
        ("CSV of puzzle and solution", 500_000, |puzzle, solution| {
            format!("{puzzle},{solution}\n")
        }),
        ("grids with titles", 100_000, |puzzle, _| {
            format!("Grid\n{}", rows(puzzle))
        }),
        ("grids, unbroken", 100_000, |puzzle, _| rows(puzzle)),
    ];
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("puzzles.txt");
    println!("| layout | puzzles | ns a puzzle | speed beside `md5sum` | peak memory |");
    println!("|---|---|---|---|---|");
    for (name, count, layout) in files {
        write_file(&path, count, layout)?;
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..RUNS {
            ours = ours.min(seconds(|| assert_eq!(count_puzzles(&path), count)));
            theirs = theirs.min(seconds(|| md5sum(&path)));
        }
        let (each, ratio) = (ours * 1e9 / count as f64, theirs / ours);
        let memory = peak_mebibytes().map_or("unknown".into(), |peak| format!("{peak:.1} MiB"));
        println!("| {name} | {count} | {each:.0} | {ratio:.2}x | {memory} |");
    }
    Ok(())
}

fn rows(cells: &str) -> String {
    (0..9)
        .map(|row| format!("{}\n", &cells[9 * row..9 * row + 9]))
        .collect()
}

fn write_file(path: &Path, count: usize, layout: Layout) -> io::Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let boards = [PUZZLE, SOLUTION].map(|cells| cells.parse::<Grid>().expect("81 cells"));
    let shuffled = |_| {
        let shuffle = Shuffle::random(|n| rng.usize(..n));
        let [puzzle, solution] = boards.map(|grid| shuffle.apply(&grid).to_string());
        layout(&puzzle, &solution)
    };
    let block: String = (0..VARIETY).map(shuffled).collect();
    let mut file = BufWriter::new(File::create(path)?);
    (0..count / VARIETY).try_for_each(|_| file.write_all(block.as_bytes()))?;
    file.flush()
}

fn count_puzzles(path: &Path) -> usize {
    Input::file(path)
        .open()
        .filter(|entry| black_box(entry).grid.is_ok())
        .count()
}

fn md5sum(path: &Path) {
    let status = Command::new("md5sum")
        .arg(path)
        .stdout(Stdio::null())
        .status();
    assert!(status.expect("this benchmark needs md5sum").success());
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The most memory that this process has held so far, where Linux tells.
fn peak_mebibytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}
