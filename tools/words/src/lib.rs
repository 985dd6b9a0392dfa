//! Numbers, lists and other people's text, as the tools' messages write them.

mod numbers;
mod printable;

pub use numbers::{counted, grouped, listed};
pub use printable::{is_harmful, printable};
