# Runs each part's tests on every push. A part is red until you have finished it.
name: check

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        part: [@PACKAGES@]
    steps:
      - uses: actions/checkout@v7
      - run: cargo test --locked --package ${{ matrix.part }}
