"""The programs under test, and how a run of one is measured."""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "target/bench"
PYTHON_PEERS = ["polars==2.2.0", "duckdb==2.0.1"]
HUGO = "hugo=0.162.1"
# The share by which two runs of one command commonly differ.
NOISE = 0.1

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Contender:
    name: str
    command: Command
    output: Path | None = None
    """Removed before each run, so that every run writes all of it."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_mib: float

    def cells(self) -> list[str]:
        return [f"{self.seconds:.3f}", f"{self.cpu_seconds:.3f}", f"{self.peak_mib:.0f}"]


COST_COLUMNS = ["Seconds", "CPU seconds", "Peak MiB"]


@dataclass(frozen=True)
class Bench:
    binary: Path
    runs: int
    work: Path = TOOLS / "work"

    def build(self, name: str, source: Path, kinds: str, *options: str, into: str = "out") -> Contender:
        output = self.work / into
        return Contender(name, [self.binary, "build", source, "--only", kinds, "-o", output, *options], output)

    def race(self, contenders: Sequence[Contender]) -> list[Cost]:
        """Median times and the highest peak. They take turns, so that a slow spell of the machine falls on all."""
        rounds = [[run(contender) for contender in contenders] for _ in range(self.runs)]
        return [
            Cost(
                statistics.median(cost.seconds for cost in costs),
                statistics.median(cost.cpu_seconds for cost in costs),
                max(cost.peak_mib for cost in costs),
            )
            for costs in zip(*rounds)
        ]


def run(contender: Contender) -> Cost:
    if contender.output is not None:
        if contender.output.exists():
            shutil.rmtree(contender.output)
        contender.output.mkdir()
    # What an earlier run left to write must not be charged to this one.
    os.sync()
    launch: Command = [sys.executable, "-S", ROOT / "benches/launch.py", *contender.command]
    done = subprocess.run(launch, capture_output=True, encoding="utf-8")
    if not done.stdout.startswith("0 "):
        sys.exit(f"{contender.name} failed:\n{done.stderr}")
    _, seconds, cpu_seconds, peak = map(float, done.stdout.split())
    return Cost(seconds, cpu_seconds, peak / 2**20)


def peer(script: str, *arguments: str | Path) -> Command:
    """A script of `peers/`, run by a Python that has polars and DuckDB."""
    venv = TOOLS / "venv"
    python, installed = venv / "bin/python", venv / "installed.txt"
    if not installed.exists() or installed.read_text().split() != PYTHON_PEERS:
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PYTHON_PEERS], check=True)
        installed.write_text("\n".join(PYTHON_PEERS))
    return [python, ROOT / "benches/peers" / script, *arguments]


def hugo() -> Path:
    prefix = TOOLS / "hugo"
    if not (prefix / "bin/hugo").exists():
        installer = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)
        if installer is None:
            sys.exit("Hugo comes from conda-forge: install micromamba, or leave out the section `pages`")
        subprocess.run([installer, "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", HUGO], check=True)
    return prefix / "bin/hugo"


def output_of(command: Command) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def require(holds: bool, disagreement: str) -> None:
    if not holds:
        sys.exit(f"The results disagree: {disagreement}")


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def report(title: str, header: Sequence[str], rows: Sequence[Sequence[str]], *remarks: str) -> None:
    """Prints a Markdown table."""
    widths = [max(3, *map(len, column)) for column in zip(header, *rows)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    print(f"\n### {title}\n")
    for row in [header, rule, *rows]:
        cells = [row[0].ljust(widths[0]), *(cell.rjust(width) for cell, width in zip(row[1:], widths[1:]))]
        print(f"| {' | '.join(cells)} |")
    print("", *remarks, sep="\n", flush=True)


def verdict(target: str, is_met: bool) -> str:
    return f"Target: {target}. {'Met' if is_met else 'MISSED'}."


def never_rises(costs_per_piece: Sequence[float]) -> bool:
    """Whether each size costs no more for a piece of its work than the size before it, give or take the noise.

    Comparing only the last size with the first would hide a rise, since fixed costs dominate the first.
    """
    return all(later <= earlier * (1 + NOISE) for earlier, later in pairwise(costs_per_piece))
