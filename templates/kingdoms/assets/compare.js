// The compare page: the choice of units, which lives in the address.
"use strict";

/* global KingdomsResults, KingdomsParts, KingdomsFigures, KingdomsPairs */
(() => {
  const { element, byId } = Site;
  const { t } = KingdomsParts;
  const MOST_UNITS = 4;
  /** @type {UnitChoice[]} */
  const all = JSON.parse(byId("choices", HTMLScriptElement).textContent);
  const input = byId("add", HTMLInputElement);
  const [chips, notices, results, example] = ["chosen", "notices", "results", "example"].map((id) =>
    byId(id, HTMLElement),
  );
  /** @type {UnitChoice[]} */
  let chosen = [];
  /** The address's list as it was last drawn. */
  let drawn = /** @type {string | null} */ (null);

  function listed() {
    return new URLSearchParams(location.search).getAll("units").join(",");
  }

  /**
   * The units that a word of the address may mean: by id, else by name in any language.
   * @param {string} typed
   */
  function find(typed) {
    const byStem = all.filter(({ id, stem }) => [id, stem].includes(typed.toLowerCase()));
    return byStem.length
      ? byStem
      : all.filter(({ name, aliases }) =>
          [name, ...aliases].map(Site.fold).includes(Site.fold(typed)),
        );
  }

  /** @param {string[]} words */
  function go(words) {
    const parameters = new URLSearchParams(location.search);
    if (words.length) parameters.set("units", words.join(","));
    else parameters.delete("units");
    Site.setAddress(parameters, { push: true });
    show();
  }

  /**
   * Says why the word at `at` is no unit, with buttons that put a likely one in its place.
   * @param {string[]} words
   * @param {number} at
   */
  function complaint(words, at) {
    const typed = words[at];
    /** @type {(unit: UnitChoice, label: string) => HTMLElement} */
    const offer = (unit, label) => {
      const button = element("button", { type: "button" }, label);
      button.addEventListener("click", () => {
        go(words.with(at, unit.stem));
        input.focus();
      });
      return button;
    };
    const namesakes = find(typed);
    if (namesakes.length)
      return problem(
        t("compare-ambiguous", { typed }),
        ...namesakes.map((unit) => offer(unit, unit.name)),
      );
    const [near] = find(
      Site.nearest(
        typed,
        all.flatMap(({ id, name }) => [id, name]),
      ) ?? "",
    );
    return problem(
      t("compare-unknown", { typed }),
      near ? offer(near, t("compare-nearest", { name: near.name })) : null,
    );
  }

  /** @param {(string | Node | null)[]} parts */
  function problem(...parts) {
    return element("p", { class: "callout error" }, ...parts);
  }

  /**
   * @param {UnitChoice} unit
   * @param {number} at
   */
  function chip(unit, at) {
    const remove = element(
      "button",
      { type: "button", "aria-label": t("compare-remove", { name: unit.name }) },
      "×",
    );
    remove.addEventListener("click", () => {
      go(chosen.toSpliced(at, 1).map(({ stem }) => stem));
      input.focus();
    });
    return element("li", {}, unit.name, remove);
  }

  async function show() {
    // A jump within the page, such as the skip link's, is a step in the history too.
    if (drawn === listed()) return;
    const list = (drawn = listed());
    const given = list
      .split(",")
      .map((word) => word.trim())
      .filter(Boolean);
    const words = given.slice(0, MOST_UNITS);
    const found = words.map(find);
    chosen = found.filter((units) => units.length === 1).flat();

    const said = words.flatMap((_, at) => (found[at].length === 1 ? [] : complaint(words, at)));
    if (given.length > MOST_UNITS)
      said.push(problem(t("compare-too-many", { given: given.length })));
    else if (chosen.length === MOST_UNITS)
      said.push(element("p", { class: "muted small" }, t("compare-full")));
    else if (chosen.length === 1)
      said.push(element("p", { class: "callout" }, t("compare-need-more")));
    notices.replaceChildren(...said);
    chips.replaceChildren(...chosen.map(chip));
    example.hidden = chosen.length > 0;
    results.ariaBusy = "true";

    const sections = await sectionsOf(chosen).catch(() => [problem(t("compare-load-failed"))]);
    if (drawn !== list) return;
    results.replaceChildren(...sections);
    results.ariaBusy = "false";
    Tables.enhance(results);
  }

  /** @param {UnitChoice[]} choices */
  async function sectionsOf(choices) {
    const units = await Promise.all(choices.map(KingdomsResults.load));
    if (units.length < 2) return units.map((unit) => KingdomsFigures.sideBySide([unit]));
    return units.length === 2
      ? KingdomsPairs.single(units[0], units[1])
      : KingdomsPairs.several(units);
  }

  const offers = all.map((unit) => ({
    unit,
    title: unit.name,
    detail: unit.side_name,
    words: [unit.id, ...unit.aliases].join(" "),
  }));
  Picker.attach(input, {
    browse: true,
    choices: () => offers.filter(({ unit }) => !chosen.includes(unit)),
    pick: ({ unit }) => {
      if (chosen.length < MOST_UNITS) go([...chosen, unit].map(({ stem }) => stem));
      else notices.replaceChildren(problem(t("compare-full")));
    },
  });
  addEventListener("popstate", show);
  show();
})();
