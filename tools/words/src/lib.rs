//! Numbers, lists and other people's text, as the tools' messages write them.

mod layout;
mod numbers;
mod printable;

pub use layout::{indented, numbered, paragraphs};
pub use numbers::{counted, grouped, listed};
pub use printable::{is_harmful, printable, safe_text, without_colour};
