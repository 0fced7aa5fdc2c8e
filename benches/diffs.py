"""`diff` of two built folders, against a keyed join in DuckDB."""

import csv
import json
from dataclasses import replace

import units
from bench import COST_COLUMNS, Bench, Contender, output_of, peer, report, require, verdict

UNITS = 500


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
        verdict("2× DuckDB", costs[1].seconds >= 2 * costs[0].seconds),
    )
