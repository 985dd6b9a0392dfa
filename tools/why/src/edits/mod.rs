//! Lists the small edits of a function. The compiler decides which of them make sense.

mod changes;
mod expressions;
mod literals;
mod statements;
mod twice;
mod vocabulary;
mod walk;

pub use vocabulary::Vocabulary;
pub use walk::of_function;
