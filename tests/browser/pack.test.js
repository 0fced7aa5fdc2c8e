// A pack's lists, comparison and heat map, on the example pack and on a large made-up one.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
  ONLY_CHROMIUM,
  assertAccessible,
  buildSite,
  open,
  repository,
  scratch,
} from "./support.js";

const PHONE = { viewport: { width: 360, height: 740 } };
const small = await buildSite(path.join(repository, "tests/fixtures/packs/skirmish"));
const large = await buildSite(writeLargePack());

/** Its tables are too long for one page, and `grid` is too large for one data file. */
function writeLargePack() {
  const folder = path.join(scratch, "large");
  fs.mkdirSync(folder);
  const lines = ["id,name,power,clan"];
  for (let index = 1; index <= 45; index += 1) {
    lines.push(`m${index},Monster ${index},${index * 1.5},${["red", "blue", "green"][index % 3]}`);
  }
  fs.writeFileSync(path.join(folder, "monsters.csv"), lines.join("\n"));
  fs.writeFileSync(
    path.join(folder, "game.toml"),
    `format = 1
id = "large"

[tables.monsters]
from = "monsters.csv"
key = "id"
name = "name"

[tables.fights]
over = { attacker = "monsters", defender = "monsters", round = "1..8" }
verdict = ["result", "lead"]
words = { win = { en = "Victory", pt-br = "Triunfo" } }

[tables.fights.columns]
lead = "attacker.power * round - defender.power"
result = "lead > 0 and 'win' or 'loss'"

[tables.grid]
over = { x = "1..400", y = "1..260" }
columns = { sum = "x + y" }
`,
  );
  return folder;
}

/** The text of each row of the first table in `selector`, with bars between its cells. */
function rowsOf(page, selector) {
  return page
    .locator(`${selector} tbody`)
    .first()
    .evaluate((body) =>
      [...body.rows]
        .filter((row) => !row.hidden)
        .map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join("|")),
    );
}

test("a short list sorts and filters, and its links lead along the references", async () => {
  const page = await open(`${small.bases.disk}pt-br/skirmish/units.html`);
  await page.click("th:has-text('Value') button");
  assert.deepEqual(await rowsOf(page, ".rows"), [
    "Knight|5|4|12|plate|2|9,600",
    "Elf|3|5|8|cloth|0|13,333",
    "Orc|4|5|11|hide|1|13,750",
  ]);
  await page.fill(".table-tools input", "plate");
  assert.equal((await rowsOf(page, ".rows")).length, 1);
  await page.click(".rows a:text('plate')");
  assert.equal(await page.textContent("tr:target"), "plate2");
});

for (const [where, base] of Object.entries(small.bases)) {
  test(`a comparison stars the best, and shows the computed rows (${where})`, async () => {
    const page = await open(`${base}en/skirmish/units/elf.html`);
    await page.click("text=Compare with others");
    await page.fill("#add-row", "kni");
    await page.keyboard.press("Enter");
    await page.waitForSelector("[data-name=duels]");
    assert.match(page.url(), /units\.compare\.html\?rows=elf,knight$/);
    assert.match(await page.title(), /^Elf × Knight/);
    const figures = await rowsOf(page, "[data-name=comparison]");
    assert.deepEqual(figures.slice(0, 3), ["Cost|★ 3|5", "Attack|★ 5|4", "Health|8|★ 12"]);
    const duels = await rowsOf(page, "[data-name=duels]");
    assert.deepEqual(duels, ["Elf|Knight|4|Loss", "Knight|Elf|2|Win"]);
    assert.equal((await rowsOf(page, "[data-name=growth]"))[2], "Health Level 3|12|16");
    await page.goBack();
    await page.waitForSelector("text=Add at least two");
  });
}

test("a comparison names what it cannot find, and gives no star for a tie", async () => {
  const page = await open(`${small.bases.disk}en/skirmish/units.compare.html?rows=Elf,<b>,orc`);
  assert.equal(await page.textContent("#problems"), "This table has no “<b>”.");
  assert.equal((await rowsOf(page, "[data-name=comparison]"))[1], "Attack|5|5");
});

