//! `cargo staff`. The commands are in the library.

fn main() -> std::process::ExitCode {
    sudoku_staff::main()
}
