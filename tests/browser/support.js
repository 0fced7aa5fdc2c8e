// Builds a site with the real binary and opens it in a browser, from disk and under a prefix.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import AxeBuilder from "@axe-core/playwright";
import { chromium, firefox } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.STATWRIGHT ?? path.join(repository, "target/debug/statwright");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "statwright-"));
export const isFirefox = process.env.TEST_BROWSER === "firefox";

/** The options of a test that needs a download, print or a system setting, which that driver lacks. */
export const ONLY_CHROMIUM = { skip: isFirefox };

const PREFIX = "/some/prefix/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const OWN_ADDRESS = /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/;
const servers = [];
const faults = [];

/** The first of these programs that is on the PATH. */
function findProgram(names) {
  for (const name of names) {
    for (const folder of process.env.PATH.split(path.delimiter)) {
      if (fs.existsSync(path.join(folder, name))) return path.join(folder, name);
    }
  }
  assert.fail(`install one of ${names.join(", ")}`);
}

/**
 * Chromium, or with `TEST_BROWSER=firefox` the system's own Firefox, driven through WebDriver BiDi.
 *
 * playwright-core is held at 1.62 for that: 1.66 sends a command that Firefox ESR 153 lacks.
 */
function launchBrowser() {
  if (isFirefox) {
    const executablePath = process.env.FIREFOX ?? findProgram(["firefox-esr", "firefox"]);
    return firefox.launch({ executablePath, channel: "moz-firefox" });
  }
  const executablePath =
    process.env.CHROMIUM ?? findProgram(["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}

const browser = await launchBrowser();

after(async () => {
  await browser.close();
  servers.forEach((server) => server.close());
  fs.rmSync(scratch, { recursive: true, force: true });
  assert.deepEqual(faults, [], "no page throws, logs an error or asks another host");
});

/** Runs the binary and returns its standard output. With no input it reads the sample. */
export function statwright(...args) {
  return execFileSync(binary, args, {
    cwd: scratch,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

/**
 * Builds the site of the inputs, or of the sample. `bases` holds its address from disk and under a
 * prefix on a server.
 */
export async function buildSite(...inputs) {
  const output = fs.mkdtempSync(path.join(scratch, "out-"));
  statwright("build", ...inputs, "--only", "site", "-o", output);
  const folder = path.join(output, "site");
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = path.join(folder, pathname.slice(PREFIX.length));
    if (!pathname.startsWith(PREFIX) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "text/plain" })
      .end(fs.readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  servers.push(server);
  return {
    folder,
    bases: {
      disk: `${pathToFileURL(folder)}/`,
      prefix: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    },
  };
}

/** Stands in for `page.fill`, which does not work on a number's field in Firefox. */
async function typeOver(page, selector, text) {
  await page.focus(selector);
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await page.keyboard.type(text);
}

/** A new page at `address`. `options` are Playwright's, such as `viewport` and `colorScheme`. */
export async function open(address, { expectErrors = false, ...options } = {}) {
  const context = await browser.newContext(options);
  if (isFirefox && options.colorScheme === "dark") {
    // Firefox cannot be told the system's theme, so it gets the one that the site's button sets.
    await context.addInitScript(() => {
      try {
        localStorage["statwright-theme"] ??= "dark";
      } catch {
        // The blank page that a tab starts with has no storage.
      }
    });
  }
  const page = await context.newPage();
  if (isFirefox) page.fill = (selector, text) => typeOver(page, selector, text);
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
  page.on("console", (message) => {
    if (message.type() !== "error" || expectErrors) return;
    faults.push(`${page.url()}: ${message.text()}`);
  });
  page.on("request", (request) => {
    if (!OWN_ADDRESS.test(request.url())) faults.push(request.url());
  });
  await page.goto(address);
  return page;
}

/** Fails on any serious or critical accessibility finding, and on sideways scrolling. */
export async function assertAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    page.url(),
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${page.url()} is wider than the screen`,
  );
}

/** Seeded whole numbers: `next(low, high)` includes both ends. */
export function random(seed) {
  return (low, high) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((seed / 2 ** 32) * (high - low + 1));
  };
}
