"""What a question costs beside merely reading the input, and beside building its tables."""

import os
from pathlib import Path

import units
from bench import COST_COLUMNS, ROOT, Bench, Contender, report


def answers(bench: Bench) -> None:
    big = units.write_game(units.generate(2000, mixed=True), bench.work / "game")
    games = [("the sample", ROOT / "raw_data", "arasword", "versword"), ("2,000 units", big, "ara00000", "cre00001")]
    if real := os.environ.get("KINGDOMS_UNITS"):
        games.insert(1, ("the real units", Path(real), "arasword", "versword"))

    hp = [str(bench.binary), "hp", "wizard:15", "--con", "18", "--data", str(ROOT / "raw_data")]
    contenders = [Contender("`--version`", [bench.binary, "--version"]), Contender("`hp`, the sample", hp)]
    for label, game, *names in games:
        contenders += [
            Contender(f"`versus`, {label}", [bench.binary, "versus", *names, "--data", game]),
            Contender(f"`check --inputs-only`, {label}", [bench.binary, "check", game, "--inputs-only"]),
            bench.build(f"`build --only csv`, {label}", game, "csv"),
        ]
    rows = [[who.name, *cost.cells()] for who, cost in zip(contenders, bench.race(contenders))]
    report("Questions", ["", *COST_COLUMNS], rows)
