// What the compare page says beside its verdicts: the sums, the notes, the chart and the downloads.
/* global CombatResults, CombatWorking */
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, addUnit, compare, download, follow, isOnScreen } from "./combat-support.js";
import { waitForResults } from "./combat-support.js";
import { unitFile, writeMod } from "./kingdoms-mod.js";
import { ONLY_CHROMIUM, buildSite, open } from "./support.js";

const EXPLOSION = "[EXPLODEAS]\n{\nareaofeffect = 100;\n[DAMAGE]\n{\ndefault = 8000;\n}\n}\n";

function blade(damage, reload = 1) {
  return { keys: `type = Melee; reloadtime = ${reload};`, damage };
}

const sample = await buildSite();
const mod = await buildSite(
  writeMod({
    "units/a.fbi": unitFile({ unitname: "axe", name: "Axe", maxmana: 500 }, [
      blade("default = 450; fort = 0.75; naval = 0.29;"),
    ]),
    "units/b.fbi": unitFile({ unitname: "fort", name: "Fort", damagecategory: "fort" }),
    "units/c.fbi":
      unitFile({ unitname: "rat", name: "Rat", maxdamage: 50 }, [blade("default = 10;")]) +
      EXPLOSION,
    "units/d.fbi": unitFile({ unitname: "twin", name: "Twin", buildcost: 5 }, [
      blade("default = 100; naval = 0.29;", 1.2),
      blade("default = 70;", 1.8),
    ]),
    "units/e.fbi": unitFile({ unitname: "ship", name: "Ship", damagecategory: "naval" }),
  }),
);
const SAMPLE = `${sample.bases.prefix}en/kingdoms/crusades/`;
const MOD = `${mod.bases.prefix}en/kingdoms/standard/`;

/** Runs in the page: redoes each printed sum of every pair, and lists the wrong ones. */
async function redoAllSums() {
  const choices = JSON.parse(document.querySelector("#choices").textContent);
  const units = await Promise.all(choices.map(CombatResults.load));
  const wrong = [];
  let checked = 0;
  for (const [index, a] of units.entries()) {
    for (const b of units.slice(index + 1)) {
      const working = Site.element("div", {}, ...CombatWorking.sections(a, b));
      for (const extra of working.querySelectorAll(".mark, small")) extra.remove();
      for (const line of working.querySelectorAll(".formula, .sums dd")) {
        const [sum, printed] = line.textContent.replaceAll(",", "").split(" = ");
        const signs = { "√": "Math.sqrt", "×": "*", "÷": "/", "−": "-" };
        const value = eval(sum.replace(/[√×÷−]/g, (sign) => signs[sign]));
        const places = printed.split(".")[1]?.length ?? 0;
        const error = Math.abs(value - Number(printed)) * 10 ** places;
        if (!(error <= 0.5 + 1e-9)) wrong.push(line.textContent);
        checked += 1;
      }
    }
  }
  return { wrong, checked };
}

test("every printed sum gives its printed result", async () => {
  const page = await open(`${SAMPLE}compare.html`);
  const { wrong, checked } = await page.evaluate(redoAllSums);
  assert.deepEqual(wrong, []);
  assert.ok(checked > 1500, `only ${checked} sums`);
});

test("the working has sums for the kill rate and the hit points left", async () => {
  const page = await open(`${SAMPLE}compare.html?units=arasword,versword`);
  await waitForResults(page);
  const text = await page.textContent('[data-attacker="arasword"]');
  assert.match(text, /60 ÷ \(8 × 1\.7\) = 4\.412/);
  assert.match(text, /3000 − 380 × 7 = 340/);

  await compare(page, `${MOD}compare.html?units=twin,axe`);
  assert.match(await page.textContent('[data-attacker="twin"] .sums'), /60 × \d+ ÷ [\d.]+ = /);
});

