import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
  assertAccessible,
  buildSite,
  isFirefox,
  open,
  random,
  repository,
  scratch,
  statwright,
} from "./support.js";

const sample = path.join(repository, "raw_data/stoneshard");
const { bases } = await buildSite(sample);

/** The address of the trip builder. */
function builder(query, language = "en", base = bases.disk) {
  return `${base}${language}/stoneshard/trip.html?${query}`;
}

/** The four figures that the builder shows for the end of the trip. */
function ending(page) {
  const ids = ["hunger", "thirst", "max-health", "turns"];
  return Promise.all(ids.map((id) => page.textContent(`#end-${id}`)));
}

/** A project with uneven rules, the idle gain on, and an item that does everything backwards. */
function oddProject() {
  const folder = path.join(scratch, "odd");
  fs.cpSync(sample, folder, { recursive: true });
  const rules = fs.readFileSync(path.join(sample, "rules.toml"), "utf8");
  const edits = [
    ["sleep = 0.6", "sleep = 0.7"],
    ["enabled = false", "enabled = true"],
    ["threshold = 75", "threshold = 61.5"],
    ["every_turns = 2", "every_turns = 1"],
  ];
  fs.writeFileSync(
    path.join(folder, "rules.toml"),
    edits.reduce((text, [old, changed]) => text.replace(old, changed), rules),
  );
  fs.writeFileSync(
    path.join(folder, "more.csv"),
    "id,name,Duration,Hunger,Hunger_Change,Hunger_Resistance,Thirst_Change\n" +
      "leech,<b>Leech</b>,70,4,0.07,-30,-0.4\n",
  );
  return folder;
}

const COMMON_ITEMS = [
  "wine",
  "brandy",
  "wineskin",
  "bread",
  "crockpot_stew",
  "raspberry",
  "coffee",
  "tendermeat_raw",
  "tendermeat_salted",
];

function pick(next, choices) {
  return choices[next(0, choices.length - 1)];
}

function randomStep(next, items) {
  return pick(next, [
    `use:${pick(next, items)}`,
    `use:${pick(next, items)}`,
    `walk:${next(0, pick(next, [30, 2000]))}`,
    next(0, 3) === 0 ? "refill" : `walk:${next(0, 300)}`,
    `${pick(next, ["hit", "rest", "wait"])}:${next(0, 120)}`,
    `${pick(next, ["sleep", "nightmare"])}:${next(1, 20) / 2}`,
  ]);
}

/** About half of the character's options, as pairs of a name and a value. */
function randomOptions(next) {
  const all = {
    hunger: next(0, 9999) / 100,
    thirst: next(0, 100),
    resistance: next(-20, 110),
    "wild-hunt": next(0, 100),
    "max-health": next(1, 300),
    "health-ratio": next(50, 100) / 100,
    "health-limit-ratio": next(8, 10) / 10,
    "energy-ratio": next(50, 100) / 100,
  };
  return Object.entries(all).filter(() => next(0, 1));
}

for (const [name, folder, extra] of [
  ["the sample", sample, "milk"],
  ["odd rules", oddProject(), "leech"],
]) {
  test(`the trip builder equals survive on generated trips (${name})`, async () => {
    const site = await buildSite(folder);
    const page = await open(builder("steps=", "en", site.bases.disk));
    const next = random(7);
    const items = [extra, extra, ...COMMON_ITEMS];
    const kinds = new Set();
    for (let round = 0; round < 50; round += 1) {
      const steps = Array.from({ length: next(1, 12) }, () => randomStep(next, items));
      const options = randomOptions(next);
      const austerity = next(0, 2) === 0;
      const flags = options.map(([option, value]) => `--${option}=${value}`);
      if (austerity) flags.push("--austerity");
      const expected = JSON.parse(
        statwright("survive", "--json", "--data", folder, ...steps, ...flags),
      );

      const query = new URLSearchParams([
        ["steps", steps.join(",")],
        ...options,
        ["austerity", Number(austerity)],
      ]).toString();
      await page.evaluate((search) => {
        history.replaceState(null, "", `?${search}`);
        dispatchEvent(new PopStateEvent("popstate"));
      }, query);
      const shown = (await ending(page)).map((text) => Number(text.replaceAll(",", "")));
      assert.deepEqual(
        shown,
        [expected.hunger, expected.thirst, expected.max_health, expected.turns],
        query,
      );
      /* global Trip, TripRequest */
      const { events, stages } = await page.evaluate(() => {
        const request = TripRequest.read(new URLSearchParams(location.search));
        const trip = new Trip(TripRequest.data.rules, request.traveller, request.steps);
        return { events: trip.events, stages: trip.stages };
      });
      assert.deepEqual(
        [events, stages],
        [expected.events, { hunger: expected.hunger_stage, thirst: expected.thirst_stage }],
        query,
      );
      assert.equal(await page.locator("#events tbody tr").count(), events.length);
      assert.equal(await page.locator("#risks li").count(), expected.risks.length);
      events.forEach(({ kind }) => kinds.add(kind));
    }
    assert.equal(kinds.size, 10, `only these kinds of event occurred: ${[...kinds]}`);
  });
}

