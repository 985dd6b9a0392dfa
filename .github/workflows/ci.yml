name: ci

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # What a student, or a grader of one student, does on each system.
  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: cargo run --locked -p play-sudoku data1.sdk
      - run: cargo test --locked --workspace
      - run: cargo test --locked -p sudoku-e2e --test e2e -- --ignored student::

  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Ubuntu has Chromium only as a snap, so this runs on Debian.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: .ci/release
