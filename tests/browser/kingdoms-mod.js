// Made-up Kingdoms mods for the browser tests.
import fs from "node:fs";
import path from "node:path";

import { random, scratch } from "./support.js";

const SIDES = ["ara", "tar", "ver", "zon", "npc"];
const CATEGORIES = ["fort", "human", "monster"];
const RELOADS = [0.6, 1, 1.2, 1.333, 1.8, 2.65, 4];
const KINDS = [
  ...Array(4).fill("type = Melee;"),
  ...Array(5).fill("type = Ballistic;"),
  "type = Guided; noairweapon = 1;",
  "type = Guided; toairweapon = 1;",
  "type = Guided; manapershot = 50;",
  "type = Ballistic; damagetype = paralyzer;",
  "type = Line of Sight; subtype = fire;",
  "type = Remote Effect;",
];

/** A unit file. Each weapon is its `keys` and the entries of its `damage` table. */
export function unitFile(
  keys,
  weapons = [{ keys: "type = Melee; reloadtime = 1;", damage: "default = 100;" }],
) {
  const info = Object.entries({
    side: "ara",
    maxdamage: 1000,
    buildcost: 100,
    bmcode: 1,
    ...keys,
  }).map(([key, value]) => `${key} = ${value};`);
  const sections = weapons.map((weapon, at) =>
    `[WEAPON${at + 1}]\n{\n${weapon.keys}\n[DAMAGE]\n{\n${weapon.damage}\n}\n}\n`.replaceAll(
      "; ",
      ";\n",
    ),
  );
  return `[UNITINFO]\n{\n${info.join("\n")}\n}\n${sections.join("")}`;
}

/** Writes files, given by path, to a new folder. */
export function writeMod(files) {
  const folder = fs.mkdtempSync(path.join(scratch, "mod-"));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** Units `unit0` and up, with flyers, free units, category values and every kind of weapon. */
export function generatedMod(count) {
  const next = random(7);
  function one(list) {
    return list[next(0, list.length - 1)];
  }
  function weapon() {
    const keys = `${one(KINDS)} reloadtime = ${one(RELOADS)};`;
    let damage = `default = ${next(1, 12) * 50};`;
    if (next(0, 1)) damage += ` ${one(CATEGORIES)} = ${one([0, 0.29, 0.5, 2])};`;
    return { keys, damage };
  }
  const files = { "statwright.toml": 'format = 1\nlanguages = ["en"]\n' };
  for (let at = 0; at < count; at += 1) {
    const keys = {
      unitname: `unit${at}`,
      name: `Unit number ${at}`,
      side: SIDES[at % SIDES.length],
      maxdamage: next(1, 30) * 200,
      buildcost: next(0, 15) * 125,
      damagecategory: one(CATEGORIES),
      canfly: Number(next(0, 5) === 0),
      weaponswitching: Number(next(0, 2) === 0),
    };
    files[`unitscb/unit${at}.fbi`] = unitFile(
      keys,
      Array.from({ length: one([0, 1, 1, 1, 1, 2, 2, 3]) }, weapon),
    );
  }
  return writeMod(files);
}