for (const [where, base] of Object.entries(bases)) {
  test(`the trip survives Back and the language switch (${where})`, async () => {
    const page = await open(builder("steps=walk:1000", "en", base));
    await page.fill("#add-item", "jarro");
    await page.keyboard.press("Enter");
    await page.waitForURL(/use:milk/);
    await page.click("[data-add^=sleep]");
    await page.fill("#step-2", "0.5");
    await page.fill("#thirst", "10");
    assert.deepEqual(await ending(page), ["7.292", "20.6", "100", "1060"]);
    await page.click("#up-1");
    assert.ok(page.url().endsWith("?steps=use:milk,walk:1000,sleep:0.5&thirst=10"), page.url());
    assert.equal(await page.textContent("#end-hunger"), "10.171");
    await page.goBack();
    await page.waitForFunction(() => document.getElementById("end-hunger").textContent === "7.292");

    await Promise.all([page.waitForEvent("load"), page.click("a[hreflang=pt-BR]")]);
    assert.equal(await page.inputValue("#step-2"), "0,5");
    await page.fill("#hunger", "0,25");
    assert.deepEqual(await ending(page), ["7,542", "20,6", "100", "1060"]);
    assert.equal(await page.locator("figure > svg .line").count(), 2);
    assert.equal(await page.locator("figure > svg .guide").count(), 3);
  });
}

test("bad values get their range or the nearest name, and no result", async () => {
  const page = await open(
    builder(
      "steps=walk:3.5,use:mlik,fly:2,sleep:99999,hit:-1" +
        "&hunger=101&wild-hunt=1.5&energy-ratio=<b>",
      "en",
      bases.prefix,
    ),
    { viewport: { width: 360, height: 800 } },
  );
  const messages = await page.locator("#verdict .error").allTextContents();
  const expected = [
    /3\.5.*whole number/,
    /Did you mean “milk”/,
    /fly:2/,
    /0 to 83,333/,
    /“-1”/,
    /101.*0 to 100/,
    /1\.5.*whole/,
    /<b>.*0 to 1\./,
  ];
  assert.equal(messages.length, expected.length);
  expected.forEach((pattern, index) => assert.match(messages[index], pattern));
  assert.equal(await page.locator("#end-hunger").count(), 0);
  assert.equal(await page.getAttribute("#hunger", "aria-invalid"), "true");
  await assertAccessible(page);
});

test("each packing list is the command's, and opens as a trip that reaches no stage", async () => {
  const page = await open(`${bases.disk}en/stoneshard/packing.html`);
  const lists = await page.$$eval(".lists .card", (cards) =>
    cards.map((card) => [
      card.querySelector("code").textContent,
      card.querySelector(".cost").textContent,
      card.querySelector("a.primary").href,
    ]),
  );
  assert.ok(lists.some(([command]) => command === "statwright plan walk:3000"));
  for (const [command, cost, address] of lists) {
    const expected = JSON.parse(statwright(...command.split(" ").slice(1), "--json"));
    assert.deepEqual([Number(cost), expected.proven_cheapest], [expected.cost, true]);
    await page.goto(address);
    assert.equal(Number(await page.textContent("#end-thirst")), expected.result.thirst);
    assert.doesNotMatch(await page.textContent("#events"), /stage|Vomiting/);
  }
});

