// Builds a site with the real binary and opens it in Chromium, from disk and under a prefix.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.STATWRIGHT ?? path.join(repository, "target/debug/statwright");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "statwright-"));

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

const onPath = (name) =>
  process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name));
const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(fs.existsSync);
assert.ok(executablePath, "install Chromium, or set CHROMIUM to its path");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-background-networking"],
});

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

/** A new page at `address`. `options` are Playwright's, such as `viewport` and `colorScheme`. */
export async function open(address, { expectErrors = false, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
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
