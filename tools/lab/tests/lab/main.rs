//! Tests of the library and the program, in one executable to save on linking.

mod boards;
mod engine;
mod generator;
mod logic;
mod plain;
mod program;
mod sheet;
