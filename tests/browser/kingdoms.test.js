// The Kingdoms compare page and heat maps.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addUnit, chosenNames, compare, follow, waitForResults } from "./combat-support.js";
import { generatedMod, unitFile, writeMod } from "./kingdoms-mod.js";
import { assertAccessible, buildSite, isFirefox, open, random, statwright } from "./support.js";

const UNITS = 200;
const COMPARE = "kingdoms/crusades/compare.html";
const HOSTILE = '<img src=x onerror=alert(1)> & "{name}" </script>';
const mod = generatedMod(UNITS);
const [sample, generated] = [await buildSite(), await buildSite(mod)];
const awkward = await buildSite(
  writeMod({
    "units/a.fbi": unitFile({ unitname: "arawall", name: "Wall" }),
    "units/b.fbi": unitFile({ unitname: "verwall", name: "Wall", side: "ver" }),
    "units/c.fbi": unitFile({ unitname: "__proto__", name: "Plain" }),
    "units/d.fbi": unitFile({ unitname: "a,b&c#d", name: HOSTILE, maxdamage: 2000000000 }),
    "unitscb/a.fbi": unitFile({ unitname: "arawall", name: "Wall", maxdamage: 1500 }),
    "unitscb/e.fbi": unitFile({ unitname: "newcomer", name: "Newcomer" }),
  }),
);

function marks(unconfirmed, partial) {
  return (unconfirmed ? "†" : "") + (partial ? "*" : "");
}

/** Runs in the page: what it says of each pair, in the order of its cards. */
function readPairs() {
  function marksOf(node) {
    return node.querySelector(".mark:not([href='#cost'])")?.textContent ?? "";
  }
  function all(scope, selector) {
    return [...scope.querySelectorAll(selector)];
  }
  function result(scope, name) {
    const found = scope.querySelector(`[data-result="${name}"]`);
    return found && { value: Site.parse(found.firstChild.textContent), marks: marksOf(found) };
  }
  function verdict(scope, name) {
    const headline = scope.querySelector("strong");
    const says = headline.firstChild.textContent;
    return { says, marks: marksOf(headline), by: result(scope, name) };
  }
  function time(cell) {
    const seconds = result(cell, "seconds");
    return seconds ? { seconds, hits: result(cell, "hits") } : cell.textContent;
  }
  function breakpoint(item) {
    const { unit, figure, slot } = item.dataset;
    return { unit, figure, slot: Number(slot), to: result(item, "breakpoint").value };
  }
  function pair(card, verdicts) {
    const attacks = all(card, "[data-attacker]");
    const evenCosts = {};
    for (const line of all(card, "p[data-unit]")) {
      evenCosts[line.dataset.unit] = result(line, "even_cost");
    }
    return {
      duel: verdict(verdicts.children[0], "duel_hp_left"),
      mana: verdict(verdicts.children[1], "mana_ratio"),
      rates: attacks.map((attack) => result(attack, "kills_per_minute")),
      used: attacks.map((attack) => all(attack, "tbody tr").map((row) => !!result(row, "dealt"))),
      breakpoints: all(card, ".changes li").map(breakpoint),
      evenCosts,
    };
  }
  const verdicts = all(document, ".verdicts");
  return {
    times: all(document, '[data-name="times"] tbody tr').map((row) => all(row, "td").map(time)),
    pairs: all(document, ".pair").map((card, index) => pair(card, verdicts[index])),
  };
}

/** One direction's figure, with that direction's marks. */
function expectedFigure(matchup, column) {
  if (matchup[column] === null) return null;
  return { value: matchup[column], marks: marks(matchup.unconfirmed, matchup.partial) };
}

function expectedTime(matchup) {
  if (matchup.status === "untimed") return "Hurts, not timed*";
  if (matchup.status === "harmless") return "Cannot hurt";
  return { seconds: expectedFigure(matchup, "seconds"), hits: expectedFigure(matchup, "hits") };
}

function pairMarks(matchup) {
  return marks(matchup.pair_unconfirmed, matchup.pair_partial);
}

