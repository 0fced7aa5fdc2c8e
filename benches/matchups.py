"""The matchup tables: against polars and DuckDB, on one and two threads, and as the game grows."""

import shlex
from pathlib import Path

import units
from bench import COST_COLUMNS, Bench, Contender, megabytes, never_rises, output_of, peer, report, require, verdict

UNITS = 2000


def against_peers(bench: Bench) -> None:
    made = units.generate(UNITS)
    table = units.write_table(made, bench.work / "units.csv")
    ours = bench.build("statwright", units.write_game(made, bench.work / "game"), "csv")
    tables = bench.work / "out/csv/kingdoms/standard/matchups"
    folders = {name: bench.work / name for name in ["polars", "DuckDB"]}
    peers = [
        Contender(name, peer(f"{name.lower()}_matchups.py", table, folder / "matchups.csv"), folder)
        for name, folder in folders.items()
    ]
    copy = Contender("cp, of our files", ["cp", "-R", tables, bench.work / "copy"], bench.work / "copy")
    contenders = [ours, *peers, copy]
    costs = bench.race(contenders)

    for name, folder in folders.items():
        found = output_of(peer("agreement.py", tables / "*.csv", folder / "matchups.csv")).split()
        require(found == [str(UNITS**2)] * 3, f"rows of ours, of {name} and alike: {found}")
    rows = [[who.name, *cost.cells(), f"{cost.seconds / costs[0].seconds:.2f}"] for who, cost in zip(contenders, costs)]
    lead = min(cost.seconds for cost in costs[1:3]) / costs[0].seconds
    report(
        f"{UNITS:,} units to {UNITS**2:,} matchup rows ({megabytes(tables):.0f} MB)",
        ["", *COST_COLUMNS, "Time / ours"],
        rows,
        verdict("5× the faster peer, under 256 MiB", lead >= 5 and costs[0].peak_mib < 256),
    )


def threads(bench: Bench) -> None:
    rows, gains = [], []
    for label, sides in [("Five sides", units.SIDES), ("One side, so one file", ["ara"])]:
        game = units.write_game(units.generate(UNITS, sides=sides), bench.work / f"game{len(sides)}")
        builds = [bench.build(label, game, "csv", "--jobs", jobs) for jobs in "12"]
        one, two, apart = bench.race([*builds, two_builds_at_once(bench, game)])
        gains.append(one.seconds / two.seconds)
        figures = [f"{one.seconds:.3f}", f"{two.seconds:.3f}", f"{gains[-1]:.2f}", f"{2 * one.seconds / apart.seconds:.2f}"]
        rows.append([label, *figures, f"{two.peak_mib:.0f}"])
    header = ["", "One thread, s", "Two threads, s", "Gain", "Gain of two processes", "Peak MiB"]
    report(f"Threads, on {UNITS:,} units", header, rows, verdict("1.7× on five sides", gains[0] >= 1.7))


def two_builds_at_once(bench: Bench, game: Path) -> Contender:
    """They share nothing but the machine, so they show what its second core is worth."""
    output = bench.work / "apart"
    first, second = (
        shlex.join(map(str, [bench.binary, "build", game, "--only", "csv", "--jobs", "1", "-o", output / name]))
        for name in "ab"
    )
    return Contender("two builds at once", ["sh", "-c", f"{first} & {second} && wait $!"], output)


def growth(bench: Bench) -> None:
    rows, is_met, counts = [], True, [200, 600, UNITS]
    for label, mixed in [("one weapon", False), ("mixed", True)]:
        games = [units.write_game(units.generate(n, mixed=mixed), bench.work / f"{label}{n}") for n in counts]
        costs = bench.race([bench.build(game.name, game, "csv") for game in games])
        per_pair = [cost.seconds / count**2 * 1e9 for count, cost in zip(counts, costs)]
        is_met &= never_rises(per_pair)
        rows += [[f"{n:,}, {label}", *cost.cells(), f"{ns:.0f}"] for n, cost, ns in zip(counts, costs, per_pair)]
    header = ["Units", *COST_COLUMNS, "ns a pair"]
    report("Growth of the tables", header, rows, verdict("the time per pair rises at no step", is_met))
