name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
      - name: Run the tests that need git or Lua
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y lua5.1
          cargo test --locked --test cli -- --ignored tool_ --skip the_workflows_are_valid
      - name: Building a fresh clone leaves it clean
        run: |
          cargo run --locked -- build
          git status --short
          test -z "$(git status --porcelain)"
      - name: Check the pages in a browser
        if: runner.os == 'Linux'
        run: npm ci && npm run lint && npm test
