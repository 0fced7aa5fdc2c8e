// The page's simulator against the command's: every figure must be the same, to the last digit.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { waitForResults } from "./combat-support.js";
import { buildSite, open, random, repository, scratch, statwright } from "./support.js";

const CASES = 40;

/**
 * Opens a game's battle page on all of `ids`, and leaves in `window.loaded` the rules and the units
 * that the page gives its simulator.
 */
async function openWithUnits(address, ids) {
  const page = await open(`${address}?a=${ids.join(",")}&b=${ids[0]}&trials=1`);
  await waitForResults(page);
  await page.evaluate(() => {
    /* global BattleSimulator */
    const fight = BattleSimulator.fight;
    BattleSimulator.fight = (rules, armies, options) => {
      window.loaded = { rules, units: armies[0].map((squad) => squad.unit), fight };
      return fight(rules, armies, options);
    };
  });
  await page.fill("#distance", "1");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => window.loaded);
  return page;
}

function randomArmy(next, ids) {
  const kinds = [1, 1, 2, 4][next(0, 3)];
  return Array.from({ length: kinds }, () => ({
    id: ids[next(0, ids.length - 1)],
    count: next(1, 12),
  }));
}

function randomOptions(next, maxDistance) {
  return {
    distance: next(0, 1) === 0 ? null : (next(0, 8) * maxDistance) / 8,
    steady: next(0, 4) === 0,
    kite: next(0, 2) === 0,
    trials: next(1, 6),
    seed: next(0, 2 ** 32 - 1),
  };
}

function commandLine(armies, options) {
  const [first, second] = armies.map((army) => army.map(({ id, count }) => `${id}:${count}`));
  const words = [...first, "vs", ...second, "--trials", options.trials, "--seed", options.seed];
  if (options.distance !== null) words.push("--distance", options.distance);
  if (options.steady) words.push("--steady");
  if (options.kite) words.push("--kite");
  return words.map(String);
}

/** Fights random battles in the page and with the command, and returns the grounds that they had. */
async function assertTwinsAgree({ address, ids, maxDistance, data = [] }) {
  const page = await openWithUnits(address, ids);
  const next = random(13);
  const grounds = new Set();
  for (let number = 0; number < CASES; number++) {
    const armies = [randomArmy(next, ids), randomArmy(next, ids)];
    const options = randomOptions(next, maxDistance);
    const inPage = await page.evaluate(
      ({ armies, options }) => {
        const { rules, units, fight } = window.loaded;
        const byId = new Map(units.map((unit) => [unit.id, unit]));
        const squads = armies.map((army) =>
          army.map(({ id, count }) => ({ unit: byId.get(id), count })),
        );
        return fight(rules, squads, options);
      },
      { armies, options },
    );
    const words = commandLine(armies, options);
    const answer = JSON.parse(statwright("battle", ...words, ...data, "--json"));
    assert.deepEqual({ ...answer, ...inPage }, answer, words.join(" "));
    assert.equal(Object.keys(inPage).length, 12);
    grounds.add(inPage.ground);
  }
  return grounds;
}

test("the page and the command agree on random armies of the sample", async () => {
  const { bases } = await buildSite();
  const files = fs.readdirSync(path.join(repository, "raw_data/kingdoms/unitscb"));
  await assertTwinsAgree({
    address: `${bases.disk}en/kingdoms/crusades/battle.html`,
    ids: files.map((file) => path.parse(file).name),
    maxDistance: 1500,
  });
});

test("they agree at the shore, and with explosions, pools and minimum ranges", async () => {
  const next = random(5);
  const game = path.join(scratch, "odd-game");
  fs.mkdirSync(path.join(game, "units"), { recursive: true });
  const bodies = ["movementclass=GROUND2; bmcode=1;", "movementclass=WATER4; bmcode=1;"];
  bodies.push(...bodies, "canfly=1; bmcode=1;", "movementclass=HOVER3; bmcode=1;", "footprintx=5;");
  const ids = Array.from({ length: 14 }, (_, number) => `u${number}`);
  for (const [number, id] of ids.entries()) {
    let text = `[UNITINFO] { unitname=${id}; name=${id}; side=ARA; buildcost=${next(100, 900)};
      maxdamage=${next(300, 4000)}; maxvelocity=${next(5, 60) / 10}; ${bodies[number % 7]}
      maxmana=500; manarechargerate=${next(0, 20)}; healtime=1; buildtime=90;
      weaponswitching=${next(0, 1)}; fireatwillrandom=${next(0, 1)}; }\n`;
    for (const section of ["WEAPON1", "WEAPON2", "EXPLODEAS"].slice(0, next(1, 3))) {
      text += `[${section}] { type=${next(0, 3) === 0 ? "melee" : "ballistic"};
        reloadtime=${next(5, 40) / 10}; range=${next(100, 900)}; minrange=${next(0, 1) * 90};
        weaponvelocity=${next(0, 900)}; manapershot=${next(0, 3) === 0 ? 150 : 0};
        areaofeffect=${next(0, 3) * 50}; edgeeffectiveness=0.${next(0, 9)};
        [DAMAGE] { default=${next(100, 900)}; } }\n`;
    }
    fs.writeFileSync(path.join(game, "units", `${id}.fbi`), text);
  }
  const { bases } = await buildSite(game);
  const grounds = await assertTwinsAgree({
    address: `${bases.disk}en/kingdoms/standard/battle.html`,
    ids,
    maxDistance: 3000,
    data: ["--data", game],
  });
  assert.deepEqual([...grounds].sort(), ["land", "shore", "water"]);
});
