"""A wiki with a long history: how soon `serve` shows an edit, and how long a whole build takes."""

import random
import re
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path

import units
from bench import COST_COLUMNS, Bench, megabytes, report, verdict

UNITS = 200
PATCHES = 30
# In each rule set.
UNITS_PER_PATCH = 5
TIMEOUT_SECONDS = 120


def fetch(port: int, path: str) -> str:
    connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)
    try:
        connection.request("GET", path)
        return connection.getresponse().read().decode()
    finally:
        connection.close()


def patched(game: list[units.Unit], dice: random.Random) -> list[units.Unit]:
    """The same units, of which a few have other hit points and another cost."""
    result = list(game)
    for index in dice.sample(range(len(game)), UNITS_PER_PATCH):
        unit = game[index]
        hp = round(unit.hp * dice.uniform(0.8, 1.1))
        result[index] = replace(unit, hp=hp, cost=round(unit.cost * dice.uniform(0.85, 1.15)))
    return result


def write_project(project: Path, patches: int) -> units.Unit:
    """Two rule sets, and a whole copy of each earlier version. Returns the unit to edit."""
    dice = random.Random(1)
    current = {
        "units": units.generate(UNITS, mixed=True),
        "unitscb": units.generate(UNITS, mixed=True, seed=2),
    }
    for folder, game in current.items():
        units.write_game(game, project, folder)
        for version in reversed(range(patches)):
            game = patched(game, dice)
            units.write_game(game, project / f"history/{version}", folder)
    entries = [f'[[history]]\nlabel = "{n}"\ninputs = ["history/{n}"]\n' for n in range(patches)]
    (project / "statwright.toml").write_text("".join(entries))
    return current["units"][0]


def seconds_to_fresh_page(bench: Bench, game: Path, unit: units.Unit) -> float:
    waits = []
    command = [str(bench.binary), "serve", str(game), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline() if server.stdout else "")
            if address is None:
                sys.exit("serve did not start")
            page = f"/en/kingdoms/standard/units/{unit.id}.html"
            # The keeper has the page open before the first edit.
            fetch(int(address[1]), page)
            for edit in range(bench.runs):
                # A figure that no other on the page can be mistaken for, with or without a thousands separator.
                edited = replace(unit, hp=31_600 + edit)
                fresh = re.compile(rf"\b31,?{600 + edit}\b")
                time.sleep(0.2)
                started = time.perf_counter()
                (game / f"units/{unit.id}.fbi").write_text(units.unit_file(edited))
                while not fresh.search(fetch(int(address[1]), page)):
                    if time.perf_counter() - started > TIMEOUT_SECONDS:
                        sys.exit("serve never showed the edit")
                    time.sleep(0.005)
                waits.append(time.perf_counter() - started)
        finally:
            server.terminate()
    return statistics.median(waits)


def after_an_edit(bench: Bench) -> None:
    waits = []
    for patches in [0, PATCHES]:
        project = bench.work / f"project{patches}"
        waits.append(seconds_to_fresh_page(bench, project, write_project(project, patches)))
    plain, with_history = waits
    report(
        f"One unit edited under `serve`: {UNITS} units, two rule sets, two languages",
        ["History", "From saving to the fresh page, s"],
        [["None", f"{plain:.3f}"], [f"{PATCHES} patches", f"{with_history:.3f}"]],
        verdict("at most twice the time with no history", with_history <= 2 * plain),
    )


def whole_build(bench: Bench) -> None:
    builds = []
    for patches in [0, PATCHES]:
        project = bench.work / f"project{patches}"
        write_project(project, patches)
        builds.append(bench.build(f"{patches} patches", project, "csv,site", into=f"out{patches}"))
    costs = bench.race(builds)
    rows = []
    for build, cost in zip(builds, costs):
        size = megabytes(build.output) if build.output else 0
        rows.append([build.name, *cost.cells(), f"{size:.0f}"])
    report(
        f"A whole build with battles: {UNITS} units, two rule sets, two languages",
        ["History", *COST_COLUMNS, "MB"],
        rows,
        verdict(f"under 20 s with {PATCHES} patches", costs[-1].seconds < 20),
    )
