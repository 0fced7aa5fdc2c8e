// The trip builder's packing list and the guide's advice, checked with `survive` and `plan`.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, buildSite, open, random, repository, statwright } from "./support.js";

const sample = path.join(repository, "raw_data/stoneshard");
const { bases } = await buildSite(sample);
const PHONE = { viewport: { width: 360, height: 740 } };

function address(page, query, language = "en") {
  return `${bases.prefix}${language}/stoneshard/${page}.html?${query}`;
}

function ask(command, ...args) {
  return JSON.parse(statwright(command, "--json", ...args));
}

/** Shows another address without loading the page again. */
function showQuery(page, query) {
  return page.evaluate((search) => {
    history.replaceState(null, "", `?${search}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, query);
}

/** The steps that a link to the trip builder opens. */
async function stepsOf(link) {
  const { searchParams } = new URL(await link.evaluate((anchor) => anchor.href));
  return searchParams.get("steps").split(",");
}

function randomTrip(next) {
  const legs = [`walk:${next(1300, 2600)}`];
  if (next(0, 1)) legs.push("refill");
  if (next(0, 1)) legs.push(`sleep:${next(4, 10)}`);
  if (next(0, 1)) legs.push(`hit:${next(10, 90)}`, `rest:${next(10, 90)}`);
  return [...legs, `walk:${next(100, 1500)}`];
}

test("a reader's list holds under survive, and costs little more than plan's", async () => {
  const page = await open(address("trip", "steps="));
  const next = random(3);
  const costs = { page: 0, plan: 0 };
  for (let round = 0; round < 12; round += 1) {
    const legs = randomTrip(next);
    const character = { hunger: next(0, 40), thirst: next(0, 40) };
    const limits = { margin: next(0, 8), carry: next(0, 1) ? next(3, 5) : 99 };
    const options = { ...character, ...limits };
    const query = new URLSearchParams({ steps: legs, pack: 1, ...options }).toString();
    await showQuery(page, query);
    const planned = ask("plan", ...legs, ...flags(options));
    if (!planned.found) {
      assert.equal(await page.locator("#packing .warning").count(), 1, query);
      continue;
    }

    const steps = await stepsOf(page.locator("#packing a.button"));
    const replay = ask("survive", ...steps, ...flags(character));
    assert.doesNotMatch(JSON.stringify(replay.events), /stage_entered|vomiting/, query);
    assert.ok(Math.max(replay.hunger, replay.thirst) <= 25 - limits.margin, query);
    assert.equal(Number(await page.textContent("#end-thirst")), replay.thirst, query);
    const lines = await page.locator("#packing .receipt li:has(a)").allTextContents();
    const itemCount = lines.reduce((sum, line) => sum + parseInt(line), 0);
    assert.ok(itemCount <= limits.carry, query);
    costs.page += Number(await page.textContent("#packing .cost"));
    costs.plan += planned.cost;
  }
  assert.ok(costs.page >= costs.plan && costs.page < 1.05 * costs.plan, JSON.stringify(costs));
});

function flags(options) {
  return Object.entries(options).map(([name, value]) => `--${name}=${value}`);
}

test("the schedule names the meter to watch, in the words of plan", async () => {
  for (const language of ["en", "pt-br"]) {
    const page = await open(address("trip", "steps=walk:4000&pack=1&margin=0&carry=2", language));
    const rows = await page.locator("#packing .schedule li").allTextContents();
    const text = statwright("plan", "walk:4000", "--carry=2", "--lang", language);
    assert.equal(rows.length, 4);
    for (const row of rows) {
      const [, cue, turn] = row.match(/^(.*) (\S+ \d+)$/);
      assert.ok(text.includes(`${turn}  ${cue}`), `${row} in ${text}`);
    }
  }
});

test("the list follows the fields and the reader's items, or says why not", async () => {
  const page = await open(address("trip", "steps=walk:1900"), PHONE);
  assert.equal(await page.isVisible("#packing"), false);
  await page.check("#pack");
  assert.match(await page.textContent("#packing"), /Drink at about 20 thirst: Waterskin/);
  assert.equal(await page.textContent("#packing .cost"), "15");
  await page.fill("#margin", "10");
  assert.match(await page.textContent("#packing"), /Eat at about 15 hunger/);
  await assertAccessible(page);
  await page.fill("#carry", "1");
  assert.match(await page.textContent("#packing .warning"), /limit of 1\. .* has 2\./);
  await page.fill("#margin", "25");
  assert.match(await page.textContent("#verdict .error"), /less than 25/);

  for (const [steps, expected] of [
    ["use:wineskin,walk:1900", /You need to buy nothing/],
    ["walk:950,refill,walk:950", /You need to buy nothing/],
    ["sleep:24", /split a long sleep/],
    ["walk:100001", /at most 100,000/],
  ]) {
    await showQuery(page, `steps=${steps}&pack=1`);
    assert.match(await page.textContent("#packing"), expected);
  }
});

test("the address that plan prints opens its plan", async () => {
  const planned = ask("plan", "walk:1500", "refill", "sleep:0.5", "--thirst=30.5", "--austerity");
  const page = await open(bases.disk + planned.address);
  assert.equal(await page.locator("#steps li").count(), planned.steps.length);
  assert.equal(Number(await page.textContent("#end-hunger")), planned.result.hunger);
  assert.equal(Number(await page.textContent("#end-thirst")), planned.result.thirst);
});

test("the guide says what to take for the reader's meters, and survive agrees", async () => {
  const page = await open(address("index", ""), PHONE);
  await page.fill("#thirst", "10");
  assert.match(await page.textContent("#advice"), /Tiles to stage 1: 750\..*need nothing yet/);
  await page.fill("#thirst", "60");
  assert.match(await page.textContent("#meals"), /^Drink 2 times: Waterskin.*thirst at 10\./);
  await page.fill("#hunger", "101");
  assert.match(await page.textContent("#advice .error"), /from 0 to 100/);

  for (const meters of [
    { hunger: 22, thirst: 19 },
    { hunger: 60, thirst: 40 },
    { hunger: 100, thirst: 100 },
  ]) {
    await showQuery(page, new URLSearchParams(meters).toString());
    const meals = await page.locator("#meals li").all();
    assert.ok(meals.length > 1);
    for (const meal of meals) {
      const replay = ask("survive", ...(await stepsOf(meal.locator("small a"))), ...flags(meters));
      assert.ok(replay.hunger <= 12.5 && replay.thirst < 20);
      assert.doesNotMatch(JSON.stringify(replay.events), /vomiting/);
      const leaves = `hunger at ${replay.hunger} and thirst at ${replay.thirst}.`;
      assert.ok((await meal.textContent()).includes(leaves), leaves);
    }
  }
  assert.match(await page.textContent("#advice"), /Starvation\. You are losing Max Health/);
  await assertAccessible(page);
});
