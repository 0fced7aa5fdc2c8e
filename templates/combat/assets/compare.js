// The compare page: the choice of units, which lives in the address.
"use strict";

/* global CombatResults, CombatParts, CombatFigures, CombatPairs */
(() => {
  const { element, byId } = Site;
  const { t, problem, findUnits, unknownUnit, pickerChoice, setTitle } = CombatParts;
  const MAX_UNITS = 4;
  /** @type {UnitChoice[]} */
  const all = JSON.parse(byId("choices", HTMLScriptElement).textContent);
  const input = byId("add", HTMLInputElement);
  const notices = byId("notices", HTMLElement);
  const results = byId("results", HTMLElement);
  /** @type {UnitChoice[]} */
  let chosen = [];
  /** @type {string | null} The address's list of units as it was last drawn. */
  let drawnList = null;

  function listInAddress() {
    return new URLSearchParams(location.search).getAll("units").join(",");
  }

  /** @param {string[]} words Each names a unit. */
  function choose(words) {
    const parameters = new URLSearchParams(location.search);
    if (words.length) parameters.set("units", words.join(","));
    else parameters.delete("units");
    Site.setAddress(parameters, { push: true });
    show();
    input.focus();
  }

  /**
   * @param {UnitChoice} unit
   * @param {number} index
   */
  function chip(unit, index) {
    const label = t("compare-remove", { name: unit.name });
    const remove = element("button", { type: "button", "aria-label": label }, "×");
    remove.addEventListener("click", () => {
      choose(chosen.toSpliced(index, 1).map(({ stem }) => stem));
    });
    return element("li", {}, unit.name, remove);
  }

  /**
   * Sets `chosen` from the words of the address, and says what is wrong with them.
   * @param {string[]} given
   */
  function readWords(given) {
    const words = given.slice(0, MAX_UNITS);
    chosen = [];
    notices.replaceChildren();
    for (const [index, typed] of words.entries()) {
      const found = findUnits(all, typed);
      if (found.length === 1) chosen.push(found[0]);
      else notices.append(unknownUnit(all, typed, (unit) => choose(words.with(index, unit.stem))));
    }
    if (given.length > MAX_UNITS) {
      notices.append(problem(t("compare-too-many", { given: given.length })));
    } else if (chosen.length === MAX_UNITS) {
      notices.append(element("p", { class: "muted small" }, t("compare-full")));
    } else if (chosen.length === 1) {
      notices.append(element("p", { class: "callout" }, t("compare-need-more")));
    }
  }

  /** @param {LoadedUnit[]} units */
  function sectionsOf(units) {
    if (units.length === 0) return [];
    if (units.length === 1) return [CombatFigures.sideBySide(units)];
    if (units.length === 2) return CombatPairs.single(units[0], units[1]);
    return CombatPairs.several(units);
  }

  async function show() {
    // A jump within the page, such as the skip link's, is a step in the history too.
    const list = listInAddress();
    if (list === drawnList) return;
    drawnList = list;
    const words = list.split(",").map((word) => word.trim());
    readWords(words.filter(Boolean));
    byId("chosen", HTMLElement).replaceChildren(...chosen.map(chip));
    byId("example", HTMLElement).hidden = chosen.length > 0;
    const names = chosen.map((unit) => unit.name);
    const [a, b] = names;
    setTitle(names.length === 2 ? t("compare-pair", { a, b }) : names.join(", "));

    // The old results go at once, or they would stand under the new names while a script loads.
    results.replaceChildren(element("p", { class: "muted" }, t("compare-loading")));
    results.ariaBusy = "true";
    let sections;
    try {
      sections = sectionsOf(await Promise.all(chosen.map(CombatResults.load)));
    } catch {
      sections = [problem(t("compare-load-failed"))];
    }
    if (drawnList !== list) return;
    results.replaceChildren(...sections);
    results.ariaBusy = "false";
    Tables.enhance(results);
  }

  const offers = all.map(pickerChoice);
  Picker.attach(input, {
    browse: true,
    choices: () => offers.filter(({ unit }) => !chosen.includes(unit)),
    pick: ({ unit }) => {
      if (chosen.length < MAX_UNITS) choose([...chosen, unit].map(({ stem }) => stem));
      else notices.replaceChildren(problem(t("compare-full")));
    },
  });
  addEventListener("popstate", show);
  show();
})();
