// The tables of a combat game: sorting, filters, small screens, print and downloads.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, download, follow, isOnScreen } from "./combat-support.js";
import { ONLY_CHROMIUM, buildSite, open } from "./support.js";

const { bases } = await buildSite();
const PAGES = `${bases.disk}en/kingdoms/crusades/`;
const SWORDSMAN = `${PAGES}units/arasword.html`;
const MATCHUPS = '[data-name="matchups"]';

/** The rows on show, each as its opponent's page and the text under each heading. */
function shownRows(page) {
  return page.locator(`${MATCHUPS} table`).evaluate((table) => {
    const headings = [...table.rows[0].cells].map((cell) => cell.textContent);
    const rows = [...table.tBodies[0].rows].filter((row) => !row.hidden);
    return rows.map((row) => ({
      page: row.querySelector("a").getAttribute("href"),
      ...Object.fromEntries(headings.map((name, index) => [name, row.cells[index].textContent])),
    }));
  });
}

async function shownOpponents(page) {
  return (await shownRows(page)).map((row) => row.page);
}

/** How well the page's unit does by mana: negative for a loss, and infinite for a total result. */
function score(row) {
  const ratio = parseFloat(row["Winner's mana ratio"].replaceAll(",", "")) || Infinity;
  return row["Mana for mana"].startsWith("Loss") ? -ratio : ratio;
}

test("by ratio, total results lie at the ends, and placeholder costs come last", async () => {
  const page = await open(SWORDSMAN);
  for (const direction of [1, -1]) {
    await page.click("th button:text('mana ratio')");
    const rows = await shownRows(page);
    const decided = rows.filter((row) => /^(Win|Loss|Draw)/.test(row["Mana for mana"]));
    const priced = decided.filter((row) => !row["Mana for mana"].includes("‡"));
    assert.ok(priced.length < decided.length);
    assert.deepEqual(decided.slice(0, priced.length), priced);
    const scores = priced.map((row) => direction * score(row));
    assert.equal(scores[0], -Infinity);
    assert.ok(scores.every((value, index) => index === 0 || value >= scores[index - 1]));
  }
});

test("each verdict has a filter of its own, which survives the language switch", async () => {
  const page = await open(SWORDSMAN);
  await page.selectOption('select[aria-label="One on one"]', "win");
  await page.selectOption('select[aria-label="Mana for mana"]', "loss");
  for (const row of await shownRows(page)) {
    assert.match(`${row["One on one"]} ${row["Mana for mana"]}`, /^Win\S* Loss/);
  }
  const opponents = await shownOpponents(page);
  assert.ok(opponents.includes("versword.html"));
  await follow(page, ".languages a");
  assert.deepEqual(await shownOpponents(page), opponents);
});

test("a typed verdict is translated by the language switch, both ways", async () => {
  const page = await open(SWORDSMAN);
  await page.fill(".table-tools input", "loss");
  const opponents = await shownOpponents(page);
  assert.ok(opponents.length > 5);
  await follow(page, ".languages a");
  assert.equal(await page.inputValue(".table-tools input"), "derrota");
  assert.deepEqual(await shownOpponents(page), opponents);

  await page.fill(".table-tools input", "Vitória");
  await follow(page, ".languages a");
  assert.equal(await page.inputValue(".table-tools input"), "win");
});

test("a sorted address from the first release sorts the same column", async () => {
  const cases = {
    "index.html?units-sort=6": /^Speed/,
    "index.html?units-sort=-9": /^Damage category/,
    "units/arasword.html?matchups-sort=8": /mana ratio/,
  };
  const page = await open(SWORDSMAN);
  for (const [address, heading] of Object.entries(cases)) {
    await page.goto(PAGES + address);
    assert.match(await page.textContent("th[aria-sort]"), heading);
  }
});

