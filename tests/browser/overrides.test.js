// A project's copies of the first release's Kingdoms templates and scripts still work with ours.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { compare } from "./combat-support.js";
import { unitFile, writeMod } from "./kingdoms-mod.js";
import { buildSite, open, repository } from "./support.js";

const RELEASED = path.join(repository, "tests/fixtures/templates-0.1.0");
const ALL = fs.readdirSync(RELEASED, { recursive: true }).filter((name) => path.extname(name));

/** Which of the released files each project has copied. */
const PROJECTS = {
  "every file": ALL,
  "the templates": ALL.filter((name) => name.endsWith(".html")),
  "the assets": ALL.filter((name) => !name.endsWith(".html")),
  "the frame and some scripts": ALL.filter((name) => /frame|parts|working|rankings/.test(name)),
  "some pages and other scripts": ALL.filter((name) =>
    /compare.html|method|unit|macros|results|figures|pairs|css/.test(name),
  ),
};

function projectWith(names) {
  const files = {
    "statwright.toml": 'format = 1\nlanguages = ["en"]\n',
    "units/a.fbi": unitFile({ unitname: "big", name: "Big", maxdamage: 2000, buildcost: 300 }),
    "units/b.fbi": unitFile({ unitname: "small", name: "Small", canhover: 1 }),
  };
  for (const name of names) files[`templates/${name}`] = fs.readFileSync(path.join(RELEASED, name));
  return writeMod(files);
}

for (const [title, names] of Object.entries(PROJECTS)) {
  test(`a project that copied ${title}`, async () => {
    const { bases } = await buildSite(projectWith(names));
    const pages = `${bases.disk}en/kingdoms/standard/`;
    const page = await open(`${pages}units/big.html`);
    const row = await page.innerText('[data-name="matchups"] tr:has(a[href="small.html"])');
    assert.match(row, /Win\s.*Loss\s.*2\.121/);
    const heading = page.locator(".heading");
    assert.equal(await heading.first().evaluate((it) => getComputedStyle(it).display), "flex");

    await compare(page, `${pages}compare.html?units=big,small`);
    assert.match(await page.textContent(".verdicts"), /Big winsIn 9 s.*Small wins.*2\.121/);
    await page.goto(`${pages}battle.html?a=big:5&b=small:1`);
    await page.getByText(/beats 1 × Small/).waitFor();
    await page.goto(`${pages}maps/ara/ara.html`);
    assert.match(await page.innerText('td:has(a[href$="=big,small"])'), /^▼2\.12\s+Win/);
  });
}
