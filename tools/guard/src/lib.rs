//! What the tests and `play-sudoku` both need in order to run a student's code: a panic, a runaway
//! process or a failed write must do no harm.

mod child;
pub mod give_up;
mod group;
mod page_file;
mod panic;
mod whole;

pub use child::{Child, Heard, Stream, end_with_parent};
pub use group::{Usage, was_killed};
pub use page_file::PageFile;
pub use panic::{Panic, catch, catch_with_trace};
pub use whole::write_whole;
