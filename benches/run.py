"""Times the release binary beside its peers, as whole processes. docs/contributing/performance.md has the method."""

import argparse
import shutil
import subprocess
from pathlib import Path

import battles
import diffs
import matchups
import packs
import pages
import queries
import serving
from bench import ROOT, Bench

SECTIONS = {
    "matchups": matchups.against_peers,
    "pages": pages.against_hugo,
    "diff": diffs.against_duckdb,
    "patch": diffs.by_size_of_patch,
    "serve": serving.after_an_edit,
    "history": serving.whole_build,
    "threads": matchups.threads,
    "growth": matchups.growth,
    "site-growth": pages.growth,
    "packs": packs.against_peers,
    "pack-growth": packs.growth,
    "queries": queries.answers,
    "battles": battles.whole_build,
    "battle-growth": battles.growth,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--runs", type=int, default=5, help="runs of each command, of which the median counts")
    parser.add_argument("--binary", type=Path, help="time this binary instead of building one")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"unknown section {', '.join(sorted(unknown))}; expected any of {', '.join(SECTIONS)}")
    if options.runs < 1:
        parser.error("--runs: expected 1 or more")
    if options.binary is None:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)

    bench = Bench((options.binary or ROOT / "target/release/statwright").resolve(), options.runs)
    for name in options.sections or SECTIONS:
        shutil.rmtree(bench.work, ignore_errors=True)
        bench.work.mkdir(parents=True)
        try:
            SECTIONS[name](bench)
        finally:
            shutil.rmtree(bench.work)


if __name__ == "__main__":
    main()
