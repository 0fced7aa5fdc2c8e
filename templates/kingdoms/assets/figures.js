// The compare page's two tables: the units' figures side by side, and their times against each other.
"use strict";

/* global KingdomsParts */
/* exported KingdomsFigures */
const KingdomsFigures = (() => {
  const { element } = Site;
  const { t, sentence, mark, costMark, result, weaponName, table } = KingdomsParts;
  /**
   * Each figure, and how to pick the best of it. A heal time means nothing without the build time, so it has no best.
   * @type {["hp" | "cost" | OptionalFigure, ((...values: number[]) => number) | null][]}
   */
  const FIGURES = [
    ["hp", Math.max],
    ["cost", Math.min],
    ["build_time", Math.min],
    ["speed", Math.max],
    ["sight", Math.max],
    ["longest_range", Math.max],
    ["heal_time", null],
    ["max_mana", Math.max],
    ["mana_recharge", Math.max],
  ];

  /** @param {LoadedUnit} unit */
  function link(unit) {
    return element(
      "span",
      {},
      element("a", { href: `units/${unit.stem}.html` }, unit.name),
      element("small", {}, unit.side_name),
    );
  }

  /**
   * @param {LoadedUnit[]} units
   * @param {(typeof FIGURES)[number]} figure
   */
  function figureCells(units, [key, pick]) {
    // A placeholder is no price, so it is never the best one.
    const rivals = units.filter((unit) => key !== "cost" || !unit.placeholder_cost);
    const values = rivals.flatMap((unit) => unit[key] ?? []);
    const best = pick && rivals.some((unit) => unit[key] !== values[0]) ? pick(...values) : NaN;
    return units.map((unit) => {
      const value = unit[key];
      const isBest = value === best && rivals.includes(unit);
      const badge =
        isBest &&
        element("span", {
          class: "best-mark",
          role: "img",
          "aria-label": t("compare-best"),
          title: t("compare-best"),
        });
      return element(
        "td",
        { class: isBest && "best" },
        value === null ? "—" : Site.number(value, 3),
        key === "cost" && costMark(unit),
        badge,
      );
    });
  }

  /** @param {LoadedUnit} unit */
  function weaponsCell({ weapons }) {
    const items = weapons.map((weapon) => {
      const pace =
        weapon.damage === null
          ? t("use-stun")
          : t("compare-weapon", { damage: weapon.damage, reload: weapon.reload });
      return element("li", {}, weaponName(weapon), element("small", {}, pace));
    });
    return element("td", {}, items.length ? element("ul", {}, ...items) : t("word-no-weapons"));
  }

  /**
   * @param {string} title
   * @param {string} lead
   * @param {HTMLElement} frame
   * @param {LoadedUnit[]} units
   */
  function section(title, lead, frame, units) {
    frame.style.setProperty("--columns", String(units.length + 1));
    return element(
      "section",
      {},
      element("h2", {}, t(title)),
      element("p", { class: "muted" }, t(lead)),
      frame,
    );
  }

  /** @param {LoadedUnit[]} units */
  function sideBySide(units) {
    /** @type {(key: string, cells: HTMLTableCellElement[]) => [string, ...HTMLTableCellElement[]]} */
    const row = (key, cells) => [t(`word-${key}`), ...cells];
    /** @type {(text: (unit: LoadedUnit) => string | null) => HTMLTableCellElement[]} */
    const words = (text) => units.map((unit) => element("td", {}, text(unit) || "—"));
    const rows = [
      ...FIGURES.filter(([key]) => units.some((unit) => unit[key] !== null)).map((figure) =>
        row(figure[0], figureCells(units, figure)),
      ),
      row(
        "category",
        words((unit) => unit.category),
      ),
      row(
        "traits",
        words((unit) => unit.traits.map((word) => t(`word-${word}`)).join(", ")),
      ),
      row("weapons", units.map(weaponsCell)),
    ];
    return section(
      "compare-figures",
      "compare-figures-lead",
      table("figures", [t("compare-figure"), ...units.map(link)], rows),
      units,
    );
  }

  /** @param {Matchup} matchup */
  function timeCell(matchup) {
    const { kill, status } = matchup;
    if (!kill) return element("td", { class: "muted" }, t(`word-${status}`), mark(matchup));
    const hits = element(
      "small",
      {},
      ...sentence("compare-hits", { hits: result("hits", Site.number(kill.hits), matchup) }),
    );
    return element(
      "td",
      {},
      ...sentence("word-seconds", {
        seconds: result("seconds", Site.number(kill.seconds, 3), matchup),
      }),
      hits,
    );
  }

  /** @param {LoadedUnit[]} units */
  function times(units) {
    /** @type {(attacker: LoadedUnit) => [string, ...HTMLTableCellElement[]]} */
    const row = (attacker) => [
      attacker.name,
      ...units.map((other) =>
        other === attacker ? element("td", {}, "—") : timeCell(attacker.against(other)),
      ),
    ];
    const frame = table(
      "times",
      [t("compare-attacker"), ...units.map((unit) => unit.name)],
      units.map(row),
    );
    return section("compare-times", "compare-times-lead", frame, units);
  }

  return { sideBySide, times };
})();
