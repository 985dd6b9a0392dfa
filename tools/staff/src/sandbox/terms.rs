//! What confined work is told.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Isolation {
    /// Landlock for files, seccomp for everything else.
    Landlock,
    /// For a container without Landlock, as root: become the user `nobody`.
    Nobody,
    /// Only the limits.
    None,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Work {
    Compile,
    Test,
}

/// The arguments of `confine`.
#[derive(Args)]
pub struct Confinement {
    pub isolation: Isolation,
    pub work: Work,
    /// The one folder that may be written.
    pub scratch: PathBuf,
    #[arg(long)]
    pub read: Vec<PathBuf>,
    #[arg(long)]
    pub first_landlock: bool,
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}
