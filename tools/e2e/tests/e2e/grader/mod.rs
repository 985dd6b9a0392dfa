//! `cargo staff grade` and the commands round it, on made-up classes. They share one build of the
//! reference. A class has few different sources, since the same sources are marked once in a run.

mod building;
mod class;
mod gradescope;
mod grading;
mod identity;
mod quiz;
mod release;
mod repositories;
mod sandbox;
mod similar;
mod sites;
mod term;
mod upload;
mod wrong_week;
