// A reader stays in the rule set that they chose, and is told what it lacks.
import assert from "node:assert/strict";
import { test } from "node:test";

import { follow, waitForResults } from "./combat-support.js";
import { unitFile, writeMod } from "./kingdoms-mod.js";
import { buildSite, open } from "./support.js";

const FILES = {
  "units/both.fbi": unitFile({ unitname: "both", name: "Both" }),
  "units/older.fbi": unitFile({ unitname: "older", name: "Older", buildcost: 50 }),
  "unitscb/both.fbi": unitFile({ unitname: "both", name: "Both" }),
  "unitscb/newer.fbi": unitFile({ unitname: "crenew", name: "Newer & Co", side: "cre" }),
};
const { bases } = await buildSite(writeMod(FILES));
const PAGES = `${bases.disk}en/kingdoms/`;

test("the overview and the method keep the reader's rule set", async () => {
  for (const rules of ["standard", "crusades"]) {
    const page = await open(`${PAGES}${rules}/units/both.html`);
    for (const entry of ["Method", "Overview", "Units"]) {
      await follow(page, `.subnav a:text("${entry}")`);
    }
    assert.equal(page.url(), `${PAGES}${rules}/index.html`);
  }
});

test("the switch says which unit or faction the other rule set lacks", async () => {
  const cases = { "units/crenew.html": "Newer & Co", "maps/cre/ara.html": "Creon" };
  for (const [path, name] of Object.entries(cases)) {
    const page = await open(`${PAGES}crusades/${path}`);
    await follow(page, "text=Standard rules");
    assert.equal(await page.innerText("#missing"), `${name} is not in the Standard rules.`);
    assert.ok(!page.url().includes("?"));
  }
  const page = await open(`${PAGES}crusades/compare.html?units=both,crenew`);
  await follow(page, "text=Standard rules");
  await waitForResults(page);
  assert.match(await page.innerText("#notices .error"), /^Newer & Co is not in this rule set\.$/);
});
