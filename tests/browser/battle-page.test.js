// The battle page, its replay, and the file that `battle --replay` writes.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, follow, isOnScreen, waitForResults } from "./combat-support.js";
import {
  ONLY_CHROMIUM,
  assertAccessible,
  buildSite,
  open,
  scratch,
  statwright,
} from "./support.js";

const { bases } = await buildSite();
const PAGES = `${bases.disk}en/kingdoms/crusades/`;
const STILL = { reducedMotion: "reduce" };

async function openBattle(query, options = STILL) {
  const page = await open(`${PAGES}battle.html?${query}`, options);
  await waitForResults(page);
  return page;
}

/** Checks that the figures on a page are those of `battle` with these arguments. */
async function assertAgreesWithCommand(page, commandLine) {
  const answer = JSON.parse(statwright("battle", ...commandLine.split(" "), "--json"));
  assert.equal(await page.getAttribute(".battle-verdict", "data-verdict"), answer.verdict);
  for (const [side, army] of answer.armies.entries()) {
    const share = side === 0 ? answer.win : answer.loss;
    const expected = { win: share * 100, ...army };
    // Each is as near as its rounding on the page allows.
    const tolerances = { win: 1, survivors: 0.051, hp_left: 0.51, cost: 0.051 };
    for (const [name, tolerance] of Object.entries(tolerances)) {
      const text = await page.textContent(`[data-army="${side}"] [data-result="${name}"]`);
      const shown = parseFloat(text.replace(/[,<>]/g, ""));
      assert.ok(Math.abs(shown - expected[name]) <= tolerance, `${commandLine}: ${name} ${text}`);
    }
  }
}

/** Moves the replay to its start or its end by keyboard, and returns how many of each are alive. */
async function aliveAt(page, key) {
  await page.focus('.replay input[type="range"]');
  await page.keyboard.press(key);
  return (await page.locator(".tally b").allTextContents()).map(Number);
}

test("the page answers as the command does, for every option in its address", async () => {
  const cases = {
    "a=arasword:10&b=zontroll:8": "arasword:10 vs zontroll:8",
    "a=Swordsman:6,arabow:3&b=troll:9&distance=800":
      "arasword:6 arabow:3 vs troll:9 --distance 800",
    "a=arasword&b=versword&steady=1&distance=0": "arasword vs versword --steady --distance 0",
    "a=arabow:4&b=zontroll:6&kite=1&trials=30&seed=7":
      "arabow:4 vs zontroll:6 --kite --trials 30 --seed 7",
  };
  for (const [query, commandLine] of Object.entries(cases)) {
    const page = await openBattle(query);
    await assertAgreesWithCommand(page, commandLine);
    assert.match(await page.textContent(".battle-verdict"), /^Estimate/);
  }
});

test("a battle is set up by keyboard, and lives in the address", async () => {
  const page = await openBattle("");
  for (const [side, typed] of ["swordsman", "troll"].entries()) {
    await page.focus(`#add-${side}`);
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
    await page.waitForSelector(`#army-${side} li`);
  }
  // Ten Swordsmen cost as much as eight Trolls.
  assert.ok(page.url().endsWith("?a=arasword:10&b=zontroll:8"));
  await page.focus("#army-1 input");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.fill("#distance", "300");
  await page.keyboard.press("Enter");
  await waitForResults(page);
  assert.ok(page.url().endsWith("?a=arasword:10&b=zontroll:6&distance=300"));
  assert.match(await page.title(), /^10 × Swordsman against 6 × Troll/);

  await page.goBack();
  assert.equal(await page.inputValue("#distance"), "");
  await follow(page, ".languages a");
  await waitForResults(page);
  assert.match(await page.textContent(".battle-verdict"), /^Estimativa.*10 × Espadachim/);
});

