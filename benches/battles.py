"""A whole build with its battles, and the questions that fight them."""

import csv
import random
from pathlib import Path

import units
from bench import COST_COLUMNS, ROOT, Bench, Command, Contender, never_rises, report, require, verdict

UNITS = 200
GROUNDS = ["GROUND2"] * 6 + ["GROUND3", "GROUND5", "HOVER2", "WATER3"]


def write_game(game: Path, count: int) -> list[units.Unit]:
    """The usual made-up game, with the speeds, sizes, ranges, splash and pools that battles read."""
    dice = random.Random(2)
    made = units.generate(count, mixed=True)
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
    armed = [unit.id for unit in write_game(game, UNITS) if unit.weapons]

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


def growth(bench: Bench) -> None:
    """`balance` fights every pair, so 632 units are ten times the job of 200."""
    counts = [UNITS, 356, 632]
    pairs, contenders = [], []
    for count in counts:
        game = bench.work / f"game{count}"
        armed = sum(1 for unit in write_game(game, count) if unit.weapons)
        (game / "statwright.toml").write_text("[kingdoms]\nall_battles = true\n")
        pairs.append(armed * (armed - 1) // 2)
        contenders.append(Contender(f"{count} units", [bench.binary, "balance", "--data", game]))
    costs = bench.race(contenders)
    times = [cost.cpu_seconds / count * 1e6 for cost, count in zip(costs, pairs)]
    memory = [cost.peak_mib / count for cost, count in zip(costs, pairs)]
    report(
        "Growth of `balance`, with the battles of every pair",
        ["", "Pairs", *COST_COLUMNS, "CPU µs a pair"],
        [
            [who.name, f"{count:,}", *cost.cells(), f"{time:.0f}"]
            for who, count, cost, time in zip(contenders, pairs, costs, times)
        ],
        verdict("the time and the memory per pair rise at no step", never_rises(times) and never_rises(memory)),
    )
    army_growth(bench)


def army_growth(bench: Bench) -> None:
    """A soldier looks at every enemy when it needs a target, so large armies cost more for each soldier."""
    counts, trials = [50, 160, 500], 100

    def battle(count: int) -> Contender:
        armies = [f"arasword:{count * 4 // 5}", f"arabow:{count // 5}", "vs", f"zontroll:{count}"]
        data: Command = ["--data", ROOT / "raw_data", "--trials", str(trials)]
        return Contender(f"{count} a side", [bench.binary, "battle", *armies, *data])

    contenders = [battle(count) for count in counts]
    costs = bench.race(contenders)
    times = [cost.cpu_seconds / (2 * count * trials) * 1e6 for cost, count in zip(costs, counts)]
    report(
        f"Growth of one battle, with {trials} trials",
        ["", *COST_COLUMNS, "CPU µs a soldier"],
        [[who.name, *cost.cells(), f"{time:.1f}"] for who, cost, time in zip(contenders, costs, times)],
        verdict("the time per soldier rises at no step", never_rises(times)),
    )
