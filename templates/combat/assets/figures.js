// The compare page's two tables: the units' figures side by side, and their times to kill.
"use strict";

/* global CombatParts */
/* exported CombatFigures */
const CombatFigures = (() => {
  const { element } = Site;
  const { t, optional, sentence, mark, markText, costMark, result } = CombatParts;
  const { weaponName, portrait, table } = CombatParts;

  /**
   * The units with the best value of one figure. It takes two values that differ to have a best,
   * and a placeholder is no price, so it is never the best cost.
   * @param {LoadedUnit[]} units
   * @param {number} index The figure's position in each unit's `figures`.
   */
  function bestUnits(units, index) {
    const { column, better } = units[0].figures[index];
    const rivals = units.filter(
      (unit) => unit.figures[index].value !== null && !(column === "cost" && unit.placeholder_cost),
    );
    const values = rivals.map((unit) => unit.figures[index].value ?? 0);
    if (!better || new Set(values).size < 2) return [];
    const best = better === "higher" ? Math.max(...values) : Math.min(...values);
    return rivals.filter((unit) => unit.figures[index].value === best);
  }

  /**
   * @param {LoadedUnit} unit
   * @param {UnitFigure} figure
   * @param {boolean} isBest
   */
  function figureCell(unit, { column, value }, isBest) {
    if (value === null) return element("td", {}, "—");
    const label = t("compare-best");
    const star = { class: "best-mark", role: "img", "aria-label": label, title: label };
    return element(
      "td",
      { class: isBest && "best" },
      Site.number(value, Math.abs(value) >= 10 ? 1 : 3),
      column === "cost" && costMark(unit),
      isBest && element("span", star),
    );
  }

  /**
   * A figure's label, with what it is measured in.
   * @param {string} column
   */
  function figureLabel(column) {
    const measure = optional(`word-${column}-unit`);
    return measure ? `${t(`word-${column}`)} (${measure})` : t(`word-${column}`);
  }

  /**
   * The positions of the figures that any of the units has.
   * @param {LoadedUnit[]} units
   */
  function shownFigures(units) {
    const shown = [];
    for (const [index, { column }] of units[0].figures.entries()) {
      const hasValue = units.some((unit) => unit.figures[index].value !== null);
      if (hasValue && optional(`word-${column}`)) shown.push(index);
    }
    return shown;
  }

  /** @param {UnitWeapon} weapon */
  function weaponPace({ damage, reload, burst }) {
    if (damage === null) return t("use-stun");
    const values = { damage, burst, reload: Site.number(reload, 3) };
    return t(burst > 1 ? "compare-weapon-burst" : "compare-weapon", values);
  }

  /** @param {LoadedUnit} unit */
  function weaponsCell({ weapons }) {
    if (!weapons.length) return element("td", {}, t("word-no-weapons"));
    const list = element("ul");
    for (const weapon of weapons) {
      const pace = element("small", {}, ` ${weaponPace(weapon)}`);
      list.append(element("li", {}, weaponName(weapon), pace));
    }
    return element("td", {}, list);
  }

  /** @param {LoadedUnit} unit */
  function traitsText(unit) {
    return unit.traits.flatMap((word) => optional(`word-${word}`) ?? []).join(", ");
  }

  /** @param {LoadedUnit} unit */
  function categoryText({ category }) {
    return optional(`category-${category}`) ?? category;
  }

  /** @param {LoadedUnit} unit */
  function unitHeading(unit) {
    return element(
      "span",
      {},
      portrait(unit),
      element("a", { href: `units/${unit.stem}.html` }, unit.name),
      element("small", {}, ` ${unit.side_name}`),
    );
  }

  /**
   * @param {string} key Of the title; the line below it is the message `KEY-lead`.
   * @param {HTMLElement} frame
   * @param {LoadedUnit[]} units
   */
  function section(key, frame, units) {
    frame.style.setProperty("--columns", String(units.length + 1));
    const lead = element("p", { class: "muted" }, t(`${key}-lead`));
    return element("section", {}, element("h2", {}, t(key)), lead, frame);
  }

  /**
   * The download has a row for each unit, and one figure in each cell.
   * @param {LoadedUnit[]} units
   * @returns {CsvRows}
   */
  function figuresDownload(units) {
    const shown = shownFigures(units);
    const weaponCount = Math.max(...units.map((unit) => unit.weapons.length));
    const head = [t("word-unit"), t("word-side"), t("word-category"), t("word-traits")];
    head.push(...shown.map((index) => figureLabel(units[0].figures[index].column)));
    head.push(Site.t("script-marks", { column: t("word-cost") }));
    for (let slot = 1; slot <= weaponCount; slot += 1) {
      const weapon = t("word-slot", { slot });
      head.push(weapon, `${weapon}: ${t("word-damage")}`, `${weapon}: ${t("word-reload")}`);
    }
    const rows = units.map((unit) => {
      /** @type {CsvRows[number]} */
      const row = [unit.name, unit.side_name, categoryText(unit), traitsText(unit)];
      row.push(...shown.map((index) => unit.figures[index].value));
      row.push(unit.placeholder_cost ? "‡" : "");
      for (const weapon of unit.weapons) row.push(weaponName(weapon), weapon.damage, weapon.reload);
      while (row.length < head.length) row.push(null);
      return row;
    });
    return [head, ...rows];
  }

  /** @param {LoadedUnit[]} units */
  function sideBySide(units) {
    /** @type {[string, ...HTMLTableCellElement[]][]} */
    const rows = [];
    for (const index of shownFigures(units)) {
      const best = bestUnits(units, index);
      const cells = units.map((unit) => figureCell(unit, unit.figures[index], best.includes(unit)));
      rows.push([figureLabel(units[0].figures[index].column), ...cells]);
    }
    const words = {
      "word-category": units.map(categoryText),
      "word-traits": units.map(traitsText),
    };
    for (const [key, texts] of Object.entries(words)) {
      if (!texts.some(Boolean)) continue;
      rows.push([t(key), ...texts.map((text) => element("td", {}, text || "—"))]);
    }
    rows.push([t("word-weapons"), ...units.map(weaponsCell)]);

    const frame = table("figures", [t("compare-figure"), ...units.map(unitHeading)], rows);
    Tables.setDownload(frame, () => figuresDownload(units));
    return section("compare-figures", frame, units);
  }

  /**
   * @param {LoadedUnit} attacker
   * @param {LoadedUnit} defender
   */
  function timeCell(attacker, defender) {
    if (attacker === defender) return element("td", {}, "—");
    const matchup = attacker.against(defender);
    const { kill, status } = matchup;
    if (!kill) return element("td", { class: "muted" }, t(`word-${status}`), mark(matchup));
    const seconds = result("seconds", Site.number(kill.seconds, 3), matchup);
    const hits = result("hits", Site.number(kill.hits), matchup);
    return element(
      "td",
      {},
      ...sentence("word-seconds", { seconds }),
      element("small", {}, " ", ...sentence("compare-hits", { hits })),
    );
  }

  /**
   * The download has a row for each attack.
   * @param {LoadedUnit[]} units
   * @returns {CsvRows}
   */
  function timesDownload(units) {
    const keys = ["compare-attacker", "word-target", "compare-chart-time", "word-hits"];
    /** @type {CsvRows} */
    const rows = [[...keys, "word-marks", "word-remark"].map((key) => t(key))];
    for (const attacker of units) {
      for (const defender of units.filter((unit) => unit !== attacker)) {
        const matchup = attacker.against(defender);
        const { kill, status } = matchup;
        const figures = kill ? [Site.number(kill.seconds, 3), kill.hits] : [null, null];
        const remark = kill ? "" : t(`word-${status}`);
        rows.push([attacker.name, defender.name, ...figures, markText(matchup), remark]);
      }
    }
    return rows;
  }

  /** @param {LoadedUnit[]} units */
  function times(units) {
    /** @type {[string, ...HTMLTableCellElement[]][]} */
    const rows = units.map((unit) => [unit.name, ...units.map((other) => timeCell(unit, other))]);
    const frame = table("times", [t("compare-attacker"), ...units.map((unit) => unit.name)], rows);
    Tables.setDownload(frame, () => timesDownload(units));
    return section("compare-times", frame, units);
  }

  return { sideBySide, times };
})();
