"""Seeded Kingdoms games of any size, with figures in the ranges of the real ones."""

import csv
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

SIDES = ["ara", "cre", "tar", "ver", "zon"]
CATEGORIES = ["tier1", "human", "monster", "fort", "factory", "naval", "mechanical", "undead", ""]
# Tenths of a second, and a few that share few instants with those.
RELOADS_MS = [*range(1000, 5600, 100), 750, 1050, 1150, 1333, 1650, 1750, 2650, 3650]


@dataclass(frozen=True)
class Weapon:
    melee: bool
    damage: int
    reload_ms: int
    mana: int
    categories: dict[str, float]


@dataclass(frozen=True)
class Unit:
    id: str
    hp: int
    cost: int
    category: str
    flies: bool
    switches: bool
    weapons: list[Weapon]


def generate(count: int, *, mixed: bool = False, sides: Sequence[str] = SIDES, seed: int = 1) -> list[Unit]:
    """Units with one weapon or none, which the peers' expressions can handle.

    With `mixed`, a tenth of the armed fire two or three weapons together, and another tenth switch between them.
    """
    dice = random.Random(seed)

    def weapon() -> Weapon:
        listed = dice.sample(CATEGORIES[:-1], dice.choice([0, 0, 0, 1]))
        return Weapon(
            melee=dice.random() < 0.35,
            damage=round(100 * 20 ** dice.random()),
            reload_ms=dice.choice(RELOADS_MS),
            mana=100 if dice.random() < 0.08 else 0,
            categories={category: dice.choice([0, 0.25, 0.5, 0.75, 2]) for category in listed},
        )

    def unit(index: int) -> Unit:
        # By position, so that a game of any size has the same shares.
        turn = index // len(sides)
        is_armed, has_several = turn % 7 != 6, mixed and index % 10 < 2
        return Unit(
            id=f"{sides[index % len(sides)]}{index:05}",
            hp=round(800 * 35 ** dice.random()),
            cost=round(100 * 100 ** dice.random()),
            category=dice.choice(CATEGORIES),
            flies=dice.random() < 0.12,
            switches=has_several and index % 10 == 1,
            weapons=[weapon() for _ in range(is_armed * (dice.choice([2, 2, 3]) if has_several else 1))],
        )

    return sorted(map(unit, range(count)), key=lambda made: made.id)


def unit_file(unit: Unit) -> str:
    def section(name: str, entries: dict[str, object], inner: str = "") -> str:
        return f"[{name}]\n{{\n" + "".join(f"\t{key} = {value};\n" for key, value in entries.items()) + inner + "}\n"

    info: dict[str, object] = {
        "unitname": unit.id,
        "name": f"Unit {unit.id[3:]}",
        "side": unit.id[:3],
        "maxdamage": unit.hp,
        "buildcost": unit.cost,
        "bmcode": 1,
        "canfly": int(unit.flies),
        "weaponswitching": int(unit.switches),
    }
    text = section("UNITINFO", info | ({"damagecategory": unit.category} if unit.category else {}))
    for slot, weapon in enumerate(unit.weapons, 1):
        entries: dict[str, object] = {
            "name": "Sword" if weapon.melee else "Bow",
            "type": "Melee" if weapon.melee else "Ballistic",
            "reloadtime": weapon.reload_ms / 1000,
            "range": 50 if weapon.melee else 500,
            "manapershot": weapon.mana,
        }
        text += section(f"WEAPON{slot}", entries, section("DAMAGE", {"default": weapon.damage, **weapon.categories}))
    return text


def write_game(units: Sequence[Unit], game: Path, rule_folder: str = "units") -> Path:
    (game / rule_folder).mkdir(parents=True)
    for unit in units:
        (game / rule_folder / f"{unit.id}.fbi").write_text(unit_file(unit))
    return game


def write_table(units: Sequence[Unit], path: Path) -> Path:
    """The same units as one ready table, which spares the peers the parsing."""
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow("id hp cost category flies melee damage reload_ms mana listed value".split())
        for unit in units:
            [weapon] = unit.weapons or [Weapon(False, 0, 1000, 0, {})]
            [(listed, value)] = list(weapon.categories.items()) or [("", 1)]
            figures = [weapon.melee, weapon.damage, weapon.reload_ms, weapon.mana, listed, float(value)]
            writer.writerow([unit.id, unit.hp, unit.cost, unit.category, unit.flies, *figures])
    return path
