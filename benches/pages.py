"""The site: against Hugo, and as the game grows."""

import json
import re
import shutil
from pathlib import Path

import units
from bench import COST_COLUMNS, ROOT, Bench, Contender, hugo, megabytes, never_rises, report, require, run, verdict

# A page for each unit and a row for each on every page: as many rows as 2,000 pages of 200.
UNITS = 633
CELLS = ["side", "duel", "mana", "ratio", "destroys", "destroyed", "hp_left"]
ROW = re.compile(
    r'<tr data-words="(?P<words>[^"]*)"><th scope="row"><a href="(?P<id>[^"]*)\.html">(?P<name>[^<]*)</a></th>'
    + "".join(f"(?P<{cell}><td.*?</td>)" for cell in CELLS)
    + "</tr>"
)


def game_in_english(bench: Bench, count: int) -> Path:
    game = units.write_game(units.generate(count, mixed=True), bench.work / f"game{count}")
    (game / "statwright.toml").write_text('languages = ["en"]\n')
    return game


def rows_of(page: Path) -> list[re.Match[str]]:
    return list(ROW.finditer(page.read_text(encoding="utf-8")))


def against_hugo(bench: Bench) -> None:
    ours = bench.build("statwright, the whole site", game_in_english(bench, UNITS), "site")
    run(ours)
    pages = sorted((bench.work / "out/site/en/kingdoms/standard/units").iterdir())
    source, public = bench.work / "hugo", bench.work / "public"
    shutil.copytree(ROOT / "benches/peers/hugo", source)
    (source / "content").mkdir()
    (source / "assets").mkdir()
    for page in pages:
        ready = json.dumps([row.groupdict() for row in rows_of(page)], ensure_ascii=False)
        (source / f"assets/{page.stem}.json").write_text(ready, encoding="utf-8")
        (source / f"content/{page.stem}.md").write_text(json.dumps({"title": page.stem}) + "\n")

    contenders = [ours, Contender("Hugo, the tables", [hugo(), "--quiet", "-s", source, "-d", public], public)]
    costs = bench.race(contenders)
    require(len(pages) == UNITS, f"{len(pages)} unit pages")
    for page in pages:
        own, theirs = ([row[0] for row in rows_of(path)] for path in [page, public / page.name])
        require(own == theirs and len(own) == UNITS, f"the table of {page.name}")

    sizes = [megabytes(bench.work / "out"), megabytes(public)]
    report(
        f"{UNITS} unit pages, {UNITS**2:,} rows",
        ["", *COST_COLUMNS, "MB", "Rows a second", "Time / ours"],
        [
            [who.name, *cost.cells(), f"{size:.0f}", f"{UNITS**2 / cost.seconds:,.0f}"]
            + [f"{cost.seconds / costs[0].seconds:.2f}"]
            for who, cost, size in zip(contenders, costs, sizes)
        ],
        verdict("5× Hugo", costs[1].seconds >= 5 * costs[0].seconds),
    )


def growth(bench: Bench) -> None:
    rows, per_pair, counts = [], [], [200, 600, 2000]
    builds = [bench.build("the site", game_in_english(bench, count), "site", into=f"out{count}") for count in counts]
    for count, cost in zip(counts, bench.race(builds)):
        per_pair.append(cost.seconds / count**2 * 1e9)
        size = megabytes(bench.work / f"out{count}")
        rows.append([f"{count:,}, mixed", *cost.cells(), f"{size:,.0f}", f"{per_pair[-1]:.0f}"])
    header = ["Units", *COST_COLUMNS, "MB", "ns a pair"]
    target = verdict("the time per pair rises at no step", never_rises(per_pair))
    report("Growth of the site, in one language", header, rows, target)
