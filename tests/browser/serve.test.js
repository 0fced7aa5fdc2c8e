// A modder edits under `statwright serve`, slips, and recovers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, test } from "node:test";

import { binary, open, repository, scratch } from "./support.js";

const project = path.join(scratch, "project");
fs.cpSync(path.join(repository, "raw_data"), project, { recursive: true });
const server = spawn(binary, ["serve", project, "--port", "0"], {
  cwd: scratch,
  stdio: ["ignore", "pipe", "ignore"],
});
after(() => server.kill());
const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);

function edit(name, old, replacement) {
  const file = path.join(project, name);
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(old, replacement));
}

test("the page follows an edit, shows an error over the last good site, and recovers", async () => {
  const page = await open(`${address}en/kingdoms/crusades/units/arasword.html`);
  const [errors, stats] = [page.locator("#statwright-errors"), page.locator(".stats").first()];
  const unit = "kingdoms/unitscb/arasword.fbi";
  edit(unit, "3000", "2512");
  await stats.getByText("2512").waitFor();

  edit(unit, "2512", "25o0");
  assert.match(await errors.textContent(), /arasword\.fbi:\d+.*25o0/s);
  assert.match(await stats.textContent(), /2512/);
  edit(unit, "25o0", "2534");
  await stats.getByText("2534").waitFor();
  assert.equal(await errors.count(), 0);

  fs.mkdirSync(path.join(project, "templates"));
  fs.writeFileSync(path.join(project, "templates/entity.html"), "\n{{ nonsense }}");
  assert.match(await errors.textContent(), /entity\.html:2/);
  assert.match(await stats.textContent(), /2534/);
});

test("it serves only the site, and only on loopback", async () => {
  const { hostname, port } = new URL(address);
  assert.equal(hostname, "127.0.0.1");
  const status = async (target, headers = {}) => {
    const [response] = await once(
      http.get({ hostname, port, path: target, headers, agent: false }),
      "response",
    );
    response.resume();
    return response.statusCode;
  };
  assert.equal(await status("/pt-br/"), 200);
  for (const target of [
    "/statwright.toml",
    "/../project/statwright.toml",
    "/%2e%2e/project/statwright.toml",
  ]) {
    assert.equal(await status(target), 404, target);
  }
  assert.equal(await status("/", { host: "wiki.example" }), 403);
  assert.ok(!fs.existsSync(path.join(scratch, "out")));
});
