// The battle page. The address holds the two armies and the options. The form only changes the
// address, and `show` then draws the page from it.
"use strict";

/* global CombatParts, BattleSimulator, BattleAddress, BattleReport, ReplayPlayer */
(() => {
  const { element, byId } = Site;
  const { t, problem, portrait, findUnits, unknownUnit, pickerChoice, setTitle } = CombatParts;
  const { readArmy, armyChange } = BattleAddress;
  const { MAX_UNITS } = BattleSimulator;
  const SIDES = [0, 1];
  /** How many of a unit the first pick brings. */
  const FIRST_COUNT = 10;
  /** @type {(ChosenSquad["choice"] & {cost: number})[]} */
  const all = JSON.parse(byId("choices", HTMLScriptElement).textContent);
  const notices = byId("notices", HTMLElement);
  const results = byId("results", HTMLElement);
  const firstQuery = location.search;
  /** @type {string | null} The address's query as it was last drawn. */
  let drawnQuery = null;

  /** @param {Record<string, string>} changes */
  function change(changes) {
    BattleAddress.write(changes, { push: true });
    show();
  }

  /**
   * The unit that a squad names, if it names just one.
   * @param {TypedSquad} squad
   */
  function unitOf(squad) {
    const found = findUnits(all, squad.word);
    return found.length === 1 ? found[0] : null;
  }

  /** @param {number} side */
  function armyCost(side) {
    let cost = 0;
    for (const squad of readArmy(side)) {
      cost += (unitOf(squad)?.cost ?? 0) * (Number(squad.count) || 0);
    }
    return cost;
  }

  /**
   * Replaces one squad of an army, or removes it.
   * @param {number} side
   * @param {number} index
   * @param {Partial<TypedSquad> | null} changes
   */
  function changeSquad(side, index, changes) {
    const squads = readArmy(side);
    if (changes) squads[index] = { ...squads[index], ...changes };
    else squads.splice(index, 1);
    change(armyChange(side, squads));
  }

  /** @param {number} count */
  function clampCount(count) {
    return String(Math.min(Math.max(Math.round(count), 1), MAX_UNITS));
  }

  /**
   * An army's first unit comes in the number that costs as much as the other army.
   * @param {number} side
   * @param {(typeof all)[number]} unit
   */
  function addUnit(side, unit) {
    const squads = readArmy(side);
    const known = squads.find((squad) => unitOf(squad) === unit);
    const budget = armyCost(1 - side);
    if (known) {
      known.count = clampCount((Number(known.count) || 0) + 1);
    } else if (squads.length) {
      squads.push({ word: unit.stem, count: "1" });
    } else {
      const count = budget > 0 && unit.cost > 0 ? budget / unit.cost : FIRST_COUNT;
      squads.push({ word: unit.stem, count: clampCount(count) });
    }
    change(armyChange(side, squads));
  }

  /**
   * Scales an army, so that it costs about as much as the other.
   * @param {number} side
   */
  function matchCost(side) {
    const factor = armyCost(1 - side) / armyCost(side);
    const squads = readArmy(side);
    for (const squad of squads) squad.count = clampCount((Number(squad.count) || 1) * factor);
    change(armyChange(side, squads));
  }

  /**
   * @param {number} side
   * @param {number} index
   * @param {UnitChoice} unit
   */
  function squadRow(side, index, unit) {
    const name = unit.name;
    const label = t("battle-page-count", { name });
    const count = element("input", { type: "number", min: 1, max: MAX_UNITS, "aria-label": label });
    count.addEventListener("change", () => changeSquad(side, index, { count: count.value || "0" }));
    const removeLabel = t("compare-remove", { name });
    const remove = element("button", { type: "button", "aria-label": removeLabel }, "×");
    remove.addEventListener("click", () => {
      changeSquad(side, index, null);
      byId(`add-${side}`, HTMLInputElement).focus();
    });
    const link = element("a", { href: `units/${unit.stem}.html` }, portrait(unit), name);
    return element("li", { "data-index": index }, count, link, remove);
  }

  /**
   * Shows an army in the form. Rows are kept while only counts change, so that the focus stays.
   * @param {number} side
   */
  function showArmy(side) {
    const list = byId(`army-${side}`, HTMLElement);
    const squads = readArmy(side);
    const words = squads.map((squad) => squad.word).join(",");
    if (list.dataset.words !== words) {
      list.dataset.words = words;
      list.replaceChildren();
      for (const [index, squad] of squads.entries()) {
        const unit = unitOf(squad);
        if (unit) list.append(squadRow(side, index, unit));
      }
    }
    for (const count of list.querySelectorAll("input")) {
      count.value = squads[Number(count.parentElement?.dataset.index)].count;
    }
    const cost = armyCost(side);
    byId(`cost-${side}`, HTMLElement).textContent = Site.number(cost, 1);
    byId(`match-${side}`, HTMLButtonElement).hidden = !(cost > 0 && armyCost(1 - side) > 0);
  }

  /**
   * The valid squads of an army. What is wrong with the others goes into the notices.
   * @param {number} side
   * @returns {ChosenSquad[]}
   */
  function checkArmy(side) {
    const army = [];
    let size = 0;
    for (const [index, squad] of readArmy(side).entries()) {
      const choice = unitOf(squad);
      if (!choice) {
        const remove = element("button", { type: "button" }, t("battle-page-leave-out"));
        remove.addEventListener("click", () => changeSquad(side, index, null));
        const notice = unknownUnit(all, squad.word, ({ stem }) =>
          changeSquad(side, index, { word: stem }),
        );
        notice.append(remove);
        notices.append(notice);
        continue;
      }
      try {
        const expected = { label: choice.name, min: 1, max: MAX_UNITS };
        const count = BattleAddress.readNumber(squad.count, expected) ?? 1;
        army.push({ choice, count });
        size += count;
      } catch (error) {
        showRangeError(error);
      }
    }
    if (size > MAX_UNITS) {
      notices.append(problem(t("battle-page-too-many", { size, max: MAX_UNITS })));
    }
    return army;
  }

  /** @param {unknown} error */
  function showRangeError(error) {
    if (!(error instanceof RangeError)) throw error;
    notices.append(problem(error.message));
  }

  /**
   * @param {ChosenSquad} squad
   * @returns {Promise<LoadedSquad>}
   */
  async function load(squad) {
    const { scripts, scope } = byId("battle", HTMLElement).dataset;
    const name = `${scope}/battle/${squad.choice.stem}`;
    return { ...squad, data: await Site.load(`${scripts}${name}.js`, name) };
  }

  /** @param {LoadedSquad[][]} armies */
  function fight(armies) {
    if (armies.flat().some(({ data }) => data.unit.needs_import)) {
      notices.append(problem(t("battle-needs-import")));
      return;
    }
    const { rules } = armies[0][0].data;
    const simulated = armies.map(BattleReport.forSimulator);
    const options = BattleAddress.readOptions(rules, simulated);
    const result = BattleSimulator.fight(rules, simulated, options);
    if (options.distance === null) {
      byId("distance", HTMLInputElement).placeholder = Site.number(result.distance, 2);
    }
    const asked = Number(BattleAddress.text("trial")) - 1;
    const isTrial = Number.isInteger(asked) && asked >= 0 && asked < result.trials;
    const trial = isTrial ? asked : result.typical_trial;
    results.replaceChildren(
      BattleReport.verdict(result, armies, options),
      ReplayPlayer.create({ armies, options, result, trial, onTrial: rememberTrial }),
      BattleReport.details(result, armies, options),
    );
  }

  /** @param {number} trial */
  function rememberTrial(trial) {
    BattleAddress.write({ trial: String(trial + 1) });
    drawnQuery = location.search;
  }

  function showForm() {
    SIDES.forEach(showArmy);
    byId("distance", HTMLInputElement).value = BattleAddress.text("distance");
    byId("distance", HTMLInputElement).placeholder = "";
    byId("steady", HTMLInputElement).checked = BattleAddress.isOn("steady");
    byId("kite", HTMLInputElement).checked = BattleAddress.isOn("kite");
  }

  /** @param {ChosenSquad[][]} armies */
  async function loadAndFight(armies) {
    const query = drawnQuery;
    const loading = Promise.all(armies.map((army) => Promise.all(army.map(load))));
    const loaded = await loading.catch(() => null);
    // The pause lets the page show the new armies before a large battle holds it up.
    await new Promise((resolve) => setTimeout(resolve));
    if (drawnQuery !== query) return;
    results.replaceChildren();
    try {
      if (loaded) fight(loaded);
      else notices.append(problem(t("compare-load-failed")));
    } catch (error) {
      showRangeError(error);
    }
    results.ariaBusy = "false";
    if (query === firstQuery) bringFieldIntoView();
  }

  /** A reader who follows a link to a battle came to watch it, and on a phone it is far down. */
  function bringFieldIntoView() {
    const field = results.querySelector(".field-view")?.getBoundingClientRect();
    const isMostlyHidden = field && field.top + field.height / 2 > innerHeight;
    if (isMostlyHidden && scrollY === 0 && document.activeElement === document.body) {
      results.scrollIntoView();
    }
  }

  function show() {
    // A jump within the page, such as the skip link's, is a step in the history too.
    if (location.search === drawnQuery) return;
    drawnQuery = location.search;
    notices.replaceChildren();
    showForm();
    const armies = SIDES.map(checkArmy);
    const hasBoth = armies.every((army) => army.length > 0);
    const canFight = hasBoth && !notices.hasChildNodes();
    byId("example", HTMLElement).hidden = armies.flat().length > 0;
    setTitle(canFight ? BattleReport.title(armies) : "");
    results.ariaBusy = String(canFight);
    // Keeping the height while the next battle is fought stops the page from jumping.
    results.style.minHeight = canFight ? `${results.offsetHeight}px` : "";
    results.replaceChildren();
    if (canFight) {
      results.append(element("p", { class: "muted" }, t("battle-page-fighting")));
      loadAndFight(armies);
    } else if (!notices.hasChildNodes() && armies.flat().length > 0) {
      notices.append(element("p", { class: "callout" }, t("battle-page-need-both")));
    }
  }

  const offers = all.map(pickerChoice);
  for (const side of SIDES) {
    Picker.attach(byId(`add-${side}`, HTMLInputElement), {
      browse: true,
      choices: () => offers,
      pick: ({ unit }) => addUnit(side, unit),
    });
    byId(`match-${side}`, HTMLButtonElement).addEventListener("click", () => matchCost(side));
  }
  const distance = byId("distance", HTMLInputElement);
  distance.addEventListener("change", () => change({ distance: distance.value }));
  for (const name of ["steady", "kite"]) {
    const box = byId(name, HTMLInputElement);
    box.addEventListener("change", () => change({ [name]: box.checked ? "1" : "" }));
  }
  addEventListener("popstate", show);
  show();
})();
