#!/usr/bin/env bash
# Installs the committed tree from a path, from git and from the packaged crate, and checks each binary far from here.
# Arguments go to `cargo install`; the default, --debug, spares three release builds.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
options=("${@:---debug}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$repository/target}

git clone --quiet "$repository" "$scratch/clone"
cd "$scratch/clone"
cargo package --locked --no-verify --quiet
tar -xzf "$CARGO_TARGET_DIR/package/statwright-$(cargo pkgid | sed 's/.*[#@]//').crate" -C "$scratch"

install() {
    local way=$1
    shift
    # The three builds share the dependencies, but none may reuse another's embedded files.
    cargo clean --quiet --package statwright
    cargo install --quiet --locked --force --root "$scratch/$way" "${options[@]}" "$@"
}
install path --path .
install git --git "file://$scratch/clone" statwright
install crate --path "$scratch"/statwright-*/
cargo clean --quiet --package statwright

cd "$scratch"
mv clone/out/csv expected
rm -rf clone statwright-*/
for way in path git crate; do
    mkdir "$way/far"
    (cd "$way/far" && ../bin/statwright build 2>/dev/null && ../bin/statwright init wiki 2>/dev/null)
    diff -r expected "$way/far/out/csv"
    diff -r path/far "$way/far"
    test -s "$way/far/out/site/pt-br/kingdoms/crusades/units/arasword.html"
    echo "ok: installed from $way, and it builds the committed tables and the wiki"
done
