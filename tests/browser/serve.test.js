// A modder edits under `statwright serve`, makes mistakes, and recovers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { binary, open, scratch } from "./support.js";

const ANT_FILE = "raw_data/units/ant.fbi";
const ANT_PAGE = "/en/kingdoms/standard/units/ant.html";
const SETTINGS = "raw_data/statwright.toml";
const POLL_MS = 50;
/** Only a failing test waits this many times. */
const MAX_POLLS = 1200;

function unitFile(id, hp) {
  return `[UNITINFO]{unitname=${id};name=${id};side=ARA;maxdamage=${hp};buildcost=100;}
[WEAPON1]{name=Jaw;type=melee;reloadtime=1;range=10;[DAMAGE]{default=100;}}`;
}

function history(input) {
  return `[[history]]\nlabel = "1"\ninputs = ["${input}"]\n`;
}

/** A folder with a project of two units, and `statwright serve` running in it. */
class Preview {
  folder = fs.mkdtempSync(path.join(scratch, "serve-"));

  /** Starts the server, and stops it when the test `context` ends. */
  static async start(context, { files = {}, inputs = [] } = {}) {
    const preview = new Preview();
    preview.write(ANT_FILE, unitFile("ant", 3000));
    preview.write("raw_data/units/bee.fbi", unitFile("bee", 1000));
    for (const [name, text] of Object.entries(files)) preview.write(name, text);
    const server = spawn(binary, ["serve", ...inputs, "--port", "0"], {
      cwd: preview.folder,
      stdio: ["ignore", "pipe", "ignore"],
    });
    context.after(() => server.kill());
    const [firstLine] = await once(server.stdout, "data");
    preview.address = new URL(String(firstLine).match(/http:\S+/)[0]);
    return preview;
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text);
  }

  /** Sends `target` exactly as it is, on a connection of its own. */
  async get(target, headers = {}) {
    const { hostname, port } = this.address;
    const request = http.get({ hostname, port, path: target, headers, agent: false });
    const [response] = await once(request, "response");
    const text = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, headers: response.headers, text };
  }

  /** The first answer whose text matches `pattern`. */
  async waitFor(target, pattern) {
    let answer;
    for (let poll = 0; poll < MAX_POLLS; poll++) {
      answer = await this.get(target);
      if (pattern.test(answer.text)) return answer;
      await sleep(POLL_MS);
    }
    assert.fail(`${target} never held ${pattern}:\n${answer.text.slice(-1500)}`);
  }
}

test("an open page follows edits, and shows an error over the last good site", async (t) => {
  const preview = await Preview.start(t);
  const page = await open(new URL(ANT_PAGE, preview.address).href);
  const errors = page.locator("#statwright-errors");
  const stats = page.locator(".stats").first();
  preview.write(ANT_FILE, unitFile("ant", 2512));
  await stats.getByText("2512").waitFor();

  preview.write(ANT_FILE, unitFile("ant", "25o0"));
  assert.match(await errors.textContent(), /ant\.fbi:\d+.*25o0/s);
  assert.match(await stats.textContent(), /2512/);
  preview.write(ANT_FILE, unitFile("ant", 2534));
  await stats.getByText("2534").waitFor();
  assert.equal(await errors.count(), 0);

  preview.write("raw_data/templates/entity.html", "\n{{ nonsense }}");
  assert.match(await errors.textContent(), /entity\.html:2/);
  assert.match(await stats.textContent(), /2534/);
  await page.close();
});

test("a mistake in the history shows over the last good site, and hides no other", async (t) => {
  const files = { [SETTINGS]: history("../old"), "old/units/ant.fbi": unitFile("ant", 1111) };
  const preview = await Preview.start(t, { files });
  await preview.waitFor(ANT_PAGE, /1111/);

  preview.write(SETTINGS, history("../olf"));
  const { status, text } = await preview.waitFor(ANT_PAGE, /cannot read \S*olf/);
  assert.equal(status, 200);
  assert.match(text, /1111/);

  preview.write(SETTINGS, history("../old"));
  preview.write(ANT_FILE, unitFile("ant", "lots"));
  assert.doesNotMatch((await preview.waitFor(ANT_PAGE, /lots/)).text, /olf/);
});

