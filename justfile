# Build the tables and the wiki of the sample
build:
    cargo run -- build

# Run the tests that need nothing but Rust
test:
    cargo test

# Run the tests that need ../shared, git, lua5.1 and actionlint
test-real:
    cargo test -- --ignored

# Drive the pages in Chromium
test-browser: node-modules
    cargo build
    npm test

# Drive the pages in the system's Firefox, such as Debian's firefox-esr
test-firefox $TEST_BROWSER="firefox": node-modules
    cargo build
    npm test

# Fuzz a parser, `tdf` or `hpi`; needs cargo-fuzz and a C++ compiler
fuzz TARGET SECONDS="600":
    cargo fuzz run --sanitizer none --debug-assertions {{ TARGET }} -- -max_total_time={{ SECONDS }} -max_len=8192

# Check format, lints and types
lint: node-modules
    cargo fmt --check
    cargo clippy --all-targets -- -D warnings
    npm run lint

# Install the crate in each of three ways, and build a wiki with each far from here
test-install:
    bash scripts/test-install.sh

# Run the tests on the Windows build under Wine, and compare its output with Linux's
test-wine *TESTS:
    bash scripts/test-wine.sh {{ TESTS }}

# Time the release binary beside its peers
bench *ARGS:
    python3 benches/run.py {{ ARGS }}

# Renew the committed tables and the page that lists their columns
renew $RENEW_DOCS="1":
    cargo run -- build --only csv
    cargo test --lib project::reference

[private]
node-modules:
    npm ci --no-audit --no-fund
