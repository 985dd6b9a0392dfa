//! The crate's tests, as one executable.

mod examples;
mod files;
mod layouts;
mod properties;
mod samples;
mod streams;
mod values;
mod writing;
