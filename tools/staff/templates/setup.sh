#!/usr/bin/env bash
# Gradescope runs this once, as root and with a network, when it builds the image.
set -euo pipefail
autograder=${AUTOGRADER:-/autograder}
installed=${SUDOKU_INSTALL:-/opt/sudoku-grader}

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
  apt-get update
  apt-get install --yes --no-install-recommends build-essential ca-certificates curl
fi
if ! command -v cargo >/dev/null; then
  # Not in root's home, which the user who compiles students' code cannot enter.
  export RUSTUP_HOME=/opt/rustup CARGO_HOME=/opt/cargo PATH=/opt/cargo/bin:$PATH
  # The Rust that wrote this zip, so that an image that is rebuilt later gives the same marks.
  curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
    sh -s -- -y --profile minimal --no-modify-path --default-toolchain @RUST@
fi

chmod go-rwx "$autograder/source"
cd "$autograder/source/reference"
export CARGO_TARGET_DIR=${SUDOKU_BUILD:-$PWD/target}
cargo build --locked --package sudoku-staff
install -D "$CARGO_TARGET_DIR/debug/sudoku-staff" "$installed/sudoku-staff"
"$installed/sudoku-staff" autograder setup --kit="$installed/kit" @OPTIONS@
rm -rf "$PWD/target"
