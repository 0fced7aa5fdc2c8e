// The calculator's answer: the total, each level, and the odds of rolling.
"use strict";

/* global HitPoints, HitPointRequest */
/* exported HitPointResults */
const HitPointResults = (() => {
  const { t, element } = Site;
  const { min, max, mean } = HitPoints;
  const { rulebook } = HitPointRequest;
  /** Columns lower than this share of the tallest would not show, and would squeeze the others. */
  const FAINTEST_COLUMN = 1e-3;

  /** @param {DndChances} chances */
  const range = (chances) =>
    chances.length === 1
      ? Site.number(min(chances))
      : `${Site.number(min(chances))}–${Site.number(max(chances))}`;
  /** @param {number} value */
  const signed = (value) => (value < 0 ? "" : "+") + Site.number(value);
  /** @param {...(Node | string | false)} content */
  const figure = (...content) => element("td", { class: "num" }, ...content);

  /**
   * Never rounds a chance to none or to all.
   * @param {number} chance
   */
  function percent(chance) {
    if (chance === 0 || chance === 1) return `${chance * 100}%`;
    if (chance < 0.001) return `<${Site.number(0.1)}%`;
    return chance >= 0.999 ? `>${Site.number(99.9)}%` : `${Site.fixed(chance * 100, 1)}%`;
  }

  /**
   * @param {string} name
   * @param {string[]} headers
   * @param {number} firstFigure The first column of numbers.
   * @param {HTMLElement[]} rows
   */
  function table(name, headers, firstFigure, rows) {
    const cells = headers.map((text, index) =>
      element("th", { scope: "col", class: index >= firstFigure && "num" }, text),
    );
    const head = element("thead", {}, element("tr", {}, ...cells));
    return element(
      "div",
      { class: "table", "data-name": name },
      element("table", { id: name }, head, element("tbody", {}, ...rows)),
    );
  }

  /**
   * @param {DndCharacter} character
   * @param {DndBreakdown} breakdown
   */
  function verdict(character, { total, modifier, levels }) {
    const isCertain = total.length === 1;
    const classes = new Map(levels.map((level) => [level.class, level.classLevel]));
    const who = [...classes].map(([{ name }, level]) => `${name} ${level}`).join(" / ");
    const caption = isCertain
      ? t("dnd-js-total")
      : t("dnd-js-total-rolled", { min: min(total), max: max(total) });
    return element(
      "div",
      { class: "card total" },
      element(
        "p",
        {},
        element("strong", { id: "hp" }, isCertain ? range(total) : Site.fixed(mean(total), 1)),
        ` ${caption}`,
      ),
      element(
        "p",
        { class: "muted small" },
        t("dnd-js-who", { who, con: character.con, modifier: signed(modifier) }),
      ),
    );
  }

  /** @param {DndBreakdown} breakdown */
  function levelByLevel({ levels, once, modifier }) {
    const rows = levels.map((level, index) => {
      const source =
        level.source === "first-level" || level.source === "rolled"
          ? `dnd-js-${level.source}`
          : `dnd-js-method-${level.source}`;
      const die = element(
        "small",
        {},
        `d${level.class.hit_die}`,
        element("span", {}, ` · ${t(source)}`),
      );
      return element(
        "tr",
        {},
        element("th", { scope: "row" }, String(index + 1)),
        element("td", {}, `${level.class.name}\u00a0${level.classLevel} `, die),
        figure(range(level.face)),
        figure(signed(modifier)),
        figure(level.bonus !== 0 && signed(level.bonus)),
        figure(
          range(level.gain),
          level.minimumApplies && element("a", { class: "mark", href: "#minimum" }, "*"),
        ),
        figure(range(level.soFar)),
      );
    });
    let soFar = levels[levels.length - 1].soFar;
    for (const bonus of once) {
      soFar = HitPoints.map(soFar, (hp) => hp + bonus.once);
      const figures = ["", "", signed(bonus.once), Site.number(bonus.once), range(soFar)].map(
        (text) => figure(text),
      );
      rows.push(
        element(
          "tr",
          {},
          element("th", { scope: "row" }, "—"),
          element("td", {}, bonus.name),
          ...figures,
        ),
      );
    }
    const headers = ["level", "class", "die", "modifier-short", "bonus", "gain", "so-far"].map(
      (key) => t(`dnd-js-${key}`),
    );
    const note = element("p", { id: "minimum", class: "muted small" }, t("dnd-js-minimum-note"));
    const notes = levels.some((level) => level.minimumApplies) ? [note] : [];
    return [
      element("h2", {}, t("dnd-js-levels-title")),
      table("breakdown", headers, 2, rows),
      ...notes,
    ];
  }

  /**
   * @param {DndChances} total
   * @param {number} fixedHp
   * @param {string} method
   */
  function chart(total, fixedHp, method) {
    const tallest = Math.max(...total.map(([, chance]) => chance));
    /** @type {[number, number][]} */
    const points = total
      .filter(([, chance]) => chance >= tallest * FAINTEST_COLUMN)
      .map(([hp, chance]) => [hp, chance * 100]);
    return Charts.figure({
      label: t("dnd-js-chart-label", { method }),
      xLabel: t("dnd-js-hit-points"),
      yLabel: t("dnd-js-chart-chance"),
      series: [
        {
          label: t("dnd-js-chart-above"),
          columns: true,
          points: points.filter(([hp]) => hp > fixedHp),
        },
        {
          label: t("dnd-js-chart-not-above"),
          columns: true,
          points: points.filter(([hp]) => hp <= fixedHp),
        },
      ],
      // Between the columns, so that all to its right beats it.
      guides: [{ x: fixedHp + 0.5, label: t("dnd-js-chart-fixed", { hp: fixedHp }) }],
    });
  }

  /**
   * @param {DndCharacter} character
   * @param {{id: string, is_random: boolean}} chosen
   */
  function shouldIRoll(character, chosen) {
    const heading = element("h2", {}, t("dnd-js-roll-title"));
    if (character.rolls.length === character.levels.length - 1)
      return [heading, element("p", {}, t("dnd-js-nothing-to-roll"))];

    const totals = Object.fromEntries(
      rulebook.methods.map(({ id }) => [id, HitPoints.breakdown(character, id).total]),
    );
    const fixedHp = min(totals.fixed);
    const rows = Object.entries(totals).map(([id, total]) =>
      element(
        "tr",
        { "aria-current": id === chosen.id && "true" },
        element("th", { scope: "row" }, t(`dnd-js-method-${id}`)),
        figure(Site.fixed(mean(total), 2)),
        figure(percent(HitPoints.against(total, fixedHp).above)),
        figure(range(total)),
        ...rulebook.percentiles.map((share) =>
          figure(Site.number(HitPoints.percentile(total, share))),
        ),
      ),
    );
    const headers = ["method", "mean", "beats-fixed", "range"].map((key) => t(`dnd-js-${key}`));
    headers.push(...rulebook.percentiles.map((share) => `P${share}`));

    const charted = chosen.is_random ? chosen.id : "roll";
    const [total, method] = [totals[charted], t(`dnd-js-method-${charted}`)];
    const { above, equal, below } = HitPoints.against(total, fixedHp);
    const advice = ["fixed", "either", "roll"][Math.sign(mean(total) - fixedHp) + 1];
    const values = {
      method,
      mean: Site.number(mean(total), 2),
      fixed: fixedHp,
      above: percent(above),
      equal: percent(equal),
      below: percent(below),
    };
    return [
      heading,
      element(
        "p",
        { id: "advice" },
        element("strong", {}, t(`dnd-js-advice-${advice}`)),
        ` ${t("dnd-js-odds", values)}`,
      ),
      element("div", { class: "card" }, chart(total, fixedHp, method)),
      table("methods", headers, 1, rows),
      element("p", { class: "muted small" }, t("dnd-js-percentile-note")),
    ];
  }

  return { verdict, levelByLevel, shouldIRoll };
})();
