// A wiki with the keeper's own pages and look, as its reader meets it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, buildSite, open, scratch } from "./support.js";

const SETTINGS = `title = { en = "The Tome", pt-br = "O Tomo" }
[site]
logo = "logo.svg"
menu = [{ label = "Forum", url = "https://example.org/forum" }]
colours = { accent = "#ffcc00", header = "#808080" }
[redirects.dnd]
mage = "wizard"
`;
const GUIDE = `# First steps

A [[wizard]] rolls a d{{ class("wizard").hit_die }}.

## Dice

{{ compare("wizard", "fighter") }}

## Familiars

Take a quokka.
`;
const FILES = {
  "statwright.toml": SETTINGS,
  "classes.csv": "class,hit_die\nWizard,d6\nFighter,d10\n",
  "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"></svg>',
  "pages/guide.md": GUIDE,
};

const project = path.join(scratch, "project");
fs.mkdirSync(path.join(project, "pages"), { recursive: true });
for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(path.join(project, name), text);
const { folder, bases } = await buildSite(project);

test("any colours stay readable, in both themes and at 360 px", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const viewport = { width: 360, height: 800 };
    const page = await open(`${bases.prefix}pt-br/pages/guide.html`, { colorScheme, viewport });
    await assertAccessible(page);
  }
});

test("search leads to the heading whose text holds the word, from disk", async () => {
  const page = await open(`${bases.disk}en/index.html`);
  await page.keyboard.press("/");
  await page.keyboard.type("quokka");
  assert.match(await page.textContent("#search-list [role=option]"), /First steps.*Take a quokka/);
  await page.keyboard.press("Enter");
  await page.waitForURL(`${bases.disk}en/pages/guide.html#familiars`);
});

test("an old address leads to the new one, and keeps its place", async () => {
  const page = await open(`${bases.disk}en/index.html`);
  await page.evaluate(() => location.assign("dnd/classes/mage.html#content"));
  await page.waitForURL(`${bases.disk}en/dnd/classes/wizard.html#content`);
});

test("the 404 page finds the reader's language and the way home, at any depth", async () => {
  const page = await open(`${bases.prefix}en/index.html`);
  const body = fs.readFileSync(path.join(folder, "404.html"), "utf8");
  await page.route("**/gone.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${bases.prefix}pt-br/a/b/gone.html`);
  assert.equal(await page.innerText("header"), "O Tomo");
  await page.click("section:not([hidden]) a");
  await page.waitForURL(`${bases.prefix}pt-br/index.html`);
});
