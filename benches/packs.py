"""A pack's table of pairs, against the same formulas in a plain Lua script and in polars."""

import csv
import itertools
import random
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from bench import COST_COLUMNS, ROOT, Bench, Command, Contender, never_rises, peer, report, require, verdict

UNITS = 1000
MAX_MIB = 128
PEERS = ROOT / "benches/peers"


def write_pack(folder: Path, count: int = UNITS) -> Path:
    """The pack of `peers/skirmish`, with seeded units in the order of their ids."""
    shutil.copytree(PEERS / "skirmish", folder)
    dice = random.Random(1)
    lines = ["id,attack,health,block"]
    for number in range(count):
        figures = [dice.randint(1, 60), dice.randint(10, 900), dice.randint(0, 12)]
        lines.append(f"u{number:04}," + ",".join(map(str, figures)))
    (folder / "units.csv").write_text("\n".join(lines) + "\n")
    return folder


def duels(path: Path) -> Iterator[tuple[str, str, float, str]]:
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            yield row["attacker"], row["defender"], float(row["hits"]), row["result"]


def against_peers(bench: Bench) -> None:
    lua = shutil.which("lua5.1")
    if lua is None:
        sys.exit("install lua5.1, or leave out the section `packs`")
    pack = write_pack(bench.work / "skirmish")
    units = pack / "units.csv"
    by_lua = bench.work / "lua/duels.csv"
    by_polars = bench.work / "polars/duels.csv"
    script: Command = [lua, PEERS / "lua_duels.lua", pack / "rules.lua", units, by_lua]
    contenders = [
        bench.build("statwright", pack, "csv"),
        bench.build("statwright, one thread", pack, "csv", "--jobs", "1", into="single"),
        Contender("lua5.1", script, by_lua.parent),
        Contender("polars", peer("polars_duels.py", units, by_polars), by_polars.parent),
    ]
    costs = bench.race(contenders)

    for theirs in [by_lua, by_polars]:
        pairs = itertools.zip_longest(duels(bench.work / "out/csv/skirmish/duels.csv"), duels(theirs))
        alike = [own == other for own, other in pairs]
        require(alike == [True] * UNITS**2, f"{sum(alike)} rows of {theirs} equal ours")

    ours, _, plain_lua, _ = costs
    rows = []
    for contender, cost in zip(contenders, costs):
        rows.append([contender.name, *cost.cells(), f"{cost.seconds / ours.seconds:.2f}"])
    is_met = ours.seconds < plain_lua.seconds and ours.peak_mib < MAX_MIB
    report(
        f"A pack's {UNITS**2:,} pair rows",
        ["", *COST_COLUMNS, "Time / ours"],
        rows,
        verdict(f"faster than the Lua script, under {MAX_MIB} MiB", is_met),
    )


def growth(bench: Bench) -> None:
    """3,162 units have ten times the pairs of 1,000, which is also the limit for one table."""
    counts = [UNITS, 1778, 3162]
    packs = [write_pack(bench.work / f"pack{count}", count) for count in counts]
    costs = bench.race([bench.build(pack.name, pack, "csv") for pack in packs])
    times = [cost.cpu_seconds / count**2 * 1e9 for cost, count in zip(costs, counts)]
    memory = [cost.peak_mib / count**2 for cost, count in zip(costs, counts)]
    report(
        "Growth of a pack's table of pairs",
        ["Rows", *COST_COLUMNS, "CPU ns a row"],
        [[f"{count**2:,}", *cost.cells(), f"{time:.0f}"] for count, cost, time in zip(counts, costs, times)],
        verdict("the time and the memory per row rise at no step", never_rises(times) and never_rises(memory)),
    )
