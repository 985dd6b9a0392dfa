//! Reads a folder's files, and writes a file whole or not at all.

mod page_file;
mod whole;

pub use page_file::PageFile;
pub use whole::write_whole;
