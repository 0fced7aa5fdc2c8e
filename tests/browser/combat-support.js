// Helpers for the tests of a combat game's pages.
import fs from "node:fs";

export const PHONE = { viewport: { width: 390, height: 844 } };

/** Waits until the compare page shows the results for its address. */
export function waitForResults(page) {
  return page.waitForSelector('#results[aria-busy="false"]', { state: "attached" });
}

/** Opens an address of the compare page, and waits for its results. */
export async function compare(page, address) {
  await page.goto(address);
  await waitForResults(page);
}

/** Adds the first unit that the compare page's picker offers for `typed`. */
export async function addUnit(page, typed) {
  await page.fill("#add", typed);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => !document.querySelector("#add").value);
}

export async function chosenNames(page) {
  await waitForResults(page);
  const chips = page.locator("#chosen li");
  return chips.evaluateAll((items) => items.map((item) => item.firstChild.textContent));
}

/** Clicks a link, and waits for the page that it leads to. */
export async function follow(page, selector) {
  await Promise.all([page.waitForEvent("load"), page.click(selector)]);
}

/** Clicks a download button, and returns the file's name and lines. */
export async function download(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  const text = fs.readFileSync(await file.path(), "utf8");
  return { name: file.suggestedFilename(), lines: text.slice(1).trimEnd().split("\r\n") };
}

/** Whether all of an element lies within the window. */
export function isOnScreen(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && right > left;
  });
}
