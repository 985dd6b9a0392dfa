#![allow(warnings)]

use std::process::{ExitCode, Termination};

macro_rules! switch {
    ($($index:literal $version:ident $name:literal),*) => {
        $(mod $version;)*
        const NAMES: &[(usize, &str)] = &[$(($index, $name)),*];

        fn main() -> ExitCode {
            match chosen() {
                $($index => $version::main::main().report(),)*
                _ => unreachable!(),
            }
        }
    };
}
