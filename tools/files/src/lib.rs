//! Reads a folder's files, and writes a file whole or not at all.

mod dots;
mod page_file;
mod tree;
mod walk;
mod whole;

pub use dots::without_dots;
pub use page_file::PageFile;
pub use tree::{Files, fingerprint, read_tree, with_lf, write_all};
pub use walk::walk;
pub use whole::write_whole;