test("the working says where a product is rounded down", async () => {
  const page = await open(`${MOD}compare.html?units=axe,fort`);
  await waitForResults(page);
  assert.match(await page.textContent(".pair"), /337† 450 × 0\.75 = 337\.5, rounded down/);
  await compare(page, `${MOD}compare.html?units=twin,ship`);
  assert.match(await page.textContent(".pair"), /28† 100 × 0\.29 is just under 29/);
});

test("a verdict says that an explosion is not counted, on every page that shows it", async () => {
  const NOTE = /Rat explodes when it dies, for 8000 damage\. That is not counted/;
  const page = await open(`${MOD}compare.html?units=rat,axe`);
  await waitForResults(page);
  assert.match(await page.textContent('[data-verdict="duel"]'), NOTE);
  await page.goto(`${MOD}units/rat.html`);
  assert.match(await page.textContent("#matchups ~ .callout"), NOTE);
  for (const address of ["units/axe.html", "maps/ara/ara.html"]) {
    await page.goto(MOD + address);
    await page.locator('td .mark:text("§")').first().focus();
    assert.match(await page.textContent("#tip"), NOTE);
  }
});

test("a duel that ends at 0 s gets a sentence in place of a chart", async () => {
  const page = await open(`${MOD}compare.html?units=rat,axe`);
  await waitForResults(page);
  assert.equal(await page.locator("#results svg").count(), 0);
  assert.match(await page.textContent("#results"), /The duel ends at 0 s/);
});

test("a star needs another figure to beat", async () => {
  const page = await open(`${MOD}compare.html?units=axe,fort`);
  await waitForResults(page);
  const row = page.locator('tr:has(th:text("Mana pool"))');
  assert.deepEqual(await row.locator("td").allTextContents(), ["500", "—"]);
  assert.equal(await row.locator(".best").count(), 0);
});

test("each comparison has its own title, and the picker keeps name and faction apart", async () => {
  const page = await open(`${SAMPLE}compare.html?units=arasword,versword`);
  assert.match(await page.title(), /^Swordsman against Warrior · Compare units · Crusades/);
  await page.fill("#add", "knight");
  const option = page.locator("#add-list li").first();
  assert.equal(await option.textContent(), "Knight Aramon");
  assert.match(await option.innerText(), /^Knight\s*\n\s*Aramon$/);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.title.startsWith("Swordsman, Warrior, Knight · "));
});

test("while a unit's script is delayed, the last pair's verdict is gone", async () => {
  const page = await open(`${SAMPLE}compare.html?units=arasword,versword`);
  await waitForResults(page);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/zontroll.js", (route) => released.then(() => route.continue()));
  await addUnit(page, "troll");
  assert.equal(await page.textContent("#results"), "Loading…");
  release();
  await waitForResults(page);
  assert.equal(await page.locator(".pair").count(), 3);
});

test("on a phone, a unit that wins by mana opens on that verdict", async () => {
  const page = await open(`${SAMPLE}units/arasword.html`, PHONE);
  await follow(page, '#counters a:text("Warrior")');
  const first = page.locator(".verdicts > div").first();
  assert.match(await first.textContent(), /^Mana for manaWarrior wins/);
  assert.ok(await isOnScreen(first));
});

test(
  "downloads have one figure in a cell, keep ‡ and name their rule set",
  ONLY_CHROMIUM,
  async () => {
    const page = await open(`${sample.bases.disk}pt-br/kingdoms/crusades/compare.html`);
    await compare(page, `${page.url()}?units=arasword,versword,araking`);
    const times = await download(page, '[data-name="times"] + .table-tools button');
    assert.equal(times.name, "kingdoms-crusades-compare-times.csv");
    assert.equal(times.lines[1], '"Espadachim";"Guerreiro";11,9;8;"";""');
    const figures = await download(page, '[data-name="figures"] + .table-tools button');
    assert.deepEqual(
      figures.lines.map((line) => line.includes('"‡"')),
      [false, false, false, true],
    );
    assert.match(figures.lines[1], /;360;1,7/);
  },
);
