// The rules of maximum hit points, step for step as in src/games/dnd/rules/. Browser tests check
// that the two agree.
"use strict";

/**
 * @typedef {{id: string, name: string, spellings: string[], hit_die: number}} DndClass
 *
 * @typedef {object} DndBonus
 * @property {string} id
 * @property {string} name
 * @property {string[]} spellings Its id and its names in every language.
 * @property {number} per_level
 * @property {number} modifier
 * @property {number} once
 * @property {string | null} class The id of the only class whose levels count.
 * @property {string | null} class_name
 * @property {number} from_level
 * @property {string} family The id that it shares with its variants.
 */

/**
 * @typedef {{levels: DndClass[], con: number, bonuses: DndBonus[], rolls: number[]}} DndCharacter
 * @typedef {[number, number][]} DndChances Each possible value with its chance, lowest first.
 *
 * @typedef {object} DndLevel
 * @property {DndClass} class
 * @property {number} classLevel
 * @property {string} source "first-level", "rolled", or the method.
 * @property {DndChances} face
 * @property {DndChances} gain
 * @property {number} bonus
 * @property {boolean} minimumApplies
 * @property {DndChances} soFar
 */

/**
 * @typedef {object} DndBreakdown
 * @property {number} modifier
 * @property {DndLevel[]} levels
 * @property {DndBonus[]} once The bonuses that are added once, after all levels.
 * @property {DndChances} total
 */

/* exported HitPoints */
const HitPoints = (() => {
  /** Rounding can leave a sum that is exactly a half just below it. */
  const ROUNDING_SLACK = 1e-12;

  /**
   * How often each method ends on a face, out of the sum over all faces.
   * @type {Record<string, (face: number, die: number, fixed: number) => number>}
   */
  const WEIGHTS = {
    fixed: (face, _, fixed) => Number(face === fixed),
    max: (face, die) => Number(face === die),
    roll: () => 1,
    "reroll-ones-once": (face, die) => (face === 1 ? 1 : die + 1),
    "reroll-ones-always": (face) => Number(face > 1),
    advantage: (face) => 2 * face - 1,
    "at-least-fixed": (face, _, fixed) => (face === fixed ? fixed : Number(face > fixed)),
  };

  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  /** @type {(value: number) => DndChances} */
  const certain = (value) => [[value, 1]];
  /** @type {(chances: DndChances, change: (value: number) => number) => DndChances} */
  const map = (chances, change) =>
    gather(chances.map(([value, chance]) => [change(value), chance]));
  /** @type {(first: DndChances, second: DndChances) => DndChances} */
  const plus = (first, second) =>
    gather(first.flatMap(([a, p]) => second.map(([b, q]) => [a + b, p * q])));
  /** @param {DndChances} chances */
  const min = (chances) => chances[0][0];
  /** @param {DndChances} chances */
  const max = (chances) => chances[chances.length - 1][0];
  /** @param {DndChances} chances */
  const mean = (chances) =>
    Math.round(sum(chances.map(([value, chance]) => value * chance)) * 1e10) / 1e10;

  /**
   * Adds up the chances of equal values, and sorts them.
   * @param {number[][]} outcomes
   * @returns {DndChances}
   */
  function gather(outcomes) {
    const chances = new Map();
    for (const [value, chance] of outcomes)
      if (chance > 0) chances.set(value, (chances.get(value) ?? 0) + chance);
    return chances.size === 1
      ? certain([...chances.keys()][0])
      : [...chances].sort(([a], [b]) => a - b);
  }

  /**
   * The lowest value that at least `percent` of all outcomes do not exceed.
   * @param {DndChances} chances
   * @param {number} percent
   */
  function percentile(chances, percent) {
    let soFar = 0;
    for (const [value, chance] of chances) {
      soFar += chance;
      if (soFar >= percent / 100 - ROUNDING_SLACK) return value;
    }
    return max(chances);
  }

  /**
   * The chances of ending below, at and above `mark`.
   * @param {DndChances} chances
   * @param {number} mark
   */
  function against(chances, mark) {
    const sides = new Map(map(chances, (value) => Math.sign(value - mark)));
    const [below, equal, above] = [-1, 0, 1].map((side) => Math.min(1, sides.get(side) ?? 0));
    return { below, equal, above };
  }

  /**
   * @param {string} method
   * @param {number} die
   */
  function faces(method, die) {
    const weights = Array.from({ length: die }, (_, index) =>
      WEIGHTS[method](index + 1, die, Math.floor(die / 2) + 1),
    );
    const total = sum(weights);
    return gather(weights.map((weight, index) => [index + 1, weight / total]));
  }

  /**
   * The levels that count for a bonus: none until it starts.
   * @param {DndBonus} bonus
   * @param {DndClass[]} levels
   */
  function countedLevels(bonus, levels) {
    const count = levels.filter(({ id }) => bonus.class === null || bonus.class === id).length;
    return count >= bonus.from_level ? count : 0;
  }

  /**
   * @param {DndCharacter} character
   * @param {string} method Covers the levels after the first that have no roll.
   * @returns {DndBreakdown}
   */
  function breakdown({ levels: classes, con, bonuses, rolls }, method) {
    const modifier = Math.floor((con - 10) / 2) + sum(bonuses.map((bonus) => bonus.modifier));
    /** @param {number} count */
    const bonusesUpTo = (count) =>
      sum(bonuses.map((bonus) => bonus.per_level * countedLevels(bonus, classes.slice(0, count))));
    let soFar = certain(0);
    const levels = classes.map((taken, index) => {
      const known = index === 0 ? taken.hit_die : rolls[index - 1];
      const face = known === undefined ? faces(method, taken.hit_die) : certain(known);
      const bonus = bonusesUpTo(index + 1) - bonusesUpTo(index);
      const gain = map(face, (value) => Math.max(1, value + modifier) + bonus);
      soFar = plus(soFar, gain);
      return {
        class: taken,
        classLevel: classes.slice(0, index + 1).filter(({ id }) => id === taken.id).length,
        source: index === 0 ? "first-level" : known === undefined ? method : "rolled",
        face,
        gain,
        bonus,
        minimumApplies: min(face) + modifier < 1,
        soFar,
      };
    });
    const once = bonuses.filter((bonus) => bonus.once !== 0 && countedLevels(bonus, classes) > 0);
    const added = sum(once.map((bonus) => bonus.once));
    return { modifier, levels, once, total: map(soFar, (hp) => hp + added) };
  }

  return { breakdown, countedLevels, map, min, max, mean, percentile, against };
})();
