"""`diff` of two built folders, against a keyed join in DuckDB, and as a patch grows."""

import csv
import json
import random
from dataclasses import replace
from pathlib import Path

import units
from bench import COST_COLUMNS, Bench, Command, Contender, output_of, peer, report, require, verdict

UNITS = 500
LARGE_GAME = 2000
LARGEST_GAME = 5000
MAX_MIB = 512
FORMATS = ["text", "markdown", "html", "json"]


def against_duckdb(bench: Bench) -> None:
    before = units.generate(UNITS, mixed=True)
    # A unit's row and column change with its hit points and cost. These four are of four sides, so nearly every file differs.
    after = [replace(unit, hp=unit.hp * 3 // 2, cost=unit.cost * 2) if index % 125 == 50 else unit for index, unit in enumerate(before)]
    old, new = folders = [bench.work / "old", bench.work / "new"]
    for folder, made in zip(folders, [before, after]):
        game = units.write_game(made, folder.with_suffix(".game"))
        output_of([bench.binary, "build", game, "--only", "csv", "-o", folder])

    ours, theirs = bench.work / "changes.json", bench.work / "changes.csv"
    contenders = [
        Contender("statwright", [bench.binary, "diff", old, new, "--format", "json", "-o", ours]),
        Contender("DuckDB", peer("duckdb_diff.py", old, new, theirs)),
    ]
    costs = bench.race(contenders)

    with theirs.open(newline="") as file:
        changed = list(csv.DictReader(file))
    expected = {
        (kind, row["attacker"], row["defender"], row[f"old_{kind}"], row[f"new_{kind}"])
        for row in changed
        for kind in ["duel", "mana"]
        if row["attacker"] < row["defender"] and row[f"old_{kind}"] != row[f"new_{kind}"]
    }
    flips = json.loads(ours.read_text(encoding="utf-8"))["flips"]
    found = {(flip["kind"], flip["a"], flip["b"], flip["old"], flip["new"]) for flip in flips}
    require(found == expected and bool(found), f"{len(found)} flips of ours, {len(expected)} of DuckDB")
    report(
        f"Diff of two built folders: {UNITS} units, {len(changed) / UNITS**2:.1%} of rows changed, {len(found)} flips",
        ["", *COST_COLUMNS, "Time / ours"],
        [[who.name, *cost.cells(), f"{cost.seconds / costs[0].seconds:.2f}"] for who, cost in zip(contenders, costs)],
        verdict("4× DuckDB", costs[1].seconds >= 4 * costs[0].seconds),
    )


def by_size_of_patch(bench: Bench) -> None:
    one_figure(bench)
    every_unit(bench, LARGE_GAME, FORMATS)
    every_unit(bench, LARGEST_GAME, ["text", "json"])


def diff(bench: Bench, name: str, old: Path, new: Path, form: str) -> Contender:
    command: Command = [bench.binary, "diff", old, new, "--format", form, "-o", bench.work / "report"]
    return Contender(name, command)


def one_figure(bench: Bench) -> None:
    before = units.generate(LARGE_GAME, mixed=True)
    after = [replace(before[0], hp=before[0].hp * 2), *before[1:]]
    old = units.write_game(before, bench.work / "one-old")
    new = units.write_game(after, bench.work / "one-new")
    old_tables = bench.work / "one-old-tables"
    new_tables = bench.work / "one-new-tables"
    output_of([bench.binary, "build", old, "--only", "csv", "-o", old_tables])
    output_of([bench.binary, "build", new, "--only", "csv", "-o", new_tables])
    contenders = [
        bench.build("build the tables", new, "csv"),
        diff(bench, "diff of the inputs", old, new, "json"),
        diff(bench, "diff of the built folders", old_tables, new_tables, "json"),
    ]
    costs = bench.race(contenders)
    flips = json.loads((bench.work / "report").read_text(encoding="utf-8"))["flips"]
    require(bool(flips), "doubling a unit's hit points flipped nothing")
    shares = [cost.cpu_seconds / costs[0].cpu_seconds for cost in costs]
    rows = []
    for contender, cost, share in zip(contenders, costs, shares):
        rows.append([contender.name, *cost.cells(), f"{share:.2f}"])
    report(
        f"Diff of one changed figure: {LARGE_GAME} units, {len(flips)} flips",
        ["", *COST_COLUMNS, "CPU / build"],
        rows,
        verdict("under half the CPU of a build", max(shares[1:]) < 0.5),
    )


def every_unit(bench: Bench, count: int, formats: list[str]) -> None:
    """Each unit's hit points and cost move by up to a quarter."""
    dice = random.Random(2)
    before = units.generate(count, mixed=True)
    after = []
    for unit in before:
        hp = round(unit.hp * dice.uniform(0.75, 1.25)) + 1
        after.append(replace(unit, hp=hp, cost=round(unit.cost * dice.uniform(0.75, 1.25))))
    old = units.write_game(before, bench.work / f"all-{count}-old")
    new = units.write_game(after, bench.work / f"all-{count}-new")
    costs = bench.race([diff(bench, form, old, new, form) for form in formats])
    remarks = []
    if count == LARGE_GAME:
        peak = max(cost.peak_mib for cost in costs)
        remarks.append(verdict(f"under {MAX_MIB} MiB in every format", peak < MAX_MIB))
    report(
        f"Diff of a patch that changes all of {count} units",
        ["Format", *COST_COLUMNS],
        [[form, *cost.cells()] for form, cost in zip(formats, costs)],
        *remarks,
    )
