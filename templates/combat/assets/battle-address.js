// Reads and writes the battle page's address: `?a=arasword:10,arabow:4&b=zontroll:6&distance=300`.
"use strict";

/**
 * @typedef {{word: string, count: string}} TypedSquad A squad as the address has it.
 * @typedef {{choice: UnitChoice & {placeholder_cost: boolean}, count: number}} ChosenSquad
 */

/* global CombatParts, BattleSimulator */
/* exported BattleAddress */
const BattleAddress = (() => {
  const { t } = CombatParts;
  /** The parameters of the two armies. */
  const ARMIES = ["a", "b"];
  const MAX_SEED = 2 ** 32 - 1;
  /** The page stands still while it fights, so it allows this share of the command's trials. */
  const SHARE_OF_TRIALS = 0.05;

  function parameters() {
    return new URLSearchParams(location.search);
  }

  /**
   * The squads of one army. A squad with no count has one unit.
   * @param {number} side
   * @returns {TypedSquad[]}
   */
  function readArmy(side) {
    const squads = [];
    for (const text of parameters().getAll(ARMIES[side]).join(",").split(",")) {
      const colon = text.lastIndexOf(":");
      const word = (colon < 0 ? text : text.slice(0, colon)).trim();
      if (word) squads.push({ word, count: colon < 0 ? "1" : text.slice(colon + 1).trim() });
    }
    return squads;
  }

  /**
   * Sets some parameters, and removes those that are empty. Any change starts another battle, so
   * the choice of a trial to replay goes.
   * @param {Record<string, string>} changes
   * @param {{push?: boolean}} [options]
   */
  function write(changes, options) {
    const all = parameters();
    for (const [name, value] of Object.entries({ trial: "", ...changes })) {
      if (value) all.set(name, value);
      else all.delete(name);
    }
    Site.setAddress(all, options);
  }

  /**
   * The change of the address that gives a side these squads.
   * @param {number} side
   * @param {TypedSquad[]} squads
   */
  function armyChange(side, squads) {
    return { [ARMIES[side]]: squads.map(({ word, count }) => `${word}:${count}`).join(",") };
  }

  /**
   * A number of the address, or null if it is absent. A RangeError says what is wrong with it.
   * @param {string} text
   * @param {{label: string, min: number, max: number, hasFraction?: boolean}} expected
   */
  function readNumber(text, { label, min, max, hasFraction = false }) {
    if (text === "") return null;
    const pattern = hasFraction ? /^\d+(\.\d+)?$/ : /^\d+$/;
    if (pattern.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const key = hasFraction ? "battle-page-bad-number" : "battle-page-bad-count";
    throw new RangeError(t(key, { label, typed: text, min, max }));
  }

  /** @param {string} name */
  function text(name) {
    return parameters().get(name)?.trim() ?? "";
  }

  /** @param {string} name */
  function isOn(name) {
    return parameters().has(name) && !["0", "false"].includes(text(name));
  }

  /**
   * @param {BattleRules} rules
   * @param {BattleArmy[]} armies
   * @returns {BattleOptions}
   */
  function readOptions(rules, armies) {
    const maxDistance = Math.floor(BattleSimulator.maxDistance(rules));
    const maxTrials = Math.floor(BattleSimulator.maxTrials(armies) * SHARE_OF_TRIALS);
    const distance = { label: t("battle-page-distance"), min: 0, max: maxDistance };
    const trials = { label: t("battle-page-trials"), min: 1, max: maxTrials };
    const seed = { label: t("battle-page-seed"), min: 0, max: MAX_SEED };
    return {
      distance: readNumber(text("distance"), { ...distance, hasFraction: true }),
      trials: readNumber(text("trials"), trials),
      seed: readNumber(text("seed"), seed) ?? 0,
      steady: isOn("steady"),
      kite: isOn("kite"),
    };
  }

  return { readArmy, armyChange, write, readNumber, readOptions, text, isOn };
})();
