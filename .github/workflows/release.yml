name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built with or a later one. This image has 2.31.
          - { os: ubuntu-latest, name: linux-x86_64, container: 'rust:1.95-bullseye' }
          - { os: windows-latest, name: windows-x86_64 }
          - { os: macos-latest, name: macos-aarch64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      # A Windows binary that needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      ARCHIVE: statwright-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked
      - name: The tag is the version, and the binary gives the committed tables
        run: |
          test "$(target/release/statwright --version)" = "statwright ${GITHUB_REF_NAME#v}"
          target/release/statwright check
      - name: Pack
        run: |
          mkdir dist
          cp LICENSE NOTICE target/release/
          cd target/release
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../dist/$ARCHIVE.zip" statwright.exe LICENSE NOTICE
          else
            tar -czf "../../dist/$ARCHIVE.tar.gz" statwright LICENSE NOTICE
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes statwright-*
