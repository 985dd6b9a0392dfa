//! `cargo staff` under another name. Cargo lets a test start only its own package's programs.

fn main() -> std::process::ExitCode {
    sudoku_staff::main()
}
