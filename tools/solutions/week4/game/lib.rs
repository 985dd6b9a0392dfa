//! A finished game of `docs/week4.md`. These files are the `src/` of the crate that it sets up.

mod command;
mod error;
mod game;

pub use command::Command;
pub use error::GameError;
pub use game::Game;
