// A battle's result in words and figures. The battle page and `battle --replay` both show it.
"use strict";

/**
 * @typedef {object} BattleData What src/combat/pages/battles.rs writes for one unit.
 * @property {BattleRules} rules
 * @property {BattleUnit} unit
 * @property {Record<number, string>} weapons Their names, by slot.
 *
 * @typedef {ChosenSquad & {data: BattleData}} LoadedSquad
 */

/* global CombatParts */
/* exported BattleReport */
const BattleReport = (() => {
  const { element } = Site;
  const { t, optional } = CombatParts;

  /**
   * An army as the simulator takes it.
   * @param {LoadedSquad[]} army
   * @returns {BattleArmy}
   */
  function forSimulator(army) {
    return army.map(({ data, count }) => ({ unit: data.unit, count }));
  }

  /**
   * "10 × Swordsman + 4 × Archer".
   * @param {ChosenSquad[]} army
   */
  function armyName(army) {
    return army.map(({ choice, count }) => `${Site.number(count)} × ${choice.name}`).join(" + ");
  }

  /** @param {ChosenSquad[][]} armies */
  function title(armies) {
    return t("compare-pair", { a: armyName(armies[0]), b: armyName(armies[1]) });
  }

  /**
   * A share in whole percent. Only none is 0%, and only all is 100%.
   * @param {number} share
   */
  function percent(share) {
    if (share > 0 && share < 0.005) return "<1%";
    if (share < 1 && share >= 0.995) return ">99%";
    return `${Site.fixed(share * 100, 0)}%`;
  }

  /**
   * @param {BattleResult} result
   * @param {ChosenSquad[][]} armies
   * @param {BattleOptions} options
   */
  function headline(result, armies, options) {
    const leader = result.win >= result.loss ? 0 : 1;
    const values = {
      winner: armyName(armies[leader]),
      loser: armyName(armies[1 - leader]),
      share: percent(Math.max(result.win, result.loss)),
      margin: Site.fixed(result.margin * 100, 0),
    };
    if (result.verdict === "unknown") return t("battle-says-unknown");
    if (result.verdict === "none") return t("battle-says-none");
    if (result.draw === 1) return t("battle-says-draw", values);
    if (options.steady) return t("battle-says-steady-win", values);
    return t(result.verdict === "close" ? "battle-says-close" : "battle-says-win", values);
  }

  /**
   * A bar that the two armies and the draws share.
   * @param {BattleResult} result
   */
  function oddsBar({ win, draw, loss }) {
    const bar = element("div", { class: "odds", "aria-hidden": "true" });
    for (const [name, share] of Object.entries({ "army-0": win, drawn: draw, "army-1": loss })) {
      if (!share) continue;
      const part = element("span", { class: name }, share >= 0.1 && percent(share));
      part.style.flexGrow = String(share);
      bar.append(part);
    }
    return bar;
  }

  /**
   * @param {string} key Of its label.
   * @param {string} name Its field in the JSON of `battle`.
   * @param {string} text
   */
  function fact(key, name, text) {
    const value = element("dd", { "data-result": name }, text);
    return element("div", {}, element("dt", {}, t(`battle-heading-${key}`)), value);
  }

  /**
   * @param {BattleResult} result
   * @param {LoadedSquad[]} army
   * @param {number} side
   */
  function armyFigures(result, army, side) {
    const { cost, survivors, hp_left: hpLeft } = result.armies[side];
    let all = 0;
    for (const squad of army) all += squad.count;
    const alive = t("battle-survivors", { survivors: Site.number(survivors, 1), all });
    const figures = element(
      "dl",
      { class: "facts" },
      fact("wins", "win", percent(side === 0 ? result.win : result.loss)),
      fact("survivors", "survivors", alive),
      fact("hp-left", "hp_left", Site.fixed(hpLeft, 0)),
      fact("cost", "cost", Site.number(cost, 1)),
    );
    const name = element("b", {}, armyName(army));
    return element("div", { class: `army-result army-${side}`, "data-army": side }, name, figures);
  }

  /**
   * @param {BattleResult} result
   * @param {BattleOptions} options
   */
  function conditions(result, options) {
    const values = {
      n: result.trials,
      ground: t(`battle-ground-${result.ground}`),
      distance: t("battle-length", { length: Site.number(result.distance, 2) }),
    };
    const sentences = [
      t(options.steady ? "battle-conditions-steady" : "battle-conditions", values),
    ];
    if (result.seconds)
      sentences.push(t("battle-time", { seconds: Site.fixed(result.seconds, 1) }));
    if (result.draw > 0 && result.draw < 1) {
      sentences.push(t("battle-page-draws", { share: percent(result.draw) }));
    }
    return sentences.join(" ");
  }

  /**
   * What a reader should know before trusting the result.
   * @param {BattleResult} result
   * @param {LoadedSquad[]} squads Of both armies.
   */
  function warnings(result, squads) {
    const notes = new Set();
    for (const { unit, slot, reason } of result.left_out) {
      const squad = squads.find(({ choice }) => choice.id === unit);
      const word = reason.replaceAll("_", "-");
      const why = optional(`battle-left-out-${word}`) ?? optional(`reason-${word}`) ?? reason;
      const weapon = squad?.data.weapons[slot] || t("battle-weapon", { slot });
      notes.add(t("battle-leaves-out", { weapon, unit: squad?.choice.name ?? unit, reason: why }));
    }
    for (const { choice } of squads) {
      if (choice.placeholder_cost) notes.add(t("battle-placeholder-cost", { unit: choice.name }));
    }
    return [...notes].map((note) => element("p", { class: "small warn" }, note));
  }

  /**
   * The verdict, which goes above the replay.
   * @param {BattleResult} result
   * @param {LoadedSquad[][]} armies
   * @param {BattleOptions} options
   */
  function verdict(result, armies, options) {
    return element(
      "div",
      { class: "battle-verdict", "data-verdict": result.verdict },
      element("span", { class: "badge warn" }, t("word-estimate")),
      " ",
      element("strong", {}, headline(result, armies, options)),
      oddsBar(result),
    );
  }

  /**
   * The figures and the conditions, which go below the replay.
   * @param {BattleResult} result
   * @param {LoadedSquad[][]} armies
   * @param {BattleOptions} options
   */
  function details(result, armies, options) {
    const figures = armies.map((army, side) => armyFigures(result, army, side));
    return element(
      "section",
      {},
      element("h2", {}, t(options.steady ? "battle-page-result" : "battle-page-averages")),
      element("div", { class: "grid" }, ...figures),
      element("p", { class: "muted" }, conditions(result, options)),
      ...warnings(result, armies.flat()),
    );
  }

  return { forSimulator, armyName, title, verdict, details };
})();
