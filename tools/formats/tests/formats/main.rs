//! The crate's tests, as one executable.

mod documents;
mod encodings;
mod files;
mod grid_faults;
mod grids;
mod layouts;
mod lines;
mod properties;
mod samples;
mod spaces;
mod streams;
mod values;
mod writing;
