//! Compiles many edits into one program, where an environment variable turns one of them on.

mod copies;
mod rounds;
#[expect(
    dead_code,
    reason = "it runs in the switched code; here it is checked, and lends its names"
)]
mod runtime;
mod settings;

pub use rounds::{Place, Switched, compile_in};
pub use settings::{Notes, Switch};
