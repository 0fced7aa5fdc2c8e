// What holds for the whole site: valid pages, live links, search, tables, languages and themes.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { HtmlValidate } from "html-validate";

import { ONLY_CHROMIUM, assertAccessible, buildSite, isFirefox, open } from "./support.js";

const { folder, bases } = await buildSite();
const pages = fs
  .readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".html"))
  .sort();
const read = (name) => fs.readFileSync(path.resolve(folder, name), "utf8");
const SWORDSMAN = "kingdoms/crusades/units/arasword.html";

/** Every page, but only the first of those that a folder holds for each entity or faction. */
function kindsOfPage(language) {
  const own = pages.filter((name) => name.startsWith(language));
  const siblings = (name) => own.filter((other) => path.dirname(other) === path.dirname(name));
  return own.filter((name) => siblings(name).length <= 6 || siblings(name)[0] === name);
}

test("every page is valid HTML", async () => {
  const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });
  for (const name of pages) {
    const { results } = await validator.validateString(read(name));
    assert.deepEqual(
      results.flatMap(({ messages }) => messages.map(({ line, message }) => `${line}: ${message}`)),
      [],
      name,
    );
  }
});

test("no link is broken, and both languages have the same pages", () => {
  let checked = 0;
  for (const name of pages) {
    const links = [...read(name).matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, link]) =>
      link.replaceAll("&amp;", "&"),
    );
    for (const link of new Set(links.filter((each) => !/^(https|data):/.test(each)))) {
      const address = new URL(link, pathToFileURL(path.join(folder, name)));
      const target = fileURLToPath(address);
      assert.ok(
        target.startsWith(folder) && fs.statSync(target, { throwIfNoEntry: false })?.isFile(),
        `${name}: ${link}`,
      );
      assert.ok(
        !address.hash || read(target).includes(`id="${decodeURIComponent(address.hash.slice(1))}"`),
        `${name}: ${link}`,
      );
      checked += 1;
    }
  }
  assert.ok(checked > pages.length);
  const within = (language) =>
    pages.filter((name) => name.startsWith(language)).map((name) => name.slice(language.length));
  assert.deepEqual(within("pt-br"), within("en"));
});

for (const { language, colorScheme, width } of [
  { language: "en", colorScheme: "light", width: 1280 },
  { language: "pt-br", colorScheme: "dark", width: 360 },
]) {
  test(`each kind of page is accessible: ${language}, ${colorScheme}, ${width} px`, async () => {
    const page = await open(`${bases.prefix}${language}/index.html`, {
      colorScheme,
      viewport: { width, height: 800 },
    });
    for (const name of kindsOfPage(language)) {
      await page.goto(bases.prefix + name);
      await assertAccessible(page);
    }
  });
}

for (const [place, base] of Object.entries(bases)) {
  test(`the entrance follows the reader's language (${place})`, async () => {
    const page = await open(`${base}index.html`, { locale: "pt-PT" });
    await page.waitForURL(`${base}pt-br/index.html`);
    assert.equal(await page.getAttribute("html", "lang"), "pt-BR");
  });

  test(`search spans the games, ignores accents and works by keyboard (${place})`, async () => {
    const page = await open(`${base}pt-br/index.html`);
    for (const [typed, title] of [
      ["CLERIGO", "Clérigo"],
      ["odre", "Odre"],
      ["swordsman", "Espadachim"],
    ]) {
      await page.keyboard.press("/");
      await page.keyboard.type(typed);
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
      assert.match(await page.textContent("h1"), new RegExp(title));
    }
    await page.fill("#search", "zzzz");
    assert.equal(await page.textContent(".picker-empty"), "Nada encontrado.");
  });

  test(`a table sorts and filters, and the language switch keeps both (${place})`, async () => {
    const page = await open(`${base}en/${SWORDSMAN}`);
    const table = page.locator(".table[data-filter]");
    // The first column of numbers is the ratio, which sorts with the losses below the wins.
    const header = table.locator("thead th.num").nth(1);
    const column = await header.evaluate((cell) => cell.cellIndex);
    const shown = () =>
      table
        .locator("tbody tr:not([hidden])")
        .evaluateAll((rows) => rows.map((row) => row.querySelector("a").href.split("/").at(-1)));
    const figures = async () => {
      const cells = await table.locator(`tbody tr > :nth-child(${column + 1})`).allTextContents();
      return cells
        .map((text) => parseFloat(text.replaceAll(",", "")))
        .filter((figure) => !Number.isNaN(figure));
    };
    await header.locator("button").click();
    const ascending = (await figures()).sort((a, b) => a - b);
    assert.ok(ascending.length > 20);
    assert.deepEqual(await figures(), ascending);
    await header.locator("button").click();
    assert.deepEqual(await figures(), ascending.reverse());

    const all = await shown();
    await page.fill(".table-tools input", "veruna");
    const filtered = await shown();
    assert.ok(filtered.length > 1 && filtered.length < all.length);
    await Promise.all([page.waitForEvent("load"), page.click(".languages a")]);
    assert.ok(page.url().startsWith(`${base}pt-br/${SWORDSMAN}`));
    assert.deepEqual(await shown(), filtered);
  });
}

test("a table's download has the separators of the language's Excel", ONLY_CHROMIUM, async () => {
  for (const [language, cell] of [
    ["en", ",11.9,"],
    ["pt-br", ";11,9;"],
  ]) {
    const page = await open(`${bases.disk}${language}/${SWORDSMAN}`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.click(".table-tools:has(input) button"),
    ]);
    const text = read(await download.path());
    assert.ok(text.startsWith("\ufeff") && text.includes(cell) && text.includes('"†"'), text);
  }
});

test("the chosen theme lasts", async () => {
  const page = await open(`${bases.prefix}en/index.html`, { colorScheme: "light" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.click("#theme");
  await page.goto(`${bases.prefix}en/downloads.html`);
  assert.notEqual(await background(), light);
});

test("a unit's page reads without JavaScript", { skip: isFirefox }, async () => {
  const page = await open(`${bases.disk}en/${SWORDSMAN}`, { javaScriptEnabled: false });
  assert.match(await page.innerText(".table[data-filter]"), /Warrior.*11\.9/s);
  assert.equal(await page.isVisible("#search"), false);
});