/** `both` holds the two directions of a pair, and `column` is the winner's figure. */
function expectedVerdict(units, both, kind, column) {
  const shared = pairMarks(both[0]);
  const won = both.find((matchup) => matchup[kind] === "win");
  if (!won) {
    const says = { draw: "Draw", unknown: "Unknown", none: "No fight" }[both[0][kind]];
    return { says, marks: shared, by: null };
  }
  const { name } = units.find((unit) => unit.id === won.attacker);
  const hasFigure = won.status === "kills" && won[column] !== null;
  const by = hasFigure ? { value: won[column], marks: shared } : null;
  return { says: `${name} wins`, marks: shared, by };
}

function expectedBreakpoint({ unit, key, to }) {
  if (key === "maxdamage") return { unit, figure: "hp", slot: 0, to };
  const figure = key.endsWith("reloadtime") ? "reload" : "damage";
  return { unit, figure, slot: Number(key.match(/\d/)[0]), to };
}

function expectedPair(units, both) {
  const evenCosts = {};
  for (const matchup of both) {
    if (matchup.mana_ratio === null || matchup.mana === "draw") continue;
    evenCosts[matchup.attacker] = { value: matchup.even_cost, marks: pairMarks(matchup) };
  }
  return {
    duel: expectedVerdict(units, both, "duel", "duel_hp_left"),
    mana: expectedVerdict(units, both, "mana", "mana_ratio"),
    rates: both.map((matchup) => expectedFigure(matchup, "kills_per_minute")),
    used: both.map((matchup) => matchup.weapons.map((weapon) => weapon.used)),
    breakpoints: both.flatMap((matchup) => matchup.breakpoints.map(expectedBreakpoint)),
    evenCosts,
  };
}

/** What `readPairs` should find, from the answer of `versus --json`. */
function expectedPairs({ units, matchups }) {
  function matchup(a, b) {
    return matchups.find(({ attacker, defender }) => attacker === a.id && defender === b.id);
  }
  const times = [];
  const pairs = [];
  for (const [index, a] of units.entries()) {
    times.push(units.map((b) => (a === b ? "—" : expectedTime(matchup(a, b)))));
    for (const b of units.slice(index + 1)) {
      pairs.push(expectedPair(units, [matchup(a, b), matchup(b, a)]));
    }
  }
  return { times, pairs };
}

