// The frame of every page: search, the top address, notes and patch notes on a phone.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, buildSite, open, repository, scratch } from "./support.js";

const PHONE = { viewport: { width: 390, height: 800 } };
const SWORDSMAN = "kingdoms/crusades/units/arasword.html";
const WIDE_TABLE = `|${" Heading |".repeat(9)}\n|${"---|".repeat(9)}\n|${" quokka |".repeat(9)}\n`;

const project = path.join(scratch, "project");
fs.cpSync(path.join(repository, "raw_data"), project, { recursive: true });
fs.mkdirSync(path.join(project, "notes/kingdoms"), { recursive: true });
fs.writeFileSync(path.join(project, "notes/kingdoms/arasword.md"), WIDE_TABLE);
const { bases } = await buildSite(project);

/** Types into the search box, and opens the first result. */
async function searchFor(page, typed) {
  await page.fill("#search", typed);
  await page.waitForSelector("#search-list [role=option]");
  const before = page.url();
  await page.keyboard.press("Enter");
  await page.waitForURL((address) => address.href !== before);
}

/** Fails unless the element that the address points at starts on the screen. */
async function assertTargetIsInView(page) {
  const box = await page.locator(":target").boundingBox();
  assert.ok(box.y >= 0 && box.y < PHONE.viewport.height, `${page.url()} is at ${box.y}`);
}

test("search finds pages by their titles and by their text, and notes too", async () => {
  const page = await open(`${bases.disk}en/index.html`);
  for (const [language, typed, expected] of [
    ["en", "austerity", "stoneshard/"],
    ["en", "satiety", "stoneshard/"],
    ["en", "kingdoms", "kingdoms/index.html"],
    ["en", "patch", "patches/index.html"],
    ["en", "downloads", "downloads.html"],
    ["en", "quokka", `${SWORDSMAN}#note`],
    ["pt-br", "comparar", "kingdoms/crusades/compare.html"],
  ]) {
    await page.goto(`${bases.disk}${language}/dnd/classes/bard.html`);
    await searchFor(page, typed);
    assert.ok(page.url().startsWith(`${bases.disk}${language}/${expected}`), page.url());
  }
});

test("search says so when its index does not load, and tries again", async () => {
  const page = await open(`${bases.prefix}en/index.html`, { expectErrors: true });
  await page.route("**/search-index.js", (route) => route.abort());
  await page.fill("#search", "troll");
  assert.match(await page.textContent(".picker-empty"), /load/);
  await page.unroute("**/search-index.js");
  await searchFor(page, "wizard");
  assert.match(await page.textContent("h1"), /Wizard/);
});

test("a suggestion holds what was typed, or differs by a typo, or is not made", async () => {
  const page = await open(`${bases.disk}en/index.html`);
  const suggestions = await page.evaluate(() => {
    const names = ["Farmer", "Mage Archer", "Goblin"];
    return ["archer", "gobiln", "zzzzzz"].map((typed) => Site.nearest(typed, names) ?? null);
  });
  assert.deepEqual(suggestions, ["Mage Archer", "Goblin", null]);
});

test("the top address keeps the language that the reader chose", async () => {
  const page = await open(`${bases.prefix}en/index.html`, { locale: "en-GB" });
  await page.click(".languages a");
  await page.waitForURL(`${bases.prefix}pt-br/index.html`);
  await page.goto(`${bases.prefix}index.html`, { waitUntil: "commit" });
  await page.waitForURL(`${bases.prefix}pt-br/index.html`);
});

test("links between patch notes and a unit's history land on their target", async () => {
  const page = await open(`${bases.prefix}en/patches/after-example.html`, PHONE);
  await page.click(".patch h3 a[href*=arasword]");
  await page.waitForURL(/arasword/);
  await assertTargetIsInView(page);
  await page.click(":target h3 a");
  await page.waitForURL(/after-example/);
  await assertTargetIsInView(page);
  assert.match(await page.textContent(":target h3"), /Swordsman/);
});

test("tables in a note and in patch notes do not widen the page on a phone", async () => {
  const page = await open(`${bases.prefix}pt-br/${SWORDSMAN}`, PHONE);
  await assertAccessible(page);
  await page.goto(`${bases.prefix}pt-br/patches/after-example.html`);
  for (const summary of await page.locator("main summary").all()) await summary.click();
  await assertAccessible(page);
});
