//! Numbers, lists and other people's text, as the tools' messages write them.

mod layout;
mod numbers;
mod places;
mod printable;

pub use layout::{beside, clipped, indented, numbered, paragraphs};
pub use numbers::{counted, grouped, listed};
pub use places::{UNIT_WORDS, cell_name};
pub use printable::{is_harmful, printable, safe_text, without_colour};
