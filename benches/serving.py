"""How soon `serve` shows an edit, against a full build of the same game."""

import re
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path

import units
from bench import Bench, report, verdict

UNITS = 400
PATIENCE_SECONDS = 30


def fetch(port: int, path: str) -> str:
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
    try:
        connection.request("GET", path)
        return connection.getresponse().read().decode()
    finally:
        connection.close()


def write_both_rule_sets(game: Path) -> units.Unit:
    """Returns the unit to edit."""
    units.write_game(units.generate(UNITS, mixed=True, seed=2), game, "unitscb")
    made = units.generate(UNITS, mixed=True)
    units.write_game(made, game)
    return made[0]


def seconds_to_fresh_page(bench: Bench, game: Path, unit: units.Unit) -> float:
    waits = []
    command = [str(bench.binary), "serve", str(game), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline() if server.stdout else "")
            if address is None:
                sys.exit("serve did not start")
            for edit in range(bench.runs):
                # A figure that no other on the page can be mistaken for, with or without a thousands separator.
                edited = replace(unit, hp=987_600 + edit)
                fresh = re.compile(rf"\b987,?{600 + edit}\b")
                time.sleep(0.2)
                started = time.perf_counter()
                (game / f"units/{unit.id}.fbi").write_text(units.unit_file(edited))
                while not fresh.search(fetch(int(address[1]), f"/en/kingdoms/standard/units/{unit.id}.html")):
                    if time.perf_counter() - started > PATIENCE_SECONDS:
                        sys.exit("serve never showed the edit")
                    time.sleep(0.005)
                waits.append(time.perf_counter() - started)
        finally:
            server.terminate()
    return statistics.median(waits)


def after_an_edit(bench: Bench) -> None:
    plain, versioned = bench.work / "plain", bench.work / "versioned"
    write_both_rule_sets(versioned / "history/1.0")
    (versioned / "statwright.toml").write_text('[[history]]\nlabel = "1.0"\ninputs = ["history/1.0"]\n')
    rows, leads = [], []
    for label, game in [("No history", plain), ("One earlier version", versioned)]:
        wait = seconds_to_fresh_page(bench, game, write_both_rule_sets(game))
        [full] = bench.race([bench.build("the full build", game, "csv,site")])
        leads.append(full.seconds / wait)
        rows.append([label, f"{wait:.3f}", f"{full.seconds:.3f}", f"{leads[-1]:.1f}"])
    report(
        f"One unit edited under `serve`: {UNITS} units, two rule sets, two languages",
        ["", "From saving to the fresh page, s", "The full build, s", "Ratio"],
        rows,
        verdict("a fifth of the full build, with no history", leads[0] >= 5),
    )