test("it follows a linked file, and history outside the project", async (t) => {
  const files = { [SETTINGS]: history("../old"), "old/units/ant.fbi": unitFile("ant", 1111) };
  const preview = await Preview.start(t, { files });
  preview.write("elsewhere/ant.fbi", unitFile("ant", 4001));
  fs.rmSync(preview.path(ANT_FILE));
  fs.symlinkSync(preview.path("elsewhere/ant.fbi"), preview.path(ANT_FILE));
  await preview.waitFor(ANT_PAGE, /1111 → <strong>4001/);
  preview.write("elsewhere/ant.fbi", unitFile("ant", 4002));
  await preview.waitFor(ANT_PAGE, /1111 → <strong>4002/);
  preview.write("old/units/ant.fbi", unitFile("ant", 2222));
  await preview.waitFor(ANT_PAGE, /2222 → <strong>4002/);
});

test("a warning reaches the page", async (t) => {
  const preview = await Preview.start(t);
  preview.write(ANT_FILE, unitFile("ant", 3000).replace("WEAPON1", "WEPON1"));
  await preview.waitFor(ANT_PAGE, /statwright-warnings.*WEPON1/is);
});

test("a page stays while its file is empty, and goes when the file does", async (t) => {
  const preview = await Preview.start(t);
  preview.write(ANT_FILE, "");
  assert.equal((await preview.waitFor(ANT_PAGE, /statwright-(warnings|errors)/)).status, 200);
  fs.rmSync(preview.path(ANT_FILE));
  assert.equal((await preview.waitFor(ANT_PAGE, /Page not found/)).status, 404);
});

test("it recovers when the input's parent is made anew", async (t) => {
  const files = { "mods/mine/units/ant.fbi": unitFile("ant", 5001) };
  const preview = await Preview.start(t, { files, inputs: ["mods/mine"] });
  fs.rmSync(preview.path("mods"), { recursive: true });
  await preview.waitFor(ANT_PAGE, /cannot read mods/);
  for (const hp of [5002, 5003]) {
    preview.write("mods/mine/units/ant.fbi", unitFile("ant", hp));
    await preview.waitFor(ANT_PAGE, new RegExp(hp));
  }
});

test("with raw_data gone it says so, and does not serve the sample", async (t) => {
  const preview = await Preview.start(t);
  fs.rmSync(preview.path("raw_data"), { recursive: true });
  assert.equal((await preview.waitFor(ANT_PAGE, /cannot read raw_data/)).status, 200);
  assert.equal((await preview.get("/en/stoneshard/index.html")).status, 404);
});

test("a template that never ends is an error that deleting it clears", async (t) => {
  const preview = await Preview.start(t);
  const template = "raw_data/templates/entity.html";
  const loops = "{% for a in range(9999) %}{% for b in range(9999) %}";
  preview.write(template, `${loops}{% set text = "x" * b %}{% endfor %}{% endfor %}`);
  await preview.waitFor(ANT_PAGE, /never ends/);
  fs.rmSync(preview.path(template));
  await preview.waitFor(ANT_PAGE, /^(?!.*statwright-errors)/s);
});

test("folders, fonts, documents and many connections at once are all answered", async (t) => {
  const files = {
    "raw_data/templates/assets/title.woff2": "font",
    "raw_data/templates/assets/manual.pdf": "document",
  };
  const preview = await Preview.start(t, { files });
  const answers = await Promise.all(Array.from({ length: 24 }, () => preview.get(ANT_PAGE)));
  assert.ok(answers.every(({ status }) => status === 200));
  assert.equal((await preview.get("/en?a=b")).headers.location, "/en/?a=b");
  assert.equal((await preview.get("/assets/title.woff2")).headers["content-type"], "font/woff2");
  const { headers } = await preview.get("/assets/manual.pdf");
  assert.equal(headers["content-type"], "application/pdf");
});

test("it serves only the site, only on loopback, and writes nothing", async (t) => {
  const preview = await Preview.start(t, { files: { [SETTINGS]: "" } });
  assert.equal(preview.address.hostname, "127.0.0.1");
  assert.equal((await preview.get("/pt-br/")).status, 200);
  for (const target of ["/statwright.toml", `/../${SETTINGS}`, `/%2e%2e/${SETTINGS}`]) {
    assert.equal((await preview.get(target)).status, 404, target);
  }
  assert.equal((await preview.get("/", { host: "wiki.example" })).status, 403);
  assert.deepEqual(fs.readdirSync(preview.folder), ["raw_data"]);
});