test("the heat map has every verdict, and opens a cell's row by keyboard", async () => {
  const page = await open(`${small.bases.disk}en/skirmish/duels.map.html`);
  assert.deepEqual(await rowsOf(page, "#map"), ["Elf|D|L|L", "Knight|W|D|D", "Orc|W|D|D"]);
  assert.equal(await page.textContent("#map-key"), "Result:WWinDDrawLLoss");
  await page.focus("#map td[tabindex='0']");
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent("#map-detail"), /Elf .*Knight Hits: 4 Result: Loss/);
  await page.click("#map-detail a:text('Compare')");
  assert.match(page.url(), /rows=elf,knight$/);
});

test(
  "a long list sorts and filters all its rows, and keeps that across languages",
  ONLY_CHROMIUM,
  async () => {
    const page = await open(`${large.bases.prefix}en/large/fights.html`);
    await page.waitForSelector("text=16,200 of 16,200 rows");
    await page.click("th:has-text('Lead') button");
    await page.click("th:has-text('Lead') button");
    assert.equal((await rowsOf(page, ".rows"))[0], "Monster 45|Monster 1|8|538.5|Victory");
    await page.click(".pager button:text('Next')");
    assert.match(await page.textContent(".pager"), /301 to 600 of 16,200/);

    // Monster 2 leads Monster d in round r where 2r > d: 1 + 3 + … + 15 = 64 of its fights.
    await page.goto(`${large.bases.prefix}en/large/monsters/m2.html`);
    assert.equal(await page.textContent(".badge.good >> nth=0"), "Victory: 64");
    await page.click("text=See all 360 rows >> nth=0");
    await page.selectOption("select[name=fights-result]", "win");
    await page.waitForSelector("text=64 of 16,200 rows");
    await page.click("a[hreflang=pt-BR]");
    await page.waitForSelector("text=64 de 16.200 linhas");
    assert.equal((await rowsOf(page, ".rows"))[0], "Monster 2|Monster 1|1|1,5|Triunfo");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.click(".table-tools > button"),
    ]);
    const lines = fs
      .readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n");
    assert.deepEqual([lines.length, lines[1]], [65, '"Monster 2";"Monster 1";1;1,5;"Triunfo"']);
  },
);

test("a very large table loads a part at a time, and says when one is missing", async () => {
  fs.rmSync(path.join(large.folder, "data/large/grid.2.js"));
  const page = await open(`${large.bases.disk}en/large/grid.html?part=2`, { expectErrors: true });
  await page.waitForSelector(".pager");
  assert.equal((await rowsOf(page, ".rows"))[0], "130|1|131");
  await page.selectOption("select[name=part]", "3");
  await page.waitForSelector("text=did not load");
});

test("a large heat map has windows, filters, and a menu for each further key", async () => {
  const page = await open(`${large.bases.disk}en/large/fights.map.html?show=m44`);
  await page.waitForSelector("#map .marked");
  assert.equal((await rowsOf(page, "#map")).length, 5);
  await page.fill("input[name=side]", "monster 10");
  await page.fill("input[name=top]", "monster 19, monster 21");
  await page.selectOption("select[name=verdict]", "result");
  assert.deepEqual(await rowsOf(page, "#map"), ["Monster 10|L|L"]);
  await page.selectOption("select[name=at-round]", "2");
  assert.deepEqual(await rowsOf(page, "#map"), ["Monster 10|V|L"]);
  await page.selectOption("select[name=verdict]", "lead");
  assert.deepEqual(await rowsOf(page, "#map"), ["Monster 10|1.5|−1.5"]);
});

test("each kind of page is accessible, and fits a phone", async () => {
  const page = await open(`${small.bases.prefix}pt-br/skirmish/index.html`, {
    ...PHONE,
    colorScheme: "dark",
  });
  await assertAccessible(page);
  for (const address of [
    "units/elf.html",
    "units.compare.html?rows=elf,knight,orc",
    "duels.map.html",
  ]) {
    await page.goto(`${small.bases.prefix}pt-br/skirmish/${address}`);
    await page.waitForSelector("tbody");
    await assertAccessible(page);
  }
});