test("a long table keeps its headings, wide and on a phone", async () => {
  for (const options of [{ viewport: { width: 1280, height: 600 } }, PHONE]) {
    const page = await open(SWORDSMAN, options);
    const lastName = page.locator(`${MATCHUPS} tbody th`).last();
    await lastName.evaluate((cell) => cell.scrollIntoView({ block: "end" }));
    assert.ok(await isOnScreen(page.locator(`${MATCHUPS} thead th`).first()));
  }
});

test("a phone shows every verdict, and says that the table scrolls", async () => {
  const page = await open(SWORDSMAN, PHONE);
  await page.locator(MATCHUPS).scrollIntoViewIfNeeded();
  for (const verdict of ["duel", "mana", "battle"]) {
    assert.ok(await isOnScreen(page.locator(`th[data-menu="${verdict}"]`)), verdict);
  }
  assert.ok(await page.isVisible(".scroll-cue"));
});

test("the pinned name never covers part of a column", async () => {
  const page = await open(SWORDSMAN, PHONE);
  const stops = new Set();
  for (let wanted = 10; wanted < 900; wanted += 37) {
    const { stop, cut } = await page.locator(MATCHUPS).evaluate((frame, left) => {
      frame.scrollLeft = left;
      const cells = [...frame.querySelector("tbody tr").cells];
      const [pinned, ...others] = cells.map((cell) => cell.getBoundingClientRect());
      const edge = pinned.right;
      const cut = others.filter((box) => box.left < edge - 2 && box.right > edge + 2);
      return { stop: frame.scrollLeft, cut: cut.length };
    }, wanted);
    assert.equal(cut, 0, `scrolled to ${stop}`);
    stops.add(stop);
  }
  assert.ok(stops.size > 3);
});

test("the list of units fits at 1280 px, in both languages", async () => {
  for (const language of ["en", "pt-br"]) {
    const address = `${bases.disk}${language}/kingdoms/crusades/index.html`;
    const page = await open(address, { viewport: { width: 1280, height: 900 } });
    assert.ok(await page.locator(".units").evaluate((it) => it.scrollWidth <= it.clientWidth));
    assert.equal(await page.isVisible(".scroll-cue"), false);
  }
});

test("a heat map's arrow and colour agree with its key, however it is coloured", async () => {
  const page = await open(`${PAGES}maps/ara/ver.html`);
  const cell = page.locator('td:has(a[href$="units=arasword,versword"])');
  assert.match(await cell.innerText(), /^▼1\.05/);

  await page.check("#by-duel");
  assert.doesNotMatch(await cell.innerText(), /▼/);
  const seen = await cell.evaluate((each) => ({
    arrow: getComputedStyle(each.querySelector("small"), "::before").content,
    colour: getComputedStyle(each).backgroundColor,
    keyColour: getComputedStyle(document.querySelector(".key .w3")).backgroundColor,
  }));
  assert.equal(seen.arrow, '"▲"');
  assert.equal(seen.colour, seen.keyColour);
});

test("a printed heat map is whole", ONLY_CHROMIUM, async () => {
  const page = await open(`${PAGES}maps/ara/ara.html`, { viewport: { width: 700, height: 400 } });
  await page.emulateMedia({ media: "print" });
  const frame = await page.locator(".heat").boundingBox();
  const last = await page.locator(".heat td").last().boundingBox();
  assert.ok(last.x + last.width <= 700);
  assert.ok(last.y + last.height <= frame.y + frame.height);
});

test(
  "a heat map downloads under its own name, with a row for each pair",
  ONLY_CHROMIUM,
  async () => {
    const page = await open(`${PAGES}maps/ara/ver.html`);
    const { name, lines } = await download(page, ".table-tools button");
    assert.equal(name, "kingdoms-crusades-maps-ara-ver.csv");
    assert.ok(lines.some((line) => line.startsWith('"Swordsman","Warrior","Win","Loss",1.05,')));
    assert.match(
      lines.find((line) => line.startsWith('"Elsin"')),
      /‡"$/,
    );
  },
);
