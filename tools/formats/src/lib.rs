//! Reads Sudoku puzzle files, and writes results.
