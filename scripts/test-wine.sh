#!/usr/bin/env bash
# Builds statwright for Windows and runs the tests under Wine. Then it builds the wiki of the real
# archives with the Windows program and with the Linux one, and compares the two byte for byte.
#
# It needs Debian's gcc-mingw-w64-x86-64, wine and wine64, and the real files in ../shared.
# Arguments go to the tests, so that `just test-wine publishing` runs only those.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
target=x86_64-pc-windows-gnu
tools=$repository/target/tools
programs=$repository/target/$target/debug
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Where rustup cannot add the target, the standard library is compiled from its source.
cargo_for_windows() {
    if [ -d "$(rustc --print target-libdir --target $target)" ]; then
        cargo "$1" --target $target "${@:2}"
        return
    fi
    local version library=$tools/rust-src/lib/rustlib/src/rust/library
    version=$(rustc --version | cut -d ' ' -f 2)
    [ -d "$library" ] || micromamba create --yes --quiet --no-deps --prefix "$tools/rust-src" \
        --channel conda-forge "rust-src=$version"
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library \
        cargo "$1" -Zbuild-std --target $target "${@:2}"
}

export WINEPREFIX=$tools/wine WINEDEBUG=-all LANG=C.UTF-8
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
mkdir -p "$tools"
[ -d "$WINEPREFIX" ] || wineboot --init
# A server that stays up spares each of the many short processes a second of starting it.
wineserver --persistent=60 || true

# Wine 8 lacks the library from which Rust takes its random numbers.
system=$WINEPREFIX/drive_c/windows/system32
[ -f "$system/bcryptprimitives.dll" ] ||
    x86_64-w64-mingw32-gcc -shared -o "$system/bcryptprimitives.dll" scripts/process-prng.c -ladvapi32

cargo_for_windows test --locked --no-fail-fast --lib --test cli -- "$@"

real=$repository/../shared/real
games=$WINEPREFIX/drive_c/Games
rm -rf "$games"
mkdir -p "$games"
cp -R "$real/kingdoms/archives" "$games/Kingdoms"
cp "$real/stoneshard/consumables-0.9.4.21.csv" "$games/items.csv"
chmod -R u+w "$games"
kinds=csv,site,parquet,mediawiki
cargo run --locked --quiet -- build "$games/Kingdoms" "$games/items.csv" --only $kinds \
    -o "$scratch/linux" 2>/dev/null
(cd "$scratch" && wine "$programs/statwright.exe" build 'C:\Games\Kingdoms' 'C:\Games\items.csv' \
    --only $kinds -o windows 2>messages.txt)

diff -r "$scratch/linux" "$scratch/windows"
echo "ok: $(find "$scratch/windows" -type f | wc -l) files are the same on Linux and under Wine"
if grep -E '\\[^/]*\.(hpi|ufo|csv)/|\\Kingdoms/' "$scratch/messages.txt"; then
    echo 'error: these messages mix \ and / in a path' >&2
    exit 1
fi