for (const [seed, place] of ["disk", "prefix"].entries()) {
  test(`the compare page answers as versus does (${place})`, async () => {
    const next = random(seed + 1);
    const page = await open(`${generated.bases[place]}en/${COMPARE}`);
    const seen = new Set();
    for (let round = 0; round < 24; round += 1) {
      const ids = new Set();
      while (ids.size < [2, 4, 3, 4][round % 4]) ids.add(`unit${next(0, UNITS - 1)}`);
      const answer = JSON.parse(statwright("versus", ...ids, "--data", mod, "--json"));
      await compare(page, `${generated.bases[place]}en/${COMPARE}?units=${[...ids]}`);
      assert.deepEqual(await page.evaluate(readPairs), expectedPairs(answer), [...ids].join(" "));
      assert.doesNotMatch(await page.textContent("#results"), /NaN|undefined|null|false/);
      for (const { status, duel, unconfirmed, partial } of answer.matchups)
        seen.add(status).add(duel).add(marks(unconfirmed, partial));
    }
    assert.deepEqual(
      ["kills", "untimed", "harmless", "win", "unknown", "none", "†", "*"].filter(
        (kind) => !seen.has(kind),
      ),
      [],
    );
  });

  test(`the choice of units lives in the address (${place})`, async () => {
    const page = await open(`${sample.bases[place]}en/${COMPARE}`);
    await addUnit(page, "swords");
    assert.match(await page.textContent("#notices"), /Add another unit/);
    await page.fill("#add", "guerreiro");
    await page.click("#add-list li");
    assert.deepEqual(await chosenNames(page), ["Swordsman", "Warrior"]);
    assert.ok(page.url().endsWith("?units=arasword,versword"));
    assert.match(
      await page.textContent(".verdicts"),
      /Swordsman winsIn 11\.9 s, with 340 of 3000.*Warrior wins.*1\.045/,
    );
    assert.deepEqual((await page.locator(".best").allTextContents()).slice(0, 2), ["3000", "265"]);

    await page.click('[aria-label="Remove Swordsman"]');
    assert.deepEqual(await chosenNames(page), ["Warrior"]);
    await page.goBack();
    await page.waitForSelector(".verdicts");
    assert.deepEqual(await chosenNames(page), ["Swordsman", "Warrior"]);

    await follow(page, ".languages a");
    assert.deepEqual(await chosenNames(page), ["Espadachim", "Guerreiro"]);
    assert.match(
      await page.textContent(".verdicts"),
      /Espadachim venceEm 11,9 s.*Guerreiro vence.*1,045/,
    );
  });

  test(`a bad id and a fifth unit get a message (${place})`, async () => {
    const page = await open(`${sample.bases[place]}en/${COMPARE}?units=araswrd,VERSWORD`);
    assert.deepEqual(await chosenNames(page), ["Warrior"]);
    assert.match(await page.textContent("#notices"), /no unit “araswrd”/);
    await page.click("text=Did you mean Swordsman?");
    assert.deepEqual(await chosenNames(page), ["Swordsman", "Warrior"]);

    await compare(
      page,
      `${sample.bases[place]}en/${COMPARE}?units=arasword,versword,arapal,aradrag,verbers`,
    );
    assert.match(await page.textContent("#notices"), /2 to 4 units.* has 5/);
    assert.equal(await page.locator(".pair").count(), 6);
    await addUnit(page, "berserker");
    assert.match(await page.textContent("#notices .error"), /Four is the most/);
    assert.equal((await chosenNames(page)).length, 4);
  });

  test(`a heat map's cell opens its comparison, and the colouring lasts (${place})`, async () => {
    const page = await open(`${sample.bases[place]}en/kingdoms/crusades/maps/ara/tar.html`);
    await page.check("#by-duel");
    await follow(page, '[aria-label="Columns"] >> text=Veruna');
    const cell = page.locator('td:has(a[href$="units=arasword,versword"])');
    const colour = () => cell.evaluate((each) => getComputedStyle(each).backgroundColor);
    assert.ok(await page.isChecked("#by-duel"));
    const byDuel = await colour();
    await page.check('[value="mana"]');
    assert.notEqual(await colour(), byDuel);
    assert.match(await cell.innerText(), /^▼1\.05\s+Win/);
    await Promise.all([page.waitForEvent("load"), cell.click()]);
    assert.deepEqual(await chosenNames(page), ["Swordsman", "Warrior"]);
  });
}

test("the chart ends with the loser at 0 and the winner at its hit points left", async () => {
  const page = await open(`${sample.bases.disk}en/${COMPARE}?units=arasword,versword`);
  await waitForResults(page);
  const shares = await page.locator("figure > svg").evaluate((chart) => {
    const heights = [...chart.querySelectorAll(".line")].map((line) =>
      line
        .getAttribute("d")
        .split("L")
        .map((point) => Number(point.split(" ")[1])),
    );
    const [top, bottom] = [
      heights[0][0],
      Number(
        chart
          .querySelector(".gridline")
          .getAttribute("d")
          .match(/ ([\d.]+)H/)[1],
      ),
    ];
    return heights.map((line) => (bottom - line.at(-1)) / (bottom - top));
  });
  assert.deepEqual(
    shares.map((share) => Math.round(share * 3000)),
    [340, 0],
  );
});

