import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
  assertAccessible,
  buildSite,
  open,
  random,
  repository,
  scratch,
  statwright,
} from "./support.js";

const data = path.join(scratch, "dnd");
const homebrew = path.join(scratch, "homebrew.csv");
fs.cpSync(path.join(repository, "raw_data/dnd"), data, { recursive: true });
fs.writeFileSync(homebrew, 'class,hit_die\n"<b>Sage</b>, R&D",d4\nTitan,d20\n');
const { bases } = await buildSite(data, homebrew);
const calculator = (query, language = "en", base = bases.disk) =>
  `${base}${language}/dnd/index.html?${query}`;
const cells = (page, table) =>
  page.$$eval(`#${table} tbody tr`, (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );

for (const [where, base] of Object.entries(bases)) {
  test(`the calculator follows its address and writes it (${where})`, async () => {
    const page = await open(calculator("class=wizard&level=15&con=18", "en", base));
    assert.equal(await page.textContent("#hp"), "122");
    await page.click("#add-class");
    await page.selectOption("#class-1", "fighter");
    await page.fill("#level-1", "2");
    await page.check("input[value=tough]");
    assert.equal(await page.textContent("#hp"), String(122 + 2 * 10 + 2 * 17));
    assert.ok(
      page.url().endsWith("?class=wizard&level=15&class=fighter&level=2&con=18&bonus=tough"),
      page.url(),
    );

    await page.click("a[hreflang=pt-BR]");
    await page.waitForURL(/\/pt-br\//);
    await page.selectOption("#method", "roll");
    assert.equal(await page.textContent("#hp"), "168,0");
    assert.match(await page.textContent("#verdict"), /Mago 15 \/ Guerreiro 2/);
    await page.click("[aria-label='Remover a classe 1']");
    assert.equal(await page.textContent("#hp"), "27,5");
    await page.goBack();
    await page.waitForSelector("#class-1");
    assert.equal(await page.textContent("#hp"), "168,0");
  });
}

test("the page equals the command on generated characters", async () => {
  const page = await open(calculator(""));
  const rulebook = JSON.parse(await page.textContent("#rulebook"));
  const next = random(1);
  const pick = (list) => list[next(0, list.length - 1)];
  const range = ({ min, max }) => (min === max ? `${min}` : `${min}–${max}`);
  const assertNear = (text, value, step, what) =>
    assert.ok(
      Math.abs(parseFloat(text.replace(/[<>]/, "")) - value) <= step + 1e-9,
      `${what}: ${text} is not ${value}`,
    );

  for (let round = 0; round < 50; round++) {
    const count = next(1, 3);
    const sorcerer = rulebook.classes.find(({ id }) => id === "sorcerer");
    const classes = Array.from({ length: count }, () => [
      next(0, 3) ? pick(rulebook.classes) : sorcerer,
      next(1, Math.floor(20 / count)),
    ]);
    const dice = classes.flatMap(([{ hit_die: die }, level]) => Array(level).fill(die)).slice(1);
    const rolls = dice.slice(0, next(0, 1) * next(0, dice.length)).map((die) => next(1, die));
    const bonuses = rulebook.bonuses.filter(() => next(0, 3) === 0).map(({ id }) => id);
    const [con, method] = [String(next(1, pick([8, 30]))), pick(rulebook.methods).id];

    const options = [
      ["con", con],
      ["method", method],
      ["rolls", rolls.join(",")],
      ...bonuses.map((id) => ["bonus", id]),
    ];
    const query = new URLSearchParams([
      ...classes.flatMap(([{ id }, level]) => [
        ["class", id],
        ["level", level],
      ]),
      ...options,
    ]).toString();
    const typed = [
      ...classes.map(([{ id }, level]) => `${id}:${level}`),
      ...options.map(([key, value]) => `--${key}=${value}`),
    ];
    const answer = JSON.parse(
      statwright("hp", ...typed, "--json", "--data", data, "--data", homebrew),
    );
    await page.goto(calculator(query));

    assertNear(
      await page.textContent("#hp"),
      answer.mean,
      answer.min === answer.max ? 0 : 0.05,
      query,
    );
    const rows = await cells(page, "breakdown");
    const expected = answer.levels.map((level) => [
      range(level.die),
      range(level.gain) + (level.minimum_applies ? "*" : ""),
      range(level.total),
    ]);
    assert.deepEqual(
      rows.slice(0, expected.length).map((row) => [row[2], row[5], row[6]]),
      expected,
      query,
    );
    assert.equal(rows.at(-1)[6], range(answer), query);

    const methods = await cells(page, "methods");
    assert.equal(methods.length, rolls.length === dice.length ? 0 : answer.methods.length, query);
    methods.forEach(([, mean, beats, ...rest], index) => {
      const summary = answer.methods[index];
      assertNear(mean, summary.mean, 0.005, query);
      assertNear(beats, summary.p_above_fixed * 100, /[<>]/.test(beats) ? 0.1 : 0.05, query);
      assert.deepEqual(
        rest,
        [range(summary), ...Object.values(summary.percentiles).map(String)],
        query,
      );
    });
  }
});

test("a bad value gets its range or the nearest name, and no total", async () => {
  const page = await open(calculator(""));
  for (const [query, message] of [
    ["class=wizard&level=21&con=10", /“21”.* 1 to 20/],
    ["class=wizard&level=2.5&con=10", /“2.5”.* 1 to 20/],
    ["class=wizard&level=1&con=0", /CON: “0”.* 1 to 30/],
    ["class=wizrd&level=1&con=10", /no class “wizrd”.*“Wizard”/],
    ["class=wizard,bard&level=15,6&con=10", /add up to 21/],
    ["class=wizard,bard&level=15&con=10", /Level of Bard: enter/],
    ["class=wizard&level=3&con=10&rolls=6,7", /level 3 \(d6\): “7”.* 1 to 6/],
    ["class=wizard&level=5&con=10&rolls=6,,1", /level 3 \(d6\): enter/],
    ["class=wizard&level=2&con=10&rolls=1,1", /at most 1/],
    ["class=wizard&level=2&con=10&bonus=tuogh", /no bonus “tuogh”.*“Tough”/],
    ["class=artificer&level=2&con=10", /no class “artificer”. Any class with the same hit die/],
    ["class=wizard&level=2&con=10&method=constructor", /no method “constructor”/],
  ]) {
    await page.goto(calculator(query));
    assert.match(await page.textContent("#verdict .error"), message);
    assert.equal(await page.locator("#hp, #breakdown").count(), 0, query);
  }
  await page.goto(calculator("class=GUARDIAO&level=21&con=10"));
  assert.equal(await page.getAttribute("#level-0", "aria-invalid"), "true");
  await page.fill("#level-0", "2");
  assert.equal(await page.textContent("#hp"), "16");
});

test("a class's page reads without scripts, and has a chart and a link with them", async () => {
  const plain = await open(`${bases.disk}en/dnd/classes/wizard.html`, { javaScriptEnabled: false });
  assert.equal(await plain.textContent("#grid tbody tr:nth-child(15) td:nth-of-type(18)"), "122");

  const page = await open(`${bases.prefix}en/dnd/classes.html`);
  await page.click("text=<b>Sage</b>, R&D");
  await page.waitForSelector("#growth svg[role=img]");
  assert.equal(await page.locator("#growth svg[role=img] .line").count(), 4);
  await page.click("text=Open in the calculator");
  assert.match(await page.textContent(".total"), /<b>Sage<\/b>, R&D 5/);
});

test("on a phone the breakdown shows its total", async () => {
  const query =
    "class=ranger,sorcerer&level=10,10&con=30&method=roll&bonus=tough,boon-of-fortitude";
  for (const language of ["en", "pt-br"]) {
    const page = await open(calculator(query, language), { viewport: { width: 360, height: 800 } });
    const frame = await page.locator("[data-name=breakdown]").boundingBox();
    const total = await page.locator("#breakdown tr:last-child td:last-child").boundingBox();
    assert.ok(total.x + total.width <= frame.x + frame.width, language);
  }
});

test("each kind of page is accessible, wide and light or narrow and dark", async () => {
  const paths = [
    "index.html?class=fighter,wizard&level=3,2&con=3&method=roll&bonus=draconic-2014",
    "index.html?con=0",
    "classes.html",
    "classes/wizard.html",
    "rules.html",
  ];
  for (const [language, width, colorScheme] of [
    ["en", 1280, "light"],
    ["pt-br", 360, "dark"],
  ]) {
    const page = await open("about:blank", { viewport: { width, height: 800 }, colorScheme });
    for (const each of paths) {
      await page.goto(`${bases.prefix}${language}/dnd/${each}`);
      await assertAccessible(page);
    }
  }
});
