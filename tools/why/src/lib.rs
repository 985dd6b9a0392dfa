//! Small edits of Rust code, and a way to compile hundreds of them at once.
//!
//! If one small edit makes the failing tests pass, the fault is very likely on that line. The edits
//! know nothing of Sudoku, so they hold no answer.
//!
//! ```
//! let text = "fn is_small(n: u8) -> bool { n <= 3 }";
//! let mut code = sudoku_why::Code::default();
//! code.add("src/lib.rs", text)?;
//! let mut edited = code.edits().iter().map(|edit| edit.apply(text));
//! assert!(edited.any(|text| text.contains("n < 3")));
//! # anyhow::Ok(())
//! ```

mod code;
mod edit;
mod edits;
mod outline;
mod switch;
mod text;

pub use code::Code;
pub use edit::{Edit, Kind};
pub use switch::{Notes, Place, Switch, Switched, compile_in};