test("a bad address gets a message and no result", async () => {
  const cases = {
    "a=araswrd:3&b=zontroll": /no unit “araswrd”.*Did you mean Swordsman/,
    "a=arasword:0&b=zontroll": /Swordsman: “0” is not a whole number from 1 to 500/,
    "a=arasword:2.5&b=zontroll": /“2\.5” is not a whole number/,
    "a=arasword:300,arabow:300&b=zontroll": /An army has 600 units, and the most is 500/,
    "a=arasword&b=zontroll&distance=-4": /Distance: “-4” is not a number from 0/,
    "a=arasword&b=zontroll&trials=99999999": /Trials: “99999999” is not a whole number/,
    "a=arasword:3": /Add a unit to the other army/,
  };
  const page = await openBattle("");
  for (const [query, message] of Object.entries(cases)) {
    await page.goto(`${PAGES}battle.html?${query}`);
    await waitForResults(page);
    assert.match(await page.textContent("#notices"), message);
    assert.equal(await page.textContent("#results"), "");
  }
});

test(
  "the replay runs from two whole armies to its winner, and offers another trial",
  ONLY_CHROMIUM,
  async () => {
    const page = await openBattle("a=arasword:10&b=zontroll:4");
    assert.equal(await page.textContent(".controls button"), "Play");
    assert.deepEqual(await aliveAt(page, "Home"), [10, 4]);
    const [swordsmen, trolls] = await aliveAt(page, "End");
    assert.ok(swordsmen > 0 && trolls === 0);
    assert.match(await page.innerText(".ending"), /^10 × Swordsman wins in [\d.]+ s$/);

    await page.click("text=Watch another");
    const line = await page.textContent(".trial");
    assert.match(page.url(), /&trial=\d+$/);
    await page.reload();
    assert.equal(await page.textContent(".trial"), line);
  },
);

test("on a phone, a counter's link opens on its battle, which plays by itself", async () => {
  const page = await open(`${PAGES}units/zontroll.html`, PHONE);
  await follow(page, "#battle-counters .watch");
  await waitForResults(page);
  assert.equal(await page.getAttribute(".battle-verdict", "data-verdict"), "win");
  assert.ok(await isOnScreen(page.locator(".field-view")));
  await page.waitForFunction(() => document.querySelector(".clock").textContent !== "0.0 s");
});

test("the compare page and the heat map show the battle beside the exact verdicts", async () => {
  const page = await open(`${PAGES}compare.html?units=arasword,zonflies`);
  await waitForResults(page);
  const verdict = await page.textContent('[data-verdict="battle"]');
  assert.match(verdict, /^Battle \(estimate\)Wisp wins.*× Swordsman against \d+ × Wisp/);
  await follow(page, '[data-verdict="battle"] a:not(.mark)');
  assert.equal(await page.getAttribute(".battle-verdict", "data-verdict"), "loss");

  await page.goto(`${PAGES}maps/ara/zon.html?colour=battle`);
  const cell = page.locator('td:has(a[href$="units=arasword,zonflies"]) i');
  assert.match(await cell.textContent(), /^Loss/);
  assert.equal(await cell.evaluate((it) => getComputedStyle(it, "::before").content), '"▼"');
});

test("the replay file plays the command's battle, and loads nothing", async () => {
  const commandLine = "arasword:10 vs zontroll:8 --set zontroll.maxdamage=2000 --seed 3";
  const file = path.join(scratch, "fight.html");
  statwright("battle", ...commandLine.split(" "), "--replay", file, "--lang", "en");
  const page = await open(pathToFileURL(file).href, STILL);
  await assertAgreesWithCommand(page, commandLine);
  assert.deepEqual(await aliveAt(page, "Home"), [10, 8]);
  assert.equal(await page.locator("[src], link:not([href^='data:'])").count(), 0);
  await assertAccessible(page);
});

for (const [language, colorScheme, width] of [
  ["en", "light", 1280],
  ["pt-br", "dark", 360],
]) {
  test(`a battle is accessible in ${language}, ${colorScheme}, at ${width} px`, async () => {
    const address = `${bases.prefix}${language}/kingdoms/crusades/battle.html`;
    const options = { ...STILL, colorScheme, viewport: { width, height: 800 } };
    const page = await open(`${address}?a=arasword:9,arabow:2&b=zontroll:10`, options);
    await waitForResults(page);
    await assertAccessible(page);
  });
}