test("a mark explains itself on hover, focus and tap", async () => {
  const ways = [
    ["#dagger", /multiplier/, "hover"],
    ["#star", /Leaves out a weapon/, "focus"],
    // A tap through Firefox's driver sends no event at all, even to a plain link.
    ["#marks", /multiplier.*Leaves out/s, isFirefox ? "click" : "tap"],
  ];
  for (const [href, explanation, action] of ways) {
    const address = `${sample.bases.disk}en/${COMPARE}?units=arasword,vercrus,arabow,tarsh`;
    const page = await open(address, { hasTouch: action === "tap" });
    await waitForResults(page);
    assert.equal(await page.isVisible("#tip"), false);
    await page.locator(`a.mark[href="${href}"]:visible`).first()[action]();
    assert.ok(await page.isVisible("#tip"), action);
    assert.match(await page.textContent("#tip"), explanation);
    assert.equal(page.url(), address);
  }
});

test("namesakes are told apart, and odd ids and names stay text in both rule sets", async () => {
  const base = `${awkward.bases.prefix}en/kingdoms/`;
  const page = await open(`${base}standard/compare.html?units=wall,__proto__`);
  assert.deepEqual(await page.locator("#notices button").allTextContents(), [
    "Wall (Aramon)",
    "Wall (Veruna)",
  ]);
  await page.click("text=Wall (Aramon)");
  await addUnit(page, "onerror");
  await page.reload();
  assert.deepEqual(await chosenNames(page), ["Wall (Aramon)", "Plain", HOSTILE]);
  assert.equal(await page.locator("main img").count(), 0);
  assert.match(await page.textContent(".verdicts"), /Draw/);

  await follow(page, "text=Crusades rules");
  assert.equal((await chosenNames(page)).length, 3);
  assert.match(await page.textContent(".verdicts"), /Wall \(Aramon\) wins/);
  await follow(page, '[data-name="figures"] thead th:last-child a');
  assert.equal(await page.textContent("h1"), HOSTILE);

  await compare(page, `${base}standard/compare.html?units=newcomer,arawall`);
  assert.match(await page.textContent("#notices"), /Newcomer is not in this rule set/);
});

test("a unit against itself is a draw", async () => {
  const page = await open(`${sample.bases.disk}en/${COMPARE}?units=arasword,arasword`);
  assert.deepEqual(await chosenNames(page), ["Swordsman", "Swordsman"]);
  assert.deepEqual(await page.locator(".verdicts strong").allTextContents(), [
    "Draw",
    "Draw",
    "Too close to call",
  ]);
});

test("with 200 units, no page loads more than 500 KB", async () => {
  const page = await open(`${generated.bases.prefix}en/index.html`);
  const heaviest = [
    `${COMPARE}?units=unit1,unit2,unit3,unit4`,
    "kingdoms/crusades/maps/ara/tar.html",
    "kingdoms/crusades/units/unit4.html",
    "kingdoms/crusades/index.html",
    "kingdoms/crusades/factions/ara.html",
    "kingdoms/crusades/categories/fort.html",
    "kingdoms/crusades/battle.html?a=unit1:3,unit2:3&b=unit3:3,unit4:3",
  ];
  for (const name of heaviest) {
    await page.goto(`${generated.bases.prefix}en/${name}`, { waitUntil: "networkidle" });
    const sizes = await page.evaluate(() =>
      performance.getEntries().map((entry) => entry.decodedBodySize ?? 0),
    );
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total > 50_000 && total < 500_000, `${name}: ${total}`);
  }
});

for (const [language, colorScheme, width] of [
  ["en", "light", 1280],
  ["pt-br", "dark", 360],
]) {
  test(`marked figures are accessible in ${language}, ${colorScheme}, at ${width} px`, async () => {
    const page = await open(`${sample.bases.prefix}${language}/${COMPARE}`, {
      colorScheme,
      viewport: { width, height: 800 },
    });
    for (const units of ["arasword,vercrus", "araking,aradrag,arabow,nobody"]) {
      await compare(page, `${sample.bases.prefix}${language}/${COMPARE}?units=${units}`);
      await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      await assertAccessible(page);
    }
    for (const id of ["arasword", "araking"]) {
      await page.goto(`${sample.bases.prefix}${language}/kingdoms/crusades/units/${id}.html`);
      await assertAccessible(page);
    }
  });
}