test("the item table sorts by net effect and filters by risk", async () => {
  const page = await open(`${bases.prefix}en/stoneshard/items.html`);
  const names = () => page.locator("tbody tr:not([hidden]) th a").allTextContents();
  await page.click("th:has-text('Net thirst') button");
  assert.deepEqual([(await names())[0], (await names()).at(-1)], ["Waterskin", "Brandy"]);
  await page.fill(".table-tools input", "poisoning");
  assert.deepEqual((await names()).sort(), ["Rotten Meat", "Tender Meat"]);
});

const PHONE = { viewport: { width: 390, height: 740 } };

/** Whether all of an element is on the screen. */
function isInSight(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  });
}

async function rightEdge(page, selector) {
  const box = await page.locator(selector).last().boundingBox();
  return box.x + box.width;
}

test("typing replaces a new step's number, and a double click removes one step", async () => {
  const page = await open(builder("steps=hit:1,hit:2"));
  await page.click("[data-add^=walk]");
  await page.keyboard.type("1250");
  assert.match(page.url(), /steps=hit:1,hit:2,walk:1250$/);
  // Firefox's driver sends a double click as two first clicks, even to a plain button.
  await (isFirefox ? page.click("#remove-0") : page.dblclick("#remove-0"));
  assert.match(page.url(), /steps=hit:2,walk:1250$/);
});

test("a number is read in the reader's language, and tiles take any thousands mark", async () => {
  for (const [language, decimal, thousand] of [
    ["en", "24.793", "1,000"],
    ["pt-br", "24,793", "1.000"],
  ]) {
    const page = await open(builder("steps=walk:0", language));
    await page.fill("#hunger", decimal);
    await page.fill("#max-health", thousand);
    assert.deepEqual(await ending(page), [decimal, "0", "1000", "0"]);
    await page.reload();
    assert.equal(await page.inputValue("#hunger"), decimal);
    for (const tiles of ["3,000", "3.000", "3 000"]) {
      await page.fill("#step-0", tiles);
      assert.equal(await page.textContent("#end-turns"), "3000", tiles);
    }
  }
});

test("the result gives the worst stage, and never rounds a meter into a stage", async () => {
  const page = await open(builder("steps=walk:3699,use:wineskin,use:wineskin"));
  assert.match(await page.textContent("#verdict"), /^At the end/);
  assert.equal(
    await page.textContent("#worst"),
    "Worst on the way: Hunger (stage 1) for 1200 turns; " +
      "Deadly Dehydration (stage 2) for 1200 turns.",
  );
  assert.equal(await page.locator("#verdict .good").count(), 0);
  await page.goto(builder("steps=walk:1&thirst=24.9796"));
  assert.equal(await page.textContent("#end-thirst"), "24.9996");
});

test("the example trip, and each item's own, cost no Max Health", async () => {
  const table = path.join(scratch, "long-lasting.csv");
  fs.writeFileSync(
    table,
    "id,Duration,Hunger,Thirsty,Hunger_Resistance\n" +
      "basket_stew,1600,-44,-4,25\nfeast,9000,-90,0,5\nspirit,90,0,70,0\n",
  );
  const site = await buildSite(sample, table);
  const page = await open(builder("", "en", site.bases.disk));
  assert.equal(await page.textContent("#worst"), "Neither meter reaches a stage on the way.");
  assert.match(await page.textContent("#events"), /You use Waterskin/);
  for (const id of ["basket_stew", "feast", "spirit", "brandy"]) {
    await page.goto(`${site.bases.disk}en/stoneshard/items/${id}.html`);
    await page.click("text=Try it");
    assert.equal(await page.textContent("#end-max-health"), "100", id);
  }
});

test("on a phone the result and the errors are in sight of the field", async () => {
  const page = await open(builder(""), PHONE);
  await page.click("#energy-ratio");
  await page.fill("#energy-ratio", "0.5");
  assert.ok(await isInSight(page.locator("#end-thirst")));
  await page.fill("#energy-ratio", "7");
  assert.ok(await isInSight(page.locator("#energy-ratio")));
  assert.ok(await isInSight(page.locator("#verdict .error")));
});

test("on a phone the stages' consequences and the items' risks fit the screen", async () => {
  for (const language of ["en", "pt-br"]) {
    const page = await open(`${bases.disk}${language}/stoneshard/index.html`, PHONE);
    assert.ok((await rightEdge(page, "[data-name=stages] td")) <= 390, language);
    await page.goto(`${bases.disk}${language}/stoneshard/items.html`);
    assert.ok((await rightEdge(page, ".risks-on-phone")) <= 390, language);
  }
});
