"""A whole build with its battles, and the questions that fight them."""

import csv
import random
from pathlib import Path

import units
from bench import COST_COLUMNS, Bench, Contender, report, require, verdict

UNITS = 200
GROUNDS = ["GROUND2"] * 6 + ["GROUND3", "GROUND5", "HOVER2", "WATER3"]


def write_game(game: Path) -> list[units.Unit]:
    """The usual made-up game, with the speeds, sizes, ranges, splash and pools that battles read."""
    dice = random.Random(2)
    made = units.generate(UNITS, mixed=True)
    units.write_game(made, game)
    for path in sorted((game / "units").iterdir()):
        body = f"movementclass = {dice.choice(GROUNDS)}; maxvelocity = {dice.randint(8, 35) / 10};"
        pool = "maxmana = 1000; manarechargerate = 10; healtime = 0.5; buildtime = 120;"
        shot = f"range = {dice.randint(300, 900)}; weaponvelocity = {dice.randint(300, 1500)};"
        splash = f"areaofeffect = {dice.choice([0, 0, 30, 60, 100])}; edgeeffectiveness = 0.5;"
        text = path.read_text().replace("bmcode = 1;", f"bmcode = 1; {body} {pool}")
        path.write_text(text.replace("range = 500;", f"{shot} {splash}"))
    return made


def whole_build(bench: Bench) -> None:
    game = bench.work / "game"
    armed = [unit.id for unit in write_game(game) if unit.weapons]

    def question(name: str, *arguments: str) -> Contender:
        return Contender(name, [bench.binary, *arguments, "--data", game])

    first, second = armed[:2]
    contenders = [
        bench.build("build, tables and site in two languages", game, "csv,site", "--jobs", "2"),
        Contender("diff of one unit", [bench.binary, "diff", game, "--set", f"{first}.hp*=2"]),
        question("battle, 10 against 10", "battle", f"{first}:10", "vs", f"{second}:10"),
        question("battle, 500 against 500", "battle", f"{first}:500", "vs", f"{second}:500"),
        question("counter, of one unit", "counter", first),
        question("counter, of 20 units", "counter", f"{first}:10", f"{second}:10"),
    ]
    costs = bench.race(contenders)

    rows = 0
    for path in (bench.work / "out/csv/kingdoms/standard/battles").iterdir():
        with path.open(newline="", encoding="utf-8") as file:
            rows += len(list(csv.DictReader(file)))
    require(rows == len(armed) ** 2, f"{rows} battles of {len(armed)} armed units")
    report(
        f"Battles in a game of {UNITS} units, {len(armed)} of them armed",
        ["", *COST_COLUMNS],
        [[who.name, *cost.cells()] for who, cost in zip(contenders, costs)],
        verdict("a whole build in under 10 s on two cores", costs[0].seconds < 10),
    )
